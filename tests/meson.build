cmocka = dependency('cmocka', include_type: 'system')

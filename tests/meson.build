cmocka = dependency('cmocka', include_type: 'system')

subdir('support')
subdir('core')
subdir('kernels')
subdir('layout')
subdir('query')
subdir('bounce')
subdir('gpu')
subdir('bench')
subdir('install')
subdir('amalgamation')
if with_demo
  subdir('command')
endif
if with_loaders
  subdir('load')
endif
subdir('faults')
subdir('fuzz')

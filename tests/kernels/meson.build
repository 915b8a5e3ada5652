test('kernels',
  executable('kernels_test', 'kernels_test.c', '../support/random.c',
    include_directories: include_directories('..'),
    dependencies: [cmocka, tilelight_private_dep],
  ),
  suite: 'kernels',
  timeout: 300,
)

foreach name : ['kernels', 'tables']
  test(name,
    executable(name + '_test', name + '_test.c', '../support/random.c',
      include_directories: include_directories('..'),
      dependencies: [cmocka, tilelight_private_dep],
    ),
    suite: 'kernels',
    timeout: 300,
  )
endforeach

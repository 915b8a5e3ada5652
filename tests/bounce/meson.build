bounce_support = static_library('bounce-support', 'levels.c', 'walks.c', dependencies: test_support)

foreach name : ['accuracy', 'calls', 'leaks', 'queries', 'views']
  test('bounce-' + name,
    executable(name + '_test', name + '_test.c', dependencies: test_support, link_with: bounce_support),
    env: test_environment,
    suite: 'bounce',
    timeout: 600,
  )
endforeach

query_support = static_library('query-support', 'brute_force.c', 'worlds.c',
  dependencies: test_support,
)

foreach name : ['concurrent', 'fog', 'levels', 'light', 'shaped_walls', 'sight']
  test('query-' + name,
    executable(name + '_test', name + '_test.c', dependencies: test_support, link_with: query_support),
    args: name == 'fog' ? files('version-1.fog') : [],
    env: test_environment,
    suite: 'query',
    timeout: 300,
  )
endforeach

test('headless', find_program('python3'),
  args: ['-B', files('headless_test.py'), examples['headless']],
  suite: 'examples',
)

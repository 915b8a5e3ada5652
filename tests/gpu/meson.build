# The picture tests in tests/core run on the GPU back end too. These are for it alone.
gpu_support = static_library('gpu-support', 'context.c', dependencies: test_support)

foreach name : ['one_picture', 'context']
  program = executable(name + '_test', name + '_test.c',
    dependencies: test_support,
    link_with: [gpu_support, bounce_support],
  )
  foreach api : ['opengl', 'opengles2']
    test('-'.join([name, api]), program,
      args: api,
      env: test_environment,
      suite: ['gpu', api],
      timeout: 300,
    )
  endforeach
endforeach

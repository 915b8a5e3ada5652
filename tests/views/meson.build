foreach name, rigs : {
  'reuse': surface + software + [['opengl', 'cpu'], ['opengl', 'gpu']],
  'crop': [['opengl', 'cpu'], ['opengles2', 'cpu']],
  'sight': surface + software + one_gpu,
}
  program = executable(name + '_view_test', name + '_test.c', dependencies: test_support)
  foreach rig : rigs
    test('-'.join([name, 'view'] + rig), program,
      args: rig,
      env: test_environment,
      suite: ['core'] + rig,
      timeout: 300,
    )
  endforeach
endforeach

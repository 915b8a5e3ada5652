# A rig is a renderer and a back end. Each is also a suite: `meson test --no-suite opengl`.
surface = [['surface', 'cpu']]
software = [['software', 'cpu']]
gl = [['opengl', 'cpu'], ['opengl', 'gpu'], ['opengles2', 'cpu'], ['opengles2', 'gpu']]
one_gpu = [['opengl', 'gpu']]

rigs_of_program = {
  'reference': [[]],
}

foreach name, rigs : rigs_of_program
  program = executable(name + '_test', name + '_test.c', dependencies: test_support)
  foreach rig : rigs
    test('-'.join([name] + rig), program,
      args: rig,
      env: test_environment,
      suite: ['core'] + rig,
      timeout: 300,
    )
  endforeach
endforeach

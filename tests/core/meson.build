# A rig is a renderer and a back end. Each is also a suite: `meson test --no-suite opengl`.
surface = [['surface', 'cpu']]
software = [['software', 'cpu']]
gl = [['opengl', 'cpu'], ['opengl', 'gpu'], ['opengles2', 'cpu'], ['opengles2', 'gpu']]
one_gpu = [['opengl', 'gpu']]

rigs_of_program = {
  'reference': [[]],
  'world': [[]],
  'quads': [[]],
  'mask': surface + software + gl,
  'features': surface + software + gl,
  'upright': surface + software + one_gpu,
  'overflow': surface + software + [['opengl', 'cpu']] + one_gpu,
  'soft': surface,
  'penumbra': surface,
  'leaks': surface,
  'pops': surface,
  'sky': surface + software + gl,
  'seams': one_gpu,
  'passes': surface + software + gl,
  'extremes': surface + software + gl,
  'known_faults': surface + software + gl,
  'coarse_mask': surface + software + gl,
  'memory': surface + software + gl,
  'host_state': software + gl,
  'view': software + gl,
  'threads': surface + software + one_gpu,
  'surface': surface + one_gpu,
  'pixels': surface + one_gpu,
  'bad_input': software + one_gpu,
  'bad_features': software + one_gpu,
  'bad_upright': software,
  '../views/reuse': surface + software + [['opengl', 'cpu']] + one_gpu,
  '../views/partial': surface + software + [['opengl', 'cpu'], ['opengles2', 'cpu']] + one_gpu,
  '../views/crop': [['opengl', 'cpu'], ['opengles2', 'cpu']],
  '../views/sight': surface + software + one_gpu,
}

foreach stem, rigs : rigs_of_program
  name = fs.name(stem)
  program = executable(name + '_test', stem + '_test.c', dependencies: test_support)
  foreach rig : rigs
    test('-'.join([name] + rig), program,
      args: rig,
      env: test_environment,
      suite: ['core'] + rig,
      timeout: 300,
    )
  endforeach
endforeach

# The same programs on SDL3, but for those that have only the core to test.
foreach stem, rigs : sdl3.found() ? rigs_of_program : {}
  if rigs == [[]] or rigs == surface
    continue
  endif
  name = fs.name(stem)
  program = executable('sdl3_' + name + '_test', stem + '_test.c',
    dependencies: support_by_adapter['tilelight-sdl3'],
  )
  foreach rig : rigs
    test('-'.join(['sdl3', name] + rig), program,
      args: rig,
      env: test_environment,
      suite: ['sdl3'] + rig,
      timeout: 300,
    )
  endforeach
endforeach

# A rig is a renderer and a back end. Each is also a suite: `meson test --no-suite opengl`.
surface = [['surface', 'cpu']]
software = [['software', 'cpu']]
gl = [['opengl', 'cpu'], ['opengl', 'gpu'], ['opengles2', 'cpu'], ['opengles2', 'gpu']]
smooth = [['surface', 'smooth']]
smooth_gl = [['opengl', 'smooth']]
one_gpu = [['opengl', 'gpu']]
smooth_gpu = [['opengl', 'smooth-gpu']]
smooth_gpus = smooth_gpu + [['opengles2', 'smooth-gpu']]

rigs_of_program = {
  'reference': [[]],
  'world': [[]],
  'quads': [[]],
  'crowds': [[]],
  'mask': surface + software + gl,
  'features': surface + software + gl,
  'upright': surface + software + one_gpu + [['opengles2', 'gpu']],
  'overflow': surface + software + [['opengl', 'cpu']] + one_gpu,
  'edges': smooth + smooth_gl + smooth_gpus,
  'soft': surface + one_gpu,
  'soft_filters': smooth + smooth_gpu,
  'penumbra': surface,
  'leaks': surface + smooth,
  'pops': surface + smooth,
  'sky': surface + software + gl,
  'seams': one_gpu,
  'passes': surface + software + gl,
  'extremes': surface + software + gl + smooth + smooth_gpu,
  'known_faults': surface + software + gl + smooth + smooth_gpu,
  'coarse_mask': surface + software + gl + smooth,
  'memory': surface + software + gl + smooth + smooth_gl,
  'host_state': software + gl + smooth_gl + smooth_gpu,
  'view': software + gl,
  'threads': surface + software + one_gpu + smooth,
  'surface': surface + one_gpu + smooth,
  'pixels': surface + one_gpu + smooth,
  'bad_input': software + one_gpu,
  'bad_features': software + one_gpu,
  'bad_upright': software,
  '../views/reuse': surface + software + [['opengl', 'cpu']] + one_gpu,
  '../views/partial': surface + software + [['opengl', 'cpu'], ['opengles2', 'cpu']] + one_gpu + smooth,
  '../views/crop': [['opengl', 'cpu'], ['opengles2', 'cpu']] + smooth_gl,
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
  if rigs == [[]] or rigs == surface or rigs == surface + smooth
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

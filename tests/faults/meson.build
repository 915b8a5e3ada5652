budget_dep = declare_dependency(
  link_with: static_library('test-budget', 'budget.c', dependencies: test_support),
  dependencies: test_support,
)

# The library's objects are linked in, so that the linker can put failing_sdl.c in front of SDL.
if host_machine.system() == 'linux'
  wraps = ['-Wl,--wrap=pthread_cond_init', '-Wl,--wrap=pthread_create']
  foreach name : [
    'ConvertPixels', 'ConvertSurfaceFormat', 'CreateTexture',
    'DestroyTexture', 'GetRendererInfo', 'GetRendererOutputSize', 'GetTextureScaleMode',
    'LockTexture', 'QueryTexture', 'RenderCopyF', 'GL_BindTexture',
    'RenderReadPixels', 'SetTextureAlphaMod', 'SetTextureBlendMode',
    'SetTextureColorMod', 'SetTextureScaleMode', 'UpdateTexture',
  ]
    wraps += '-Wl,--wrap=SDL_' + name
  endforeach
  failures_test = executable('failures_test', 'failures_test.c', 'failing_sdl.c', 'game.c',
    objects: private_objects,
    link_args: wraps,
    dependencies: [test_support, threads],
  )
  foreach rig : [['surface', 'cpu'], ['software', 'cpu'], ['opengl', 'cpu'], ['opengl', 'gpu']]
    test('-'.join(['failures'] + rig), failures_test,
      args: rig,
      env: test_environment,
      suite: ['faults'] + rig,
      timeout: 300,
    )
  endforeach
endif

limits_tests = {'core': executable('core_limits_test', 'core_limits_test.c', dependencies: budget_dep)}
if with_loaders
  limits_tests += {'load': executable('load_limits_test', 'load_limits_test.c',
    link_with: load_test_pack,
    dependencies: [budget_dep, load_test_base],
  )}
endif

# A budget sees only tilelight's own memory, so cap the process too. ASan and emulators reserve
# far more than any cap.
prlimit = find_program('prlimit', required: false)
is_capped = prlimit.found() and get_option('b_sanitize') == 'none' and not meson.is_cross_build()
foreach name, program : limits_tests
  test('limits-' + name, is_capped ? prlimit : program,
    args: is_capped ? ['--data=@0@'.format(512 * 1024 * 1024), program] : [],
    suite: 'faults',
    timeout: 120,
  )
endforeach

if with_loaders
  soak_test = executable('soak_test', 'soak_test.c',
    link_with: load_test_pack,
    dependencies: load_test_base,
  )
  foreach rig : [['software', 'cpu'], ['opengl', 'gpu']]
    test('-'.join(['soak'] + rig), soak_test,
      args: rig,
      env: test_environment,
      suite: ['faults'] + rig,
      timeout: 600,
    )
  endforeach
endif

if with_loaders and host_machine.system() == 'linux'
  foreach name, wrapped : {
    'settle': ['tl_nanoseconds'],
    'replace': ['write', 'fsync', 'fchown'],
  }
    wraps = []
    foreach call : wrapped
      wraps += '-Wl,--wrap=' + call
    endforeach
    test(name,
      executable(name + '_test', name + '_test.c',
        objects: tilelight_load.extract_all_objects(recursive: true),
        include_directories: private_include,
        link_args: wraps,
        link_with: load_test_pack,
        dependencies: load_test_base,
      ),
      env: test_environment,
      suite: 'faults',
    )
  endforeach
endif

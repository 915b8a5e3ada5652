# Tests of tilelight as other projects get it: the examples, installed copies and subprojects.
shown_by = {'minimal': 'window', 'scrolling': 'window', 'surface': 'picture', 'pixels': 'picture'}
install_environment = {}
if sdl3.found()
  shown_by += {'sdl3': 'window'}
  install_environment = {'PKG_CONFIG_PATH': sdl3.get_variable('pcfiledir')}
endif

foreach name, shows : shown_by
  test(name, python,
    args: ['-B', files('run_example.py'), shows, examples[name]],
    suite: name == 'sdl3' ? ['examples', 'sdl3'] : 'examples',
    timeout: 300,
  )
endforeach

if glfw.found()
  test('glfw', find_program('xvfb-run'),
    args: ['--auto-servernum', '--server-args=-screen 0 640x480x24', python.full_path(), '-B',
      files('run_in_x.py'), examples['glfw']],
    # The driver's own memory looks leaked once GLFW has unloaded it.
    env: {'ASAN_OPTIONS': 'detect_leaks=0'},
    suite: 'examples',
    timeout: 300,
  )
endif

if with_demo
  test('game', python,
    args: ['-B', files('run_example.py'), 'window', examples['game'],
      meson.project_source_root() / 'maps/props.png'],
    suite: 'examples',
    timeout: 300,
  )

  # The tests build their own; these give the compiler's warnings and clang-tidy's flags.
  executable('load_host', 'load_host.c', dependencies: tilelight_load_dep)
  executable('any_host', 'any_host.c',
    c_args: '-DWITH_LOADERS',
    dependencies: tilelight_load_core_dep,
  )

  foreach build : ['DefaultBuild', 'StaticWithoutDemo', 'WithoutLoaders', 'CoreAlone', 'Subproject']
    test(build, python,
      args: ['-B', files('test_packaging.py'), '--verbose', build],
      env: install_environment,
      suite: 'install',
      timeout: 1200,
    )
  endforeach
endif

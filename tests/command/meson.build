check_header = test_support.partial_dependency(compile_args: true, includes: true)

command_harness = declare_dependency(
  link_with: static_library('command-harness', 'harness.c',
    c_args: ['-D_XOPEN_SOURCE=700', '-DCOMMAND_PATH="@0@"'.format(tilelight_command.full_path())],
    dependencies: check_header,
  ),
  compile_args: ['-D_XOPEN_SOURCE=700', '-DPROJECT_VERSION="@0@"'.format(meson.project_version())],
  dependencies: [check_header, sdl2, cmocka, libm],
)

foreach name, needs : {
  'usage': [],
  'print': [],
  'render': command_dependencies,
  'upright': command_dependencies,
  'play': [command_parts_dep, test_support],
}
  test(name,
    executable(name + '_test', name + '_test.c',
      c_args: [
        '-DBUILD_TREE_MAPS="../../maps"',
        '-DSOURCE_MAPS="@0@"'.format(meson.project_source_root() / 'maps'),
      ],
      dependencies: [command_harness, needs],
    ),
    depends: tilelight_command,
    env: test_environment,
    suite: 'command',
    timeout: 120,
  )
endforeach

known_leaks = meson.current_source_dir() / 'leaks.supp'
foreach name : ['live', 'workbench']
  test(name, find_program('python3'),
    args: ['-B', files(name + '_test.py'), tilelight_command],
    env: {'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(known_leaks)},
    suite: 'command',
    timeout: 300,
  )
endforeach

# Built with the tests so that it keeps compiling, but timings never pass or fail.
executable('panel_bench', 'panel_bench.c',
  c_args: '-DBUILD_TREE_MAPS="../../maps"',
  dependencies: command_parts_dep,
)

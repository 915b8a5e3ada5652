fixtures_flag = '-DFIXTURES="@0@"'.format(meson.current_source_dir() / 'fixtures')
sdl2_image = dependency('SDL2_image', include_type: 'system')
load_test_base = declare_dependency(
  compile_args: fixtures_flag,
  include_directories: include_directories('../../demo'),
  dependencies: [test_support, tilelight_load_dep, load_dependencies, sdl2_image],
)
load_test_pack = static_library('test-pack', 'pack.c', 'probe.c', dependencies: load_test_base)

# The demo's painter, built here so that the test runs without the command too.
map_art_dep = declare_dependency(
  compile_args: '-D_XOPEN_SOURCE=700',
  include_directories: private_include,
  sources: files(
    '../../demo/cli/report.c',
    '../../demo/paint/canvas.c',
    '../../demo/paint/map_art.c',
    '../../demo/paint/normal_map.c',
    '../../demo/paint/orient.c',
    '../../demo/paint/sprite_cache.c',
    '../../demo/view/camera.c',
    '../../demo/view/grid.c',
  ),
)

load_tests = {}
foreach name : [
  'animation', 'art', 'bounce', 'changes', 'choices', 'edit', 'grids', 'images', 'layouts', 'ldtk',
  'level', 'limits', 'live', 'outlines', 'png', 'project', 'scene', 'scene_file', 'terrain',
  'tile_lights', 'tiled', 'universal_vtt', 'upright', 'worlds',
]
  load_tests += {name: executable(name + '_test', name + '_test.c',
    include_directories: private_include,
    link_with: load_test_pack,
    dependencies: [load_test_base, name == 'art' ? map_art_dep : []],
  )}
  test('load-' + name, load_tests[name], env: test_environment, suite: 'load', timeout: 300)
endforeach

test('load-plain-host',
  executable('plain_host_test', 'plain_host_test.c',
    c_args: fixtures_flag,
    dependencies: [tilelight_load_core_dep, cmocka],
  ),
  suite: 'load',
)

reference_test = executable('reference_test', 'reference_test.c',
  '../../src/load/scene_file/keys.c', '../../src/load/scene_file/value_text.c', '../../src/load/text.c',
  c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  include_directories: private_include,
  link_with: load_test_pack,
  dependencies: load_test_base,
)
test('load-reference', reference_test, env: test_environment, suite: 'load')
if not meson.is_cross_build()
  test('load-examples', find_program('python3'),
    args: [files('examples.py'), meson.project_source_root(), reference_test],
    env: test_environment,
    suite: 'load',
  )
endif

# Few machines have a locale with a decimal comma installed, so the test brings its own.
localedef = find_program('localedef', required: false)
if localedef.found() and fs.exists('/usr/share/i18n/locales/de_DE')
  test('load-locale', load_tests['scene'],
    args: 'locale',
    env: {'LOCPATH': meson.current_build_dir()},
    # The locale is a folder, which ninja could not clean, so a log stands for it.
    depends: custom_target(output: 'de_DE.log', capture: true,
      command: [localedef, '-i', 'de_DE', meson.current_build_dir() / 'de_DE'],
    ),
    suite: 'load',
  )
else
  warning('Skipping load-locale: it needs localedef and the sources in the package "locales".')
endif

real_maps = meson.project_source_root() / '..' / 'shared' / 'maps' / 'expected.tsv'
if with_demo and fs.exists(real_maps)
  test('load-real-maps', find_program('python3'),
    args: [files('real_maps.py'), tilelight_command, real_maps],
    suite: 'load',
    timeout: 300,
  )
else
  warning('Skipping load-real-maps: it needs the command, and other people\'s maps in', real_maps)
endif

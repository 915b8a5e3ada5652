load_sources = base_sources + files(
  'arena.c',
  'art.c',
  'file.c',
  'formats.c',
  'keys.c',
  'load.c',
  'loader.c',
  'moving_ai.c',
  'names.c',
  'scene.c',
  'scene_file.c',
  'text.c',
  'text_map.c',
  'values.c',
)

load_dependencies = [libm]

tilelight_load = library('tilelight-load', load_sources,
  c_args: library_args,
  include_directories: private_include,
  dependencies: [tilelight_dep, load_dependencies],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
  install_rpath: library_rpath,
)
tilelight_load_dep = declare_dependency(link_with: tilelight_load, dependencies: tilelight_dep)

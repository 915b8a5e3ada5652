load_sources = base_sources + files(
  'heap.c',
  'art.c',
  'cells.c',
  'csv_map.c',
  'editor.c',
  'file.c',
  'formats.c',
  'image.c',
  'json.c',
  'keys.c',
  'ldtk.c',
  'load.c',
  'loader.c',
  'moving_ai.c',
  'names.c',
  'node.c',
  'png_map.c',
  'scene.c',
  'scene_file.c',
  'terrain.c',
  'text.c',
  'text_map.c',
  'tiled/drawing.c',
  'tiled/map.c',
  'tiled/object.c',
  'tiled/shape.c',
  'tiled/syntax.c',
  'tiled/tileset.c',
  'tiled/walls.c',
  'values.c',
  'xml.c',
)

load_dependencies = [libm]
foreach name : ['expat', 'jansson', 'zlib', 'libzstd', 'libpng', 'SDL2_image']
  load_dependencies += dependency(name, include_type: 'system')
endforeach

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

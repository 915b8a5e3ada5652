# Compiled into the command too, which saves its pictures in the same way.
replace_sources = files('live/disk.c', 'live/replace.c')

load_sources = base_sources + replace_sources + files(
  'art.c',
  'cells.c',
  'csv_map.c',
  'editor.c',
  'file.c',
  'formats.c',
  'heap.c',
  'image.c',
  'images/bitmap.c',
  'images/bmp.c',
  'images/decoders.c',
  'images/gif.c',
  'images/jpeg.c',
  'images/png.c',
  'images/webp.c',
  'json.c',
  'ldtk/drawing.c',
  'ldtk/fields.c',
  'ldtk/level.c',
  'ldtk/lights.c',
  'ldtk/walls.c',
  'live/animate.c',
  'live/disk.c',
  'live/host_edits.c',
  'live/level_file.c',
  'live/light_ids.c',
  'live/matching.c',
  'live/motion.c',
  'live/reload.c',
  'live/replace.c',
  'live/rewrite.c',
  'live/save.c',
  'live/saved_scene.c',
  'live/scene_lists.c',
  'live/things.c',
  'live/watch.c',
  'load.c',
  'loader.c',
  'moving_ai.c',
  'names.c',
  'node.c',
  'pair_map.c',
  'png_map.c',
  'scene.c',
  'scene_file/colors.c',
  'scene_file/guess.c',
  'scene_file/includes.c',
  'scene_file/keys.c',
  'scene_file/populate.c',
  'scene_file/sections.c',
  'scene_file/specs.c',
  'scene_file/tile_names.c',
  'scene_file/value_text.c',
  'scene_file/values.c',
  'spots.c',
  'streams.c',
  'terrain.c',
  'text.c',
  'text_map.c',
  'tiled/drawing.c',
  'tiled/lights.c',
  'tiled/map.c',
  'tiled/object.c',
  'tiled/outline.c',
  'tiled/placing.c',
  'tiled/project.c',
  'tiled/properties.c',
  'tiled/rows.c',
  'tiled/shape.c',
  'tiled/syntax.c',
  'tiled/tileset.c',
  'tiled/types.c',
  'tiled/walls.c',
  'universal_vtt.c',
  'walls/cell.c',
  'walls/clusters.c',
  'walls/finish.c',
  'walls/kinds.c',
  'walls/occluders.c',
  'walls/outline_list.c',
  'walls/stacks.c',
  'walls/sweep.c',
  'walls/wall_shapes.c',
  'xml.c',
)

load_dependencies = [libm]
foreach name : ['expat', 'jansson', 'zlib', 'libzstd', 'libpng', 'libjpeg', 'libwebp']
  load_dependencies += dependency(name, include_type: 'system')
endforeach
# giflib has a pkg-config file only where a distribution has added one.
giflib = dependency('libgif', required: false, include_type: 'system')
load_dependencies += giflib.found() ? giflib : cc.find_library('gif', has_headers: 'gif_lib.h')

has_wide_expat = cc.has_function('XML_GetCurrentByteIndex64', dependencies: load_dependencies)

tilelight_load = library('tilelight-load', load_sources,
  c_args: [library_args, has_wide_expat ? '-DHAVE_WIDE_EXPAT' : []],
  dependencies: [tilelight_core_dep, load_dependencies],
  kwargs: library_settings,
)
tilelight_load_core_dep = declare_dependency(
  link_with: tilelight_load,
  dependencies: tilelight_core_dep,
)
if sdl2.found()
  tilelight_load_dep = declare_dependency(dependencies: [tilelight_load_core_dep, tilelight_dep])
endif

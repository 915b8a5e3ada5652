# The way from the installed program to its maps, so that the installed tree can be moved.
bindir_parts = (get_option('prefix') / get_option('bindir')).split('/')
shared_parts = 0
downward = []
foreach part : (get_option('prefix') / maps_install_dir).split('/')
  if downward == [] and part == bindir_parts.get(shared_parts, '/')
    shared_parts += 1
  else
    downward += part
  endif
endforeach
upward = []
foreach _ : range(bindir_parts.length() - shared_parts)
  upward += '..'
endforeach

command_args = strict_warnings + [
  '-D_XOPEN_SOURCE=700',
  '-DTILELIGHT_VERSION="@0@"'.format(meson.project_version()),
  '-DINSTALLED_MAPS="@0@"'.format('/'.join(upward + downward)),
]
command_dependencies = [
  tilelight_load_dep,
  dependency('SDL2_image', include_type: 'system'),
  dependency('SDL2_gfx', include_type: 'system'),
  dependency('fontconfig', include_type: 'system'),
  dependency('freetype2', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
  libm,
]

command_parts = static_library('command-parts',
  'bench/brush.c',
  'bench/editing.c',
  'bench/history.c',
  'bench/markers.c',
  'bench/panel_draw.c',
  'bench/panel_input.c',
  'bench/panel_layout.c',
  'bench/pointer.c',
  'bench/rows.c',
  'bench/things.c',
  'bench/widget.c',
  'cli/options.c',
  'cli/report.c',
  'cli/save_png.c',
  'cli/sequence.c',
  'commands/check.c',
  'commands/map.c',
  'commands/play.c',
  'commands/probe.c',
  'commands/quads.c',
  'commands/render.c',
  'commands/warnings.c',
  'paint/blocks.c',
  'paint/canvas.c',
  'paint/light_sprites.c',
  'paint/map_art.c',
  'paint/normal_map.c',
  'paint/orient.c',
  'paint/parts.c',
  'paint/scenery.c',
  'paint/shapes.c',
  'paint/sprite_cache.c',
  'paint/sprites.c',
  'paint/terrain.c',
  'paint/textured.c',
  'paint/tileset.c',
  'paint/uprights.c',
  'play/controls.c',
  'play/doors.c',
  'play/files.c',
  'play/follow_camera.c',
  'play/game.c',
  'play/hud.c',
  'play/notice.c',
  'play/overlay.c',
  'play/player.c',
  'play/stealth.c',
  'ui/font.c',
  'ui/hsv.c',
  'ui/pen.c',
  'ui/stamps.c',
  'view/buried.c',
  'view/camera.c',
  'view/default_light.c',
  'view/grid.c',
  'view/ground.c',
  'view/open_area.c',
  'view/painted_cells.c',
  'view/quad_list.c',
  'view/render_target.c',
  'view/scene.c',
  'view/scene_view.c',
  replace_sources,
  c_args: command_args,
  include_directories: private_include,
  dependencies: command_dependencies,
)

# A program that uses this defines BUILD_TREE_MAPS as the way from its own folder to the maps.
command_parts_dep = declare_dependency(
  sources: files('view/bundle.c'),
  compile_args: command_args,
  include_directories: [include_directories('.'), private_include],
  link_with: command_parts,
  dependencies: command_dependencies,
)

tilelight_command = executable('tilelight', 'main.c',
  c_args: '-DBUILD_TREE_MAPS="../maps"',
  dependencies: command_parts_dep,
  install: true,
  install_rpath: command_rpath,
)

install_man('tilelight.1')

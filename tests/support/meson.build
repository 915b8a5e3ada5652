support_include = include_directories('..')
support_sources = files(
  'billboard.c',
  'camera.c',
  'compare.c',
  'edge_errors.c',
    'featured_scenes.c',
  'lamp.c',
  'ledger.c',
  'look.c',
  'picture.c',
  'plane.c',
  'random.c',
  'reference.c',
  'rig.c',
  'sample_scenes.c',
  'scene.c',
  'scene_print.c',
  'shrink.c',
  'sky.c',
  'terrain.c',
  'upright.c',
  'way_out.c',
)

support_by_adapter = {}
foreach name, adapter : adapters
  needs = [adapter['dependency'], cmocka, libm]
  support_by_adapter += {name: declare_dependency(
    link_with: static_library('support-' + name, support_sources,
      include_directories: support_include,
      dependencies: needs,
    ),
    include_directories: support_include,
    dependencies: needs,
  )}
endforeach
test_support = support_by_adapter['tilelight']

test_environment = environment({
  'SDL_VIDEODRIVER': 'offscreen',
  # Tests already run side by side, and their pictures are too small to share out.
  'LP_NUM_THREADS': '0',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

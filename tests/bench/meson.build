# Built with the tests so that it keeps compiling, but timings never pass or fail.
executable('bench',
  'baseline.c', 'features.c', 'floor.c', 'lighting.c', 'main.c', 'options.c', 'real_map.c',
  'stage.c', 'sweep.c', 'workload.c',
  c_args: with_loaders ? '-DHAVE_LOADERS' : [],
  dependencies: [with_loaders ? tilelight_load_dep : tilelight_dep, libm],
)

if with_loaders
  executable('load_lights', 'load_lights.c', dependencies: tilelight_load_dep)
  executable('load_once', 'load_once.c', dependencies: tilelight_load_dep)
endif

libtcod = dependency('libtcod', required: false, method: 'pkg-config', include_type: 'system')
executable('sight', 'sight.c', 'workload.c',
  c_args: libtcod.found() ? '-DHAVE_LIBTCOD' : [],
  dependencies: [tilelight_dep, libtcod],
)

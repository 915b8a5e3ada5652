# One source, built once for each version of SDL that was found.
adapter_sources = files(
  'device.c',
  'draw.c',
  'fog.c',
  'host.c',
  'load_hooks.c',
  'read_back.c',
  'shaders.c',
  'surface.c',
  'textures.c',
  'upload.c',
  'view.c',
)
sdl2_sources = files('sdl2/compat.c', 'sdl2/host.c', 'sdl2/resets.c')
sdl3_sources = files('sdl3/host.c', 'sdl3/resets.c')

adapters = {}
foreach name, version : {
  'tilelight': ['SDL2', sdl2, sdl2_sources],
  'tilelight-sdl3': ['SDL3', sdl3, sdl3_sources],
}
  if not version[1].found()
    continue
  endif
  flag = '-DTL_' + version[0] # which has the public headers use this SDL's types
  sources = adapter_sources + version[2]
  adapter = library(name, base_sources, sources,
    c_args: library_args + flag,
    dependencies: [tilelight_core_dep, version[1], libm],
    kwargs: library_settings,
  )
  adapters += {name: {
    'sdl_name': version[0],
    'sdl': version[1],
    'flag': flag,
    'library': adapter,
    'own_objects': adapter.extract_objects(sources),
    'dependency': declare_dependency(
      compile_args: flag,
      link_with: adapter,
      dependencies: [tilelight_core_dep, version[1]],
    ),
  }}
endforeach

if sdl2.found()
  tilelight_dep = adapters['tilelight']['dependency']
endif

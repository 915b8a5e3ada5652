# What lets a host find the libraries: headers, pkg-config, CMake and meson's subproject names.
pkgconfig = import('pkgconfig')

install_headers('../../include/tilelight/tilelight.h', subdir: 'tilelight')
pkgconfig.generate(tilelight,
  description: 'Exact 2D lighting and shadows for SDL2 tile games',
  requires: sdl2,
)
meson.override_dependency('tilelight', tilelight_dep)

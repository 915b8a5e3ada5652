# A meson project, in meson's default debug build, that takes tilelight as a subproject.
project('host', 'c')

executable('core_host', 'core_host.c', dependencies: dependency('tilelight'))

if get_option('with_loaders')
  executable('load_host', 'load_host.c', dependencies: dependency('tilelight-load'))
endif

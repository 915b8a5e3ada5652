# `ninja amalgamation` joins the core and the adapters into one source and one header.
amalgamation = custom_target('amalgamation-files',
  output: ['tilelight.c', 'tilelight.h', 'CMakeLists.txt', 'tilelight.tar.gz'],
  command: [
    python, '-B', files('generate.py'),
    '--version', meson.project_version(), '--out', '@OUTDIR@', '--depfile', '@DEPFILE@',
    '--list', 'core', core_sources, shader_sources,
    '--list', 'kernels', kernel_sources,
    '--list', 'adapter', adapter_sources,
    '--list', 'sdl2', sdl2_sources,
    '--list', 'sdl3', sdl3_sources,
  ],
  depend_files: files('c_names.py', 'tilelight.c.in', 'tilelight.h.in', 'CMakeLists.txt.in',
    '../LICENSE'),
  depfile: 'amalgamation.d',
  build_by_default: false,
)
alias_target('amalgamation', amalgamation)

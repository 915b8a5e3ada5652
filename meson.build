project('tilelight', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: [
    'c_std=c11', 'buildtype=release', 'b_ndebug=if-release', 'warning_level=3',
    'libdir=lib', # On Debian without dpkg-dev meson picks lib64, where CMake does not look.
  ],
)

cc = meson.get_compiler('c')
sdl2 = dependency('sdl2', version: '>= 2.0.18', required: get_option('sdl2'), include_type: 'system')
sdl3 = dependency('sdl3', version: '>= 3.2.10', required: get_option('sdl3'), include_type: 'system')
libm = cc.find_library('m', required: false)
threads = dependency('threads')
public_include = include_directories('include')

# For the product's own source; tests/run makes them errors.
strict_warnings = cc.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2',
  '-Wundef', '-Wvla', '-Wcast-qual', '-Wwrite-strings',
)
# mingw-w64's isnan and isinf draw this warning for every double.
if host_machine.system() == 'windows'
  strict_warnings += cc.get_supported_arguments('-Wno-float-conversion')
endif

# A host that takes tilelight as a subproject gets no loaders or command unless it asks.
standalone = not meson.is_subproject()
with_loaders = get_option('loaders') == 'true' or (get_option('loaders') == 'auto' and
  (standalone or get_option('demo') == 'true'))
with_demo = get_option('demo') == 'true' or (get_option('demo') == 'auto' and
  standalone and with_loaders and sdl2.found())
if with_demo and not with_loaders
  error('The tilelight command needs the loaders: pass -Dloaders=true or -Ddemo=false.')
endif
if (with_demo or get_option('tests')) and not sdl2.found()
  error('The tilelight command and the tests need SDL2 2.0.18 or later, such as libsdl2-dev.')
endif

# The soname. Before 1.0 a new minor version may change the ABI; after it, only a new major one.
version_parts = meson.project_version().split('.')
abi_version = version_parts[0] == '0' ? '0.' + version_parts[1] : version_parts[0]

# A subproject inherits its host's build type, and unoptimised lighting is too slow to play with.
if (not standalone and get_option('optimization') in ['0', 'g'] and
    cc.get_argument_syntax() == 'gcc')
  add_project_arguments('-O3', language: 'c')
endif

# A subproject also inherits b_ndebug, which is off by default. Our asserts must not stop a game.
if not standalone
  add_project_arguments('-DNDEBUG', language: 'c')
endif

hide_marks = '-Wl,--version-script=' + meson.current_source_dir() / 'src/package/linker-marks.map'
add_project_link_arguments(cc.get_supported_link_arguments(hide_marks), language: 'c')

# What is installed finds its libraries relative to itself, so any prefix works.
library_rpath = host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN'
command_rpath = library_rpath
foreach _ : get_option('bindir').split('/')
  command_rpath = command_rpath / '..'
endforeach
command_rpath = command_rpath / get_option('libdir')

subdir('src')
subdir('src/package')
python = find_program('python3', required: get_option('tests'))
if python.found()
  subdir('amalgamation')
endif
if with_demo
  subdir('maps')
  subdir('demo')
endif
if get_option('tests')
  subdir('examples')
  subdir('tests')
endif

summary(
  {
    'SDL2': sdl2.found(),
    'SDL3': sdl3.found(),
    'loaders': with_loaders,
    'command': with_demo,
    'tests': get_option('tests'),
  },
  bool_yn: true,
)

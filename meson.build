project('tilelight', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'b_ndebug=if-release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
sdl2 = dependency('sdl2', version: '>= 2.0.18', include_type: 'system')
libm = cc.find_library('m', required: false)
public_include = include_directories('include')

# For the product's own source; tests/run makes them errors.
strict_warnings = cc.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2',
  '-Wundef', '-Wvla', '-Wcast-qual', '-Wwrite-strings',
)

subdir('src')
if get_option('tests')
  subdir('tests')
endif

# Whole programs to copy from; tests/install runs them.
examples = {
  # SDL wants main to take arguments, and the README's program does not stop to excuse them.
  'minimal': executable('minimal', 'minimal.c',
    c_args: cc.get_supported_arguments('-Wno-unused-parameter'),
    dependencies: tilelight_dep,
  ),
}
foreach name : ['scrolling', 'surface']
  examples += {name: executable(name, name + '.c', dependencies: tilelight_dep)}
endforeach
foreach name : ['headless', 'pixels']
  examples += {name: executable(name, name + '.c', dependencies: tilelight_core_dep)}
endforeach
if with_demo
  sdl2_image = dependency('SDL2_image', include_type: 'system')
  examples += {'game': executable('game', 'game.c', dependencies: [tilelight_dep, sdl2_image])}
endif
if sdl3.found()
  examples += {
    'sdl3': executable('sdl3', 'sdl3.c', dependencies: adapters['tilelight-sdl3']['dependency']),
  }
endif
glfw = dependency('glfw3', required: false, include_type: 'system')
if glfw.found()
  examples += {
    'glfw': executable('glfw', 'glfw.c', dependencies: [tilelight_core_dep, glfw, dependency('gl')]),
  }
endif

# tests/platforms runs it in a browser. This gives the compiler's warnings and clang-tidy's flags.
if cc.has_header('GLES3/gl3.h')
  static_library('canvas', 'canvas.c', amalgamation[1])
endif

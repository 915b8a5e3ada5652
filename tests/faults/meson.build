budget_dep = declare_dependency(
  link_with: static_library('test-budget', 'budget.c', dependencies: test_support),
  dependencies: test_support,
)

# The library's objects are linked in, so that the linker can put failing_sdl.c in front of SDL.
if host_machine.system() == 'linux'
  wraps = []
  foreach name : [
    'ConvertPixels', 'ConvertSurfaceFormat', 'CreateSemaphore', 'CreateTexture', 'CreateThread',
    'GetRendererInfo', 'GetRendererOutputSize', 'GetTextureScaleMode', 'LockTexture',
    'QueryTexture', 'RenderClear', 'RenderCopy', 'RenderCopyF', 'RenderGeometry',
    'RenderReadPixels', 'SetRenderTarget', 'SetTextureAlphaMod', 'SetTextureBlendMode',
    'SetTextureColorMod', 'SetTextureScaleMode', 'UpdateTexture',
  ]
    wraps += '-Wl,--wrap=SDL_' + name
  endforeach
  failures_test = executable('failures_test', 'failures_test.c', 'failing_sdl.c', 'game.c',
    objects: tilelight.extract_all_objects(recursive: true),
    link_args: wraps,
    dependencies: test_support,
  )
  foreach rig : [['surface', 'cpu'], ['software', 'cpu'], ['opengl', 'cpu'], ['opengl', 'gpu']]
    test('-'.join(['failures'] + rig), failures_test,
      args: rig,
      env: test_environment,
      suite: ['faults'] + rig,
      timeout: 300,
    )
  endforeach
endif

shader_sources = custom_target('shaders',
  input: files('shaders/lamps.glsl', 'shaders/plain.glsl', 'shaders/blocks.glsl',
    'shaders/lean_blocks.glsl'),
  output: 'shaders.c',
  depfile: 'shaders.d',
  command: [find_program('embed.py'), '@OUTPUT@', '@DEPFILE@', '@INPUT@'],
)

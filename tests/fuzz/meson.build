# Each target is linked twice: with a seeded replay for any compiler, and with libFuzzer for Clang.
fuzz_targets = {
  'calls': [
    files('calls.c', 'defs.c', 'drawing.c', 'edits.c', 'fog.c', 'input.c', 'pixels.c', 'queries.c'),
    [budget_dep, declare_dependency(link_with: gpu_support)],
  ],
}
if with_loaders
  fuzz_targets += {'files': [files('files.c'), [budget_dep, tilelight_load_dep]]}
endif

replays = {}
foreach name, parts : fuzz_targets
  target = declare_dependency(
    link_whole: static_library('target-' + name, 'entry.c', parts[0], dependencies: parts[1]),
    dependencies: parts[1],
  )
  replays += {name: executable('replay_' + name, 'replay.c', dependencies: target)}
  if cc.get_id() == 'clang'
    executable('fuzz_' + name,
      dependencies: target,
      link_args: '-fsanitize=fuzzer',
      build_by_default: false,
    )
  endif
endforeach

test('fuzz-calls', replays['calls'], args: '1000', suite: 'fuzz', timeout: 300)
test('fuzz-calls-opengl', replays['calls'],
  args: '300',
  env: {
    'SDL_VIDEODRIVER': 'offscreen',
    'SDL_RENDER_DRIVER': 'opengl',
    'LP_NUM_THREADS': '0',
    'ASAN_OPTIONS': 'intercept_tls_get_addr=0', # as in tests/fuzz/run
  },
  suite: ['fuzz', 'opengl'],
  timeout: 300,
)
if with_loaders
  test('fuzz-files', find_program('python3'),
    args: [files('make_seeds.py'), meson.current_build_dir() / 'seeds', replays['files'], '300'],
    suite: 'fuzz',
    timeout: 300,
  )
endif

# Reads the symbols of the libraries' objects, which takes this machine's own nm.
if not meson.is_cross_build() and find_program('nm', required: false).found()
  test('cycles', find_program('python3'),
    args: ['-B', files('cycles.py'), meson.project_build_root()],
    depends: [adapters['tilelight']['library'], with_loaders ? tilelight_load : []],
    suite: 'layout',
  )
endif

test('links', python, args: ['-B', files('links.py'), meson.project_source_root()], suite: 'layout')

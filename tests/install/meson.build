# Tests of tilelight as other projects get it: the examples, installed copies and subprojects.
python = find_program('python3')

foreach name, shows : {'minimal': 'window', 'scrolling': 'window', 'surface': 'picture'}
  test(name, python,
    args: ['-B', files('run_example.py'), shows, examples[name]],
    suite: 'examples',
    timeout: 300,
  )
endforeach

if with_demo
  # The tests build their own; this one gives the compiler's warnings and clang-tidy's flags.
  executable('load_host', 'load_host.c', dependencies: tilelight_load_dep)

  foreach build : ['DefaultBuild', 'StaticWithoutDemo', 'CoreAlone', 'Subproject']
    test(build, python,
      args: ['-B', files('test_packaging.py'), '--verbose', build],
      suite: 'install',
      timeout: 1200,
    )
  endforeach
endif

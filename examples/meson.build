# Whole programs to copy from; tests/install runs them.
examples = {}
foreach name : ['headless', 'minimal', 'scrolling', 'surface']
  examples += {name: executable(name, name + '.c', dependencies: tilelight_dep)}
endforeach

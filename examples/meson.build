# Whole programs to copy from; tests/install runs them.
examples = {}
foreach name : ['minimal', 'scrolling', 'surface']
  examples += {name: executable(name, name + '.c', dependencies: tilelight_dep)}
endforeach

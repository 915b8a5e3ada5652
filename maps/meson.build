maps_install_dir = get_option('datadir') / 'tilelight' / 'maps'

# Copied into the build tree too, where the command finds them beside itself.
foreach name : [
  'cave.ini', 'cave.png', 'cave.tmx', 'cave.tsx',
  'dungeon.ini', 'dungeon.png', 'dungeon.txt',
  'tiled-types.json',
  'town.ini', 'town.png', 'town.tmx', 'town.tsx',
]
  configure_file(input: name, output: name, copy: true, install_dir: maps_install_dir)
endforeach

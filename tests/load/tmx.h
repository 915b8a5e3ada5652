/* Pieces of small Tiled maps, to be joined by the compiler. */
#pragma once

#include "load/pack.h"

/* Four columns and three rows of 10 x 20 pixels. */
#define MAP_OPEN(attributes)                                                                       \
    "<map width='4' height='3' tilewidth='10' tileheight='20' " attributes ">"
#define TMX(body) MAP_OPEN("") body "</map>"
#define LAYER(attributes, cells)                                                                   \
    "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"
#define FIRST_ROW(cells) cells ",0,0,0,0,0,0,0,0"
#define WALL_OBJECTS(objects) "<objectgroup name='walls'>" objects "</objectgroup>"
#define CHUNK(x, y, cells) "<chunk x='" #x "' y='" #y "' width='2' height='1'>" cells "</chunk>"
#define TMJ(members) "{\"width\":4,\"height\":3,\"tilewidth\":10,\"tileheight\":20," members "}"

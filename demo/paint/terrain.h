/* Draws a map that has no art of its own, so that what each tile does to light can be seen. */
#pragma once

#include "paint/tileset.h"

void terrain_draw(const tileset *tiles, const canvas *on);

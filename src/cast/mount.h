/* Finds where a light really shines from, when it may have been placed on a wall of any shape. */
#pragma once

#include "cast/eye.h"
#include "world/world.h"

/* As tl_place_eye; from inside a tile's outline, it goes on to the nearest open side of that. */
bool tl_mount_light(const tl_world *world, const tl_light_def *light, const bool *blocks,
                    tl_eye *eye);

/* Of a light inside a wall, to that wall's face, and on out of a shaped tile. */
static inline double tl_longest_move(const tl_world *world)
{
    const double tile = tl_max(world->grid.tile_size.x, world->grid.tile_size.y);
    return world->summary.has_uneven ? 2.5 * tile : tile;
}

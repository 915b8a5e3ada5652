/* Places a light: finds where it shines from, which is outside any wall that it was put in. */
#pragma once

#include "cast/outline.h"
#include "world/faces.h"

/* As tl_place_eye, but a light inside a shaped wall also moves, to the nearest open side of any
 * wall. From there it follows its offset. */
bool tl_place_light(const tl_world *world, const tl_light_def *light, const bool *blocks,
                    tl_eye *eye);

/*
 * Gives a cast its grid, the tiles that block the light, and its eye. `room` may hold the second,
 * so it must last as long as the cast. False if the light is shut inside a wall.
 */
bool tl_start_cast(tl_cast *cast, const tl_world *world, const tl_light_def *light,
                   bool room[TL_TILE_VALUES]);

/* A point on an outline is inside, or a light on the seam of two shapes would be in neither. */
bool tl_is_in_shaped_wall(const tl_world *world, const tl_light_def *light, tl_point point);

static inline bool tl_has_shaped_walls(const tl_world *world)
{
    return world->summary.has_uneven || world->wall_occluders;
}

/* The furthest that a light inside a wall is moved. */
static inline double tl_longest_move(const tl_world *world)
{
    const double tile = tl_max(world->grid.tile_size.x, world->grid.tile_size.y);
    return tl_has_shaped_walls(world) ? 2.5 * tile : tile;
}

/* Holds all that a light can shine on, wherever a wall may move it. */
static inline tl_box tl_reach_of_light(const tl_world *world, const tl_light_def *light)
{
    const double reach = tl_light_range(light) + tl_longest_move(world);
    return tl_box_around(tl_hang_light(world, light).foot, reach, reach);
}

/* Lists what stands above the floor in part of the world: merged tiles, roofs and occluders. */
#pragma once

#include "cast/polygons.h"
#include "cast/tile_rects.h"
#include "world/sun.h"

typedef struct tl_solid {
    tl_polygon outline;
    tl_box bounds;
    float top;           /* the height of its surface */
    float shadow_height; /* the height from which it rects the sun, which a roof raises */
    bool roofed;
    bool is_floor; /* raised, but not a wall or an occluder */
    float bottom;
    bool spares_own_floor; /* it stands on the floor but is no surface, and does not shade itself */
    bool is_tiles;         /* a rectangle of whole ones */
    bool is_round;
    bool is_buried; /* a lamp's shadows cover the floor under it */
} tl_solid;

typedef struct tl_solids {
    TL_ARRAY(tl_solid) list;
    tl_corners corners;
    tl_tile_rects rects; /* scratch */
} tl_solids;

/*
 * Replaces the list with the solids that are higher than `above` and that touch `box`, or whose
 * shadows may. `shadow_per_height` is the shadow of something one pixel high.
 */
void tl_gather_solids(const tl_world *world, tl_box box, tl_point shadow_per_height, float above,
                      double tolerance, tl_solids *solids, tl_arena *arena);

/* The same for all that may keep any of the sun off a box. */
void tl_gather_in_sun(const tl_world *world, tl_box box, const tl_sunlight *sun, double tolerance,
                      tl_solids *solids, tl_arena *arena);

/* The furthest that the blur of a shadow goes from its sharp edge. */
static inline double tl_sun_blur(const tl_sunlight *sun, double height)
{
    return sun->blur_per_height.x * height;
}

static inline const tl_point *tl_solid_corners(const tl_solids *solids, const tl_solid *solid)
{
    return solids->corners.items + solid->outline.first;
}

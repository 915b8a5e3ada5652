/* The rays of a wide source that pass through one point, and the barriers that they can meet. */
#pragma once

#include "cast/obstacles.h"
#include "cast/sectors.h"
#include "cast/source.h"

/* The directions clockwise from one to another, less than half a turn. */
typedef struct tl_rays {
    tl_point first, last;
} tl_rays;

/* The directions in which light from the source passes through a point, as unit vectors. */
tl_rays tl_rays_through(const tl_source *source, tl_point point);

/* Whether both ends of an edge lie clear to the left of all the rays' lines, or both to the right.
 * They are measured from the point that the rays pass. */
static inline bool tl_is_beside_rays(tl_point a, tl_point b, tl_rays rays)
{
    const double sides[4] = {tl_cross(rays.first, a), tl_cross(rays.last, a),
                             tl_cross(rays.first, b), tl_cross(rays.last, b)};
    const double least = tl_min(tl_min(sides[0], sides[1]), tl_min(sides[2], sides[3]));
    const double most = tl_max(tl_max(sides[0], sides[1]), tl_max(sides[2], sides[3]));
    return tl_max(least, -most) > TL_CLEAR_OF_RAY_PX;
}

/* Files a light's barriers by direction, so that each corner tries only those in line with it. */
typedef struct tl_barrier_finder {
    tl_barriers all;
    TL_ARRAY(struct tl_bundle) bundles;
    tl_sectors sectors; /* of the bundles */
    tl_found found;
    TL_ARRAY(tl_barrier) chosen;
} tl_barrier_finder;

/* Prepares for about `searches` calls of tl_barriers_along. */
void tl_index_barriers(tl_barrier_finder *finder, const tl_source *source,
                       const tl_obstacles *obstacles, size_t searches, tl_arena *arena);

/*
 * The barriers that the rays through `point` can meet, before or after it. The list is valid until
 * the next call.
 */
tl_barriers tl_barriers_along(tl_barrier_finder *finder, tl_point point, tl_rays rays,
                              tl_arena *arena);

/*
 * What casts the soft shadows that end: things lower than a lamp, things overhead, and all that is
 * in the sun. A fence is an upright rectangle, which stops the rays that cross it below its top on
 * their way out of an outline. What fences hide of a source is added up, so shadows that touch
 * leave no crack, and those whose penumbrae overlap are a little too dark there.
 */
#pragma once

#include "base/sort.h"
#include "cast/solids.h"
#include "world/sun.h"

typedef enum tl_fence_kind {
    TL_FENCE_SIDE,
    TL_FENCE_EAVE, /* of a roof, under which a lamp gives nothing anyway */
    TL_FENCE_OVERHEAD,
    TL_FENCE_GAP /* gives back the rays that pass under something overhead */
} tl_fence_kind;

typedef struct tl_fence {
    tl_point from, to;
    float height;
    uint8_t kind;
    bool is_loose[2]; /* no other fence carries on from that end */
} tl_fence;

/* Some fences, with any gaps last. A lid shades all that is in its outline and below its height. */
typedef struct tl_fenced {
    size_t first, end;
    tl_polygon lid; /* it has no corners if there is none */
    float lid_height;
    bool is_roof; /* its lid also shades whatever pokes through it */
} tl_fenced;

typedef struct tl_fences {
    TL_ARRAY(tl_fence) list;
    TL_ARRAY(tl_fenced) things;
} tl_fences;

/* A wide source, as fences see it: a level ellipse or line. */
typedef struct tl_wide_source {
    tl_point centre;  /* for the sun, how far its rays go toward it as they climb one pixel */
    tl_point axes[2]; /* from there to its rim; a line has only the first */
    double height;    /* infinite for the sun */
    double share;
    bool is_line;
} tl_wide_source;

static inline tl_wide_source tl_wide_sun(const tl_sunlight *sun)
{
    return (tl_wide_source){tl_times(sun->shadow_per_height, -1),
                            {tl_times(sun->direction, sun->blur_per_height.x),
                             tl_times(tl_right_of(sun->direction), sun->blur_per_height.y)},
                            INFINITY,
                            1,
                            false};
}

/* Adds the fences of an outline that starts above the floor, as one thing. */
void tl_fence_overhead(tl_fences *fences, const tl_corners *store, tl_polygon outline, float bottom,
                       float top, tl_arena *arena);

/* Replaces the fences with those of the solids, one thing for each. */
void tl_fence_solids(tl_fences *fences, const tl_world *world, const tl_solids *solids,
                     const tl_sunlight *sun, tl_arena *arena);

/* Sets `is_loose`, once all are listed. */
void tl_find_loose_ends(tl_fences *fences, tl_ranking *scratch, tl_arena *arena);

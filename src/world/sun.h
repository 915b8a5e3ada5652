/* A world's sun, in the terms that shadows are worked out in. */
#pragma once

#include "world/world.h"

typedef struct tl_sunlight {
    bool shines;
    tl_point direction;         /* a unit vector, the way shadows fall */
    tl_point shadow_per_height; /* the shadow of something one pixel high */
    bool is_soft;
    tl_point blur_per_height; /* how far that blurs each way: along the direction, and across it */
    tl_color lit, shaded;     /* the ambient included */
} tl_sunlight;

tl_sunlight tl_world_sunlight(const tl_world *world);

/* The ambient, and the sun where this share of it is seen. */
static inline tl_color tl_sky_with_sun(const tl_sunlight *sun, float seen)
{
    return tl_color_sum(tl_color_times(sun->lit, seen), tl_color_times(sun->shaded, 1 - seen));
}

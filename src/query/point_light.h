/* What one light gives at some points, worked out directly, which is far quicker than painting it.
 */
#pragma once

#include "plan/planner.h"

typedef enum tl_foot_sum {
    TL_SUM_ADDED,
    TL_SUM_TAKEN,
    TL_SUM_SEEN, /* at the foot itself */
    TL_SUM_COUNT
} tl_foot_sum;

/* A point of the floor, and the light at two heights above it. */
typedef struct tl_foot {
    tl_point at;
    float heights[2];
    float sun_seen;
    tl_color sums[TL_SUM_COUNT][2];
    tl_color bounce;
} tl_foot;

#define TL_MOST_FEET 256

/* Adds to up to that many feet, over which the light must have been cast. */
void tl_add_light_to_feet(tl_planner *planner, const tl_light_def *light, const tl_lit_area *lit,
                          tl_foot_sum sum, tl_foot *const *feet, int count);

/* The directions and distances at which something lies from a point, and stairs round that point.
 */
#pragma once

#include "base/stairs.h"
#include "cast/sectors.h"

typedef struct tl_bearings {
    tl_spread spread;
    double near, far;
} tl_bearings;

/* Shapes are measured from the point. One that holds it lies in every direction, and 0 away. */
tl_bearings tl_bearings_of_box(tl_box box);
tl_bearings tl_bearings_of_circle(tl_point centre, double radius);

bool tl_spreads_overlap(tl_spread a, tl_spread b);

void tl_raise_round(tl_stairs *stairs, tl_spread spread, double level, tl_arena *arena);
bool tl_is_above_round(const tl_stairs *stairs, tl_spread spread, double level);

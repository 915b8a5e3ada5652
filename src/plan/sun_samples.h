/* The sun's shadows in a view so far out that there are more things in it than pixels to show them.
 */
#pragma once

#include "plan/planner.h"

/* Whether tiles are smaller than pixels, and too varied to be worth cutting out. */
bool tl_is_sun_sampled(const tl_plan *plan);

void tl_plan_sun_samples(tl_plan *plan);

/* The shadows of a sun that has a size. */
#pragma once

#include "plan/planner.h"

/* Gives the plan's skyline its fences. */
void tl_fence_skyline(tl_plan *plan);

/* Hides the sun from a window in which nothing is lower than `ground`. */
void tl_add_sun_fences(tl_planner *planner, const tl_window *window, float ground,
                       const tl_patch *like);

/* Adds the task that shades the floor by what is hidden, after those that hide it. */
void tl_plan_soft_shade(tl_plan *plan);

/* Moves the light in a window toward the patch's colour, as far as the sun is hidden. */
void tl_add_soft_sun(tl_planner *planner, const tl_window *window, float ground, tl_patch patch);

/* The share of the sun, hard or soft, that a point in the air sees. The caster is scratch. */
float tl_sun_seen_at_height(tl_caster *caster, const tl_sunlight *sun, tl_point point,
                            float height);

/* The same for the surface at a point. */
float tl_sun_seen(tl_caster *caster, const tl_sunlight *sun, tl_point point);

/* The shadows of a sun that has a size. */
#pragma once

#include "plan/planner.h"

/* Adds the tasks for the floor, once the plan has its skyline. */
void tl_plan_soft_sun(tl_plan *plan);

/* Moves the light in a window toward the patch's colour, as far as the sun is hidden. */
void tl_add_soft_sun(tl_planner *planner, const tl_window *window, float ground, tl_patch patch);

/* The share of the sun, hard or soft, that a point in the air sees. The caster is scratch. */
float tl_sun_seen_at_height(tl_caster *caster, const tl_sunlight *sun, tl_point point,
                            float height);

/* The same for the surface at a point. */
float tl_sun_seen(tl_caster *caster, const tl_sunlight *sun, tl_point point);

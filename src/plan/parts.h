/* The parts of a frame. Each adds its tasks to a plan, and has a file of its own. */
#pragma once

#include "plan/plan.h"

void tl_plan_uprights(tl_plan *plan); /* before the parts that light them */
void tl_plan_lights(tl_plan *plan);
void tl_find_crowded_rows(tl_plan *plan); /* of its lights, once they are listed */
void tl_plan_joints(tl_plan *plan);       /* after the lights */
void tl_plan_emission(tl_plan *plan);
void tl_plan_bounce(tl_plan *plan);
void tl_plan_sun(tl_plan *plan);
void tl_plan_sun_silhouettes(tl_plan *plan); /* after the sun */
void tl_plan_drop_shadows(tl_plan *plan);
void tl_plan_viewers(tl_plan *plan); /* lists them, for the next and for volumes */
void tl_plan_sight(tl_plan *plan);
void tl_plan_fog(tl_plan *plan);
void tl_plan_volumes(tl_plan *plan);

/* What one of the plan's viewers sees of a box. */
const tl_lit_area *tl_cast_sight(tl_planner *planner, const tl_light_def *light, tl_box box);

/* After its lights and its emission. */
void tl_add_bounce_on_upright(tl_planner *planner, const struct tl_upright *upright);

/* In a plan that has the sun's shadows: the shade on a top, and a billboard's first step. */
void tl_add_sun_on_top(tl_planner *planner, const struct tl_upright *top);
void tl_add_sun_on_billboard(tl_planner *planner, const struct tl_upright *upright);

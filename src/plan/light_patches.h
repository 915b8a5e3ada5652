/* Turns a lit area into patches, for the floor and for the uprights in view. */
#pragma once

#include "cast/placing.h"
#include "plan/planner.h"

/*
 * Notes the uprights that a light may reach and, unless it stands for a viewer, the billboards that
 * may shade what is in view. Returns a box round all the floor that it must then be cast over.
 */
tl_box tl_survey_light(tl_planner *planner, const tl_light_def *light, bool is_viewer);

/* Lights the floor, and what tl_survey_light last noted. The light must last as long as the plan.
 */
void tl_add_light(tl_planner *planner, const tl_light_def *light, const tl_lit_area *lit,
                  bool is_viewer);

/* Leaves it with the task being run, if the request asks for that. */
void tl_keep_lit_area(tl_planner *planner, const tl_lit_area *lit);

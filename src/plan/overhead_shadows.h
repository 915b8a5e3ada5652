/* Finds the shadows that a lamp casts on an upright, of all that is overhead between them. */
#pragma once

#include "plan/silhouettes.h"

/* A convex part of a shadow: it is where none of the ramps is below 0. */
typedef void tl_bounds_visitor(void *context, const tl_ramp *bounds, int count);

/* The receiver stands in the box `foot`. Of a soft lamp, it finds only those of rays that climb,
 * since its fences cast the rest. */
void tl_bound_overhead_shadows(tl_planner *planner, const tl_light_def *light,
                               const tl_lit_area *lit, tl_box foot, const tl_receiver *receiver,
                               tl_bounds_visitor *visit, void *context);

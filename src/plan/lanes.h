/*
 * The sun's shadows, in a space whose x runs the way that they fall. There each is a level box,
 * its lane, so that a long slanting one is found only where it lies.
 */
#pragma once

#include "plan/planner.h"

/* Gives each of the skyline's solids its lane. */
void tl_lay_lanes(tl_plan *plan);

/* Lists the solids whose shadows matter in a box of the world, from a height up. Under a hard sun,
 * it has all that stand there too. */
void tl_find_in_lanes(tl_planner *planner, tl_box box, float height, tl_found *found);

/* Whether any wall's, roof's or occluder's shadow may lie in a box, by a plan that has a skyline.
 */
bool tl_may_be_shaded(tl_planner *planner, const tl_plan *plan, tl_box box);

/* Picks from such a list those that shade a box at one height. True if all of it is in shade. */
bool tl_pick_in_lanes(tl_planner *planner, const tl_found *among, tl_box box, float height,
                      tl_found *picked);

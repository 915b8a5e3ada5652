/* Cuts out the part of a window that a hard sun does not reach. */
#pragma once

#include "plan/planner.h"

/*
 * Shades a window that is lit already, and in which nothing is lower than `ground`. Under a soft
 * sun it only clears the tops of billboards' silhouettes.
 */
void tl_add_sun_shade(tl_planner *planner, const tl_window *window, float ground, tl_patch patch);

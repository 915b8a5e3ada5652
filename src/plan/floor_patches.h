/* Turns a lit area into patches that light the floor in a window. */
#pragma once

#include "plan/planner.h"

/* Must come first for each lit area. With many windows, it saves trying each fan on each of them.
 */
void tl_index_fans(tl_planner *planner, const tl_lit_area *lit, size_t window_count);

/*
 * `patch` gives all but the shape, with a style that is turned for the window. `regions` has a bit
 * for each kind of region that is to count.
 */
void tl_add_floor_patches(tl_planner *planner, const tl_lit_area *lit, unsigned regions,
                          double radius, const tl_window *window, tl_patch patch);

/*
 * The share of the source that each sample sees, in a window of one row that starts at 0. It lasts
 * until the next call, and is NULL if all are dark. Glass and fences do not count.
 */
const float *tl_shares_along(tl_planner *planner, const tl_lit_area *lit, const tl_window *row);

/* The mean of those. */
double tl_share_of_row(tl_planner *planner, const tl_lit_area *lit, const tl_window *row);

/* How far from the light's centre, along a unit vector, it gets on the rays that meet a box. */
double tl_reach_through(tl_planner *planner, const tl_lit_area *lit, tl_box box, tl_point way);

/* Cuts convex shapes into trapezoids, which is far quicker than an overlay. */
#pragma once

#include "raster/patch.h"

/* The corners are in pixels, as tl_window_corner gives them, and run either way round. */
void tl_cut_convex(const tl_point *corners, int count, const tl_window *window,
                   tl_trapezoids *trapezoids, tl_arena *arena);

#define TL_MOST_BOUNDS 8
#define TL_MOST_BOUNDED_CORNERS (4 + TL_MOST_BOUNDS)

/* Whether none of the ramps is below 0 at pixel (0, 0). */
static inline bool tl_is_within(const tl_ramp *bounds, int count)
{
    while (count && bounds[count - 1].start >= 0)
        count--;
    return !count;
}

/* Outlines, in pixels, the part of the window in which none of the ramps is below 0. Returns the
 * count of corners, which may be 0. */
int tl_outline_within(const tl_ramp *bounds, int count, const tl_window *window,
                      tl_point outline[TL_MOST_BOUNDED_CORNERS]);

/* Cuts that part. */
void tl_cut_within(const tl_ramp *bounds, int count, const tl_window *window,
                   tl_trapezoids *trapezoids, tl_arena *arena);

/* The same for a box of the world, given the part of a window that holds it. */
void tl_cut_box(tl_box box, const tl_window *part, tl_trapezoids *trapezoids, tl_arena *arena);

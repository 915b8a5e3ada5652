/*
 * A pixel on the outline of a face or a block shows its art or the floor's, and never some of each.
 * Light that ends at the same wall must take such a pixel whole too, or it leaves a fringe.
 */
#pragma once

#include "plan/plan.h"
#include "raster/overlay.h"

/* The shapes of each list do not overlap, so sides that they share cancel. */
typedef struct tl_outlines {
    tl_trapezoids on_floor, raised;
    tl_overlay overlay; /* scratch */
} tl_outlines;

/* Notes a polygon of the floor, and if it has a `rise` in the mask's rows, its top. */
void tl_note_outline(tl_plan *plan, tl_outlines *outlines, const tl_point *corners, int count,
                     double rise);
void tl_note_box_outline(tl_plan *plan, tl_outlines *outlines, tl_box box, double rise);

/* Adds the task that makes patches of them. */
void tl_plan_outlines(tl_plan *plan, const tl_outlines *outlines);

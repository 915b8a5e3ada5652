/*
 * Lays any polygons over each other and cuts the result into trapezoids that do not overlap. The
 * caller says what each combination of them comes to: a union, a difference or a blend.
 */
#pragma once

#include "raster/slices.h"

/* A polygon that a point is inside, and how many times its outline winds clockwise round it. */
typedef struct tl_inside {
    int shape, winding;
} tl_inside;

/* Gives a point's value, a small number, or 0 to leave it out. */
typedef int tl_judge(void *context, const tl_inside *inside, int count);

typedef struct tl_piece {
    tl_sliced_trapezoid cut;
    int value;
    int previous; /* of the same value, plus 1; or 0 */
} tl_piece;

/* Sides of one shape that follow each other outside the window. They count as one upright side. */
typedef struct tl_detour {
    int shape, column;
    int from, to; /* rows */
} tl_detour;

typedef struct tl_overlay {
    tl_arena *arena;
    tl_window window, sliced;    /* sides and pieces are in the second */
    TL_ARRAY(tl_piece) pieces;   /* the result */
    TL_ARRAY(int) last_of_value; /* a piece, plus 1; or 0 */

    tl_detour detour;
    int first_row, last_row; /* of the window, in which a side starts */
    TL_ARRAY(struct tl_overlay_side) sides, active;
    TL_ARRAY(int) starting; /* for each of those rows, a side that starts in it, plus 1 */
    TL_ARRAY(tl_inside) inside;
} tl_overlay;

void tl_overlay_begin(tl_overlay *overlay, const tl_window *window, tl_arena *arena);

/* Points are in the world. The sides of each shape must close up, in any order. */
void tl_overlay_add_side(tl_overlay *overlay, int shape, tl_point from, tl_point to);
void tl_overlay_add_polygon(tl_overlay *overlay, int shape, const tl_point *corners, int count);
void tl_overlay_add_box(tl_overlay *overlay, int shape, tl_box box);

void tl_overlay_cut(tl_overlay *overlay, tl_judge *judge, void *context);

/* Appends the pieces of one value. */
void tl_overlay_take(const tl_overlay *overlay, int value, tl_trapezoids *trapezoids);

/*
 * Shapes are cut into trapezoids along the centres of rows. For smooth shapes the same cutters work
 * on slices, which are far thinner rows, and what they make is then measured in whole rows again.
 */
#pragma once

#include "raster/patch.h"

/* As a trapezoid, in slices. */
typedef struct tl_sliced_trapezoid {
    int top, bottom;
    double left, right;
    double left_step, right_step;
} tl_sliced_trapezoid;

static inline int tl_slices_a_row(const tl_window *window)
{
    return window->sampling == TL_SAMPLE_AREA ? TL_SLICES : 1;
}

/* The window whose rows are this one's slices. */
static inline tl_window tl_sliced(const tl_window *window)
{
    const int slices = tl_slices_a_row(window);
    tl_window sliced = *window;
    sliced.top *= slices;
    sliced.bottom *= slices;
    sliced.scale.y *= slices;
    sliced.skew *= slices > 1 ? 1.0 / TL_SLICES : 1;
    return sliced;
}

/* A point of the window, in the sliced one. */
static inline tl_point tl_in_slices(const tl_window *window, tl_point pixels)
{
    return (tl_point){pixels.x, pixels.y * tl_slices_a_row(window)};
}

/* The pixels at an upright's ends show nothing else, so a side at or past an end takes them whole.
 */
static inline double tl_snap_to_ends(const tl_window *foot, double x)
{
    if (x < foot->left + (double)foot->overhangs[0] + TL_NUDGE_MARGIN_PIXELS)
        return foot->left;
    return x > foot->right - (double)foot->overhangs[1] - TL_NUDGE_MARGIN_PIXELS ? foot->right : x;
}

/* The window may be sliced or not. */
static inline tl_trapezoid tl_in_rows(const tl_window *window, tl_sliced_trapezoid t)
{
    /* One slice's sides may be all but level, and its pixels do not depend on their slope. */
    if (t.bottom - t.top == 1)
        t.left_step = t.right_step = 0;
    if (window->sampling == TL_SAMPLE_WIDTH) {
        t.left = tl_snap_to_ends(window, t.left);
        t.right = tl_snap_to_ends(window, t.right);
    }
    if (window->sampling != TL_SAMPLE_AREA)
        return (tl_trapezoid){(int16_t)t.top, (int16_t)t.bottom, 0,           0,
                              t.left,         t.right,           t.left_step, t.right_step};
    const unsigned above = (unsigned)t.top % TL_SLICES,
                   below = (0u - (unsigned)t.bottom) % TL_SLICES;
    const double to_centre = (TL_SLICES - 1) / 2.0 - above;
    return (tl_trapezoid){(int16_t)((unsigned)t.top / TL_SLICES),
                          (int16_t)(((unsigned)t.bottom + below) / TL_SLICES),
                          (uint16_t)above,
                          (uint16_t)below,
                          t.left + to_centre * t.left_step,
                          t.right + to_centre * t.right_step,
                          t.left_step * TL_SLICES,
                          t.right_step * TL_SLICES};
}

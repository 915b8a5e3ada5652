/* Scans a patch into spans of pixels. Inline, so that each build of the kernels vectorises it. */
#pragma once

#include "raster/kernels.h"

/* The columns that a patch may touch in each of TL_BAND_ROWS rows. */
typedef struct tl_reach {
    float left[TL_BAND_ROWS], right[TL_BAND_ROWS]; /* plus a half, ready to round down */
    float rise[TL_BAND_ROWS]; /* a lamp's: the row's distance from it, in radii, squared */
} tl_reach;

typedef void tl_span_fn(const void *context, int row, int left, int right);

static inline float tl_clampf(float value, float low, float high)
{
    const float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

SDL_FORCE_INLINE void tl_find_reach(const tl_patch *patch, int top, tl_reach *reach)
{
    const float left = patch->left, right = patch->right;
    if (patch->paint != TL_PAINT_LAMP) {
        for (int row = 0; row < TL_BAND_ROWS; row++) {
            reach->left[row] = left;
            reach->right[row] = right;
        }
        return;
    }
    const double first = top + 0.5 - patch->centre.y, per_row = 1 / patch->radius.y;
    const double middle = patch->centre.x + 0.5, radius = patch->radius.x;
    for (int row = 0; row < TL_BAND_ROWS; row++) {
        const double down = (first + row) * per_row, rise = tl_min(down * down, 1);
        const double half_chord = sqrt(1 - rise) * radius;
        reach->rise[row] = (float)rise;
        reach->left[row] = tl_clampf((float)(middle - half_chord), left, right);
        reach->right[row] = tl_clampf((float)(middle + half_chord), left, right);
    }
}

/* Calls `span` for each run of the patch in the `rows` rows from `top`, which it counts from 0. */
SDL_FORCE_INLINE void tl_scan_patch(const tl_patch *patch, int top, int rows, const tl_reach *reach,
                                    tl_span_fn *span, const void *context)
{
    for (const tl_trapezoid *t = patch->trapezoids, *end = t + patch->count; t < end; t++) {
        const int first = t->top - top, last = t->bottom - top;
        if (first >= rows || last <= 0)
            continue;
        int lefts[TL_BAND_ROWS], rights[TL_BAND_ROWS];
        for (int row = 0; row < TL_BAND_ROWS; row++) {
            const float down = (float)(row - first);
            const float low = reach->left[row], high = reach->right[row];
            lefts[row] = (int)tl_clampf(t->left + 0.5f + down * t->left_step, low, high);
            rights[row] = (int)tl_clampf(t->right + 0.5f + down * t->right_step, low, high);
        }
        for (int row = SDL_max(first, 0), stop = SDL_min(last, rows); row < stop; row++)
            if (lefts[row] < rights[row])
                span(context, row, lefts[row], rights[row]);
    }
}

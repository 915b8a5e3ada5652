/* Scans a patch into spans of pixels. Inline, so that each build of the kernels vectorises it. */
#pragma once

#include "raster/band.h"
#include "raster/patch.h"

/* The columns that a patch may touch in each of TL_BAND_ROWS rows. */
typedef struct tl_limits {
    double left[TL_BAND_ROWS], right[TL_BAND_ROWS]; /* plus a half, ready to round down */
    float down[TL_BAND_ROWS]; /* if it is round: how far the row is below its centre, in radii */
} tl_limits;

typedef void tl_span_fn(void *context, int row, int left, int right);

/* Keeps to where an offset from the centre, in radii, has a dot product with `normal` from -1 to 1.
 */
SDL_FORCE_INLINE void tl_limit_to_slab(const tl_patch *patch, tl_point normal, tl_limits *limits)
{
    const double per_across = patch->radius.x / (fabs(normal.x) < 1e-12 ? 1e-12 : normal.x);
    for (int row = 0; row < TL_BAND_ROWS; row++) {
        const double middle = patch->centre.x + 0.5 - limits->down[row] * normal.y * per_across;
        limits->left[row] =
            tl_clamp(middle - fabs(per_across), limits->left[row], limits->right[row]);
        limits->right[row] =
            tl_clamp(middle + fabs(per_across), limits->left[row], limits->right[row]);
    }
}

SDL_FORCE_INLINE void tl_find_limits(const tl_patch *patch, int top, tl_limits *limits)
{
    const double left = patch->left, right = patch->right;
    if (!patch->is_round) {
        for (int row = 0; row < TL_BAND_ROWS; row++) {
            limits->left[row] = left;
            limits->right[row] = right;
            limits->down[row] = 0;
        }
        return;
    }
    const tl_style *style = patch->style;
    const double first = top + 0.5 - patch->centre.y, per_row = 1 / patch->radius.y;
    const double middle = patch->centre.x + 0.5, radius = patch->radius.x;
    const double extent = style ? 1.0 + style->half_length : 1, squared = extent * extent;
    for (int row = 0; row < TL_BAND_ROWS; row++) {
        const double down = (first + row) * per_row;
        const double half_chord = sqrt(tl_max(squared - down * down, 0)) * radius;
        limits->down[row] = (float)down;
        limits->left[row] = tl_clamp(middle - half_chord, left, right);
        limits->right[row] = tl_clamp(middle + half_chord, left, right);
    }
    if (style && style->cookie) {
        const SDL_FPoint heading = style->heading, half = style->cookie_half_size;
        tl_limit_to_slab(patch, (tl_point){heading.x / half.x, heading.y / half.x}, limits);
        tl_limit_to_slab(patch, (tl_point){-heading.y / half.y, heading.x / half.y}, limits);
    }
}

/* Calls `span` for each run of the patch in the `rows` rows from `top`, which it counts from 0. */
SDL_FORCE_INLINE void tl_scan_patch(const tl_patch *patch, int top, int rows,
                                    const tl_limits *limits, tl_span_fn *span, void *context)
{
    for (const tl_trapezoid *t = patch->trapezoids, *end = t + patch->count; t < end; t++) {
        const int first = t->top - top, last = t->bottom - top;
        if (first >= rows || last <= 0)
            continue;
        int lefts[TL_BAND_ROWS], rights[TL_BAND_ROWS];
        for (int row = 0; row < TL_BAND_ROWS; row++) {
            const double down = row - first, low = limits->left[row], high = limits->right[row];
            lefts[row] = (int)tl_clamp(t->left + 0.5 + down * t->left_step, low, high);
            rights[row] = (int)tl_clamp(t->right + 0.5 + down * t->right_step, low, high);
        }
        for (int row = SDL_max(first, 0), stop = SDL_min(last, rows); row < stop; row++)
            if (lefts[row] < rights[row])
                span(context, row, lefts[row], rights[row]);
    }
}

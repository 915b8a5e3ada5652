/* Scans a patch into spans of pixels. Inline, so that each build of the kernels vectorises it. */
#pragma once

#include "raster/patch.h"
#include "raster/strip.h"

typedef void tl_span_fn(void *context, int row, int left, int right);

/* The hard edges that a smooth, round patch has besides those of its trapezoids. */
enum {
    TL_RIM_ELLIPSE = 1,
    TL_RIM_COOKIE = 2, /* the sides of its picture */
    TL_RIM_CONE = 4,
    TL_RIM_FRONT = 8 /* of a spot that is a line */
};

/* Whether it is up to half a turn. */
static inline bool tl_is_narrow_cone(const tl_style *style)
{
    return style->cone_edge.x > -TL_HALF_TURN_SHARE;
}

/* Toward its tip a cone's fade gets no narrower than this, where it is as steep as a smooth edge.
 */
#define TL_LEAST_FADE_PIXELS 1.5

/* Half of that, in radii. */
static inline float tl_least_fade(const tl_patch *patch)
{
    const double radius = tl_min(patch->radius.x, patch->radius.y);
    return patch->is_smooth ? (float)(TL_LEAST_FADE_PIXELS / 2 / radius) : 0;
}

static inline unsigned tl_rim_of(const tl_patch *patch)
{
    if (!patch->is_smooth || !patch->is_round)
        return 0;
    const tl_style *style = patch->style;
    const bool ends_abruptly =
        patch->paint == TL_PAINT_SHADE ||
        tl_ends_abruptly((tl_falloff)patch->falloff, style ? style->curve : NULL);
    const unsigned rim = ends_abruptly ? TL_RIM_ELLIPSE : 0;
    if (!style)
        return rim;
    /* A fade that never grows to half a pixel is no fade. */
    const bool has_hard_cone = style->is_spot && 2 * patch->radius.x < style->per_fade;
    const bool has_front = style->is_spot && style->half_length > 0;
    return rim | (style->cookie ? TL_RIM_COOKIE : 0) | (has_hard_cone ? TL_RIM_CONE : 0) |
           (has_front ? TL_RIM_FRONT : 0);
}

/* How far an offset from the centre, in radii, dotted with `normal` changes from a pixel's centre
 * to its furthest corner. */
static inline double tl_half_pixel_along(const tl_patch *patch, tl_point normal)
{
    const double per_column = normal.x / patch->radius.x;
    return (fabs(per_column) + fabs(normal.y / patch->radius.y - per_column * patch->skew)) / 2;
}

/*
 * Keeps to where such a product is from `low` to `high`. With a `growth` of 0 that is for the
 * pixel's centre, with 1 for any of it, and with -1 for all of it.
 */
TL_FORCE_INLINE void tl_limit_to_slab(const tl_patch *patch, tl_point normal, double low,
                                      double high, int growth, tl_limits *limits)
{
    const double margin = growth * tl_half_pixel_along(patch, normal);
    low -= margin;
    high += margin;
    const double per_across =
        patch->radius.x / (fabs(normal.x) < TL_ALMOST_ZERO_FLOAT ? TL_ALMOST_ZERO_FLOAT : normal.x);
    const double first = per_across > 0 ? low : high, last = per_across > 0 ? high : low;
    const double middle = patch->centre.x + 0.5;
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        const double of_row = limits->down[row] * normal.y;
        limits->left[row] =
            tl_clamp(middle + (first - of_row) * per_across, limits->left[row], limits->right[row]);
        limits->right[row] =
            tl_clamp(middle + (last - of_row) * per_across, limits->left[row], limits->right[row]);
    }
}

/* For a cone of up to half a turn. The kernels draw its edges, so this keeps just clear of them. */
TL_FORCE_INLINE void tl_limit_to_cone(const tl_patch *patch, int growth, tl_limits *limits)
{
    const tl_style *style = patch->style;
    const tl_point heading = {style->heading.x, style->heading.y};
    const double most = (double)style->half_length * style->cone_edge.x + TL_CONE_CLIP_MARGIN_SHARE;
    for (int side = -1; side <= 1; side += 2) {
        const tl_point outward = {-style->cone_edge.y, (double)side * style->cone_edge.x};
        tl_limit_to_slab(patch, tl_turn(heading, outward), -2.0 - style->half_length, most, growth,
                         limits);
    }
}

/* How far a line light reaches to one side, `way`, in a row. Lengths are in radii. */
TL_FORCE_INLINE double tl_line_extent(tl_point along, double half_length, double reach, double down,
                                      double way)
{
    /* The disc that sticks out furthest is centred at this place on the line. */
    const double place =
        tl_clamp((down + way * reach * along.x) * (1 / along.y), -half_length, half_length);
    const double rise = down - place * along.y;
    return place * along.x + way * sqrt(tl_max(reach * reach - rise * rise, 0));
}

/* Keeps to within `reach` radii of the patch's centre, or of its line. */
TL_FORCE_INLINE void tl_limit_to_reach(const tl_patch *patch, int top, double reach,
                                       tl_limits *limits)
{
    const double left = patch->left, right = patch->right;
    const tl_style *style = patch->style;
    const double first = top + 0.5 - patch->centre.y, per_row = 1 / patch->radius.y;
    const double middle = patch->centre.x + 0.5, radius = patch->radius.x;
    if (style && style->half_length > 0) {
        const double sign = style->heading.x < 0 ? -1 : 1, half_length = style->half_length;
        const tl_point along = {-sign * style->heading.y,
                                tl_max(sign * style->heading.x, TL_ALMOST_ZERO_FLOAT)};
        for (int row = 0; row < TL_STRIP_ROWS; row++) {
            const double down = (first + row) * per_row;
            const double from = tl_line_extent(along, half_length, reach, down, -1);
            const double to = tl_line_extent(along, half_length, reach, down, 1);
            limits->down[row] = (float)down;
            limits->left[row] = tl_clamp(middle + from * radius, left, right);
            limits->right[row] = tl_clamp(middle + to * radius, left, right);
        }
    } else {
        for (int row = 0; row < TL_STRIP_ROWS; row++) {
            const double down = (first + row) * per_row;
            const double half_chord = sqrt(tl_max(reach * reach - down * down, 0)) * radius;
            limits->down[row] = (float)down;
            limits->left[row] = tl_clamp(middle - half_chord, left, right);
            limits->right[row] = tl_clamp(middle + half_chord, left, right);
        }
    }
}

TL_FORCE_INLINE void tl_limit_to_cookie(const tl_patch *patch, int growth, tl_limits *limits)
{
    const tl_vec2 heading = patch->style->heading, half = patch->style->cookie_half_size;
    tl_limit_to_slab(patch, (tl_point){heading.x / half.x, heading.y / half.x}, -1, 1, growth,
                     limits);
    tl_limit_to_slab(patch, (tl_point){-heading.y / half.y, heading.x / half.y}, -1, 1, growth,
                     limits);
}

/* In radii, at least as far as a pixel's corners are from its centre. */
static inline double tl_half_pixel(const tl_patch *patch)
{
    return tl_length((tl_point){tl_half_pixel_along(patch, (tl_point){1, 0}),
                                tl_half_pixel_along(patch, (tl_point){0, 1})});
}

TL_FORCE_INLINE void tl_find_limits(const tl_patch *patch, int top, tl_limits *limits)
{
    if (!patch->is_round) {
        for (int row = 0; row < TL_STRIP_ROWS; row++) {
            limits->left[row] = patch->left;
            limits->right[row] = patch->right;
            limits->down[row] = 0;
        }
        return;
    }
    const tl_style *style = patch->style;
    tl_limit_to_reach(patch, top, tl_rim_of(patch) & TL_RIM_ELLIPSE ? 1 + tl_half_pixel(patch) : 1,
                      limits);
    if (style && style->is_spot && tl_is_narrow_cone(style))
        tl_limit_to_cone(patch, patch->is_smooth, limits);
    if (style && style->cookie)
        tl_limit_to_cookie(patch, patch->is_smooth, limits);
}

/* Of a patch that has a rim, the pixels that none of it crosses. */
static inline void tl_find_limits_within_rim(const tl_patch *patch, int top, tl_limits *limits)
{
    const unsigned rim = tl_rim_of(patch);
    const tl_style *style = patch->style;
    const bool has_notch = rim & TL_RIM_CONE && !tl_is_narrow_cone(style);
    tl_limit_to_reach(patch, top, rim & TL_RIM_ELLIPSE ? tl_max(1 - tl_half_pixel(patch), 0) : 1,
                      limits);
    if (rim & TL_RIM_COOKIE)
        tl_limit_to_cookie(patch, -1, limits);
    if (rim & TL_RIM_CONE && !has_notch)
        tl_limit_to_cone(patch, -1, limits);
    if (rim & TL_RIM_FRONT || has_notch)
        tl_limit_to_slab(patch, tl_point_of(style->heading), 0, TL_LARGEST_RATIO, -1, limits);
}

/* Of a trapezoid whose top is in row `first`. Rows before that, and from `stop` on, are empty. */
TL_FORCE_INLINE void tl_find_runs(const tl_trapezoid *t, int first, int stop,
                                  const tl_limits *limits, tl_extents *runs)
{
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        const double down = row - first, low = limits->left[row], high = limits->right[row];
        const int right = (int)tl_clamp(t->right + 0.5 + down * t->right_step, low, high);
        runs->left[row] = (int)tl_clamp(t->left + 0.5 + down * t->left_step, low, high);
        runs->right[row] = right & -((row >= first) & (row < stop));
    }
}

/* Widens each of `runs` to take in the other's. */
TL_FORCE_INLINE void tl_join_extents(tl_extents *runs, const tl_extents *other)
{
    TL_KEEP_AS_LOOP
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        /* From a sign bit, since with a comparison GCC leaves this loop scalar. */
        const int if_empty = -(int)((uint32_t)(other->right[row] - other->left[row] - 1) >> 31);
        const int left = other->left[row] | (if_empty & INT16_MAX);
        const int right = other->right[row] & ~if_empty;
        runs->left[row] = TL_MIN(runs->left[row], left);
        runs->right[row] = TL_MAX(runs->right[row], right);
    }
}

/*
 * Calls `span` for each run of the patch in the `rows` rows from `top`, which it counts from 0, and
 * widens `touched` to hold them. Either may be NULL.
 */
TL_FORCE_INLINE void tl_scan_patch(const tl_patch *patch, int top, int rows,
                                   const tl_limits *limits, tl_extents *touched, tl_span_fn *span,
                                   void *context)
{
    for (const tl_trapezoid *t = patch->trapezoids, *end = t + patch->count; t < end; t++) {
        const int first = t->top - top, stop = TL_MIN(t->bottom - top, rows);
        if (first >= rows || stop <= 0)
            continue;
        tl_extents runs;
        tl_find_runs(t, first, stop, limits, &runs);
        if (touched)
            tl_join_extents(touched, &runs);
        for (int row = TL_MAX(first, 0); span && row < stop; row++)
            if (runs.left[row] < runs.right[row])
                span(context, row, runs.left[row], runs.right[row]);
    }
}

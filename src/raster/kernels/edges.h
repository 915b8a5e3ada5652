/*
 * Finds how much of each pixel a smooth trapezoid covers. As in a font rasteriser, only the pixels
 * that a side crosses are worked out. What they lack is written into lines that are otherwise zero,
 * for the span's loop to read, and is wiped afterwards.
 */
#pragma once

#include "raster/kernels/rim.h"

/* A steep side crosses no more pixels of a row than this, which fit in one 64-bit number. */
#define STEEP_PIXELS 4
#define STEEPEST_DRIFT (STEEP_PIXELS - 1)

/* The slice whose centre is where a sharp shape is sampled: see TL_NUDGE_SLICES_PIXELS. */
#define SAMPLED_SLICE_CENTRE (126.5 / TL_SLICES)

typedef struct lacking_lines {
    uint16_t *first;
    ptrdiff_t pitch;
} lacking_lines;

/* A patch, in one strip. */
typedef struct scan {
    float firsts[TL_STRIP_ROWS], ends[TL_STRIP_ROWS]; /* the columns that its limits allow */
    const tl_strip *strip;
    const tl_patch *patch;
    const tl_limits *limits;
    lacking_lines lines;
    unsigned rim;
    tl_limits within_rim; /* the pixels that the rim is clear of */
} scan;

/* A trapezoid's pixels in the strip. */
typedef struct laid_rows {
    tl_extents runs;
    int heights[TL_STRIP_ROWS]; /* the share of each row that it fills, out of a whole word */
    int first, stop;            /* its rows */
    bool has_wide_edges;        /* lines are written beyond the STEEP_PIXELS at each end */
} laid_rows;

/* One of its sides, in each row, from the end of the run that it bounds. */
typedef struct laid_side {
    float starts[TL_STRIP_ROWS]; /* how far into the run; below 0 if limits cut the run short */
    float drifts[TL_STRIP_ROWS];
} laid_side;

/* Lines are by the mask's column, but all runs start at the same place, which stays in cache. */
static inline uint16_t *lacking_line(lacking_lines lines, int row, int left)
{
    return lines.first + row * lines.pitch - (left & -LANES);
}

TL_FORCE_INLINE void start_scan(scan *s, const tl_strip *strip, const tl_patch *patch,
                                const tl_limits *limits)
{
    s->strip = strip;
    s->patch = patch;
    s->limits = limits;
    s->lines = (lacking_lines){strip->lacking, strip->lacking_pitch};
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        s->firsts[row] = (float)(int)limits->left[row];
        s->ends[row] = (float)(int)limits->right[row];
    }
    s->rim =
        patch->paint == TL_PAINT_LIGHT || patch->paint == TL_PAINT_SHADE ? tl_rim_of(patch) : 0;
    if (s->rim)
        tl_find_limits_within_rim(patch, strip->top, &s->within_rim);
}

static inline float least_of(float a, float b)
{
    return a < b ? a : b;
}

static inline float most_of(float a, float b)
{
    return a > b ? a : b;
}

/* What is outside a side, from where it starts to `past` pixels on. */
static inline float area_outside(float past, float drift, float half_per_drift)
{
    const float within = least_of(past, drift);
    return within - within * most_of(within, 0) * half_per_drift;
}

/* What each row's pixels lack, as words in the order that they have in memory. */
TL_FORCE_INLINE void pack_steep_side(const laid_side *side, const float *heights, bool is_right,
                                     uint64_t *packed)
{
    const uint16_t one = 1;
    const bool is_reversed = is_right == *(const uint8_t *)&one;
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        const float drift = most_of(side->drifts[row], TL_LEAST_DRIFT_PIXELS);
        const float start = least_of(most_of(side->starts[row], -STEEP_PIXELS), 1);
        const float half_per_drift = 0.5f / drift, whole = heights[row] * WHOLE_WORD;
        const float areas[] = {area_outside(-start, drift, half_per_drift),
                               area_outside(1 - start, drift, half_per_drift),
                               area_outside(2 - start, drift, half_per_drift),
                               area_outside(3 - start, drift, half_per_drift), drift / 2};
        const uint32_t a = (uint32_t)(int)((areas[1] - areas[0]) * whole + 0.5f);
        const uint32_t b = (uint32_t)(int)((areas[2] - areas[1]) * whole + 0.5f);
        const uint32_t c = (uint32_t)(int)((areas[3] - areas[2]) * whole + 0.5f);
        const uint32_t d = (uint32_t)(int)((areas[4] - areas[3]) * whole + 0.5f);
        packed[row] = is_reversed ? (uint64_t)(a << 16 | b) << 32 | (c << 16 | d)
                                  : (uint64_t)(d << 16 | c) << 32 | (b << 16 | a);
    }
}

/* Any other side is worked out along each row. `way` is 1 for a left side, and -1 for a right. */
static void add_shallow_side(const scan *s, const laid_rows *laid, const laid_side *side, int way)
{
    for (int row = laid->first; row < laid->stop; row++) {
        const int left = laid->runs.left[row], right = laid->runs.right[row];
        const float drift = most_of(side->drifts[row], TL_LEAST_DRIFT_PIXELS);
        const float reach = side->starts[row] + drift;
        if (left >= right || reach <= 0)
            continue;
        const int count = (int)least_of(reach + 1, (float)(right - left));
        const int from = way > 0 ? left : right - count, end = way > 0 ? left : right - 1;
        uint16_t *line = lacking_line(s->lines, row, left);
        const float whole = (float)laid->heights[row];
        for (int x = from & -LANES; x < from + count; x += LANES) {
            const vfloat past = vf_plus(vf_times(columns_from(x, (float)end), (float)way),
                                        0.5f - side->starts[row]);
            const vfloat share = share_past_edge(past, vf_splat(drift), vf_splat(1 / drift));
            vw_store(line + x, vw_add(vw_load(line + x),
                                      vf_to_word(vf_plus(vf_times(share, -whole), whole + 0.5f))));
        }
    }
}

/* Pixels that an upright's outline crosses take all or nothing, as the art under them does. */
static void sample_outlines(const scan *s, const tl_trapezoid *t, laid_rows *laid)
{
    const tl_strip *strip = s->strip;
    for (int row = laid->first; row < laid->stop; row++) {
        const int left = laid->runs.left[row], right = laid->runs.right[row];
        if (TL_MAX(left, strip->outlined.left[row]) >= TL_MIN(right, strip->outlined.right[row]))
            continue;
        const double y = strip->top + row + SAMPLED_SLICE_CENTRE;
        const bool holds_row = y > tl_top_edge(t) && y < tl_bottom_edge(t);
        const double shift = 0.5 + TL_NUDGE_RIGHT_PIXELS;
        const int first = (int)tl_clamp(tl_left_at(t, y) + shift, left, right);
        const int end = (int)tl_clamp(tl_right_at(t, y) + shift, first, right);
        const vword gap = vw_splat((uint16_t)(WHOLE_WORD - laid->heights[row]));
        const vword count = vw_splat((uint16_t)(holds_row ? end - first : 0));
        const uint16_t *marks = strip->outlines + row * strip->pitch;
        uint16_t *line = lacking_line(s->lines, row, left);
        for (int x = left & -LANES; x < right; x += LANES) {
            const vword offsets = vw_add(vw_load(lane_words), vw_splat((uint16_t)(x - first)));
            const vword sharp = vw_where_less(offsets, count, vw_splat(0), vw_splat(WHOLE_WORD));
            vw_store(line + x, vw_where_less(vw_splat(0), vw_load(marks + x), sharp,
                                             vw_add_saturated(vw_load(line + x), gap)));
        }
        laid->heights[row] = WHOLE_WORD;
        laid->has_wide_edges = true;
    }
}

static void trim_to_rim(const scan *s, laid_rows *laid)
{
    for (int row = laid->first; row < laid->stop; row++) {
        const int left = laid->runs.left[row], right = laid->runs.right[row];
        const int clear_from = (int)s->within_rim.left[row],
                  clear_to = (int)s->within_rim.right[row];
        const vword height = vw_splat((uint16_t)laid->heights[row]);
        uint16_t *line = lacking_line(s->lines, row, left);
        for (int x = left & -LANES; left < right && x < right; x += LANES) {
            if (TL_MAX(x, left) >= clear_from && TL_MIN(x + LANES, right) <= clear_to)
                continue;
            /* Masked, so that no pixel depends on how wide the vectors are. */
            const vword offsets = vw_add(vw_load(lane_words), vw_splat((uint16_t)(x - clear_from)));
            const vword outside =
                vw_sub(vw_splat(WHOLE_WORD),
                       share_within_rim(s->patch, s->rim, x, s->within_rim.down[row]));
            const vword cut =
                vw_where_less(offsets, vw_splat((uint16_t)TL_MAX(clear_to - clear_from, 0)),
                              vw_splat(0), outside);
            const vword lacking = vw_min(vw_load(line + x), height);
            vw_store(line + x, vw_add(lacking, vw_scale(vw_sub(height, lacking), cut)));
            laid->has_wide_edges = true;
        }
    }
}

enum {
    LEFT_CROSSES = 1,
    RIGHT_CROSSES = 2,
    ROW_IS_CUT = 4
};

/* All ones or 0. These come from sign bits, since with comparisons GCC leaves the loop scalar. */
static inline int if_positive(int value)
{
    return -(int)((0 - (uint32_t)value) >> 31);
}

static inline int if_crossing(float reach)
{
    const float short_by = TL_GRAZED_PIXELS - reach;
    uint32_t bits;
    memcpy(&bits, &short_by, sizeof bits);
    return -(int)(bits >> 31);
}

/* Floats serve from the trapezoid's first row in the strip on. Returns a set of the bits above. */
TL_FORCE_INLINE int find_smooth_runs(const scan *s, const tl_trapezoid *t, laid_rows *laid,
                                     laid_side *left, laid_side *right, float *heights)
{
    const double y_in_mask = tl_max(tl_top_edge(t), s->strip->top);
    const float from = (float)(y_in_mask - s->strip->top);
    const float to = (float)tl_min(tl_bottom_edge(t) - s->strip->top, s->strip->rows);
    const float left_x = (float)tl_left_at(t, y_in_mask), left_step = (float)t->left_step;
    const float right_x = (float)tl_right_at(t, y_in_mask), right_step = (float)t->right_step;
    int found = 0;
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        const float upper = most_of(lane_floats[row], from),
                    lower = least_of(lane_floats[row] + 1, to);
        const float height = heights[row] = most_of(lower - upper, 0), y = upper - from;
        const float left_move = left_step * height, right_move = right_step * height;
        const float low = left_x + y * left_step + least_of(left_move, 0);
        const float high = right_x + y * right_step + most_of(right_move, 0);
        const float first = s->firsts[row], end = s->ends[row];
        const int begins = (int)least_of(most_of(low + TL_GRAZED_PIXELS, first), end);
        const int ends = (int)least_of(most_of(high + (1 - TL_GRAZED_PIXELS), first), end);
        const int height_in_word = laid->heights[row] = (int)(height * WHOLE_WORD + 0.5f);
        const int if_any = if_positive(height_in_word) & if_positive(ends - begins);
        laid->runs.left[row] = begins & if_any;
        laid->runs.right[row] = ends & if_any;
        const float left_start = left->starts[row] = low - (float)begins;
        const float left_drift = left->drifts[row] = fabsf(left_move);
        const float right_start = right->starts[row] = (float)ends - high;
        const float right_drift = right->drifts[row] = fabsf(right_move);
        found |= if_any & ((if_crossing(left_start + left_drift) & LEFT_CROSSES) |
                           (if_crossing(right_start + right_drift) & RIGHT_CROSSES) |
                           (if_positive(WHOLE_WORD - height_in_word) & ROW_IS_CUT));
    }
    return found;
}

/* Lays the rows `laid` names. False if each pixel of the runs is covered whole. */
static bool lay_edges(const scan *s, const tl_trapezoid *t, laid_rows *laid)
{
    laid_side left, right;
    float heights[TL_STRIP_ROWS];
    const int found = find_smooth_runs(s, t, laid, &left, &right, heights);
    const int shallow = found & ((fabs(t->left_step) > STEEPEST_DRIFT ? LEFT_CROSSES : 0) |
                                 (fabs(t->right_step) > STEEPEST_DRIFT ? RIGHT_CROSSES : 0));
    const int steep = found & ~shallow & (LEFT_CROSSES | RIGHT_CROSSES);
    if (steep) {
        uint64_t lefts[TL_STRIP_ROWS] = {0}, rights[TL_STRIP_ROWS] = {0};
        if (steep & LEFT_CROSSES)
            pack_steep_side(&left, heights, false, lefts);
        if (steep & RIGHT_CROSSES)
            pack_steep_side(&right, heights, true, rights);
        const lacking_lines lines = s->lines;
        for (int row = laid->first, stop = laid->stop; row < stop; row++) {
            const int begins = laid->runs.left[row];
            uint16_t *line = lacking_line(lines, row, begins);
            uint16_t *last = line + laid->runs.right[row] - STEEP_PIXELS;
            memcpy(line + begins, &lefts[row], sizeof *lefts);
            uint64_t sum; /* The two sides of a narrow run cross the same pixels. */
            memcpy(&sum, last, sizeof sum);
            sum += rights[row];
            memcpy(last, &sum, sizeof sum);
        }
    }
    laid->has_wide_edges = shallow;
    if (shallow & LEFT_CROSSES)
        add_shallow_side(s, laid, &left, 1);
    if (shallow & RIGHT_CROSSES)
        add_shallow_side(s, laid, &right, -1);
    if (found && s->strip->has_outlines)
        sample_outlines(s, t, laid);
    if (s->rim)
        trim_to_rim(s, laid);
    return found || laid->has_wide_edges;
}

TL_FORCE_INLINE void wipe_edges(uint16_t *line, int left, int right, bool has_wide_edges)
{
    memset(line + left, 0, STEEP_PIXELS * sizeof *line);
    memset(line + right - STEEP_PIXELS, 0, STEEP_PIXELS * sizeof *line);
    for (int x = left & -LANES; has_wide_edges && x < right; x += LANES)
        vw_store(line + x, vw_splat(0));
}

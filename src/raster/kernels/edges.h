/*
 * Finds how much of each pixel a smooth trapezoid covers. As in a font rasteriser, only the pixels
 * that a side crosses are worked out. What they lack is written into lines that are otherwise zero,
 * for the span's loop to read, and is wiped afterwards.
 */
#pragma once

#include "raster/kernels/rim.h"

/* Most sides are worked out for all rows at once, this many pixels of each to a 64-bit number. */
#define PACKED_PIXELS 4

/* A steep side crosses no more pixels of a row than this. A shallow one is done row by row. */
#define STEEP_PIXELS 16

/* The slice whose centre is where a sharp shape is sampled: see TL_NUDGE_SLICES_PIXELS. */
#define SAMPLED_SLICE_CENTRE (126.5 / TL_SLICES)

/* Arrays by row are read and written as whole vectors. */
#define ROWS_ALIGNMENT 64

/* A patch, in one strip. */
typedef struct scan {
    /* The columns that its limits allow. */
    _Alignas(ROWS_ALIGNMENT) float firsts[TL_STRIP_ROWS], ends[TL_STRIP_ROWS];
    int line_starts[TL_STRIP_ROWS];
    double leftmost, rightmost; /* whole columns, beyond which they allow none */
    int top, rows;              /* the strip's */
    const tl_strip *strip;
    const tl_patch *patch;
    const tl_limits *limits;
    unsigned rim;
    tl_limits within_rim; /* the pixels that the rim is clear of */
} scan;

/* A trapezoid's pixels in the strip. */
typedef struct laid_rows {
    _Alignas(ROWS_ALIGNMENT) tl_extents runs;
    int heights[TL_STRIP_ROWS]; /* the share of each row that it fills, out of a whole word */
    /* Where in `lacking` each row's column 0 would be, so that all runs start near the same place,
     * which stays in cache; and where its run begins and ends. */
    int origins[TL_STRIP_ROWS];
    tl_extents places;
    int first, stop; /* its rows */
    const tl_trapezoid *trapezoid;
    uint16_t *lacking;   /* a line a row */
    bool has_edges;      /* if not, only the runs are set, and they are covered whole */
    bool has_wide_edges; /* lines are written beyond the STEEP_PIXELS at each end */
} laid_rows;

/* One of its sides, in each row, from the end of the run that it bounds. */
typedef struct laid_side {
    float starts[TL_STRIP_ROWS]; /* how far into the run; below 0 if limits cut the run short */
    float drifts[TL_STRIP_ROWS];
} laid_side;

/* It is read by the mask's column. */
static inline uint16_t *lacking_line(const laid_rows *laid, ptrdiff_t row)
{
    return laid->lacking + laid->origins[row];
}

static void start_scan(scan *s, const tl_strip *strip, const tl_patch *patch,
                       const tl_limits *limits)
{
    s->strip = strip;
    s->patch = patch;
    s->top = strip->top;
    s->rows = strip->rows;
    s->limits = limits;
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        s->firsts[row] = (float)(int)limits->left[row];
        s->ends[row] = (float)(int)limits->right[row];
        s->line_starts[row] = row * strip->lacking_pitch;
    }
    s->rim =
        patch->paint == TL_PAINT_LIGHT || patch->paint == TL_PAINT_SHADE ? tl_rim_of(patch) : 0;
    const bool is_disc = patch->is_round && !s->rim && !patch->style;
    s->leftmost =
        is_disc ? (int)tl_clamp(patch->centre.x - patch->radius.x + 0.5, patch->left, patch->right)
                : patch->left;
    s->rightmost =
        is_disc ? (int)tl_clamp(patch->centre.x + patch->radius.x + 0.5, patch->left, patch->right)
                : patch->right;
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

/* With no comparison against a constant, which GCC would turn into a tangle of masks. */
static inline float above_zero(float value)
{
    return (value + fabsf(value)) / 2;
}

/* What is outside a side, from where it starts to `past` pixels on. */
static inline float area_outside(float past, float drift, float per_drift)
{
    const float within = least_of(past, drift);
    return within - within * per_drift * (within + fabsf(within));
}

/*
 * What each row's pixels lack from the `first` after the run's end on, as words in the order that
 * they have in memory. With a `count` of 2, the side must cross no others.
 */
TL_FORCE_INLINE void pack_side(const laid_side *side, const float *heights, int first, int count,
                               bool is_right, uint64_t *packed)
{
    const uint16_t one = 1;
    const bool is_reversed = is_right == *(const uint8_t *)&one;
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        const float drift = side->drifts[row], past = (float)first - side->starts[row];
        const float per_drift = 0.25f / drift, whole = heights[row] * WHOLE_WORD;
        float before = area_outside(past, drift, per_drift);
        uint32_t pairs[PACKED_PIXELS / 2] = {0};
        for (int i = 0; i < count; i++) {
            const float after =
                count == 2 && i ? drift / 2 : area_outside(past + (float)(i + 1), drift, per_drift);
            pairs[i / 2] |= (uint32_t)(int)((after - before) * whole + 0.5f)
                            << 16 * (i % 2 != is_reversed);
            before = after;
        }
        packed[row] = (uint64_t)pairs[!is_reversed] << 32 | pairs[is_reversed];
    }
}

/* Any other side is worked out along each row. `way` is 1 for a left side, and -1 for a right. */
static void add_shallow_side(const laid_rows *laid, const laid_side *side, int way)
{
    for (int row = laid->first; row < laid->stop; row++) {
        const int left = laid->runs.left[row], right = laid->runs.right[row];
        const float drift = side->drifts[row];
        const float reach = side->starts[row] + drift;
        if (left >= right || reach <= 0)
            continue;
        const int count = (int)least_of(reach + 1, (float)(right - left));
        const int from = way > 0 ? left : right - count, end = way > 0 ? left : right - 1;
        uint16_t *line = lacking_line(laid, row);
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
        uint16_t *line = lacking_line(laid, row);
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
        uint16_t *line = lacking_line(laid, row);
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

/* All ones or 0. It comes from a sign bit, since with a comparison GCC leaves the loop scalar. */
static inline int if_positive(int value)
{
    return -(int)((0 - (uint32_t)value) >> 31);
}

/* Floats serve from the trapezoid's first row in the strip on. */
TL_FORCE_INLINE void find_smooth_runs(const scan *s, const tl_trapezoid *t, laid_rows *laid,
                                      laid_side *left, laid_side *right, float *heights)
{
    const int top = (t->top - s->top) * TL_SLICES + t->top_gap, first_slice = TL_MAX(top, 0);
    const int end_slice =
        TL_MIN((t->bottom - s->top) * TL_SLICES - t->bottom_gap, s->rows * TL_SLICES);
    const float from = (float)first_slice / TL_SLICES, to = (float)end_slice / TL_SLICES;
    const double down = (first_slice - top + t->top_gap - TL_SLICES / 2.0) / TL_SLICES;
    const float left_x = (float)(t->left + down * t->left_step), left_step = (float)t->left_step;
    const float right_x = (float)(t->right + down * t->right_step),
                right_step = (float)t->right_step;
    const float left_lean = -above_zero(-left_step), right_lean = above_zero(right_step);
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        const float upper = most_of(lane_floats[row], from),
                    lower = least_of(lane_floats[row] + 1, to);
        const float height = heights[row] = above_zero(lower - upper), y = upper - from;
        const float low = left_x + y * left_step + left_lean * height;
        const float high = right_x + y * right_step + right_lean * height;
        const float first = s->firsts[row], end = s->ends[row];
        const int begins = (int)least_of(most_of(low + TL_GRAZED_PIXELS, first), end);
        const int ends = (int)least_of(most_of(high + (1 - TL_GRAZED_PIXELS), first), end);
        laid->heights[row] = (int)(height * WHOLE_WORD + 0.5f);
        const int if_any = if_positive(laid->heights[row]) & if_positive(ends - begins);
        laid->runs.left[row] = begins & if_any;
        laid->runs.right[row] = ends & if_any;
        /* The least drift is shared out both ways, so that a side takes no area from a pixel. */
        left->starts[row] = least_of(low - TL_LEAST_DRIFT_PIXELS / 2, end) - (float)begins;
        left->drifts[row] = fabsf(left_step) * height + TL_LEAST_DRIFT_PIXELS;
        right->starts[row] = (float)ends - most_of(high + TL_LEAST_DRIFT_PIXELS / 2, first);
        right->drifts[row] = fabsf(right_step) * height + TL_LEAST_DRIFT_PIXELS;
    }
}

/* Whether a side cuts through any pixel. Many are walls between pixels, or are out of reach. */
static inline bool cuts_pixels(const scan *s, double x, double step)
{
    return step != 0 ||
           (x > s->leftmost && x < s->rightmost && fabs(x - (int)(x + 0.5)) > TL_GRAZED_PIXELS);
}

/* Whether its top or its bottom lies within one of the strip's rows. */
static inline bool cuts_rows(const scan *s, const tl_trapezoid *t)
{
    return (t->top_gap && t->top >= s->top) || (t->bottom_gap && t->bottom <= s->top + s->rows);
}

TL_FORCE_INLINE void add_packed(const laid_rows *laid, int shift, const int *places,
                                const uint64_t *packed)
{
    uint16_t *const lines = laid->lacking + shift;
    for (ptrdiff_t row = laid->first, stop = laid->stop; row < stop; row++) {
        uint64_t sum; /* The two sides of a narrow run cross the same pixels. */
        memcpy(&sum, lines + places[row], sizeof sum);
        sum += packed[row];
        memcpy(lines + places[row], &sum, sizeof sum);
    }
}

TL_FORCE_INLINE void add_side(laid_rows *laid, const laid_side *side, const float *heights,
                              double step, bool is_right)
{
    uint64_t packed[TL_STRIP_ROWS];
    const int *places = is_right ? laid->places.right : laid->places.left;
    const double crossed = fabs(step) + 1;
    if (crossed <= 2) {
        pack_side(side, heights, 0, 2, is_right, packed);
        add_packed(laid, is_right ? -PACKED_PIXELS : 0, places, packed);
    } else if (crossed <= STEEP_PIXELS) {
        for (int first = 0; first < crossed; first += PACKED_PIXELS) {
            pack_side(side, heights, first, PACKED_PIXELS, is_right, packed);
            add_packed(laid, is_right ? -PACKED_PIXELS - first : first, places, packed);
        }
    } else {
        add_shallow_side(laid, side, is_right ? -1 : 1);
        laid->has_wide_edges = true;
    }
}

/* Lays the rows that `laid` names. False, with nothing done, if it covers only whole pixels. */
TL_FORCE_INLINE bool lay_edges(const scan *s, const tl_trapezoid *t, laid_rows *laid)
{
    const bool left_cuts = cuts_pixels(s, t->left, t->left_step);
    const bool right_cuts = cuts_pixels(s, t->right, t->right_step);
    if (!left_cuts && !right_cuts && !s->rim && !cuts_rows(s, t))
        return false;
    laid_side left, right;
    float heights[TL_STRIP_ROWS];
    find_smooth_runs(s, t, laid, &left, &right, heights);
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        const int origin = laid->origins[row] =
            s->line_starts[row] - (laid->runs.left[row] & -LANES);
        laid->places.left[row] = origin + laid->runs.left[row];
        laid->places.right[row] = origin + laid->runs.right[row];
    }
    laid->has_wide_edges = false;
    if (left_cuts)
        add_side(laid, &left, heights, t->left_step, false);
    if (right_cuts)
        add_side(laid, &right, heights, t->right_step, true);
    if (s->strip->has_outlines)
        sample_outlines(s, t, laid);
    if (s->rim)
        trim_to_rim(s, laid);
    return true;
}

TL_FORCE_INLINE void wipe_ends(uint16_t *line, int left, int right)
{
    memset(line + left, 0, STEEP_PIXELS * sizeof *line);
    memset(line + right - STEEP_PIXELS, 0, STEEP_PIXELS * sizeof *line);
}

static void wipe_runs(const laid_rows *laid)
{
    for (int row = laid->first; row < laid->stop; row++) {
        const int left = laid->runs.left[row], right = laid->runs.right[row];
        uint16_t *line = lacking_line(laid, row);
        for (int x = left & -LANES; x < right; x += LANES)
            vw_store(line + x, vw_splat(0));
    }
}

/*
 * Paints a narrow smooth trapezoid with a lane for each row, as a vector along a row would be
 * mostly empty. Its pixels are in columns of TL_STRIP_ROWS words, and column n holds the nth pixel
 * of each row's run.
 */
#pragma once

#include "raster/kernels/edges.h"

/* In pixels. With these and the steps to a pixel, every sum fits a word. */
#define WIDEST_SLIVER 32
#define MOST_SLIVER_DRIFT 15
#define SLIVER_STEPS 1024
#define SLIVER_BIAS ((MOST_SLIVER_DRIFT + 1) * SLIVER_STEPS)

/* So many columns are turned back into rows at once. */
#define TURNED_COLUMNS 8
#define TURNED_WORDS (TURNED_COLUMNS * TL_STRIP_ROWS)

/* The words of a column, or of two if one vector holds them both. */
#if LANES > TL_STRIP_ROWS
#define COLUMN_STEP LANES
#else
#define COLUMN_STEP TL_STRIP_ROWS
#endif

typedef uint16_t sliver_columns[(WIDEST_SLIVER + TURNED_COLUMNS) * TL_STRIP_ROWS];

/* A side crosses a row between `start` and `start + drift`, in steps from the run's left. */
typedef struct sliver_side {
    uint16_t starts[COLUMN_STEP];
    uint16_t drift;      /* in a whole row */
    uint16_t gain, bend; /* see area_past */
} sliver_side;

typedef struct sliver {
    _Alignas(ROWS_ALIGNMENT) sliver_side left, right;
    uint16_t widths[COLUMN_STEP], heights[COLUMN_STEP];
    laid_rows rows;
    int width;
} sliver;

static inline void set_by_row(uint16_t *words, int row, int value)
{
    words[row] = words[row + COLUMN_STEP - TL_STRIP_ROWS] = (uint16_t)value;
}

TL_FORCE_INLINE void set_start(sliver_side *side, int row, float start)
{
    const int steps = (int)(start * SLIVER_STEPS + (SLIVER_BIAS + 0.5f));
    set_by_row(side->starts, row, TL_CLAMP(steps, 0, SLIVER_BIAS + WIDEST_SLIVER * SLIVER_STEPS));
}

static inline void set_slope(sliver_side *side, double step)
{
    const float steps = (fabsf((float)step) + TL_LEAST_DRIFT_PIXELS) * SLIVER_STEPS;
    const int gain = (int)(WHOLE_WORD / (steps + 1));
    side->drift = (uint16_t)(steps + 1); /* Taking a share of it rounds down. */
    side->gain = (uint16_t)gain;
    side->bend = (uint16_t)(32768.0f * 16384 / (steps * (float)(gain * gain)) + 0.5f);
}

/* Whether any of its pixels is to be sampled sharply. */
static bool meets_outlines(const tl_strip *strip, const laid_rows *rows)
{
    vword marks = vw_splat(0);
    for (int row = rows->first; row < rows->stop; row++) {
        cursor at = start_span(rows->runs.left[row], rows->runs.right[row]);
        do
            marks = vw_max(marks, inside(&at, vw_load(strip->outlines + row * strip->pitch + at.x),
                                         vw_splat(0)));
        while (advance(&at));
    }
    return vw_any(marks);
}

/* False if it is better painted along its rows. The choice must not depend on the vectors' width.
 */
TL_FORCE_INLINE bool lay_sliver(const scan *s, const tl_trapezoid *t, sliver *laid)
{
    if (tl_max(fabs(t->left_step), fabs(t->right_step)) > MOST_SLIVER_DRIFT)
        return false;
    set_slope(&laid->left, t->left_step);
    set_slope(&laid->right, t->right_step);
    laid_rows *rows = &laid->rows;
    laid_side left, right;
    float heights[TL_STRIP_ROWS];
    find_smooth_runs(s, t, rows, &left, &right, heights);
    int widest = 0;
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        const int width = rows->runs.right[row] - rows->runs.left[row];
        widest = TL_MAX(widest, width);
        set_by_row(laid->widths, row, width * SLIVER_STEPS);
        set_by_row(laid->heights, row, 2 * rows->heights[row]);
        set_start(&laid->left, row, left.starts[row]);
        set_start(&laid->right, row, (float)width - right.starts[row] - right.drifts[row]);
    }
    laid->width = widest;
    rows->first = TL_MAX(t->top - s->top, 0);
    rows->stop = TL_MIN(t->bottom - s->top, s->rows);
    return widest <= TL_MIN(TURNED_COLUMNS + 4 * (rows->stop - rows->first), WIDEST_SLIVER) &&
           !(s->strip->has_outlines && meets_outlines(s->strip, rows));
}

/* The number of each lane's column, in a column's first vector. */
static inline vword first_columns(void)
{
    return vw_mul_high(vw_load(lane_words), vw_splat(65536 / TL_STRIP_ROWS));
}

/*
 * The area of the row that is right of a side and before `place`, plus a constant. Within the drift
 * it is a parabola: the gain brings the drift up to nearly a whole word, to be squared.
 */
TL_FORCE_INLINE vword area_past(const sliver_side *side, int row, vword place, vword height)
{
    const vword past = vw_sub_saturated(place, vw_load(side->starts + row));
    const vword drift = vw_mul_high(vw_splat(side->drift), height);
    const vword rest = vw_mul(vw_sub_saturated(drift, past), vw_splat(side->gain));
    return vw_add(vw_mul_high(past, height), vw_scale(vw_scale(rest, rest), vw_splat(side->bend)));
}

/* Multiplies each of its pixels by the share that it covers, and by a `sign` of 1 or its negative.
 */
TL_FORCE_INLINE void take_sliver_shares(const sliver *laid, vword sign, sliver_columns pixels)
{
    const int end = laid->width * TL_STRIP_ROWS;
    const vword start = vw_mul(first_columns(), vw_splat(SLIVER_STEPS)),
                bias = vw_splat(SLIVER_BIAS);
    const vword step = vw_splat(COLUMN_STEP / TL_STRIP_ROWS * SLIVER_STEPS);
    _Alignas(ROWS_ALIGNMENT) sliver_columns areas; /* of the trapezoid, before each pixel */
    for (int row = 0; row < TL_STRIP_ROWS; row += LANES) {
        const vword height = vw_load(laid->heights + row);
        vword place = vw_add(start, bias);
        for (int i = row; i < end + COLUMN_STEP; i += COLUMN_STEP, place = vw_add(place, step))
            vw_store(areas + i, vw_sub(vw_add(area_past(&laid->left, row, place, height), bias),
                                       area_past(&laid->right, row, place, height)));
        vword room = vw_sub_saturated(vw_load(laid->widths + row), start);
        for (int i = row; i < end; i += COLUMN_STEP, room = vw_sub_saturated(room, step)) {
            const vword area = vw_min(
                vw_sub_saturated(vw_load(areas + i + TL_STRIP_ROWS), vw_load(areas + i)), room);
            const vword share = vw_mul(area, vw_splat(32768 / SLIVER_STEPS));
            const vword value = vw_load(pixels + i);
            vw_store(pixels + i, vw_mul(vw_mul_high(vw_add(value, value), share), sign));
        }
    }
}

TL_FORCE_INLINE void shuffle_halves(const uint16_t *from, uint16_t *to)
{
    for (int i = 0; i < TURNED_WORDS / 2; i += LANES)
        vw_store_pairs(to + 2 * i, vw_load(from + i), vw_load(from + TURNED_WORDS / 2 + i));
}

/* Adds its pixels to lines of the strip. Three perfect shuffles turn eight columns into rows. */
TL_FORCE_INLINE void add_sliver(const sliver *laid, sliver_columns pixels, uint16_t *lines,
                                int pitch)
{
    for (int i = 0; i < TURNED_WORDS; i += LANES)
        vw_store(pixels + laid->width * TL_STRIP_ROWS + i, vw_splat(0));
    for (int column = 0; column < laid->width; column += TURNED_COLUMNS) {
        _Alignas(ROWS_ALIGNMENT) uint16_t turned[TURNED_WORDS], half_turned[TURNED_WORDS];
        shuffle_halves(pixels + column * TL_STRIP_ROWS, turned);
        shuffle_halves(turned, half_turned);
        shuffle_halves(half_turned, turned);
        for (ptrdiff_t row = laid->rows.first, stop = laid->rows.stop; row < stop; row++) {
            uint16_t *line = lines + row * pitch + laid->rows.runs.left[row] + column;
            uint16_t sums[TURNED_COLUMNS];
            memcpy(sums, line, sizeof sums);
            for (int i = 0; i < TURNED_COLUMNS; i++)
                sums[i] = (uint16_t)(sums[i] + turned[row * TURNED_COLUMNS + i]);
            memcpy(line, sums, sizeof sums);
        }
    }
}

/*
 * Lays a light's cookie over a strip. Fetching texels is slow, so they are read only as
 * often as the image's detail needs, and the pixels between are filled in with vectors.
 */
#pragma once

#include "raster/cookie_map.h"
#include "raster/kernels/sampler.h"
#include "raster/kernels/scan.h"

typedef struct laid_cookie {
    const uint16_t *lines;
    int step_shift; /* samples are 1 << this pixels apart; a line is kept for each row of them */
    int channel_stride; /* 0 for a grey image */
    int row_stride;
} laid_cookie;

/* Puts a mean between each pair of samples until they are a pixel apart. May spoil `samples`. */
static void widen_line(uint16_t *samples, int count, int step, uint16_t *spare, uint16_t *line)
{
    uint16_t *from = samples, *other = spare;
    for (; step > 1; step /= 2, count = 2 * count - 1) {
        uint16_t *to = step == 2 ? line : other;
        for (int i = 0; i < count; i += LANES) {
            const vword here = vw_load(from + i);
            vw_store_pairs(to + 2 * i, here, vw_mean(here, vw_load(from + i + 1)));
        }
        other = from;
        from = to;
    }
}

/* A line of samples serves the rows as far as the next line, both above and below. */
static inline int count_samples(const tl_extents *extents, int row, int shift, int *left)
{
    const int step = 1 << shift;
    int right = 0;
    *left = INT16_MAX;
    for (int served = TL_MAX(row + 1 - step, 0); served < TL_MIN(row + step, TL_STRIP_ROWS);
         served++) {
        *left = TL_MIN(*left, extents->left[served] & -step);
        right = TL_MAX(right, extents->right[served]);
    }
    return *left < right ? ((right - *left + step - 2) >> shift) + 1 : 0;
}

static laid_cookie lay_cookie(const tl_strip *strip, const tl_patch *patch, const tl_limits *limits)
{
    const tl_image *image = patch->style->cookie;
    const tl_texel_map map = tl_map_cookie(patch);
    tl_extents extents;
    find_extents(strip, patch, limits, &extents);
    const int shift = tl_cookie_step_shift(image, &map), step = 1 << shift, pitch = strip->pitch;
    const laid_cookie laid = {strip->cookie, shift, image->is_grey ? 0 : pitch, 3 * pitch};
    const int lines = ((strip->rows + step - 2) >> shift) + 1;
    /* Samples that are yet to be widened wait below the lines that they will fill. */
    uint16_t *waiting = strip->cookie + lines * laid.row_stride;
    int lefts[TL_STRIP_ROWS], counts[TL_STRIP_ROWS];
    sampler s;
    start_sampler(&s, image, tl_times(map.per_column, step), laid.channel_stride);
    for (int line = 0; line < lines; line++) {
        counts[line] = count_samples(&extents, line << shift, shift, &lefts[line]);
        if (!counts[line])
            continue;
        const tl_point first = tl_add(tl_add(map.origin, tl_times(map.per_column, lefts[line])),
                                      tl_times(map.per_row, strip->top + (line << shift)));
        queue_samples(&s, first, counts[line],
                      (shift ? waiting : strip->cookie + lefts[line]) + line * laid.row_stride);
    }
    flush_samples(&s);
    for (int line = 0; shift && line < lines; line++) {
        for (int channel = 0; counts[line] && channel < (image->is_grey ? 1 : 3); channel++) {
            const int start = line * laid.row_stride + channel * pitch;
            widen_line(waiting + start, counts[line], step, strip->spare,
                       strip->cookie + start + lefts[line]);
        }
    }
    return laid;
}

/* Where one row of pixels lies between two lines of samples. */
typedef struct cookie_row {
    vword upper_weight, lower_weight;
    const uint16_t *upper, *lower;
} cookie_row;

static inline cookie_row find_cookie_row(const laid_cookie *laid, int row)
{
    const int line = row >> laid->step_shift, past = row - (line << laid->step_shift);
    const int weight = past * WHOLE_WORD >> laid->step_shift;
    const uint16_t *upper = laid->lines + line * laid->row_stride;
    return (cookie_row){vw_splat((uint16_t)(WHOLE_WORD - weight)), vw_splat((uint16_t)weight),
                        upper, past ? upper + laid->row_stride : upper};
}

/* Lanes outside the light's spans hold leftovers. */
static inline vword read_cookie(const cookie_row *row, int at)
{
    return vw_add(vw_scale(vw_load(row->upper + at), row->upper_weight),
                  vw_scale(vw_load(row->lower + at), row->lower_weight));
}

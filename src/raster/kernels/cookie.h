/*
 * Lays a lamp's cookie over a band. Reading texels cannot be vectorised, so they are read only as
 * often as the image's detail needs, and the pixels between are filled in with vectors.
 */
#pragma once

#include "raster/kernels/cursor.h"

#include <string.h>

#define WIDEST_STEP 16

typedef struct laid_cookie {
    const uint16_t *lines;
    int step_shift; /* samples are 1 << this pixels apart; a line is kept for each row of them */
    int channel_stride; /* 0 for a grey image */
    int row_stride;
} laid_cookie;

/* Texels, less a half, as a function of a mask pixel. */
typedef struct texel_map {
    tl_point origin, per_column, per_row;
} texel_map;

static texel_map map_cookie(const tl_patch *patch)
{
    const tl_style *style = patch->style;
    const double wide = style->cookie->width / 2.0, high = style->cookie->height / 2.0;
    const tl_point scale = {wide / style->cookie_half_size.x, high / style->cookie_half_size.y};
    const SDL_FPoint heading = style->heading;
    texel_map map = {
        .per_column =
            tl_times((tl_point){heading.x * scale.x, -heading.y * scale.y}, 1 / patch->radius.x),
        .per_row =
            tl_times((tl_point){heading.y * scale.x, heading.x * scale.y}, 1 / patch->radius.y),
    };
    map.origin = tl_add((tl_point){wide - 0.5, high - 0.5},
                        tl_add(tl_times(map.per_column, 0.5 - patch->centre.x),
                               tl_times(map.per_row, 0.5 - patch->centre.y)));
    return map;
}

/* Splits places along one side of an image into texels and 256ths. */
static inline vword split_place(vfloat place, int size, uint16_t *texels)
{
    const vfloat inside_image = vf_clamp(place, 0, (float)(size - 1));
    const vword whole = vf_to_word(inside_image);
    vw_store(texels, whole);
    return vw_min(
        vf_to_word(vf_plus(vf_times(vf_sub(inside_image, vw_to_float(whole)), 256), 0.5f)),
        vw_splat(255));
}

/* Between the two texels in each lane, in 256ths of a byte's steps. */
static inline vword mix_pair(vword pair, vword share)
{
    const vword upper = vw_low_byte(pair);
    return vw_add(vw_join_bytes(vw_splat(0), upper),
                  vw_mul(vw_sub(vw_high_byte(pair), upper), share));
}

/* Writes whole vectors, so up to LANES past `count`. */
static void sample_row(const tl_image *image, tl_point first, tl_point step, int count,
                       uint16_t *red, int channel_stride)
{
    const size_t pitch = (size_t)image->width + 1,
                 plane = tl_plane_size(image->width, image->height);
    uint16_t columns[LANES], rows[LANES], lefts[LANES], rights[LANES], quads[LANES][2];
    uint32_t places[LANES];
    for (int i = 0; i < count; i += LANES) {
        const vfloat index = columns_from(i, 0);
        const vword right = split_place(vf_plus(vf_times(index, (float)step.x), (float)first.x),
                                        image->width, columns);
        const vword lower = split_place(vf_plus(vf_times(index, (float)step.y), (float)first.y),
                                        image->height, rows);
        const vword right_weight = vw_join_bytes(right, right);
        const vword left_weight = vw_sub(vw_splat(UINT16_MAX), right_weight);
        for (int lane = 0; lane < LANES; lane++)
            places[lane] = rows[lane] * (uint32_t)pitch + columns[lane];
        for (int channel = 0; channel < (channel_stride ? 3 : 1); channel++) {
            const uint16_t *texels = image->texels + (size_t)channel * plane;
            for (int lane = 0; lane < LANES; lane++)
                memcpy(quads[lane], texels + places[lane], sizeof quads[lane]);
            for (int lane = 0; lane < LANES; lane++) {
                lefts[lane] = quads[lane][0];
                rights[lane] = quads[lane][1];
            }
            const vword sum = vw_add(vw_mul_high(mix_pair(vw_load(lefts), lower), left_weight),
                                     vw_mul_high(mix_pair(vw_load(rights), lower), right_weight));
            /* This brings 255 * 256 to a whole word. */
            vw_store(red + channel * channel_stride + i, vw_mul_high(sum, vw_splat(32896)));
        }
    }
}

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

typedef struct extent {
    int left, right;
} extent;

/* Columns that hold all of the patch's spans in the band's rows `top` to `bottom`. */
static inline extent find_extent(const tl_band *band, const tl_patch *patch,
                                 const tl_limits *limits, int top, int bottom)
{
    double left = band->width, right = 0, least = band->width, most = 0;
    for (const tl_trapezoid *t = patch->trapezoids; t < patch->trapezoids + patch->count; t++) {
        const int first = SDL_max(band->top + top - t->top, 0);
        const int last = SDL_min(band->top + bottom, t->bottom) - 1 - t->top;
        if (first > last)
            continue;
        left = tl_min(left, t->left + (t->left_step < 0 ? last : first) * t->left_step);
        right = tl_max(right, t->right + (t->right_step > 0 ? last : first) * t->right_step);
    }
    for (int row = top; row < bottom; row++) {
        least = tl_min(least, limits->left[row]);
        most = tl_max(most, limits->right[row]);
    }
    return (extent){(int)tl_clamp(left, least, band->width), (int)tl_clamp(right + 1, 0, most)};
}

static laid_cookie lay_cookie(const tl_band *band, const tl_patch *patch, const tl_limits *limits)
{
    const tl_image *image = patch->style->cookie;
    const texel_map map = map_cookie(patch);
    const double texels = tl_max(tl_length(map.per_column), tl_length(map.per_row));
    int step = WIDEST_STEP, shift = 4;
    /* Half a texel blurs a sharp image slightly, so it is allowed only for a few pixels. */
    const double widest = tl_max(image->smooth_span / texels, tl_min(0.5 / texels, 4));
    for (; step > 1 && step > 1.001 * widest; step /= 2)
        shift--;
    const int pitch = band->pitch, channels = image->is_grey ? 1 : 3;
    const laid_cookie laid = {band->cookie + 3 * pitch, shift, image->is_grey ? 0 : pitch,
                              3 * pitch};

    const int top = SDL_max(patch->top - band->top, 0),
              bottom = SDL_min(patch->bottom - band->top, band->rows);
    const extent all = find_extent(band, patch, limits, top, bottom);
    const int left = all.left & -WIDEST_STEP, count = ((all.right - left + step - 2) >> shift) + 1;
    for (int row = top & -step; all.left < all.right && row < bottom - 1 + step; row += step) {
        uint16_t *lines = band->cookie + (1 + (row >> shift)) * 3 * pitch + left;
        const tl_point first = tl_add(map.origin, tl_add(tl_times(map.per_column, left),
                                                         tl_times(map.per_row, band->top + row)));
        sample_row(image, first, tl_times(map.per_column, step), count,
                   step > 1 ? band->cookie : lines, laid.channel_stride);
        for (int channel = 0; channel < channels; channel++)
            widen_line(band->cookie + channel * pitch, count, step, band->spare,
                       lines + channel * pitch);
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

/* Lanes outside the lamp's spans hold leftovers. */
static inline vword read_cookie(const cookie_row *row, int offset)
{
    return vw_add(vw_scale(vw_load(row->upper + offset), row->upper_weight),
                  vw_scale(vw_load(row->lower + offset), row->lower_weight));
}

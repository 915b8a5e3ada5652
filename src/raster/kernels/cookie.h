/*
 * Lays a lamp's cookie over a band. Reading texels cannot be vectorised, so they are read only as
 * often as the image's detail needs, and the pixels between are filled in with vectors.
 */
#pragma once

#include "raster/kernels/cursor.h"

typedef struct laid_cookie {
    const uint16_t *lines;
    int step;           /* pixels between samples; a line is kept for each row of them */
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

/* Red, green and blue in 20 bits each, with room to multiply them by 2048. */
static inline uint64_t spread_texel(uint32_t texel)
{
    return (uint64_t)(texel & 0xff0000) << 24 | (texel & 0xff00) << 12 | (texel & 0xff);
}

static void sample_row(const tl_image *image, tl_point first, tl_point step, int count,
                       uint16_t *red, int channel_stride)
{
    const int last_x = image->width - 1, last_y = image->height - 1;
    for (int i = 0; i < count; i++) {
        const int x = (int)(tl_clamp(first.x + i * step.x, 0, last_x) * 256 + 0.5);
        const int y = (int)(tl_clamp(first.y + i * step.y, 0, last_y) * 256 + 0.5);
        const uint32_t *above = image->texels + (y >> 8) * image->width + (x >> 8);
        const uint32_t *below = above + (y & 255 ? image->width : 0);
        const int next = (x & 255) > 0;
        const uint64_t right = 8 * (x & 255), lower = 8 * (y & 255), both = right * lower >> 11;
        const uint64_t sum = spread_texel(above[0]) * (2048 - right - lower + both) +
                             spread_texel(above[next]) * (right - both) +
                             spread_texel(below[0]) * (lower - both) +
                             spread_texel(below[next]) * both;
        /* 257 / 4096 brings 255 * 2048 to a whole word. */
        red[i] = (uint16_t)((sum >> 40) * 257 >> 12);
        if (channel_stride) {
            red[channel_stride + i] = (uint16_t)((sum >> 20 & 0xfffff) * 257 >> 12);
            red[2 * channel_stride + i] = (uint16_t)((sum & 0xfffff) * 257 >> 12);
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

SDL_FORCE_INLINE void extend(void *context, int row, int left, int right)
{
    extent *all = context;
    (void)row;
    *all = (extent){SDL_min(all->left, left), SDL_max(all->right, right)};
}

static laid_cookie lay_cookie(const tl_band *band, const tl_patch *patch, const tl_limits *limits)
{
    const tl_image *image = patch->style->cookie;
    const texel_map map = map_cookie(patch);
    const double texels = tl_max(tl_length(map.per_column), tl_length(map.per_row));
    int step = TL_BAND_ROWS;
    while (step > 1 && step * texels > tl_max(0.5, image->smooth_span))
        step /= 2;
    const int pitch = band->pitch, channels = image->is_grey ? 1 : 3;
    const laid_cookie laid = {band->cookie + 3 * pitch, step, image->is_grey ? 0 : pitch,
                              3 * pitch};

    extent all = {band->width, 0};
    tl_scan_patch(patch, band->top, band->rows, limits, extend, &all);
    const int left = all.left & -TL_BAND_ROWS, count = (all.right - 1 - left + step - 1) / step + 1;
    for (int row = 0; all.right && row < band->rows - 1 + step; row += step) {
        uint16_t *lines = band->cookie + (1 + row / step) * 3 * pitch + left;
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
    const int past = row & (laid->step - 1), weight = past * (WHOLE_WORD / laid->step);
    const uint16_t *upper = laid->lines + row / laid->step * laid->row_stride;
    return (cookie_row){vw_splat((uint16_t)(WHOLE_WORD - weight)), vw_splat((uint16_t)weight),
                        upper, past ? upper + laid->row_stride : upper};
}

/* Lanes outside the lamp's spans hold leftovers, so the result is kept within what vw_scale takes.
 */
static inline vword read_cookie(const cookie_row *row, int offset)
{
    return vw_min(vw_add(vw_scale(vw_load(row->upper + offset), row->upper_weight),
                         vw_scale(vw_load(row->lower + offset), row->lower_weight)),
                  vw_splat(WHOLE_WORD));
}

/* Where a light's cookie lies on the mask, and how often it is sampled. */
#pragma once

#include "raster/patch.h"

#define TL_WIDEST_COOKIE_SHIFT 4

/* Texels, less a half, as a function of a mask pixel. */
typedef struct tl_texel_map {
    tl_point origin, per_column, per_row;
} tl_texel_map;

static inline tl_texel_map tl_map_cookie(const tl_patch *patch)
{
    const tl_style *style = patch->style;
    const double wide = style->cookie->width / 2.0, high = style->cookie->height / 2.0;
    const tl_point scale = {wide / style->cookie_half_size.x, high / style->cookie_half_size.y};
    const tl_vec2 heading = style->heading;
    tl_texel_map map = {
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

/* Samples are 1 << this pixels apart. */
static inline int tl_cookie_step_shift(const tl_image *image, const tl_texel_map *map)
{
    const tl_point column = map->per_column, row = map->per_row;
    /* On a stretched and turned cookie the two steps lean the same way, and add up. */
    const double diagonal = tl_max(tl_length(tl_add(column, row)), tl_length(tl_sub(column, row)));
    const double texels = tl_max(tl_max(tl_length(column), tl_length(row)), diagonal / sqrt(2));
    /* Half a texel blurs a sharp image slightly, so it is allowed only for a few pixels. */
    const double widest = tl_max(image->smooth_span / texels, tl_min(0.5 / texels, 4));
    int shift = TL_WIDEST_COOKIE_SHIFT;
    while (shift && 1 << shift > 1.001 * widest)
        shift--;
    return shift;
}

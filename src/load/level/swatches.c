/* Samples a level's pictures. */
#include "load/level/level.h"

/* Painted shadows and glows are fainter than this, and the soft rims of solid things are not. */
#define FAINTEST_ALPHA 128
#define CLEAR ((tl_rgba){0, 0, 0, 0})

tl_rgba tl_sample_sprite(const tl_art_store *art, const tl_sprite *sprite, tl_point at)
{
    tl_point share = {(at.x - sprite->place.x) / sprite->place.w,
                      (at.y - sprite->place.y) / sprite->place.h};
    if (!(share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1))
        return CLEAR;
    share =
        (tl_point){sprite->flip_x ? 1 - share.x : share.x, sprite->flip_y ? 1 - share.y : share.y};
    if (sprite->transpose)
        share = (tl_point){share.y, share.x};
    const tl_rect source = sprite->source;
    const tl_rgba *row = tl_pixel_row(&art->images.items[sprite->image].pixels,
                                      source.y + TL_MIN((int)(share.y * source.h), source.h - 1));
    const tl_rgba texel = row[source.x + TL_MIN((int)(share.x * source.w), source.w - 1)];
    const tl_rgba tint = sprite->tint;
    const int alpha = texel.a * tint.a / 255 - FAINTEST_ALPHA;
    return alpha <= 0
               ? CLEAR
               : (tl_rgba){(uint8_t)(texel.r * tint.r / 255), (uint8_t)(texel.g * tint.g / 255),
                           (uint8_t)(texel.b * tint.b / 255),
                           (uint8_t)(alpha * 255 / (255 - FAINTEST_ALPHA))};
}

/* From teal to deep blue. Stone is often a bluish grey, so a dark blue must be more saturated. */
static bool is_water_color(tl_rgba color)
{
    const int depth = color.b - color.r;
    const bool is_saturated = depth * 100 >= color.b * (color.b >= 150 ? 27 : 40);
    return depth >= 40 && is_saturated && color.b >= 80 && color.b >= color.g - 12 &&
           color.g - color.r >= (depth >= 100 ? -10 : 12);
}

static uint8_t sample_edge(const tl_art_store *art, const tl_sprite *sprite, tl_point cell,
                           tl_heading side)
{
    const double inset = 0.5; /* to the middle of the outermost pixel */
    const double lines[] = {cell.x - inset, cell.y - inset, inset, inset};
    uint8_t edge = 0;
    for (int i = 0; i < TL_SAMPLES; i++) {
        const double along = (i + 0.5) / TL_SAMPLES;
        const tl_point at = side == TL_EAST || side == TL_WEST
                                ? (tl_point){lines[side], along * cell.y}
                                : (tl_point){along * cell.x, lines[side]};
        edge |= (uint8_t)((tl_sample_sprite(art, sprite, at).a > 127) << i);
    }
    return edge;
}

tl_swatch tl_make_swatch(const tl_art_store *art, const tl_sprite *sprite, tl_point cell)
{
    tl_swatch swatch = {.sprite = *sprite, .bounds = TL_EMPTY_BOX};
    const tl_point step = tl_times(cell, 0.5 / TL_SAMPLES);
    int sums[3] = {0}, count = 0;
    for (int i = 0; i < TL_ALL_SAMPLES; i++) {
        /* Each sample is the vote of four points, or dithering and thin lines would sway it. */
        int opaque = 0, blue = 0;
        for (int point = 0; point < 4; point++) {
            const int column = i % TL_SAMPLES * 2 + point % 2, row = i / TL_SAMPLES * 2 + point / 2;
            const tl_point at = {(column + 0.5) * step.x, (row + 0.5) * step.y};
            const tl_rgba color = tl_sample_sprite(art, sprite, at);
            if (color.a <= 127)
                continue;
            swatch.bounds = tl_box_union(swatch.bounds, tl_box_around(at, step.x, step.y));
            opaque++;
            blue += is_water_color(color);
            sums[0] += color.r;
            sums[1] += color.g;
            sums[2] += color.b;
        }
        swatch.opaque |= (uint64_t)(opaque >= 2) << i;
        swatch.blue |= (uint64_t)(blue >= 2) << i;
        count += opaque;
    }
    if (!count)
        return swatch;
    swatch.color = (tl_rgba){(uint8_t)(sums[0] / count), (uint8_t)(sums[1] / count),
                             (uint8_t)(sums[2] / count), 255};
    swatch.bounds = tl_box_intersection(swatch.bounds, (tl_box){0, 0, cell.x, cell.y});
    swatch.is_full = tl_count_samples(swatch.opaque) >= TL_NEARLY_ALL_SAMPLES;
    for (tl_heading side = 0; side < TL_HEADINGS; side++)
        swatch.edges[side] = sample_edge(art, sprite, cell, side);
    return swatch;
}

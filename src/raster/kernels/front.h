/* Mixes something that stands in front into the mask, by its picture's alpha. */
#pragma once

#include "raster/kernels/flat.h"

#include <string.h>

typedef struct front_brush {
    tl_limit limit;
    const tl_cutout *cutout; /* NULL if it is solid */
    const tl_strip *strip;
    bool is_turned; /* its texels are not in rows and columns, so they are read span by span */
} front_brush;

static inline int nearest_texel(double place, int first, int count)
{
    return first + (int)tl_clamp(place, 0, count - 1);
}

/* Into the strip's lines for cookies. It takes the nearest texels, as a host draws a sprite. */
static void read_alphas(const tl_strip *strip, const tl_patch *patch)
{
    const tl_cutout *cutout = patch->cutout;
    const int left = patch->left, right = patch->right,
              end = TL_MIN(strip->rows, patch->bottom - strip->top);
    uint16_t *columns = strip->spare;
    for (int x = left; x < right; x++)
        columns[x] = (uint16_t)nearest_texel(tl_ramp_at(cutout->across, x, 0), cutout->source.x,
                                             cutout->source.w);
    /* Unscaled and unflipped, a row of texels is copied as it is. */
    const bool is_in_order = cutout->across.per_column > 0 && cutout->across.per_column <= 1 &&
                             columns[right - 1] - columns[left] == right - 1 - left;
    for (int row = TL_MAX(patch->top - strip->top, 0); row < end; row++) {
        const int texel_row = nearest_texel(tl_ramp_at(cutout->down, 0, strip->top + row),
                                            cutout->source.y, cutout->source.h);
        const uint16_t *texels =
            cutout->alpha.texels + (size_t)texel_row * ((size_t)cutout->alpha.width + 1);
        uint16_t *alphas = strip->cookie + row * strip->pitch;
        if (is_in_order)
            memcpy(alphas + left, texels + columns[left], (size_t)(right - left) * sizeof *alphas);
        for (int x = left; !is_in_order && x < right; x++)
            alphas[x] = texels[columns[x]];
    }
}

static void read_turned_alphas(const front_brush *b, int row, int left, int right)
{
    const tl_cutout *cutout = b->cutout;
    const tl_rect source = cutout->source;
    const int y = b->strip->top + row;
    const size_t pitch = (size_t)cutout->alpha.width + 1;
    uint16_t *alphas = b->strip->cookie + row * b->strip->pitch;
    for (int x = left; x < right; x++) {
        const int column = nearest_texel(tl_ramp_at(cutout->across, x, y), source.x, source.w);
        const int line = nearest_texel(tl_ramp_at(cutout->down, x, y), source.y, source.h);
        alphas[x] = cutout->alpha.texels[(size_t)line * pitch + (size_t)column];
    }
}

static inline cursor start_alphas(const front_brush *b, int row, int left, int right)
{
    if (b->is_turned)
        read_turned_alphas(b, row, left, right);
    return start_span(left, right);
}

static inline vword alpha_at(const front_brush *b, int row, const cursor *at)
{
    if (!b->cutout)
        return inside(at, vw_splat(WHOLE_WORD), vw_splat(0));
    const vword byte = vw_low_byte(vw_load(b->strip->cookie + row * b->strip->pitch + at->x));
    /* 255 becomes 65535, and half of that is a whole word. */
    return inside(at, vw_mul_high(vw_join_bytes(byte, byte), vw_splat(32768)), vw_splat(0));
}

/* Where both show, each is first limited, as it would be in the mask. */
TL_FORCE_INLINE rgb ready_to_mix(const front_brush *b, const uint16_t *red, vword blend)
{
    const rgb whole = load_light(red, b->strip->pitch);
    const rgb cut = limited(whole, b->limit);
    const vword one = vw_splat(1);
    return (rgb){vw_where_less(blend, one, whole.r, cut.r),
                 vw_where_less(blend, one, whole.g, cut.g),
                 vw_where_less(blend, one, whole.b, cut.b)};
}

TL_FORCE_INLINE void mix_span(void *context, int row, int left, int right)
{
    const front_brush *b = context;
    const int pitch = b->strip->pitch;
    uint16_t *mask = b->strip->behind + 3 * row * pitch;
    cursor at = start_alphas(b, row, left, right);
    do {
        const vword alpha = alpha_at(b, row, &at);
        const vword blend =
            vw_min(alpha, vw_sub(vw_splat(WHOLE_WORD), alpha)); /* 0 if clear or solid */
        if (!vw_any(blend)) {
            const rgb own = load_light(tl_strip_line(b->strip, row, 0) + at.x, pitch),
                      behind = load_light(mask + at.x, pitch);
            const vword one = vw_splat(1);
            store_light(mask + at.x, pitch,
                        (rgb){vw_where_less(alpha, one, behind.r, own.r),
                              vw_where_less(alpha, one, behind.g, own.g),
                              vw_where_less(alpha, one, behind.b, own.b)});
            continue;
        }
        const rgb behind = ready_to_mix(b, mask + at.x, blend);
        const rgb own = ready_to_mix(b, tl_strip_line(b->strip, row, 0) + at.x, blend);
        store_light(mask + at.x, pitch,
                    (rgb){between_levels(behind.r, own.r, alpha),
                          between_levels(behind.g, own.g, alpha),
                          between_levels(behind.b, own.b, alpha)});
    } while (advance(&at));
}

TL_FORCE_INLINE void mix_into_cover(const front_brush *b, int row, int left, int right,
                                    uint16_t level)
{
    uint16_t *cover = b->strip->cover + row * b->strip->pitch;
    cursor at = start_alphas(b, row, left, right);
    do
        vw_store(cover + at.x,
                 between_levels(vw_load(cover + at.x), vw_splat(level), alpha_at(b, row, &at)));
    while (advance(&at));
}

TL_FORCE_INLINE void shield_span(void *context, int row, int left, int right)
{
    const front_brush *b = context;
    left = TL_MAX(left, b->strip->covered.left[row]);
    right = TL_MIN(right, b->strip->covered.right[row]);
    if (left < right)
        mix_into_cover(b, row, left, right, TL_COVER_REST);
}

TL_FORCE_INLINE void mark_span(void *context, int row, int left, int right)
{
    mix_into_cover(context, row, left, right, 0);
}

static front_brush start_front(tl_strip *strip, const tl_patch *patch, tl_limit limit)
{
    const tl_cutout *cutout = patch->cutout;
    tl_find_limits(patch, strip->top, &strip->limits);
    strip->limited_light = 0;
    const bool is_turned = cutout && (cutout->across.per_row != 0 || cutout->down.per_column != 0);
    if (cutout && !is_turned)
        read_alphas(strip, patch);
    return (front_brush){limit, cutout, strip, is_turned};
}

static void mix_front(tl_strip *strip, const tl_patch *patch, tl_limit limit)
{
    front_brush b = start_front(strip, patch, limit);
    tl_scan_patch(patch, strip->top, strip->rows, &strip->limits, NULL, mix_span, &b);
}

static void shield(tl_strip *strip, const tl_patch *patch)
{
    front_brush b = start_front(strip, patch, (tl_limit){0});
    tl_scan_patch(patch, strip->top, strip->rows, &strip->limits, NULL, shield_span, &b);
}

static void mark(tl_strip *strip, const tl_patch *patch)
{
    front_brush b = start_front(strip, patch, (tl_limit){0});
    tl_scan_patch(patch, strip->top, strip->rows, &strip->limits, &strip->covered, mark_span, &b);
}

static void whiten(const tl_strip *strip)
{
    const vword one = vw_splat(1), white = vw_splat(TL_FULL_LIGHT);
    for (int row = 0; row < strip->rows; row++) {
        const uint16_t *cover = strip->cover + row * strip->pitch;
        for (int channel = 0; channel < 3; channel++) {
            uint16_t *line = tl_strip_line(strip, row, channel);
            for (int x = strip->covered.left[row] & -LANES; x < strip->covered.right[row];
                 x += LANES)
                vw_store(line + x,
                         vw_where_less(vw_load(cover + x), one, white, vw_load(line + x)));
        }
    }
}

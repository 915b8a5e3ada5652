/* Paints flat colour, cover and shade. */
#pragma once

#include "raster/kernels/limit.h"
#include "raster/kernels/scan.h"
#include "raster/kernels/soft_planes.h"

typedef struct flat_brush {
    rgb level;
    vword share;   /* of a cover */
    vword fainter; /* of a shade: the level of the darkest before it that is not its equal */
    uint16_t *lines;
    int pitch;
} flat_brush;

/* From `a` to `b` by `share`, and exactly `b` at a whole word. */
static inline vword between_levels(vword a, vword b, vword share)
{
    const vword twice = vw_add(share, share);
    const vword mixed = vw_sub(vw_add(a, vw_mul_high(vw_sub_saturated(b, a), twice)),
                               vw_mul_high(vw_sub_saturated(a, b), twice));
    return vw_where_less(share, vw_splat(WHOLE_WORD), mixed, b);
}

/* The shares of the pixels at the cursor, which are 0 outside the span. */
TL_FORCE_INLINE vword shares_inside(const cursor *at, const span_shares *shares)
{
    return inside(at, shares ? share_at_column(shares, at->x) : vw_splat(WHOLE_WORD), vw_splat(0));
}

TL_FORCE_INLINE void replace(uint16_t *line, const cursor *at, const span_shares *shares,
                             vword value)
{
    const vword old = vw_load(line + at->x);
    vw_store(line + at->x, shares ? between_levels(old, value, shares_inside(at, shares))
                                  : inside(at, value, old));
}

TL_FORCE_INLINE void fill_span(void *context, int row, int left, int right,
                               const span_shares *shares)
{
    const flat_brush *b = context;
    const int pitch = b->pitch;
    uint16_t *red = b->lines + 3 * row * pitch;
    cursor at = start_span(left, right);
    do {
        replace(red, &at, shares, b->level.r);
        replace(red + pitch, &at, shares, b->level.g);
        replace(red + 2 * pitch, &at, shares, b->level.b);
    } while (advance(&at));
}

/*
 * Shades come faintest first. An edge fades into the fainter ones, but of equals the darker pixel
 * wins, so that two with the same edge do not draw it twice.
 */
TL_FORCE_INLINE void shade_span(void *context, int row, int left, int right,
                                const span_shares *shares)
{
    const flat_brush *b = context;
    uint16_t *cover = b->lines + row * b->pitch;
    cursor at = start_span(left, right);
    do {
        const vword old = vw_load(cover + at.x);
        const vword mixed =
            between_levels(vw_max(old, b->fainter), b->level.r, shares_inside(&at, shares));
        vw_store(cover + at.x, shares ? vw_min(old, mixed) : inside(&at, b->level.r, old));
    } while (advance(&at));
}

TL_FORCE_INLINE void cover_span(void *context, int row, int left, int right,
                                const span_shares *shares)
{
    const flat_brush *b = context;
    uint16_t *cover = b->lines + row * b->pitch;
    cursor at = start_span(left, right);
    do
        vw_store(cover + at.x, vw_add(vw_load(cover + at.x), covered_part(&at, shares, b->share)));
    while (advance(&at));
}

TL_FORCE_INLINE void glass_span(void *context, int row, int left, int right,
                                const span_shares *shares)
{
    const flat_brush *b = context;
    cursor at = start_span(left, right);
    do
        absorb(b->lines + 3 * row * b->pitch + at.x, b->pitch, covered_part(&at, shares, b->share),
               vw_splat(1), &b->level);
    while (advance(&at));
}

static inline vword share_of_source(const tl_patch *patch)
{
    return vw_splat((uint16_t)(WHOLE_WORD * patch->penumbra.share + 0.5f));
}

static void paint_flat(tl_strip *strip, const tl_patch *patch)
{
    const tl_limits *limits = &strip->limits;
    flat_brush b = {.lines = strip->cover, .pitch = strip->pitch};
    if (patch->paint == TL_PAINT_FILL) {
        b.lines = strip->light;
        b.level = levels_of(patch->color);
        scan_to_mix(strip, patch, limits, NULL, fill_span, &b);
    } else if (patch->paint == TL_PAINT_SHADE) {
        if (patch->opacity != strip->last_opacity)
            strip->fainter_opacity = strip->last_opacity;
        strip->last_opacity = patch->opacity;
        b.level.r = level_of(1 - patch->opacity);
        b.fainter = level_of(1 - strip->fainter_opacity);
        scan_to_mix(strip, patch, limits, &strip->covered, shade_span, &b);
    } else if (patch->is_of_glass) {
        b.lines = strip->absorbed;
        b.level = taken_by_glass(patch);
        b.share = share_of_source(patch);
        scan_to_add(strip, patch, limits, &strip->tinted, glass_span, &b);
        strip->has_tints = true;
    } else {
        b.share = share_of_source(patch);
        scan_to_add(strip, patch, limits, &strip->covered, cover_span, &b);
    }
}

static void clear(const tl_strip *strip, tl_color color)
{
    const rgb level = levels_of(color);
    const int pitch = strip->pitch, width = strip->width;
    for (int row = 0; row < strip->rows; row++) {
        uint16_t *red = tl_strip_line(strip, row, 0);
        for (int x = 0; x < width; x += LANES) {
            vw_store(red + x, level.r);
            vw_store(red + pitch + x, level.g);
            vw_store(red + 2 * pitch + x, level.b);
        }
    }
}

/* The light is within its limit, and the share is out of TL_FULL_LIGHT. */
static inline vword share_of_light(vword light, vword share)
{
    const vword factor = vw_min(vw_add(share, share), vw_splat(WHOLE_WORD));
    return vw_where_less(share, vw_splat(TL_FULL_LIGHT), vw_scale(light, factor), light);
}

static void shade(const tl_strip *strip, tl_limit limit)
{
    const int pitch = strip->pitch;
    for (int row = 0; row < strip->rows; row++) {
        const uint16_t *cover = strip->cover + row * pitch;
        uint16_t *red = tl_strip_line(strip, row, 0);
        const int right = strip->covered.right[row];
        for (int x = strip->covered.left[row] & -LANES; x < right; x += LANES) {
            const rgb light = load_limited(red + x, pitch, limit);
            const vword share = vw_load(cover + x);
            store_light(red + x, pitch,
                        (rgb){share_of_light(light.r, share), share_of_light(light.g, share),
                              share_of_light(light.b, share)});
        }
    }
}

static void lift_cover(tl_strip *strip)
{
    reset_runs(strip, strip->cover, 1, &strip->covered, TL_COVER_REST);
    lift_tints(strip);
    lift_fences(strip);
    strip->last_opacity = strip->fainter_opacity = 0;
}

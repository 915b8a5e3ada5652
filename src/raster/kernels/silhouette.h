/*
 * Paints silhouettes, which hold back the light that follows them. Their spans are mostly narrower
 * than a vector, so a trapezoid's are packed end to end before they are sampled.
 */
#pragma once

#include "raster/kernels/flat.h"
#include "raster/kernels/sampler.h"

/* A ramp from the corner of a patch's part of a strip, where floats keep their precision. */
typedef struct float_ramp {
    float start, per_column, per_row;
} float_ramp;

/* Along one side of the source. Places are whole texels and a fraction, together in one word. */
typedef struct source_axis {
    vword first, per_texel; /* the second moves a place's fraction to the top of a word */
    float last;
    float_ramp places;
} source_axis;

/* The pixels to sample. The three lists are in the strip's lines for cookies. */
typedef struct packed_rows {
    uint16_t *across, *down, *alphas;
    int count;
    int starts[TL_STRIP_ROWS]; /* of each row in them */
    tl_extents spans;
} packed_rows;

typedef struct laid_cutout {
    source_axis across, down;
    float_ramp divisor;
    int left; /* the column that the ramps start from */
} laid_cutout;

static inline float_ramp ramp_from(tl_ramp ramp, tl_ivec2 corner)
{
    return (float_ramp){(float)tl_ramp_at(ramp, corner.x, corner.y), (float)ramp.per_column,
                        (float)ramp.per_row};
}

TL_FORCE_INLINE source_axis lay_axis(tl_ramp texels, tl_ramp divisor, int first, int count,
                                     tl_ivec2 corner)
{
    int steps = 256; /* to a texel */
    while (steps * count > 65536)
        steps /= 2;
    return (source_axis){vw_splat((uint16_t)first), vw_splat((uint16_t)(65536 / steps)),
                         (float)(steps * (count - 1)),
                         ramp_from(tl_mix_ramps(texels, steps, divisor, -0.5 * steps), corner)};
}

TL_FORCE_INLINE vfloat ramp_values(float_ramp ramp, vfloat columns, float row)
{
    return vf_plus(vf_times(columns, ramp.per_column), row * ramp.per_row + ramp.start);
}

/* Keeps to the source's own texels, so that its neighbours in an atlas never bleed in. */
TL_FORCE_INLINE vword find_places(const source_axis *axis, vfloat columns, float row, vfloat scale)
{
    return vf_to_word(
        vf_clamp(vf_mul(ramp_values(axis->places, columns, row), scale), 0, axis->last));
}

/* Gives the texels, and returns the 256ths past them. */
TL_FORCE_INLINE vword find_texels(const source_axis *axis, vword place, vword *texels)
{
    *texels = vw_add(vw_mul_high(place, axis->per_texel), axis->first);
    return vw_high_byte(vw_mul(place, axis->per_texel));
}

TL_FORCE_INLINE void pack_rows(packed_rows *packed, const laid_cutout *c, int first, int stop)
{
    uint16_t *const across = packed->across, *const down = packed->down;
    int count = 0;
    for (int row = first; row < stop; row++) {
        const int left = packed->spans.left[row], width = packed->spans.right[row] - left;
        const float y = lane_floats[row];
        packed->starts[row] = count;
        vfloat columns = vf_plus(vf_load(lane_floats), (float)(left - c->left));
        for (int x = 0; x < width; x += LANES, columns = vf_plus(columns, LANES)) {
            const vfloat scale =
                vf_div(vf_splat(1), vf_max(ramp_values(c->divisor, columns, y), vf_splat(0.5f)));
            vw_store(across + count + x, find_places(&c->across, columns, y, scale));
            vw_store(down + count + x, find_places(&c->down, columns, y, scale));
        }
        count += TL_MAX(width, 0);
    }
    vw_store(across + count, vw_splat(0));
    vw_store(down + count, vw_splat(0));
    packed->count = count;
}

TL_FORCE_INLINE void sample_rows(const packed_rows *packed, const laid_cutout *c, sampler *s)
{
    for (int i = 0, count = packed->count; i < count; i += LANES) {
        vword columns, rows;
        const vword rights = find_texels(&c->across, vw_load(packed->across + i), &columns);
        const vword lowers = find_texels(&c->down, vw_load(packed->down + i), &rows);
        if (s->count == QUEUED_SAMPLES)
            flush_samples(s);
        queue_texels(s, columns, rows, rights, lowers, packed->alphas + i);
    }
    flush_samples(s);
}

typedef struct silhouette_brush {
    vword opacity;
    uint16_t *passed;
    int pitch;
    const packed_rows *packed;
} silhouette_brush;

/* Of cutouts, the darkest wins. Up to that their shares add, as a picture may come in parts. */
TL_FORCE_INLINE void darken_span(void *context, int row, int left, int right,
                                 const span_shares *shares)
{
    const silhouette_brush *b = context;
    uint16_t *passed = b->passed + row * b->pitch;
    left = b->packed->spans.left[row];
    right = b->packed->spans.right[row];
    if (left >= right)
        return;
    const uint16_t *alphas = b->packed->alphas + b->packed->starts[row];
    cursor at = {left, right, vw_load(lane_words), vw_splat((uint16_t)(right - left))};
    do {
        const vword taken = vw_scale(vw_load(alphas + (at.x - left)), b->opacity);
        const vword old = vw_load(passed + at.x);
        const vword left_over =
            vw_sub_saturated(vw_splat(WHOLE_WORD), inside(&at, taken, vw_splat(0)));
        const vword darkest = vw_min(old, left_over);
        vw_store(passed + at.x,
                 shares ? vw_max(darkest, vw_sub_saturated(old, covered_part(&at, shares, taken)))
                        : darkest);
    } while (advance(&at));
}

/* Solid ones are the parts of a shadow, which meet side to side, and so they add up. */
TL_FORCE_INLINE void block_span(void *context, int row, int left, int right,
                                const span_shares *shares)
{
    const silhouette_brush *b = context;
    uint16_t *passed = b->passed + row * b->pitch;
    cursor at = start_span(left, right);
    do
        vw_store(passed + at.x,
                 vw_sub_saturated(vw_load(passed + at.x), shares_inside(&at, shares)));
    while (advance(&at));
}

/* Whether any of a vector's worth of pixels passes more light than `least`. */
static inline bool any_passes(const uint16_t *passed, vword least)
{
    return vw_any(vw_sub_saturated(vw_load(passed), least));
}

/*
 * Narrows each span past the pixels that even an opaque texel could not darken. Under a low sun, a
 * wood's silhouettes lie many deep, and most need not be sampled.
 */
static void skip_dark_ends(const silhouette_brush *b, int rows, tl_extents *spans)
{
    const vword least =
        vw_sub_saturated(vw_splat(WHOLE_WORD), vw_scale(vw_splat(WHOLE_WORD), b->opacity));
    for (int row = 0; row < rows; row++) {
        const uint16_t *passed = b->passed + row * b->pitch;
        int left = spans->left[row], right = spans->right[row];
        while (left < right && !any_passes(passed + left, least))
            left += LANES;
        while (right - left > LANES && !any_passes(passed + right - LANES, least))
            right -= LANES;
        spans->left[row] = left;
        spans->right[row] = right;
    }
}

static void paint_silhouette(tl_strip *strip, const tl_patch *patch)
{
    const tl_cutout *cutout = patch->cutout;
    packed_rows packed;
    silhouette_brush b = {.passed = strip->passed, .pitch = strip->pitch, .packed = &packed};
    strip->has_silhouettes = true;
    if (!cutout) {
        scan_to_add(strip, patch, &strip->limits, &strip->darkened, block_span, &b);
        return;
    }
    b.opacity = vw_splat((uint16_t)(cutout->opacity * WHOLE_WORD + 0.5f));
    packed.across = strip->cookie;
    packed.down = packed.across + strip->rows * strip->pitch;
    packed.alphas = packed.down + strip->rows * strip->pitch;
    const tl_rect source = cutout->source;
    const tl_ivec2 corner = {patch->left, strip->top};
    const laid_cutout c = {lay_axis(cutout->across, cutout->divisor, source.x, source.w, corner),
                           lay_axis(cutout->down, cutout->divisor, source.y, source.h, corner),
                           ramp_from(cutout->divisor, corner), patch->left};
    sampler s;
    start_sampler(&s, &cutout->alpha, (tl_point){0, 0}, 0);
    scanner all;
    start_scanner(&all, strip, patch, &strip->limits);
    for (const laid_rows *laid; (laid = take_laid(&all));) {
        packed.spans = laid->runs;
        if (!patch->light_number) /* A lamp's seldom lie deep enough for the search to pay. */
            skip_dark_ends(&b, strip->rows, &packed.spans);
        pack_rows(&packed, &c, laid->first, laid->stop);
        sample_rows(&packed, &c, &s);
        paint_laid(laid, &strip->darkened, darken_span, &b);
    }
}

static void lift_silhouettes(tl_strip *strip)
{
    for (int row = 0; row < strip->rows; row++)
        for (int x = strip->darkened.left[row] & -LANES; x < strip->darkened.right[row]; x += LANES)
            vw_store(strip->passed + row * strip->pitch + x, vw_splat(WHOLE_WORD));
    tl_empty_extents(&strip->darkened);
    strip->has_silhouettes = false;
}

static void dim(const tl_strip *strip, tl_color shaded, tl_color lit)
{
    const rgb low = levels_of(shaded), high = levels_of(lit);
    const vword lows[3] = {low.r, low.g, low.b}, highs[3] = {high.r, high.g, high.b};
    for (int row = 0; row < strip->rows; row++) {
        for (int x = strip->darkened.left[row] & -LANES; x < strip->darkened.right[row];
             x += LANES) {
            const vword passed = vw_load(strip->passed + row * strip->pitch + x);
            for (int channel = 0; channel < 3; channel++) {
                uint16_t *light = tl_strip_line(strip, row, channel) + x;
                vw_store(light, vw_min(vw_load(light),
                                       between_levels(lows[channel], highs[channel], passed)));
            }
        }
    }
}

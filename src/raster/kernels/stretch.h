/* Multiplies pixels by a coarse mask, stretched smoothly: first across, and then down. */
#pragma once

#include "raster/kernels/output.h"

TL_FORCE_INLINE void repeat_pixels(const uint32_t *restrict from, uint32_t *restrict to, int count,
                                   int times)
{
    for (int i = 0; i < count; i++)
        for (int copy = 0; copy < times; copy++)
            to[i * times + copy] = from[i];
}

static inline vword weigh(vword a, vword of_a, vword b, vword of_b)
{
    return vw_add(vw_mul(a, of_a), vw_mul(b, of_b));
}

static void widen(const tl_widening *how, const uint32_t *mask, tl_wide_row row, int left,
                  int right)
{
    const int cell = how->cell, first = (left + how->phase) / cell;
    const int count = (right + how->phase) / cell + 2 - first;
    if (cell == 2)
        repeat_pixels(mask + first, how->spare, count, 2);
    else
        repeat_pixels(mask + first, how->spare, count, 4);
    const uint8_t *near = (const uint8_t *)(how->spare + (left + how->phase) % cell);
    const uint8_t *far = near + 4 * cell;
    const uint16_t *weights = how->weights;
    const vword whole = vw_splat(how->whole);
    uint16_t *low = row.low + 2 * left, *high = row.high + 2 * left;
    for (int word = 0, end = 2 * (right - left); word < end; word += LANES) {
        const vword a = vw_load(near + 2 * word), b = vw_load(far + 2 * word);
        const vword of_b = vw_load(weights + (word & (TL_MAX_LANES - 1))),
                    of_a = vw_sub(whole, of_b);
        vw_store(low + word, weigh(vw_low_byte(a), of_a, vw_low_byte(b), of_b));
        vw_store(high + word, weigh(vw_high_byte(a), of_a, vw_high_byte(b), of_b));
    }
}

typedef struct wide_brush {
    tl_wide_row upper, lower;
    vword of_upper, of_lower;
    int wrap;
    bool is_half;
} wide_brush;

TL_FORCE_INLINE vword by_mix(const wide_brush *b, const uint16_t *upper, const uint16_t *lower,
                             vword bytes)
{
    const vword light =
        vw_add(vw_mul_high(vw_load(upper), b->of_upper), vw_mul_high(vw_load(lower), b->of_lower));
    return b->is_half ? vw_min(vw_scale(vw_add(bytes, bytes), light), vw_splat(UINT8_MAX))
                      : vw_scale(bytes, light);
}

TL_FORCE_INLINE vword by_wide_rows(const void *context, int word, vword bytes)
{
    const wide_brush *b = context;
    const int at = word & b->wrap;
    return vw_join_bytes(by_mix(b, b->upper.low + at, b->lower.low + at, vw_low_byte(bytes)),
                         by_mix(b, b->upper.high + at, b->lower.high + at, vw_high_byte(bytes)));
}

static void multiply_wide(const tl_wide_mix *mix, uint8_t *pixels, int width)
{
    wide_brush b = {mix->upper,
                    mix->lower,
                    vw_splat((uint16_t)(TL_WHOLE_WIDE_SHARE - mix->lower_share)),
                    vw_splat(mix->lower_share),
                    wrap_for(mix->is_flat),
                    false};
    if (!mix->is_half) {
        change_row(by_wide_rows, &b, pixels, width);
        return;
    }
    b.is_half = true;
    change_row(by_wide_rows, &b, pixels, width);
}

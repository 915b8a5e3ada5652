/* Writes a strip's lines as 32-bit pixels, and works on rows of those a byte at a time. */
#pragma once

#include "raster/kernels/limit.h"

#include "raster/kernels/scan.h"

#include <string.h>

/* The four bytes of some pixels, from the lowest, each in a lane. */
typedef struct pixel_bytes {
    vword of[4];
} pixel_bytes;

TL_FORCE_INLINE pixel_bytes load_bytes(const tl_lines *lines, int x)
{
    /* The limit treats the three channels alike, so their order does not matter to it. */
    const rgb light = limited((rgb){vw_load(lines->colors[0] + x), vw_load(lines->colors[1] + x),
                                    vw_load(lines->colors[2] + x)},
                              lines->limit);
    const vword white = vw_splat(lines->twice_white),
                alpha = vw_scale(vw_splat(TL_FULL_LIGHT), white);
    const vword low = vw_scale(light.r, white), middle = vw_scale(light.g, white),
                high = vw_scale(light.b, white);
    return lines->is_alpha_lowest ? (pixel_bytes){{alpha, low, middle, high}}
                                  : (pixel_bytes){{low, middle, high, alpha}};
}

TL_FORCE_INLINE void store_vector(const tl_lines *lines, int x, uint8_t *pixels)
{
    const pixel_bytes bytes = load_bytes(lines, x);
    vw_store_pixels(pixels, vw_join_bytes(bytes.of[0], bytes.of[1]),
                    vw_join_bytes(bytes.of[2], bytes.of[3]));
}

static void store(const tl_lines *lines, uint8_t *pixels, int width)
{
    const tl_lines own = *lines;
    uint8_t last[4 * LANES];
    int x = 0;
#ifdef fence_past_cache
    if (own.bypasses_cache && (uintptr_t)pixels % 16 == 0) {
        for (; x + LANES <= width; x += LANES) {
            store_vector(&own, x, last);
            copy_past_cache(pixels + 4 * x, last, sizeof last);
        }
        fence_past_cache();
    }
#endif
    for (; x + LANES <= width; x += LANES)
        store_vector(&own, x, pixels + 4 * x);
    /* The host's rows are not padded. */
    if (x < width) {
        store_vector(&own, x, last);
        memcpy(pixels + 4 * x, last, 4 * (size_t)(width - x));
    }
}

/* Gives new values for the two bytes in each lane. `word` counts from the row's start. */
typedef vword byte_fn(const void *context, int word, vword bytes);

TL_FORCE_INLINE void change_vector(byte_fn *change, const void *context, int word, uint8_t *row,
                                   int width)
{
    if (word + LANES <= 2 * width) {
        vw_store(row + 2 * word, change(context, word, vw_load(row + 2 * word)));
        return;
    }
    uint8_t last[2 * LANES] = {0};
    const size_t size = 2 * (size_t)(2 * width - word);
    memcpy(last, row + 2 * word, size);
    vw_store(last, change(context, word, vw_load(last)));
    memcpy(row + 2 * word, last, size);
}

TL_FORCE_INLINE void change_row(byte_fn *change, const void *context, uint8_t *row, int width)
{
    int word = 0;
    for (; word + LANES <= 2 * width; word += LANES)
        vw_store(row + 2 * word, change(context, word, vw_load(row + 2 * word)));
    if (word < 2 * width)
        change_vector(change, context, word, row, width);
}

/* The bits of a word's number that say where it is in a row of mask. */
static inline int wrap_for(bool is_flat)
{
    return is_flat ? TL_MAX_LANES - 1 : -1;
}

/* a * b / 255, rounded to nearest; or, if b is a mask's half, a * b / 128 as far as 255. */
static inline vword multiply_bytes(vword a, vword b, bool is_half)
{
    const vword product = vw_add(vw_mul(a, b), vw_splat(is_half ? 64 : 128));
    return is_half ? vw_min(vw_mul_high(product, vw_splat(512)), vw_splat(UINT8_MAX))
                   : vw_mul_high(product, vw_splat(257));
}

/* `low` and `high` multiply the two bytes of each lane. */
TL_FORCE_INLINE vword by_light(vword low, vword high, vword bytes, bool is_half)
{
    return vw_join_bytes(multiply_bytes(vw_low_byte(bytes), low, is_half),
                         multiply_bytes(vw_high_byte(bytes), high, is_half));
}

typedef struct mask_row {
    const uint8_t *bytes;
    int wrap;
    bool is_half;
} mask_row;

TL_FORCE_INLINE vword by_mask_row(const void *context, int word, vword bytes)
{
    const mask_row *row = context;
    const vword light = vw_load(row->bytes + 2 * (word & row->wrap));
    return by_light(vw_low_byte(light), vw_high_byte(light), bytes, row->is_half);
}

static void multiply(const uint32_t *mask, bool is_flat, bool is_half, uint8_t *pixels, int width)
{
    const uint8_t *bytes = (const uint8_t *)mask;
    if (is_half)
        change_row(by_mask_row, &(mask_row){bytes, wrap_for(is_flat), true}, pixels, width);
    else
        change_row(by_mask_row, &(mask_row){bytes, wrap_for(is_flat), false}, pixels, width);
}

/* A frame is too large to be in cache, and the CPU's own fetching stops at the end of each page. */
#define FETCHED_AHEAD 4096
#define FETCHED_LINE 64

static inline void fetch_pixels_ahead(const uint8_t *pixels)
{
    /* As a number, since it may be past the end of the frame, which is harmless. */
    for (uintptr_t byte = 0; byte < 4 * LANES; byte += FETCHED_LINE)
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        TL_PREFETCH((const void *)((uintptr_t)pixels + FETCHED_AHEAD + byte));
}

TL_FORCE_INLINE int light_vectors(const tl_lines *lines, bool is_half, bool is_alpha_lowest,
                                  uint8_t *pixels, int width)
{
    tl_lines own = *lines;
    own.is_alpha_lowest = is_alpha_lowest; /* so that the loop need not test it */
    int x = 0;
    for (; x + LANES <= width; x += LANES) {
        uint8_t low[4 * LANES], high[4 * LANES], *at = pixels + 4 * x;
        fetch_pixels_ahead(at);
        /* Each byte of the light keeps a lane to itself, as packing them would only be undone. */
        const pixel_bytes light = load_bytes(&own, x);
        vw_store_pixels(low, light.of[0], light.of[2]);
        vw_store_pixels(high, light.of[1], light.of[3]);
        for (int byte = 0; byte < 4 * LANES; byte += 2 * LANES)
            vw_store(at + byte, by_light(vw_load(low + byte), vw_load(high + byte),
                                         vw_load(at + byte), is_half));
    }
    return x;
}

static void light(const tl_lines *lines, bool is_half, uint8_t *pixels, int width)
{
    const int done = is_half ? light_vectors(lines, true, lines->is_alpha_lowest, pixels, width)
                     : lines->is_alpha_lowest ? light_vectors(lines, false, true, pixels, width)
                                              : light_vectors(lines, false, false, pixels, width);
    uint32_t last[LANES];
    if (done < width) {
        store_vector(lines, done, (uint8_t *)last);
        multiply(last, false, is_half, pixels + 4 * done, width - done);
    }
}

/* The weight is `b`'s, in 256ths. */
static inline vword mix_bytes(vword a, vword b, vword weight)
{
    const vword whole = vw_add(vw_join_bytes(vw_splat(128), a), vw_mul(vw_sub(b, a), weight));
    return vw_high_byte(whole);
}

static inline vword mix_words(vword a, vword b, vword weight)
{
    return vw_join_bytes(mix_bytes(vw_low_byte(a), vw_low_byte(b), weight),
                         mix_bytes(vw_high_byte(a), vw_high_byte(b), weight));
}

typedef struct blend_brush {
    vword weight;
    const uint16_t *weights; /* by word, in its place where pixels are partly covered */
    uint16_t *spare;
    cursor at; /* in words */
    uint32_t color[TL_MAX_LANES / 2];
    uint8_t *pixels;
    int pitch, width;
} blend_brush;

TL_FORCE_INLINE vword toward_color(const void *context, int word, vword bytes)
{
    const blend_brush *b = context;
    const vword color = vw_load((const uint8_t *)b->color + 2 * (word % 2));
    return inside(&b->at,
                  mix_words(bytes, color, b->weights ? vw_load(b->weights + word) : b->weight),
                  bytes);
}

TL_FORCE_INLINE void blend_span(void *context, int row, int left, int right,
                                const span_shares *shares)
{
    blend_brush *b = context;
    b->weights = shares ? b->spare : NULL;
    for (int x = left & -LANES; shares && x < right; x += LANES) {
        const vword weight = vw_scale(b->weight, share_at_column(shares, x));
        vw_store_pairs(b->spare + 2 * x, weight, weight);
    }
    b->at = start_span(2 * left, 2 * right);
    do
        change_vector(toward_color, b, b->at.x, b->pixels + (ptrdiff_t)row * b->pitch, b->width);
    while (advance(&b->at));
}

static void blend(const tl_strip *strip, const tl_patch *patch, uint32_t pixel, uint8_t *pixels,
                  int pitch)
{
    blend_brush b = {
        .weight = vw_splat((uint16_t)(patch->opacity * 256 + 0.5f)),
        .spare = strip->spare,
        .pitch = pitch,
        .width = strip->width,
    };
    b.pixels = pixels;
    for (size_t i = 0; i < TL_COUNT_OF(b.color); i++)
        b.color[i] = pixel;
    tl_limits limits;
    tl_find_limits(patch, strip->top, &limits);
    scan_to_mix(strip, patch, &limits, NULL, blend_span, &b);
}

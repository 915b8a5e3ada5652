/* Moves between a band's lines and rows of 32-bit pixels. */
#pragma once

#include "raster/kernels/cursor.h"

#include <string.h>

typedef struct pixel_bytes {
    vword of[4];
} pixel_bytes;

static inline pixel_bytes load_bytes(const uint8_t *pixels)
{
    vword low, high;
    vw_load_pixels(pixels, &low, &high);
    return (pixel_bytes){
        {vw_low_byte(low), vw_high_byte(low), vw_low_byte(high), vw_high_byte(high)}};
}

static inline void store_bytes(uint8_t *pixels, pixel_bytes bytes)
{
    vw_store_pixels(pixels, vw_join_bytes(bytes.of[0], bytes.of[1]),
                    vw_join_bytes(bytes.of[2], bytes.of[3]));
}

typedef void vector_fn(const void *context, int x, uint8_t *pixels);

/* The host's rows are not padded, so the last vector of one is worked on in a copy. */
SDL_FORCE_INLINE void on_vector(vector_fn *work, const void *context, int x, uint8_t *row,
                                int width)
{
    if (x + LANES <= width) {
        work(context, x, row + 4 * x);
        return;
    }
    uint8_t copy[4 * LANES] = {0};
    const size_t size = 4 * (size_t)(width - x);
    memcpy(copy, row + 4 * x, size);
    work(context, x, copy);
    memcpy(row + 4 * x, copy, size);
}

static inline vword read_line(const tl_lines *lines, int byte, int x)
{
    return vw_min(vw_load(lines->of_byte[byte] + x), vw_splat(lines->limit));
}

typedef struct storing {
    tl_lines lines;
    uint16_t white;
} storing;

SDL_FORCE_INLINE void store_vector(const void *context, int x, uint8_t *pixels)
{
    const storing *s = context;
    pixel_bytes bytes;
    for (int i = 0; i < 4; i++)
        bytes.of[i] = vw_scale(read_line(&s->lines, i, x), vw_splat(s->white));
    store_bytes(pixels, bytes);
}

static void store(const tl_lines *lines, uint8_t *pixels, int width)
{
    const storing s = {*lines, lines->limit > TL_FULL_LIGHT ? 255 : 510};
    for (int x = 0; x < width; x += LANES)
        on_vector(store_vector, &s, x, pixels, width);
}

SDL_FORCE_INLINE void multiply_vector(const void *context, int x, uint8_t *pixels)
{
    pixel_bytes bytes = load_bytes(pixels);
    for (int i = 0; i < 4; i++)
        bytes.of[i] = vw_min(vw_scale(vw_add(bytes.of[i], bytes.of[i]), read_line(context, i, x)),
                             vw_splat(UINT8_MAX));
    store_bytes(pixels, bytes);
}

static void multiply(const tl_lines *lines, uint8_t *pixels, int width)
{
    const tl_lines own = *lines;
    for (int x = 0; x < width; x += LANES)
        on_vector(multiply_vector, &own, x, pixels, width);
}

static void mix(const tl_band *band, const uint32_t *upper, const uint32_t *lower, float weight,
                bool doubled)
{
    /* Bytes are multiplied by 128, so these weights bring 255 to full light. */
    const float whole = TL_FULL_LIGHT * 256.0f / 255;
    const vword upper_weight = vw_splat((uint16_t)((1 - weight) * whole + 0.5f));
    const vword lower_weight = vw_splat((uint16_t)(weight * whole + 0.5f));
    for (int x = 0; x < band->width; x += LANES) {
        const pixel_bytes a = load_bytes((const uint8_t *)(upper + x));
        const pixel_bytes b = load_bytes((const uint8_t *)(lower + x));
        for (int i = 0; i < 3; i++) {
            const vword sum = vw_add(vw_scale(vw_times_128(a.of[i]), upper_weight),
                                     vw_scale(vw_times_128(b.of[i]), lower_weight));
            vw_store(tl_band_line(band, 0, 2 - i) + x, doubled ? vw_add(sum, sum) : sum);
        }
    }
}

typedef struct blend_brush {
    vword kept;
    pixel_bytes added; /* times 128 */
    cursor at;
    uint8_t *pixels;
    int pitch, width;
} blend_brush;

SDL_FORCE_INLINE void blend_vector(const void *context, int x, uint8_t *pixels)
{
    const blend_brush *b = context;
    (void)x;
    pixel_bytes bytes = load_bytes(pixels);
    for (int i = 0; i < 4; i++) {
        const vword sum = vw_add(vw_scale(vw_times_128(bytes.of[i]), b->kept), b->added.of[i]);
        bytes.of[i] = inside(&b->at, vw_scale(sum, vw_splat(256)), bytes.of[i]);
    }
    store_bytes(pixels, bytes);
}

SDL_FORCE_INLINE void blend_span(void *context, int row, int left, int right)
{
    blend_brush *b = context;
    b->at = start_span(left, right);
    do
        on_vector(blend_vector, b, b->at.x, b->pixels + (ptrdiff_t)row * b->pitch, b->width);
    while (advance(&b->at));
}

static void blend(const tl_band *band, const tl_patch *patch, uint32_t pixel, uint8_t *pixels,
                  int pitch)
{
    blend_brush b = {
        .kept = vw_splat((uint16_t)((1 - patch->opacity) * WHOLE_WORD + 0.5f)),
        .pitch = pitch,
        .width = band->width,
    };
    b.pixels = pixels;
    for (int i = 0; i < 4; i++)
        b.added.of[i] =
            vw_splat((uint16_t)((float)(pixel >> 8 * i & 0xff) * 128 * patch->opacity + 0.5f));
    tl_limits limits;
    tl_find_limits(patch, band->top, &limits);
    tl_scan_patch(patch, band->top, band->rows, &limits, blend_span, &b);
}

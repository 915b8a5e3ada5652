#include "raster/strip.h"

#include "raster/kernels/limit.h" /* built here as plain C */

/* Widening a cookie's lines writes this far past their ends; a penumbra, less. */
#define OVERRUN (4 * TL_MAX_LANES)

#define SPARE_LINES 4

/* An odd number of cache lines, so that a strip's lines do not fight over the same cache sets. */
static int pitch_of(tl_strip_size size)
{
    const int width = size.width + (size.is_plain ? 0 : OVERRUN);
    return ((width + TL_MAX_LANES - 1) / TL_MAX_LANES | 1) * TL_MAX_LANES;
}

size_t tl_strip_words(tl_strip_size size)
{
    const int lines = 3 * size.rows + SPARE_LINES + (size.is_plain ? 0 : 16 * size.rows + 6);
    return (size_t)lines * (size_t)pitch_of(size) + TL_MAX_LANES;
}

static uint16_t *take_lines(uint16_t **next, int words, uint16_t value)
{
    uint16_t *lines = *next;
    for (int i = 0; value && i < words; i++)
        lines[i] = value;
    *next += words;
    return lines;
}

tl_strip tl_make_strip(tl_strip_size size, uint16_t *memory)
{
    const int pitch = pitch_of(size), plane = size.rows * pitch;
    uint16_t *next = memory + (0 - (uintptr_t)memory / 2) % TL_MAX_LANES;
    tl_strip strip = {.width = size.width, .pitch = pitch};
    strip.light = take_lines(&next, 3 * plane, 0);
    strip.spare = take_lines(&next, SPARE_LINES * pitch, 0);
    if (size.is_plain)
        return strip;
    strip.other = take_lines(&next, 3 * plane, 0);
    strip.normals = take_lines(&next, 3 * plane, 0);
    strip.cookie = take_lines(&next, 3 * plane + 6 * pitch, 0);
    strip.squares = take_lines(&next, 2 * plane, 0);
    strip.cover = take_lines(&next, plane, TL_COVER_REST);
    strip.behind = take_lines(&next, 3 * plane, 0);
    strip.passed = take_lines(&next, plane, INT16_MAX);
    tl_empty_extents(&strip.darkened);
    tl_empty_extents(&strip.covered);
    return strip;
}

tl_color tl_strip_pixel(const tl_strip *strip, int column, int row, tl_limit limit)
{
    const rgb light = load_limited(tl_strip_line(strip, row, 0) + column, strip->pitch, limit);
    return tl_color_times((tl_color){light.r, light.g, light.b}, 1.0f / TL_FULL_LIGHT);
}

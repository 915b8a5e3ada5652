#include "raster/strip.h"

#include "raster/kernels/limit.h" /* built here as plain C */

/* Widening a cookie's lines writes this far past their ends. A penumbra goes less far. */
#define OVERRUN (4 * TL_MAX_LANES)
#define PENUMBRA_OVERRUN (2 * TL_MAX_LANES)

#define SPARE_LINES 4

/* An odd number of cache lines, so that a strip's lines do not fight over the same cache sets. */
static int pitch_of(tl_strip_size size)
{
    const int overrun = size.has_no_pictures ? PENUMBRA_OVERRUN : OVERRUN;
    const int width = size.width + (size.is_plain ? 0 : overrun);
    return ((width + TL_MAX_LANES - 1) / TL_MAX_LANES | 1) * TL_MAX_LANES;
}

/* A side's pixels are written a few at a time, and may stick out of a line at either end. */
static int lacking_pitch_of(tl_strip_size size)
{
    return pitch_of(size) + 2 * TL_MAX_LANES;
}

size_t tl_strip_words(tl_strip_size size)
{
    const int lines = 3 * size.rows + SPARE_LINES + (size.is_plain ? 0 : 20 * size.rows + 6);
    const int pitch = pitch_of(size),
              smooth_row = 2 * pitch + TL_LAID_AT_ONCE * lacking_pitch_of(size);
    const int words = lines * pitch + size.is_smooth * size.rows * smooth_row + TL_MAX_LANES;
    return (size_t)words;
}

static uint16_t *take_lines(uint16_t **next, int words)
{
    *next += words;
    return *next - words;
}

static uint16_t *take_filled_lines(uint16_t **next, int words, uint16_t value)
{
    uint16_t *lines = take_lines(next, words);
    for (int i = 0; i < words; i++)
        lines[i] = value;
    return lines;
}

tl_strip tl_make_strip(tl_strip_size size, uint16_t *memory)
{
    const int pitch = pitch_of(size), plane = size.rows * pitch;
    uint16_t *next = memory + (0 - (uintptr_t)memory / 2) % TL_MAX_LANES;
    tl_strip strip = {.width = size.width, .pitch = pitch};
    strip.light = take_lines(&next, 3 * plane);
    strip.spare = take_lines(&next, SPARE_LINES * pitch);
    if (size.is_smooth) {
        strip.lacking_pitch = lacking_pitch_of(size);
        for (int i = 0; i < TL_LAID_AT_ONCE; i++)
            strip.lacking[i] =
                take_filled_lines(&next, size.rows * strip.lacking_pitch, 0) + TL_MAX_LANES;
        strip.uncovered = take_filled_lines(&next, plane, INT16_MAX);
        if (!size.is_plain)
            strip.outlines = take_filled_lines(&next, plane, 0);
        tl_empty_extents(&strip.outlined);
    }
    if (size.is_plain)
        return strip;
    strip.other = take_lines(&next, 3 * plane);
    strip.normals = take_lines(&next, 3 * plane);
    strip.cookie = take_lines(&next, 3 * plane + 6 * pitch);
    strip.squares = take_lines(&next, 2 * plane);
    strip.cover = take_filled_lines(&next, plane, TL_COVER_REST);
    strip.behind = take_lines(&next, 3 * plane);
    strip.passed = take_filled_lines(&next, plane, INT16_MAX);
    strip.absorbed = take_filled_lines(&next, 3 * plane, TL_COVER_REST);
    strip.unhidden = take_filled_lines(&next, plane, UINT16_MAX);
    tl_empty_extents(&strip.tinted);
    tl_empty_extents(&strip.fenced);
    tl_empty_extents(&strip.darkened);
    tl_empty_extents(&strip.covered);
    return strip;
}

static tl_color color_of(rgb light)
{
    return tl_color_times((tl_color){light.r, light.g, light.b}, 1.0f / TL_FULL_LIGHT);
}

tl_color tl_strip_pixel(const tl_strip *strip, int column, int row, tl_limit limit)
{
    return color_of(load_limited(tl_strip_line(strip, row, 0) + column, strip->pitch, limit));
}

tl_color tl_limited_color(tl_color color, tl_limit limit)
{
    return color_of(limited(levels_of(color), limit));
}

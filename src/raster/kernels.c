/*
 * The one source of the pixel loops. It is compiled once for each instruction set, with
 * TL_KERNELS naming the build and TL_VECTOR_LAYER the header of its vector operations.
 */
#include "raster/spans.h"

#include <string.h>

#ifndef TL_KERNELS
#define TL_KERNELS plain
#define TL_VECTOR_LAYER "raster/vector/plain.h"
#endif
#include TL_VECTOR_LAYER

#define LARGEST_WORD 32767 /* that vw_scale and vf_to_word take; it stands for 1 as a fraction */

#define COUNT_8(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
#define COUNT_32 COUNT_8(0), COUNT_8(8), COUNT_8(16), COUNT_8(24)
static const uint16_t lane_words[TL_MAX_LANES] = {COUNT_32};
static const float lane_floats[TL_MAX_LANES] = {COUNT_32};

typedef struct rgb {
    vword r, g, b;
} rgb;

/* What a span needs to know of its patch. */
typedef struct brush {
    rgb level;
    uint16_t *light;
    const uint16_t *spare;
    size_t pitch;
    const tl_reach *reach;
    const uint16_t *peaks;
    tl_color exact_level;
    float centre, per_column, dither;
} brush;

static uint16_t level_of(float channel)
{
    return (uint16_t)tl_clampf(channel * TL_FULL_LIGHT + 0.5f, 0, LARGEST_WORD);
}

static inline rgb levels_of(tl_color color)
{
    return (rgb){vw_splat(level_of(color.r)), vw_splat(level_of(color.g)),
                 vw_splat(level_of(color.b))};
}

/*
 * A span is painted in whole, aligned vectors, with the lanes outside it masked off. That leaves
 * no head or tail to branch on, and no store that a later load only partly overlaps.
 */
typedef struct cursor {
    uint16_t *light;
    int x;
    vword offsets, width; /* a lane is inside if its offset is less than the width */
} cursor;

static inline cursor start_span(const brush *b, int row, int left, int right)
{
    const int x = left & -LANES;
    return (cursor){b->light + (size_t)row * 3 * b->pitch + x, x,
                    vw_add(vw_load(lane_words), vw_splat((uint16_t)(x - left))),
                    vw_splat((uint16_t)(right - left))};
}

static inline bool advance(cursor *at, int right)
{
    at->light += LANES;
    at->x += LANES;
    at->offsets = vw_add(at->offsets, vw_splat(LANES));
    return at->x < right;
}

static inline vword inside(const cursor *at, vword value, vword outside)
{
    return vw_where_less(at->offsets, at->width, value, outside);
}

static inline void add_to(uint16_t *light, vword added)
{
    vw_store(light, vw_add_saturated(vw_load(light), added));
}

SDL_FORCE_INLINE void replace_span(const void *context, int row, int left, int right)
{
    const brush *b = context;
    cursor at = start_span(b, row, left, right);
    do {
        uint16_t *green = at.light + b->pitch, *blue = green + b->pitch;
        vw_store(at.light, inside(&at, b->level.r, vw_load(at.light)));
        vw_store(green, inside(&at, b->level.g, vw_load(green)));
        vw_store(blue, inside(&at, b->level.b, vw_load(blue)));
    } while (advance(&at, right));
}

/* ---- Lamps ---- */

/* For each lane, its distance from the lamp along the row, in radii, squared. */
static inline vfloat run_squared(const brush *b, int x)
{
    const vfloat across = vf_add(vf_load(lane_floats), vf_splat((float)x));
    const vfloat run = vf_mul(vf_sub(across, vf_splat(b->centre)), vf_splat(b->per_column));
    return vf_mul(run, run);
}

/* The common case, all in 16-bit lanes: the spare line holds run_squared. */
SDL_FORCE_INLINE void quick_smooth_span(const void *context, int row, int left, int right)
{
    const brush *b = context;
    const vword peak = vw_splat(b->peaks[row]);
    cursor at = start_span(b, row, left, right);
    do {
        const vword near = vw_sub_saturated(peak, vw_load(b->spare + at.x));
        const vword falloff = inside(&at, vw_scale(near, near), vw_splat(0));
        add_to(at.light, vw_scale(falloff, b->level.r));
        add_to(at.light + b->pitch, vw_scale(falloff, b->level.g));
        add_to(at.light + 2 * b->pitch, vw_scale(falloff, b->level.b));
    } while (advance(&at, right));
}

SDL_FORCE_INLINE void paint_quick_smooth(const tl_band *band, const tl_patch *patch, brush *b)
{
    uint16_t peaks[TL_BAND_ROWS];
    for (int row = 0; row < TL_BAND_ROWS; row++)
        peaks[row] = (uint16_t)(int)((1 - b->reach->rise[row]) * LARGEST_WORD + 0.5f);
    b->peaks = peaks;
    const int widest = tl_floor_within(patch->centre.y - band->top, 0, TL_BAND_ROWS - 1);
    const int right = (int)b->reach->right[widest];
    for (int x = (int)b->reach->left[widest] & -LANES; x < right; x += LANES) {
        const vfloat run = vf_mul(vf_min(run_squared(b, x), vf_splat(1)), vf_splat(LARGEST_WORD));
        vw_store(band->spare + x, vf_to_word(vf_add(run, vf_splat(0.5f))));
    }
    tl_scan_patch(patch, band->top, band->rows, b->reach, quick_smooth_span, b);
    b->peaks = NULL;
}

static inline void add_exact(const brush *b, const cursor *at, int channel, float level,
                             vfloat falloff)
{
    const vfloat added = vf_add(vf_mul(falloff, vf_splat(level)), vf_splat(b->dither));
    add_to(at->light + (size_t)channel * b->pitch,
           inside(at, vf_to_word(vf_min(added, vf_splat(LARGEST_WORD))), vw_splat(0)));
}

SDL_FORCE_INLINE void exact_span(const brush *b, int row, int left, int right, tl_falloff kind)
{
    const vfloat one = vf_splat(1), rise = vf_splat(b->reach->rise[row]);
    cursor at = start_span(b, row, left, right);
    do {
        const vfloat squared = vf_min(vf_add(run_squared(b, at.x), rise), one);
        const vfloat near = vf_sub(one, kind == TL_FALLOFF_LINEAR ? vf_sqrt(squared) : squared);
        const vfloat falloff = kind == TL_FALLOFF_SMOOTH   ? vf_mul(near, near)
                               : kind == TL_FALLOFF_LINEAR ? near
                                                           : one;
        add_exact(b, &at, 0, b->exact_level.r, falloff);
        add_exact(b, &at, 1, b->exact_level.g, falloff);
        add_exact(b, &at, 2, b->exact_level.b, falloff);
    } while (advance(&at, right));
}

SDL_FORCE_INLINE void smooth_span(const void *context, int row, int left, int right)
{
    exact_span(context, row, left, right, TL_FALLOFF_SMOOTH);
}

SDL_FORCE_INLINE void linear_span(const void *context, int row, int left, int right)
{
    exact_span(context, row, left, right, TL_FALLOFF_LINEAR);
}

SDL_FORCE_INLINE void flat_span(const void *context, int row, int left, int right)
{
    exact_span(context, row, left, right, TL_FALLOFF_NONE);
}

static void paint(const tl_band *band, const tl_patch *patch, float dither)
{
    tl_reach reach;
    tl_find_reach(patch, band->top, &reach);
    const tl_color color = patch->color;
    brush b = {
        .level = levels_of(color),
        .light = band->light,
        .spare = band->spare,
        .pitch = (size_t)band->pitch,
        .reach = &reach,
    };
    if (patch->paint == TL_PAINT_REPLACE) {
        tl_scan_patch(patch, band->top, band->rows, &reach, replace_span, &b);
        return;
    }
    b.centre = (float)(patch->centre.x - 0.5);
    b.per_column = (float)(1 / patch->radius.x);
    if (patch->falloff == TL_FALLOFF_SMOOTH && dither < 0 && tl_brightest(color) <= 2) {
        paint_quick_smooth(band, patch, &b);
        return;
    }
    b.dither = dither < 0 ? 0.5f : dither;
    b.exact_level =
        (tl_color){color.r * TL_FULL_LIGHT, color.g * TL_FULL_LIGHT, color.b * TL_FULL_LIGHT};
    if (patch->falloff == TL_FALLOFF_SMOOTH)
        tl_scan_patch(patch, band->top, band->rows, &reach, smooth_span, &b);
    else if (patch->falloff == TL_FALLOFF_LINEAR)
        tl_scan_patch(patch, band->top, band->rows, &reach, linear_span, &b);
    else
        tl_scan_patch(patch, band->top, band->rows, &reach, flat_span, &b);
}

/* ---- Whole rows ---- */

static void clear(const tl_band *band, tl_color color)
{
    const rgb level = levels_of(color);
    const int pitch = band->pitch;
    for (int row = 0; row < band->rows; row++) {
        uint16_t *red = tl_band_line(band, row, 0);
        for (int x = 0; x < pitch; x += LANES) {
            vw_store(red + x, level.r);
            vw_store(red + pitch + x, level.g);
            vw_store(red + 2 * pitch + x, level.b);
        }
    }
}

static inline vword light_bytes(vword bytes, const uint16_t *light)
{
    return vw_scale(vw_add(bytes, bytes), vw_min(vw_load(light), vw_splat(TL_FULL_LIGHT)));
}

static inline vword light_half(vword half, const uint16_t *low_light, const uint16_t *high_light)
{
    return vw_join_bytes(light_bytes(vw_low_byte(half), low_light),
                         light_bytes(vw_high_byte(half), high_light));
}

/* The mask is what the light makes of white. */
SDL_FORCE_INLINE void light_vector(const tl_lines *lines, int x, uint8_t *pixels, bool on_white)
{
    vword low = vw_splat(0xffff), high = low;
    if (!on_white)
        vw_load_pixels(pixels, &low, &high);
    vw_store_pixels(pixels, light_half(low, lines->of_byte[0] + x, lines->of_byte[1] + x),
                    light_half(high, lines->of_byte[2] + x, lines->of_byte[3] + x));
}

SDL_FORCE_INLINE void light_row(tl_lines lines, uint8_t *pixels, int width, bool on_white)
{
    int x = 0;
    for (; x + LANES <= width; x += LANES)
        light_vector(&lines, x, pixels + 4 * x, on_white);
    if (x < width) {
        /* The host's rows are not padded. */
        uint8_t tail[4 * LANES] = {0};
        const size_t size = 4 * (size_t)(width - x);
        if (!on_white)
            memcpy(tail, pixels + 4 * x, size);
        light_vector(&lines, x, tail, on_white);
        memcpy(pixels + 4 * x, tail, size);
    }
}

static void store(const tl_lines *lines, uint8_t *pixels, int width)
{
    light_row(*lines, pixels, width, true);
}

static void multiply(const tl_lines *lines, uint8_t *pixels, int width)
{
    light_row(*lines, pixels, width, false);
}

static void mix(const tl_band *band, const uint32_t *upper, const uint32_t *lower, float weight,
                int width)
{
    /* Bytes are multiplied by 128, so these weights bring 255 to full light. */
    const float whole = TL_FULL_LIGHT * 256.0f / 255;
    const vword weights[2] = {vw_splat((uint16_t)((1 - weight) * whole + 0.5f)),
                              vw_splat((uint16_t)(weight * whole + 0.5f))};
    for (int x = 0; x < width; x += LANES) {
        rgb sum = {vw_splat(0), vw_splat(0), vw_splat(0)};
        for (int i = 0; i < 2; i++) {
            vword low, high;
            vw_load_pixels((const uint8_t *)((i ? lower : upper) + x), &low, &high);
            sum.r = vw_add(sum.r, vw_scale(vw_times_128(vw_low_byte(high)), weights[i]));
            sum.g = vw_add(sum.g, vw_scale(vw_times_128(vw_high_byte(low)), weights[i]));
            sum.b = vw_add(sum.b, vw_scale(vw_times_128(vw_low_byte(low)), weights[i]));
        }
        vw_store(tl_band_line(band, 0, 0) + x, sum.r);
        vw_store(tl_band_line(band, 0, 1) + x, sum.g);
        vw_store(tl_band_line(band, 0, 2) + x, sum.b);
    }
}

#define DEFINE_BUILD(name)                                                                         \
    const tl_kernels tl_kernels_##name = {#name, clear, paint, store, multiply, mix}
#define DEFINE_NAMED_BUILD(name) DEFINE_BUILD(name)

DEFINE_NAMED_BUILD(TL_KERNELS);

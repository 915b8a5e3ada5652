/* Adds a lamp's light to a band: in 16-bit lanes where that is exact enough, else in floats. */
#pragma once

#include "raster/kernels/cookie.h"
#include "raster/kernels/falloff.h"

typedef struct lamp_brush {
    rgb level;
    vword carry; /* the dither, in 65536ths */
    uint16_t *light;
    const uint16_t *runs, *cover, *normals; /* the last two may be NULL */
    int pitch;
    const tl_patch *patch;
    const float *down;
    const uint16_t *peaks;
    laid_cookie cookie; /* its lines may be NULL */
    float centre, per_column, dither;
    bool is_dithered;
} lamp_brush;

static inline vword read_cover(const lamp_brush *b, int row, int x)
{
    const vword cover = vw_load(b->cover + row * b->pitch + x);
    return vw_min(vw_sub_saturated(cover, vw_splat(TL_COVER_REST)), vw_splat(WHOLE_WORD));
}

static inline void add_to(uint16_t *light, vword added)
{
    vw_store(light, vw_add_saturated(vw_load(light), added));
}

/* Of any kind of lamp, but for its cover and its cookie. Normals take it up to 2. */
SDL_FORCE_INLINE vfloat strength_at(const lamp_brush *b, int row, int x)
{
    const tl_style *style = b->patch->style;
    const bool is_line = style && style->half_length > 0;
    offset at = {vf_times(columns_from(x, b->centre), b->per_column), vf_splat(b->down[row])};
    if (is_line)
        at = from_line(at, style);
    const vfloat squared = vf_add(vf_mul(at.x, at.x), vf_mul(at.y, at.y));
    vfloat strength = fall_off(squared, (tl_falloff)b->patch->falloff, style);
    /* Spans keep only to a circle round the whole line. */
    if (is_line)
        strength = vf_mul(strength, vf_clamp(vf_plus(vf_times(squared, -1e7f), 1e7f), 0, 1));
    if (style && style->is_spot)
        strength = vf_mul(strength, within_cone(at, squared, style));
    if (b->normals)
        strength =
            vf_mul(strength, on_slope(at, b->normals + 3 * row * b->pitch + x, b->pitch, style));
    return strength;
}

/* ---- In 16 bits ---- */

/* Where the strength comes from. The smooth falloff is (1 - down^2 - run^2)^2, from two tables. */
typedef enum strength_source {
    FROM_TABLES,
    FROM_FLOATS
} strength_source;

SDL_FORCE_INLINE vword quick_strength(const lamp_brush *b, int row, int x, strength_source source)
{
    if (source == FROM_FLOATS) {
        const vfloat scaled =
            vf_times(strength_at(b, row, x), b->normals ? WHOLE_WORD / 2.0f : WHOLE_WORD);
        return vf_to_word(vf_min(vf_plus(scaled, 0.5f), vf_splat(WHOLE_WORD)));
    }
    const vword near = vw_sub_saturated(vw_splat(b->peaks[row]), vw_load(b->runs + x));
    return vw_scale(near, near);
}

/* As vw_scale; or rounded up just if the fraction and the dither come to a whole. */
SDL_FORCE_INLINE vword scale_level(const lamp_brush *b, vword strength, vword level,
                                   bool is_dithered)
{
    if (!is_dithered)
        return vw_scale(strength, level);
    const vword twice = vw_add(level, level), fraction = vw_mul(strength, twice);
    return vw_add(vw_mul_high(strength, twice), vw_top_bit(vw_mean(fraction, b->carry)));
}

SDL_FORCE_INLINE void quick_span(const lamp_brush *b, int row, int left, int right,
                                 strength_source source, bool is_covered, bool has_cookie,
                                 bool is_dithered)
{
    const int pitch = b->pitch, stride = b->cookie.channel_stride;
    uint16_t *red = b->light + row * 3 * pitch;
    const cookie_row cookie = has_cookie ? find_cookie_row(&b->cookie, row) : (cookie_row){0};
    cursor at = start_span(left, right);
    do {
        vword strength = inside(&at, quick_strength(b, row, at.x, source), vw_splat(0));
        if (is_covered)
            strength = vw_scale(strength, read_cover(b, row, at.x));
        rgb tinted = {strength, strength, strength};
        if (has_cookie)
            tinted.r = tinted.g = tinted.b = vw_scale(strength, read_cookie(&cookie, at.x));
        if (has_cookie && stride) {
            tinted.g = vw_scale(strength, read_cookie(&cookie, stride + at.x));
            tinted.b = vw_scale(strength, read_cookie(&cookie, 2 * stride + at.x));
        }
        rgb added = {scale_level(b, tinted.r, b->level.r, is_dithered),
                     scale_level(b, tinted.g, b->level.g, is_dithered),
                     scale_level(b, tinted.b, b->level.b, is_dithered)};
        if (source == FROM_FLOATS && b->normals)
            added =
                (rgb){vw_add(added.r, added.r), vw_add(added.g, added.g), vw_add(added.b, added.b)};
        add_to(red + at.x, added.r);
        add_to(red + pitch + at.x, added.g);
        add_to(red + 2 * pitch + at.x, added.b);
    } while (advance(&at));
}

SDL_FORCE_INLINE void plain_span(void *context, int row, int left, int right)
{
    quick_span(context, row, left, right, FROM_TABLES, false, false, false);
}

SDL_FORCE_INLINE void crowded_span(void *context, int row, int left, int right)
{
    quick_span(context, row, left, right, FROM_TABLES, false, false, true);
}

SDL_FORCE_INLINE void soft_span(void *context, int row, int left, int right)
{
    const lamp_brush *b = context;
    quick_span(b, row, left, right, FROM_TABLES, true, false, b->is_dithered);
}

SDL_FORCE_INLINE void cookie_span(void *context, int row, int left, int right)
{
    const lamp_brush *b = context;
    quick_span(b, row, left, right, FROM_TABLES, b->cover, true, b->is_dithered);
}

SDL_FORCE_INLINE void styled_span(void *context, int row, int left, int right)
{
    const lamp_brush *b = context;
    quick_span(b, row, left, right, FROM_FLOATS, b->cover, b->cookie.lines, b->is_dithered);
}

SDL_FORCE_INLINE void paint_from_tables(const tl_band *band, const tl_limits *limits, lamp_brush b)
{
    const tl_patch *patch = b.patch;
    uint16_t peaks[TL_BAND_ROWS];
    for (int row = 0; row < TL_BAND_ROWS; row++) {
        const float rise = b.down[row] * b.down[row];
        peaks[row] = (uint16_t)(int)((1 - (rise < 1 ? rise : 1)) * WHOLE_WORD + 0.5f);
    }
    const int widest = tl_floor_within(patch->centre.y - band->top, 0, TL_BAND_ROWS - 1);
    const bool is_narrowed = b.cover || b.cookie.lines; /* so no one row need be the widest */
    const int right = is_narrowed ? patch->right : (int)limits->right[widest];
    for (int x = (is_narrowed ? patch->left : (int)limits->left[widest]) & -LANES; x < right;
         x += LANES) {
        const vfloat run = vf_times(columns_from(x, b.centre), b.per_column);
        const vfloat squared = vf_min(vf_mul(run, run), vf_splat(1));
        vw_store(band->spare + x, vf_to_word(vf_plus(vf_times(squared, WHOLE_WORD), 0.5f)));
    }
    b.runs = band->spare;
    b.peaks = peaks;
    if (b.cookie.lines)
        tl_scan_patch(patch, band->top, band->rows, limits, cookie_span, &b);
    else if (b.cover)
        tl_scan_patch(patch, band->top, band->rows, limits, soft_span, &b);
    else if (b.is_dithered)
        tl_scan_patch(patch, band->top, band->rows, limits, crowded_span, &b);
    else
        tl_scan_patch(patch, band->top, band->rows, limits, plain_span, &b);
}

/* Copies, so that the compiler knows that no store to the band changes them. */
static void paint_styled(const tl_band *band, const tl_limits *limits, lamp_brush b)
{
    tl_patch patch = *b.patch;
    const tl_style style = patch.style ? *patch.style : (tl_style){0};
    patch.style = &style;
    b.patch = &patch;
    tl_scan_patch(&patch, band->top, band->rows, limits, styled_span, &b);
}

/* ---- In floats: for very bright lamps and darkness ---- */

SDL_FORCE_INLINE void exact_span(void *context, int row, int left, int right)
{
    const lamp_brush *b = context;
    const tl_color color = tl_color_times(b->patch->color, TL_FULL_LIGHT);
    const float levels[3] = {color.r, color.g, color.b};
    const bool has_cookie = b->cookie.lines, darkens = tl_darkens(b->patch);
    const cookie_row cookie = has_cookie ? find_cookie_row(&b->cookie, row) : (cookie_row){0};
    cursor at = start_span(left, right);
    do {
        vfloat strength = strength_at(b, row, at.x);
        if (b->cover)
            strength = vf_mul(strength,
                              vf_times(vw_to_float(read_cover(b, row, at.x)), 1.0f / WHOLE_WORD));
        for (int channel = 0; channel < 3; channel++) {
            vfloat amount = vf_times(strength, levels[channel]);
            if (has_cookie) {
                const vword share = read_cookie(&cookie, channel * b->cookie.channel_stride + at.x);
                amount = vf_mul(amount, vf_times(vw_to_float(share), 1.0f / WHOLE_WORD));
            }
            amount = vf_min(vf_plus(amount, b->dither), vf_splat(UINT16_MAX));
            const vword change = inside(&at, vf_to_word(amount), vw_splat(0));
            uint16_t *light = b->light + (row * 3 + channel) * b->pitch + at.x;
            vw_store(light, darkens ? vw_sub_saturated(vw_load(light), change)
                                    : vw_add_saturated(vw_load(light), change));
        }
    } while (advance(&at));
}

static void paint_exactly(const tl_band *band, const tl_limits *limits, lamp_brush b)
{
    tl_scan_patch(b.patch, band->top, band->rows, limits, exact_span, &b);
}

SDL_FORCE_INLINE void paint_lamp(const tl_band *band, const tl_patch *patch, tl_limits *limits,
                                 float dither)
{
    const tl_style *style = patch->style;
    const bool shades_normals = style && style->per_height > 0 && patch->layer < TL_LAYER_RESET;
    lamp_brush b = {
        .light = band->light,
        .cover = patch->is_covered ? band->cover : NULL,
        .normals = shades_normals ? band->normals : NULL,
        .pitch = band->pitch,
        .patch = patch,
        .down = limits->down,
        .centre = (float)(patch->centre.x - 0.5),
        .per_column = patch->is_round ? (float)(1 / patch->radius.x) : 0,
        .dither = dither < 0 ? 0.5f : dither,
    };
    for (int row = 0; patch->is_covered && row < TL_BAND_ROWS; row++) {
        limits->left[row] = tl_max(limits->left[row], band->cover_left[row]);
        limits->right[row] = tl_min(limits->right[row], band->cover_right[row]);
    }
    if (style && style->cookie)
        b.cookie = lay_cookie(band, patch, limits);
    const bool is_simple = !style || !(style->is_spot || style->half_length > 0 || shades_normals);
    /* The level's rounding is dithered too, by a sequence that does not keep step with the other.
     */
    const float spun = b.dither * 89, lift = (spun - (float)(int)spun - 0.5f) / TL_FULL_LIGHT;
    b.level = levels_of(tl_color_sum(patch->color, (tl_color){lift, lift, lift}));
    b.carry = vw_splat((uint16_t)(b.dither * 65536));
    b.is_dithered = dither >= 0;
    if (tl_darkens(patch) || tl_brightest(patch->color) >= 1.999f)
        paint_exactly(band, limits, b);
    else if (is_simple && patch->falloff == TL_FALLOFF_SMOOTH)
        paint_from_tables(band, limits, b);
    else
        paint_styled(band, limits, b);
}

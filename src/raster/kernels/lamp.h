/* Adds a lamp's light to a band: in 16-bit lanes where that is exact enough, else in floats. */
#pragma once

#include "raster/kernels/cookie.h"
#include "raster/kernels/falloff.h"
#include "raster/kernels/tables.h"

/* What a lamp's loop has to do. The common sets each get a loop with no test left in it. */
enum lamp_trait {
    FALLOFF = 7, /* these bits hold a tl_falloff */
    IS_LINE = 1 << 3,
    IS_SPOT = 1 << 4,
    SHADES_NORMALS = 1 << 5,
    HAS_COOKIE = 1 << 6,
    IS_COVERED = 1 << 7,
    IS_DITHERED = 1 << 8,
    FROM_FLOATS = 1 << 9,   /* its strength is beyond the tables */
    ALL_IN_FLOATS = 1 << 10 /* it is very bright, or it darkens */
};

typedef struct lamp_brush {
    rgb level;
    vword carry;       /* the dither, in 65536ths */
    vword half_length; /* in LINE_STEPS */
    unsigned traits;
    uint16_t *light;
    const uint16_t *cover, *normals;
    int pitch;
    const tl_patch *patch;
    const tl_style *style;
    table_area area;
    const table *first, *second; /* squares and tilts; or for a line, across and along */
    const uint16_t *first_of_column, *second_of_column;
    uint16_t *runs; /* floats */
    laid_cookie cookie;
    float dither;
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

static inline const uint16_t *normals_at(const lamp_brush *b, int row, int x)
{
    return b->normals + 3 * row * b->pitch + x;
}

static inline offset offset_at(const lamp_brush *b, int row, int x)
{
    return (offset){vf_load(b->runs + 2 * x), vf_splat(b->area.down[row])};
}

/* Of any kind of lamp, but for its cover and its cookie. Normals take it up to 2. */
SDL_FORCE_INLINE vfloat strength_at(const lamp_brush *b, int row, int x)
{
    offset at = offset_at(b, row, x);
    if (b->traits & IS_LINE)
        at = from_line(at, b->style);
    const vfloat squared = vf_add(vf_mul(at.x, at.x), vf_mul(at.y, at.y));
    vfloat strength = fall_off(squared, (tl_falloff)(b->traits & FALLOFF), b->style);
    if (b->traits & IS_SPOT)
        strength = vf_mul(strength, within_cone(at, squared, b->style));
    if (b->traits & SHADES_NORMALS)
        strength = vf_mul(strength, on_slope(at, normals_at(b, row, x), b->pitch, b->style));
    return strength;
}

/* ---- In 16 bits ---- */

/* With normals, a whole word stands for 2. The other two arguments are the tables' for the row. */
SDL_FORCE_INLINE vword quick_strength(const lamp_brush *b, int row, int x, vword first,
                                      vword second)
{
    if (b->traits & FROM_FLOATS) {
        const float whole = b->traits & SHADES_NORMALS ? WHOLE_WORD / 2.0f : WHOLE_WORD;
        const vfloat scaled = vf_plus(vf_times(strength_at(b, row, x), whole), 0.5f);
        return vf_to_word(scaled);
    }
    vword strength = vw_splat(WHOLE_WORD);
    if ((b->traits & FALLOFF) == TL_FALLOFF_SMOOTH) {
        const vword columns = vw_load(b->first_of_column + x);
        const vword near =
            b->traits & IS_LINE
                ? nearness_to_line(vw_add(first, columns),
                                   vw_add(second, vw_load(b->second_of_column + x)), b->half_length)
                : nearness_to_point(first, columns);
        strength = vw_scale(near, near);
    }
    if (b->traits & IS_SPOT)
        strength = vw_scale(strength, within_narrow_cone(offset_at(b, row, x), b->style));
    if (b->traits & SHADES_NORMALS)
        strength = vw_scale(strength, slope_from_tables(second, vw_load(b->second_of_column + x),
                                                        normals_at(b, row, x), b->pitch));
    return strength;
}

/* As vw_scale; or rounded up just if the fraction and the dither come to a whole. */
SDL_FORCE_INLINE vword scale_level(const lamp_brush *b, vword strength, vword level)
{
    if (!(b->traits & IS_DITHERED))
        return vw_scale(strength, level);
    const vword twice = vw_add(level, level), fraction = vw_mul(strength, twice);
    return vw_add(vw_mul_high(strength, twice), vw_top_bit(vw_mean(fraction, b->carry)));
}

SDL_FORCE_INLINE void quick_span(void *context, int row, int left, int right)
{
    const lamp_brush *b = context;
    const int pitch = b->pitch, stride = b->cookie.channel_stride;
    uint16_t *red = b->light + row * 3 * pitch;
    const bool has_cookie = b->traits & HAS_COOKIE;
    const cookie_row cookie = has_cookie ? find_cookie_row(&b->cookie, row) : (cookie_row){0};
    const vword first = vw_splat(b->first->of_row[row]), second = vw_splat(b->second->of_row[row]);
    cursor at = start_span(left, right);
    do {
        vword strength = inside(&at, quick_strength(b, row, at.x, first, second), vw_splat(0));
        if (b->traits & IS_COVERED)
            strength = vw_scale(strength, read_cover(b, row, at.x));
        rgb tinted = {strength, strength, strength};
        if (has_cookie)
            tinted.r = tinted.g = tinted.b = vw_scale(strength, read_cookie(&cookie, at.x));
        if (has_cookie && stride) {
            tinted.g = vw_scale(strength, read_cookie(&cookie, stride + at.x));
            tinted.b = vw_scale(strength, read_cookie(&cookie, 2 * stride + at.x));
        }
        rgb added = {scale_level(b, tinted.r, b->level.r), scale_level(b, tinted.g, b->level.g),
                     scale_level(b, tinted.b, b->level.b)};
        if (b->traits & SHADES_NORMALS)
            added =
                (rgb){vw_add(added.r, added.r), vw_add(added.g, added.g), vw_add(added.b, added.b)};
        add_to(red + at.x, added.r);
        add_to(red + pitch + at.x, added.g);
        add_to(red + 2 * pitch + at.x, added.b);
    } while (advance(&at));
}

SDL_FORCE_INLINE void fill_tables(const lamp_brush *b, table *first, table *second)
{
    const tl_style *style = b->style;
    if (b->traits & (FROM_FLOATS | IS_SPOT))
        tabulate_runs(b->runs, &b->area);
    if (b->traits & FROM_FLOATS)
        return;
    if (b->traits & IS_LINE) {
        const SDL_FPoint across = {style->heading.x * LINE_STEPS, style->heading.y * LINE_STEPS};
        tabulate_offsets(first, &b->area, across);
        tabulate_offsets(second, &b->area, (SDL_FPoint){-across.y, across.x});
    } else if ((b->traits & FALLOFF) == TL_FALLOFF_SMOOTH) {
        tabulate_squares(first, &b->area);
    }
    if (b->traits & SHADES_NORMALS)
        tabulate_tilts(second, &b->area, style->per_height);
}

/* ---- In floats ---- */

SDL_FORCE_INLINE void exact_span(void *context, int row, int left, int right)
{
    const lamp_brush *b = context;
    const tl_color color = tl_color_times(b->patch->color, TL_FULL_LIGHT);
    const float levels[3] = {color.r, color.g, color.b};
    const bool has_cookie = b->traits & HAS_COOKIE, darkens = tl_darkens(b->patch);
    const cookie_row cookie = has_cookie ? find_cookie_row(&b->cookie, row) : (cookie_row){0};
    cursor at = start_span(left, right);
    do {
        vfloat strength = strength_at(b, row, at.x);
        if (b->traits & IS_COVERED)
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

/* ---- Choosing the loop ---- */

SDL_FORCE_INLINE tl_limits within_cover(const tl_band *band)
{
    tl_limits limits = band->limits;
    for (int row = 0; row < TL_BAND_ROWS; row++) {
        limits.left[row] = tl_max(limits.left[row], band->covered.left[row]);
        limits.right[row] = tl_min(limits.right[row], band->covered.right[row]);
    }
    return limits;
}

SDL_FORCE_INLINE void paint_lamp_as(const tl_band *band, const tl_patch *patch, float dither,
                                    unsigned traits)
{
    /* A copy, so that the compiler knows that no store to the band changes it. */
    const tl_style style = patch->style ? *patch->style : (tl_style){0};
    const float rounding = dither < 0 ? 0.5f : dither;
    /* The level's rounding is dithered too, by a sequence that does not keep step with the other.
     */
    const float spun = rounding * 89, lift = (spun - (float)(int)spun - 0.5f) / TL_FULL_LIGHT;
    table first = {band->spare, {0}}, second = {band->spare + band->pitch, {0}};
    lamp_brush b = {
        .level = levels_of(tl_color_sum(patch->color, (tl_color){lift, lift, lift})),
        .carry = vw_splat((uint16_t)(rounding * 65536)),
        .half_length = vw_splat((uint16_t)(SDL_min(style.half_length, 4) * LINE_STEPS + 0.5f)),
        .traits = traits,
        .light = band->light,
        .cover = band->cover,
        .normals = band->normals,
        .pitch = band->pitch,
        .patch = patch,
        .style = &style,
        .area = {patch->left, patch->right, (float)(patch->centre.x - 0.5),
                 patch->is_round ? (float)(1 / patch->radius.x) : 0, band->limits.down},
        .first = &first,
        .second = &second,
        .first_of_column = first.of_column,
        .second_of_column = second.of_column,
        .runs = band->spare + 2 * band->pitch,
        .dither = rounding,
    };
    tl_limits covered;
    const tl_limits *limits = &band->limits;
    if (traits & IS_COVERED) {
        covered = within_cover(band);
        limits = &covered;
    }
    if (traits & HAS_COOKIE)
        b.cookie = lay_cookie(band, patch, limits);
    fill_tables(&b, &first, &second);
    if (traits & ALL_IN_FLOATS)
        tl_scan_patch(patch, band->top, band->rows, limits, exact_span, &b);
    else
        tl_scan_patch(patch, band->top, band->rows, limits, quick_span, &b);
}

static inline unsigned traits_of(const tl_patch *patch, float dither)
{
    const tl_style *style = patch->style;
    unsigned traits =
        patch->falloff | (patch->is_covered ? IS_COVERED : 0u) | (dither >= 0 ? IS_DITHERED : 0u);
    bool is_tabled = patch->falloff == TL_FALLOFF_SMOOTH || patch->falloff == TL_FALLOFF_NONE;
    if (style) {
        const bool is_line = style->half_length > 0;
        const bool shades_normals = style->per_height > 0 && patch->layer < TL_LAYER_RESET;
        traits |= (is_line ? IS_LINE : 0u) | (style->is_spot ? IS_SPOT : 0u) |
                  (shades_normals ? SHADES_NORMALS : 0u) | (style->cookie ? HAS_COOKIE : 0u);
        is_tabled &= is_line
                         ? !style->is_spot && !shades_normals &&
                               style->half_length <= LONGEST_TABLED_HALF_LINE
                         : (!style->is_spot || fabsf(style->fade_tangent) <= NARROW_FADE_TANGENT) &&
                               (!shades_normals || style->per_height <= MOST_TABLED_PER_HEIGHT);
    }
    if (tl_darkens(patch) || tl_brightest(patch->color) >= 1.999f)
        traits |= ALL_IN_FLOATS | FROM_FLOATS;
    return is_tabled ? traits : traits | FROM_FLOATS;
}

static void paint_lamp(const tl_band *band, const tl_patch *patch, float dither)
{
    const unsigned traits = traits_of(patch, dither), any = traits & (IS_COVERED | IS_DITHERED);
    switch (traits - any) {
    case TL_FALLOFF_SMOOTH:
        if (!any)
            paint_lamp_as(band, patch, dither, TL_FALLOFF_SMOOTH);
        else if (any == IS_DITHERED)
            paint_lamp_as(band, patch, dither, TL_FALLOFF_SMOOTH | IS_DITHERED);
        else
            paint_lamp_as(band, patch, dither,
                          TL_FALLOFF_SMOOTH | IS_COVERED | (any & IS_DITHERED));
        break;
#define OWN_LOOP(set)                                                                              \
    case set:                                                                                      \
        paint_lamp_as(band, patch, dither, (set) | any);                                           \
        break
        OWN_LOOP(TL_FALLOFF_SMOOTH | IS_LINE);
        OWN_LOOP(TL_FALLOFF_SMOOTH | SHADES_NORMALS);
        OWN_LOOP(TL_FALLOFF_SMOOTH | HAS_COOKIE);
        OWN_LOOP(TL_FALLOFF_SMOOTH | IS_SPOT);
        OWN_LOOP(TL_FALLOFF_LINEAR | FROM_FLOATS);
        OWN_LOOP(TL_FALLOFF_INVERSE_SQUARE | FROM_FLOATS);
    default:
        paint_lamp_as(band, patch, dither, traits);
    }
}

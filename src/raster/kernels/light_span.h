/* Adds a light's light along a span: in 16-bit lanes where that is exact enough, else in floats. */
#pragma once

#include "raster/kernels/falloff.h"
#include "raster/kernels/foot.h"
#include "raster/kernels/scan.h"
#include "raster/kernels/soft_planes.h"
#include "raster/kernels/tables.h"

/* What a light's loop has to do. The common sets each get a loop with no test left in it. */
enum light_trait {
    FALLOFF = 7, /* these bits hold a tl_falloff */
    IS_LINE = 1 << 3,
    IS_SPOT = 1 << 4,
    SHADES_NORMALS = 1 << 5,
    HAS_COOKIE = 1 << 6,
    IS_COVERED = 1 << 7,
    IS_DITHERED = 1 << 8,
    FROM_FLOATS = 1 << 9,    /* its strength is beyond the tables */
    ALL_IN_FLOATS = 1 << 10, /* so is its colour */
    DARKENS = 1 << 11,
    IS_UPRIGHT = 1 << 12,
    HAS_SILHOUETTES = 1 << 13,
    HAS_FRONT = 1 << 14, /* as a part of its rim */
    IS_TINTED = 1 << 15,
    IS_FENCED = 1 << 16
};

typedef struct light_brush {
    rgb level;
    vword carry;       /* the dither, in 65536ths */
    vword half_length; /* in LINE_STEPS */
    unsigned traits;
    uint16_t *light;
    const uint16_t *cover, *absorbed, *unhidden, *passed, *normals;
    int pitch;
    const tl_patch *patch;
    const tl_style *style;
    table_area area;
    table first, second; /* squares and tilts; or for a line, across and along */
    curve_table *curve;
    uint16_t *runs; /* floats */
    laid_cookie cookie;
    laid_foot foot;
    int top; /* of the strip */
    float dither;
} light_brush;

TL_FORCE_INLINE vword past_fences(const light_brush *b, int row, int x, vword share)
{
    return b->traits & IS_FENCED
               ? vw_sub_saturated(share, read_hidden(b->unhidden + row * b->pitch + x))
               : share;
}

TL_FORCE_INLINE vword read_cover(const light_brush *b, int row, int x)
{
    return past_fences(b, row, x, read_above_rest(b->cover + row * b->pitch + x));
}

TL_FORCE_INLINE vword past_glass(const light_brush *b, int row, int x, int channel, vword cover)
{
    return vw_sub_saturated(cover,
                            read_above_rest(b->absorbed + (3 * row + channel) * b->pitch + x));
}

TL_FORCE_INLINE void change_light(const light_brush *b, uint16_t *light, vword amount)
{
    vw_store(light, b->traits & DARKENS ? vw_sub_saturated(vw_load(light), amount)
                                        : vw_add_saturated(vw_load(light), amount));
}

static inline const uint16_t *normals_at(const light_brush *b, int row, int x)
{
    return b->normals + 3 * row * b->pitch + x;
}

static inline offset offset_at(const light_brush *b, int row, int x)
{
    return (offset){vf_load(b->runs + 2 * x), vf_splat(b->area.down[row])};
}

static inline vfloat ramp_in_row(const light_brush *b, tl_ramp ramp, int row, int x)
{
    return vf_plus(vf_times(columns_from(x, 0), (float)ramp.per_column),
                   (float)tl_ramp_at(ramp, 0, b->top + row));
}

/* The share of an upright's pixel, whose distance has this square, that is within the radius. */
static vfloat share_within_radius(const light_brush *b, int row, int x, vfloat square)
{
    const tl_foot_light *foot = b->style->foot;
    const offset at = {ramp_in_row(b, foot->aside, row, x),
                       vf_max(ramp_in_row(b, foot->rise, row, x), vf_splat(0))};
    const slant s = slant_of(dot(at, (float)foot->aside.per_column, (float)foot->rise.per_column),
                             dot(at, (float)foot->aside.per_row, (float)foot->rise.per_row));
    return share_above_zero(vf_plus(vf_times(square, -0.5f), 0.5f), &s);
}

/* The square of the distance to a pixel of something upright. */
static inline vfloat upright_square(const light_brush *b, int row, int x)
{
    const vfloat rise = vf_max(ramp_in_row(b, b->style->foot->rise, row, x), vf_splat(0));
    return vf_add(vf_load(b->foot.squares + row * b->foot.row_stride + 2 * x), vf_mul(rise, rise));
}

/* Of any kind of light, but for its cover and its cookie. Normals take it up to 2. */
TL_FORCE_INLINE vfloat strength_at(const light_brush *b, int row, int x)
{
    const tl_falloff falloff = (tl_falloff)(b->traits & FALLOFF);
    if (b->traits & IS_UPRIGHT) {
        const vfloat square = upright_square(b, row, x);
        const vfloat strength = fall_off(square, falloff, b->style);
        if (falloff != TL_FALLOFF_SMOOTH && b->style->foot->has_rim)
            return vf_mul(strength, share_within_radius(b, row, x, square));
        /* No ellipse clips it, so a falloff that does not come to 0 is cut off here. */
        return falloff == TL_FALLOFF_NONE || falloff == TL_FALLOFF_CURVE
                   ? vf_mul(
                         strength,
                         vf_clamp(vf_times(vf_plus(square, -1), -1 / TL_ALMOST_ZERO_FLOAT), 0, 1))
                   : strength;
    }
    offset at = offset_at(b, row, x);
    if (b->traits & IS_LINE)
        at = from_line(at, b->style);
    const vfloat squared = squared_length(at);
    vfloat strength = fall_off(squared, falloff, b->style);
    if (b->traits & IS_SPOT) {
        const offset ahead =
            b->traits & HAS_FRONT ? from_front(offset_at(b, row, x), b->style) : at;
        strength = vf_mul(strength, within_cone(ahead, squared_length(ahead), b->style));
    }
    if (b->traits & SHADES_NORMALS)
        strength = vf_mul(strength, on_slope(at, normals_at(b, row, x), b->pitch, b->style));
    return strength;
}

/* An upright's shares need no mixing between rows. They stand for its cover, so fences take from
 * them. */
TL_FORCE_INLINE vword read_share(const light_brush *b, const cookie_row *cookie, int row, int x,
                                 int channel)
{
    const int at = channel * b->cookie.channel_stride + x;
    return b->traits & IS_UPRIGHT ? past_fences(b, row, x, vw_load(cookie->upper + at))
                                  : read_cookie(cookie, at);
}

/* ---- In 16 bits ---- */

/* With normals, a whole word stands for 2. The other two arguments are the tables' for the row. */
TL_FORCE_INLINE vword quick_strength(const light_brush *b, int row, int x, vword first,
                                     vword second)
{
    if (b->traits & FROM_FLOATS) {
        const float whole = b->traits & SHADES_NORMALS ? WHOLE_WORD / 2.0f : WHOLE_WORD;
        return vf_to_word(vf_plus(vf_times(strength_at(b, row, x), whole), 0.5f));
    }
    vword strength = vw_splat(WHOLE_WORD);
    if ((b->traits & FALLOFF) == TL_FALLOFF_SMOOTH) {
        const vword columns = vw_load(b->first.of_column + x);
        const vword near =
            b->traits & IS_LINE
                ? nearness_to_line(vw_add(first, columns),
                                   vw_add(second, vw_load(b->second.of_column + x)), b->half_length)
                : nearness_to_point(first, columns);
        strength = vw_scale(near, near);
    } else if ((b->traits & FALLOFF) == TL_FALLOFF_CURVE) {
        strength = curve_from_table(b->curve, vf_sqrt(squared_length(offset_at(b, row, x))));
    }
    if (b->traits & IS_SPOT)
        strength = vw_scale(strength, within_narrow_cone(offset_at(b, row, x), b->style));
    if (b->traits & SHADES_NORMALS)
        strength = vw_scale(strength, slope_from_tables(second, vw_load(b->second.of_column + x),
                                                        normals_at(b, row, x), b->pitch));
    return strength;
}

/* As vw_scale; or rounded up just if the fraction and the dither come to a whole. */
TL_FORCE_INLINE vword scale_level(const light_brush *b, vword strength, vword level)
{
    if (!(b->traits & IS_DITHERED))
        return vw_scale(strength, level);
    const vword twice = vw_add(level, level), fraction = vw_mul(strength, twice);
    return vw_add(vw_mul_high(strength, twice), vw_top_bit(vw_mean(fraction, b->carry)));
}

TL_FORCE_INLINE void quick_span(void *context, int row, int left, int right,
                                const span_shares *shares)
{
    const light_brush *b = context;
    const int pitch = b->pitch, stride = b->cookie.channel_stride;
    uint16_t *red = b->light + row * 3 * pitch;
    const bool has_cookie = b->traits & HAS_COOKIE;
    const cookie_row cookie = has_cookie ? find_cookie_row(&b->cookie, row) : (cookie_row){0};
    const vword first = vw_splat(b->first.of_row[row]), second = vw_splat(b->second.of_row[row]);
    cursor at = start_span(left, right);
    do {
        vword strength = covered_part(&at, shares, quick_strength(b, row, at.x, first, second));
        const vword cover = b->traits & IS_COVERED ? read_cover(b, row, at.x) : strength;
        if (b->traits & IS_COVERED && !(b->traits & IS_TINTED))
            strength = vw_scale(strength, cover);
        if (b->traits & HAS_SILHOUETTES)
            strength = vw_scale(strength, vw_load(b->passed + row * pitch + at.x));
        rgb tinted = {strength, strength, strength};
        if (has_cookie)
            tinted.r = tinted.g = tinted.b =
                vw_scale(strength, read_share(b, &cookie, row, at.x, 0));
        if (has_cookie && stride) {
            tinted.g = vw_scale(strength, read_share(b, &cookie, row, at.x, 1));
            tinted.b = vw_scale(strength, read_share(b, &cookie, row, at.x, 2));
        }
        if (b->traits & IS_TINTED)
            tinted = (rgb){vw_scale(tinted.r, past_glass(b, row, at.x, 0, cover)),
                           vw_scale(tinted.g, past_glass(b, row, at.x, 1, cover)),
                           vw_scale(tinted.b, past_glass(b, row, at.x, 2, cover))};
        rgb added = {scale_level(b, tinted.r, b->level.r), scale_level(b, tinted.g, b->level.g),
                     scale_level(b, tinted.b, b->level.b)};
        if (b->traits & SHADES_NORMALS)
            added =
                (rgb){vw_add(added.r, added.r), vw_add(added.g, added.g), vw_add(added.b, added.b)};
        change_light(b, red + at.x, added.r);
        change_light(b, red + pitch + at.x, added.g);
        change_light(b, red + 2 * pitch + at.x, added.b);
    } while (advance(&at));
}

/* ---- In floats ---- */

static inline vfloat times_share(vfloat value, vword share)
{
    return vf_mul(value, vf_times(vw_to_float(share), 1.0f / WHOLE_WORD));
}

TL_FORCE_INLINE void exact_span(void *context, int row, int left, int right,
                                const span_shares *shares)
{
    const light_brush *b = context;
    const tl_color color = tl_color_times(b->patch->color, TL_FULL_LIGHT);
    const float levels[3] = {color.r, color.g, color.b};
    const bool has_cookie = b->traits & HAS_COOKIE;
    const cookie_row cookie = has_cookie ? find_cookie_row(&b->cookie, row) : (cookie_row){0};
    cursor at = start_span(left, right);
    do {
        vfloat strength = strength_at(b, row, at.x);
        if (shares)
            strength = times_share(strength, share_at_column(shares, at.x));
        if (b->traits & HAS_SILHOUETTES)
            strength = times_share(strength, vw_load(b->passed + row * b->pitch + at.x));
        for (int channel = 0; channel < 3; channel++) {
            vfloat amount = vf_times(strength, levels[channel]);
            if (b->traits & IS_COVERED) {
                const vword cover = read_cover(b, row, at.x);
                amount = times_share(amount, b->traits & IS_TINTED
                                                 ? past_glass(b, row, at.x, channel, cover)
                                                 : cover);
            }
            if (has_cookie)
                amount = times_share(amount, read_share(b, &cookie, row, at.x, channel));
            amount = vf_min(vf_plus(amount, b->dither), vf_splat(UINT16_MAX));
            change_light(b, b->light + (row * 3 + channel) * b->pitch + at.x,
                         inside(&at, vf_to_word(amount), vw_splat(0)));
        }
    } while (advance(&at));
}

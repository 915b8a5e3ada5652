/* Chooses the loop for a light, and sets it up for one strip. */
#pragma once

#include "raster/kernels/light_span.h"
#include "raster/kernels/limit.h"

static inline const tl_style *style_of(const tl_patch *patch)
{
    static const tl_curve no_curve;
    static const tl_style plain = {.curve = &no_curve};
    return patch->style ? patch->style : &plain;
}

TL_FORCE_INLINE void fill_tables(const light_brush *b)
{
    const tl_style *style = b->style;
    const bool has_curve = (b->traits & FALLOFF) == TL_FALLOFF_CURVE;
    const bool is_smooth = (b->traits & FALLOFF) == TL_FALLOFF_SMOOTH;
    if (has_curve || b->traits & (FROM_FLOATS | IS_SPOT))
        tabulate_runs(b->runs, &b->area);
    if (b->traits & FROM_FLOATS)
        return;
    if (has_curve) {
        tabulate_curve(b->curve, style->curve);
    } else if (is_smooth && b->traits & IS_LINE) {
        const tl_vec2 across = {style->heading.x * LINE_STEPS, style->heading.y * LINE_STEPS};
        tabulate_offsets(&b->first, &b->area, across);
        tabulate_offsets(&b->second, &b->area, (tl_vec2){-across.y, across.x});
    } else if (is_smooth) {
        tabulate_squares(&b->first, &b->area);
    }
    if (b->traits & SHADES_NORMALS)
        tabulate_tilts(&b->second, &b->area, style->per_height);
}

TL_FORCE_INLINE void paint_light_as(const tl_strip *strip, const tl_patch *patch, float dither,
                                    unsigned traits)
{
    /* A copy, so that the compiler knows that no store to the strip changes it. */
    tl_style style = *style_of(patch);
    if (traits & IS_SPOT)
        style.least_fade = tl_least_fade(patch);
    const float rounding = dither < 0 ? 0.5f : dither;
    /* The level's rounding is dithered too, by a sequence that does not keep step with the other.
     */
    const float spun = rounding * 89, lift = (spun - (float)(int)spun - 0.5f) / TL_FULL_LIGHT;
    uint16_t of_rows[2][TL_STRIP_ROWS] = {{0}};
    curve_table curve; /* Too large to clear whole. */
    curve.count = 0;
    curve.steps = 0;
    light_brush b = {
        .level = levels_of(tl_color_sum(patch->color, (tl_color){lift, lift, lift})),
        .carry = vw_splat((uint16_t)(rounding * 65536)),
        .half_length = vw_splat((uint16_t)(TL_MIN(style.half_length, 4) * LINE_STEPS + 0.5f)),
        .traits = traits,
        .light = strip->light,
        .cover = strip->cover,
        .absorbed = strip->absorbed,
        .unhidden = strip->unhidden,
        .passed = strip->passed,
        .normals = strip->normals,
        .pitch = strip->pitch,
        .patch = patch,
        .style = &style,
        .area = {patch->left, patch->right, (float)(patch->centre.x - 0.5),
                 patch->is_round ? (float)(1 / patch->radius.x) : 0, strip->limits.down},
        .first = {strip->spare, of_rows[0]},
        .second = {strip->spare + strip->pitch, of_rows[1]},
        .curve = &curve,
        .runs = strip->spare + 2 * strip->pitch,
        .dither = rounding,
    };
    tl_limits covered;
    const tl_limits *limits = &strip->limits;
    if (traits & IS_COVERED) {
        covered = within_cover(strip);
        limits = &covered;
    }
    if (traits & IS_UPRIGHT) {
        b.foot = lay_foot(strip, patch);
        b.cookie = b.foot.shares;
        b.top = strip->top;
        if (!(traits & FROM_FLOATS))
            tabulate_foot(&b.first, patch, &b.foot, strip->top);
    } else {
        if (traits & HAS_COOKIE)
            b.cookie = lay_cookie(strip, patch, limits);
        fill_tables(&b);
    }
    if (traits & ALL_IN_FLOATS)
        scan_to_add(strip, patch, limits, NULL, exact_span, &b);
    else
        scan_to_add(strip, patch, limits, NULL, quick_span, &b);
}

static inline bool is_beyond_words(const tl_patch *patch)
{
    return tl_brightest(patch->color) >= 1.999f;
}

/* Whether it is an ordinary light on a sharp rectangle of something upright, as most are. */
static inline bool is_plain_on_upright(const tl_strip *strip, const tl_patch *patch, float dither)
{
    const tl_foot_light *foot = style_of(patch)->foot;
    return foot && patch->falloff == TL_FALLOFF_SMOOTH && dither < 0 && !patch->darkens &&
           !strip->has_fences && !patch->is_smooth && is_rectangle(patch) &&
           !foot->channel_stride && foot_fits_tables(foot) && !is_beyond_words(patch);
}

/* Gives just what paint_light would. These are many and small, so it goes down their columns. */
TL_FORCE_INLINE void paint_plain_on_upright(const tl_strip *strip, const tl_patch *patch,
                                            bool has_silhouettes)
{
    const tl_trapezoid *t = patch->trapezoids;
    const int left = (int)tl_clamp(t->left + 0.5, patch->left, patch->right);
    const int right = (int)tl_clamp(t->right + 0.5, patch->left, patch->right);
    const ptrdiff_t first = TL_MAX(t->top - strip->top, 0), pitch = strip->pitch;
    const ptrdiff_t stop = TL_MIN(t->bottom - strip->top, strip->rows);
    const laid_foot foot = lay_foot(strip, patch);
    uint16_t of_rows[TL_STRIP_ROWS];
    const table squares = {strip->spare, of_rows};
    tabulate_foot(&squares, patch, &foot, strip->top);
    const rgb level = levels_of(patch->color);
    uint16_t *const lines = strip->light;
    const uint16_t *const passed = strip->passed;
    for (cursor at = start_span(left, right); left < right && at.x < right; advance(&at)) {
        /* Both are masked, or memory checkers would see unset bytes in the light. */
        const vword columns = inside(&at, vw_load(squares.of_column + at.x), vw_splat(0));
        const vword share = inside(&at, vw_load(foot.shares.lines + at.x), vw_splat(0));
        for (ptrdiff_t row = first; row < stop; row++) {
            const vword near = nearness_to_point(vw_splat(of_rows[row]), columns);
            vword strength = vw_scale(near, near);
            if (has_silhouettes)
                strength = vw_scale(strength, vw_load(passed + row * pitch + at.x));
            strength = vw_scale(strength, share);
            uint16_t *red = lines + 3 * row * pitch + at.x;
            const rgb old = load_light(red, (int)pitch);
            store_light(red, (int)pitch,
                        (rgb){vw_add_saturated(old.r, vw_scale(strength, level.r)),
                              vw_add_saturated(old.g, vw_scale(strength, level.g)),
                              vw_add_saturated(old.b, vw_scale(strength, level.b))});
        }
    }
}

static inline bool fits_tables(unsigned traits, const tl_style *style)
{
    const unsigned falloff = traits & FALLOFF;
    if (traits & IS_UPRIGHT)
        return falloff == TL_FALLOFF_SMOOTH && foot_fits_tables(style->foot);
    if (falloff == TL_FALLOFF_LINEAR || falloff == TL_FALLOFF_INVERSE_SQUARE)
        return false;
    if (traits & IS_LINE)
        return falloff != TL_FALLOFF_CURVE && !(traits & (IS_SPOT | SHADES_NORMALS)) &&
               style->half_length <= LONGEST_TABLED_HALF_LINE;
    return (!(traits & IS_SPOT) || fabsf(style->fade_tangent) <= NARROW_FADE_TANGENT) &&
           (!(traits & SHADES_NORMALS) || style->per_height <= MOST_TABLED_PER_HEIGHT);
}

static inline unsigned traits_of(const tl_patch *patch, float dither)
{
    const tl_style *style = style_of(patch);
    unsigned traits = patch->falloff | (patch->is_covered ? IS_COVERED : 0u) |
                      (dither >= 0 ? IS_DITHERED : 0u) | (patch->darkens ? DARKENS : 0u);
    if (style->foot)
        traits |= IS_UPRIGHT | HAS_COOKIE;
    else if (patch->style)
        traits |= (style->half_length > 0 ? IS_LINE : 0u) | (style->is_spot ? IS_SPOT : 0u) |
                  (style->per_height > 0 ? SHADES_NORMALS : 0u) | (style->cookie ? HAS_COOKIE : 0u);
    if (traits & IS_SPOT) {
        const unsigned rim = tl_rim_of(patch);
        traits = rim & TL_RIM_CONE ? traits & ~(unsigned)IS_SPOT
                                   : traits | (rim & TL_RIM_FRONT ? HAS_FRONT : 0u);
    }
    if (is_beyond_words(patch))
        return traits | ALL_IN_FLOATS | FROM_FLOATS;
    return fits_tables(traits, style) ? traits : traits | FROM_FLOATS;
}

/* The compiler sees these traits as constants; the `left_open` ones are still tested in the loop.
 */
#define PAINT_AS(known, left_open)                                                                 \
    do {                                                                                           \
        if ((traits & ~(unsigned)(left_open)) == (unsigned)(known)) {                              \
            paint_light_as(strip, patch, dither, (unsigned)(known) | (traits & (left_open)));      \
            return;                                                                                \
        }                                                                                          \
    } while (0)

static void paint_light(const tl_strip *strip, const tl_patch *patch, float dither)
{
    const unsigned traits =
        traits_of(patch, dither) | (strip->has_silhouettes ? HAS_SILHOUETTES : 0u) |
        (strip->has_tints ? IS_TINTED : 0u) | (strip->has_fences ? IS_FENCED : 0u);
    const unsigned cheap = IS_COVERED | IS_TINTED | IS_FENCED | IS_DITHERED | HAS_SILHOUETTES;
    PAINT_AS(TL_FALLOFF_SMOOTH, 0);
    PAINT_AS(TL_FALLOFF_SMOOTH | IS_DITHERED, 0);
    PAINT_AS(TL_FALLOFF_SMOOTH | HAS_SILHOUETTES, 0);
    PAINT_AS(TL_FALLOFF_SMOOTH | IS_COVERED, 0);
    PAINT_AS(TL_FALLOFF_SMOOTH | IS_COVERED | HAS_SILHOUETTES, 0);
    PAINT_AS(TL_FALLOFF_SMOOTH | HAS_SILHOUETTES | IS_DITHERED, 0);
    PAINT_AS(TL_FALLOFF_SMOOTH | IS_COVERED, cheap);
    PAINT_AS(TL_FALLOFF_SMOOTH | IS_UPRIGHT | HAS_COOKIE,
             IS_FENCED | IS_DITHERED | HAS_SILHOUETTES);
    PAINT_AS(TL_FALLOFF_SMOOTH | IS_LINE, cheap);
    PAINT_AS(TL_FALLOFF_SMOOTH | IS_SPOT, cheap);
    PAINT_AS(TL_FALLOFF_SMOOTH | IS_SPOT | FROM_FLOATS, cheap);
    PAINT_AS(TL_FALLOFF_SMOOTH | SHADES_NORMALS, cheap);
    PAINT_AS(TL_FALLOFF_SMOOTH | HAS_COOKIE, cheap);
    PAINT_AS(TL_FALLOFF_SMOOTH | FROM_FLOATS | ALL_IN_FLOATS, cheap);
    PAINT_AS(TL_FALLOFF_SMOOTH | IS_UPRIGHT | HAS_COOKIE | FROM_FLOATS,
             IS_DITHERED | HAS_SILHOUETTES);
    PAINT_AS(TL_FALLOFF_LINEAR | FROM_FLOATS, cheap);
    PAINT_AS(TL_FALLOFF_INVERSE_SQUARE | FROM_FLOATS, cheap);
    paint_light_as(strip, patch, dither, traits);
}

/* Turns a strip's summed light into what the look asks for. */
#pragma once

#include "raster/kernels/flat.h"

typedef struct color_vector {
    vfloat of[3];
} color_vector;

static inline vfloat brightest(color_vector c)
{
    return vf_max(vf_max(c.of[0], c.of[1]), vf_max(c.of[2], vf_splat(1)));
}

/* It scales the three channels alike, so the hue stays. */
static inline color_vector step_into_bands(color_vector c, const float ambient[3], int bands)
{
    color_vector above;
    for (int i = 0; i < 3; i++)
        above.of[i] = vf_max(vf_plus(c.of[i], -ambient[i]), vf_splat(0));
    const vfloat steps = vf_times(brightest(above), (float)bands / TL_FULL_LIGHT);
    const vfloat change = vf_plus(vf_div(vw_to_float(vf_to_word(vf_plus(steps, 0.5f))), steps), -1);
    for (int i = 0; i < 3; i++)
        c.of[i] = vf_add(c.of[i], vf_mul(above.of[i], change));
    return c;
}

/* What a level loses as it eases from the knee toward a limit that is `room` above it. */
static inline vfloat lost_in_easing(vfloat level, float knee, float room)
{
    const vfloat over = vf_max(vf_plus(level, -knee), vf_splat(0));
    return vf_div(vf_mul(over, over), vf_plus(over, room));
}

/*
 * Eases the largest and the smallest channel, and keeps the third's place between them, which is
 * the hue. A look that clips eases only the largest, and scales the others with it.
 */
static inline color_vector roll_off(color_vector c, float knee, float room, bool clips)
{
    const vfloat most = brightest(c);
    const vfloat least = clips ? vf_splat(0) : vf_min(vf_min(c.of[0], c.of[1]), c.of[2]);
    const vfloat lost_by_all = lost_in_easing(least, knee, room);
    const vfloat lost_of_rest = vf_div(vf_sub(lost_in_easing(most, knee, room), lost_by_all),
                                       vf_max(vf_sub(most, least), vf_splat(1)));
    for (int i = 0; i < 3; i++)
        c.of[i] =
            vf_sub(vf_sub(c.of[i], lost_by_all), vf_mul(vf_sub(c.of[i], least), lost_of_rest));
    return c;
}

static void tone(const tl_strip *strip, const tl_look *look, tl_color ambient)
{
    const float limit = (1 + look->overbright) * TL_FULL_LIGHT, room = limit * look->roll_off;
    const tl_color level = tl_color_times(ambient, TL_FULL_LIGHT);
    const float floor_levels[3] = {level.r, level.g, level.b};
    const int bands = look->bands, pitch = strip->pitch;
    const vword knee = vw_splat((uint16_t)(limit - room));
    for (int row = 0; row < strip->rows; row++) {
        uint16_t *red = tl_strip_line(strip, row, 0);
        for (int x = 0; x < strip->width; x += LANES) {
            const vword most = largest_channel(load_light(red + x, pitch));
            if (!bands && !vw_any(vw_sub_saturated(most, knee)))
                continue;
            color_vector c;
            for (int i = 0; i < 3; i++)
                c.of[i] = vw_to_float(vw_load(red + i * pitch + x));
            if (bands)
                c = step_into_bands(c, floor_levels, bands);
            if (room > 0)
                c = roll_off(c, limit - room, room, look->overflow == TL_OVERFLOW_CLIP);
            for (int i = 0; i < 3; i++)
                vw_store(red + i * pitch + x,
                         vf_to_word(vf_clamp(vf_plus(c.of[i], 0.5f), 0, UINT16_MAX)));
        }
    }
}

/* An 8 x 8 Bayer matrix, 0 to 63. */
static int bayer(int x, int y)
{
    int rank = 0;
    for (int bit = 0; bit < 3; bit++)
        rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return rank;
}

static inline vword dithered(vword light, vword pattern, int step, uint16_t limit)
{
    const vword moved =
        vw_sub_saturated(vw_add_saturated(light, pattern), vw_splat((uint16_t)(step / 2)));
    return vw_where_less(light, vw_splat(limit), vw_min(moved, vw_splat(limit)), light);
}

/* Moves each pixel by less than half of an output `step`, and leaves those at the limit there. */
static void add_dither(const tl_strip *strip, tl_limit limit, int step)
{
    const int pitch = strip->pitch;
    for (int row = 0; row < strip->rows; row++) {
        uint16_t pattern[TL_MAX_LANES], *red = tl_strip_line(strip, row, 0);
        for (int x = 0; x < TL_MAX_LANES; x++)
            pattern[x] = (uint16_t)(bayer(x, strip->top + row) * step / 64);
        for (int x = 0; x < strip->width; x += LANES) {
            const rgb light = load_limited(red + x, pitch, limit);
            const vword own = vw_load(pattern + x % TL_MAX_LANES);
            store_light(red + x, pitch,
                        (rgb){dithered(light.r, own, step, limit.level),
                              dithered(light.g, own, step, limit.level),
                              dithered(light.b, own, step, limit.level)});
        }
    }
}

typedef vword combining_fn(vword light, vword other);

TL_FORCE_INLINE void combine_planes(const tl_strip *strip, tl_limit limit, combining_fn *combine)
{
    const int pitch = strip->pitch, width = strip->width;
    for (int row = 0; row < strip->rows; row++) {
        uint16_t *red = tl_strip_line(strip, row, 0);
        const uint16_t *other_red = strip->other + 3 * row * pitch;
        for (int x = 0; x < width; x += LANES) {
            const rgb light = load_limited(red + x, pitch, limit),
                      other = load_limited(other_red + x, pitch, limit);
            store_light(red + x, pitch,
                        (rgb){combine(light.r, other.r), combine(light.g, other.g),
                              combine(light.b, other.b)});
        }
    }
}

TL_FORCE_INLINE vword ratio_of(vword light, vword other)
{
    /* The half makes black over black 1. */
    const vfloat share =
        vf_div(vf_plus(vw_to_float(light), 0.5f), vf_plus(vw_to_float(other), 0.5f));
    return vf_to_word(vf_plus(vf_times(vf_min(share, vf_splat(1)), TL_FULL_LIGHT), 0.5f));
}

static void divide(const tl_strip *strip, tl_limit limit)
{
    combine_planes(strip, limit, ratio_of);
}

TL_FORCE_INLINE vword brighter_of(vword light, vword other)
{
    return vw_max(light, other);
}

static void brighten(const tl_strip *strip, tl_limit limit)
{
    combine_planes(strip, limit, brighter_of);
}

static void see_lit(const tl_strip *strip, uint16_t least)
{
    const int fade = TL_MAX(least / 8, 1);
    const vword start = vw_splat((uint16_t)(least - fade)), span = vw_splat((uint16_t)fade);
    const vfloat per_level = vf_splat((float)WHOLE_WORD / (float)fade);
    for (int row = 0; row < strip->rows; row++) {
        const int pitch = strip->pitch;
        const uint16_t *red = tl_strip_line(strip, row, 0);
        uint16_t *sight = strip->other + 3 * row * pitch;
        for (int x = 0; x < strip->width; x += LANES) {
            const vword brightest = largest_channel(load_light(red + x, pitch));
            const vword above = vw_min(vw_sub_saturated(brightest, start), span);
            const vword lit = vf_to_word(vf_mul(vw_to_float(above), per_level));
            const vword if_lit = vw_min(vw_load(sight + 2 * pitch + x), vw_splat(TL_FULL_LIGHT));
            vw_store(sight + x, vw_add_saturated(vw_load(sight + x), vw_scale(if_lit, lit)));
        }
    }
}

static inline vword hidden(vword light, vword remembered, vword seen, vword fog)
{
    return vw_add(share_of_light(vw_max(light, remembered), seen), vw_scale(remembered, fog));
}

static void hide(const tl_strip *strip, tl_color remembered, tl_limit limit)
{
    const rgb level = levels_of(remembered);
    const vword full = vw_splat(TL_FULL_LIGHT);
    for (int row = 0; row < strip->rows; row++) {
        uint16_t *red = tl_strip_line(strip, row, 0);
        const uint16_t *sight = strip->other + 3 * row * strip->pitch;
        for (int x = 0; x < strip->width; x += LANES) {
            const vword seen = vw_min(vw_load(sight + x), full), unseen = vw_sub(full, seen);
            const vword known = vw_min(vw_load(sight + strip->pitch + x), full);
            const vword whole = vw_splat(WHOLE_WORD);
            const vword fog = vw_scale(vw_min(vw_add(unseen, unseen), whole),
                                       vw_min(vw_add(known, known), whole));
            const rgb light = load_limited(red + x, strip->pitch, limit);
            store_light(red + x, strip->pitch,
                        (rgb){hidden(light.r, level.r, seen, fog),
                              hidden(light.g, level.g, seen, fog),
                              hidden(light.b, level.b, seen, fog)});
        }
    }
}

/* Brings light that is above the limit down to it. */
#pragma once

#include "raster/kernels/cursor.h"

static inline rgb load_light(const uint16_t *red, int pitch)
{
    return (rgb){vw_load(red), vw_load(red + pitch), vw_load(red + 2 * pitch)};
}

static inline void store_light(uint16_t *red, int pitch, rgb light)
{
    vw_store(red, light.r);
    vw_store(red + pitch, light.g);
    vw_store(red + 2 * pitch, light.b);
}

static inline vword largest_channel(rgb light)
{
    return vw_max(vw_max(light.r, light.g), light.b);
}

/* Out of the largest word. A layer may have a quicker way to the very same bits. */
static inline vword fraction_of(vword part, vword whole)
{
#ifdef vw_fraction
    return vw_fraction(part, whole);
#else
    return vf_to_word(vf_div(vf_times(vw_to_float(part), UINT16_MAX), vw_to_float(whole)));
#endif
}

/*
 * Draws the channels toward the smallest, all by the same share, until the largest is at the limit.
 * That keeps the hue. The share is rounded down, so they may end a level or two high.
 */
TL_FORCE_INLINE rgb drawn_together(rgb light, vword limit)
{
    const vword excess = vw_sub_saturated(largest_channel(light), limit);
    const vword least = vw_min(vw_min(light.r, light.g), vw_min(light.b, limit));
    const vword spread = vw_max(vw_sub(largest_channel(light), least), vw_splat(1));
    const vword lost = fraction_of(excess, spread);
    return (rgb){vw_sub(light.r, vw_mul_high(vw_sub(light.r, least), lost)),
                 vw_sub(light.g, vw_mul_high(vw_sub(light.g, least), lost)),
                 vw_sub(light.b, vw_mul_high(vw_sub(light.b, least), lost))};
}

/* Lanes that are within the limit stay exactly as they are, so applying it twice is harmless. */
TL_FORCE_INLINE rgb limited(rgb light, tl_limit limit)
{
    const vword level = vw_splat(limit.level);
    if (!vw_any(vw_sub_saturated(largest_channel(light), level)))
        return light;
    if (!limit.clips)
        light = drawn_together(light, vw_splat((uint16_t)(limit.level + limit.shortfall)));
    return (rgb){vw_min(light.r, level), vw_min(light.g, level), vw_min(light.b, level)};
}

TL_FORCE_INLINE rgb load_limited(const uint16_t *red, int pitch, tl_limit limit)
{
    return limited(load_light(red, pitch), limit);
}

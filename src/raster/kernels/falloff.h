/* How strong any kind of light is at each pixel of a vector, in floats. Offsets are in radii. */
#pragma once

#include "raster/kernels/cursor.h"
#include "raster/kernels/normals.h"

typedef struct offset {
    vfloat x, y;
} offset;

static inline vfloat dot(offset at, float x, float y)
{
    return vf_add(vf_times(at.x, x), vf_times(at.y, y));
}

static inline vfloat squared_length(offset at)
{
    return vf_add(vf_mul(at.x, at.x), vf_mul(at.y, at.y));
}

/* From the nearest point of a line light. */
static inline offset from_line(offset at, const tl_style *style)
{
    const tl_vec2 along = {-style->heading.y, style->heading.x};
    const vfloat nearest =
        vf_clamp(dot(at, along.x, along.y), -style->half_length, style->half_length);
    return (offset){vf_sub(at.x, vf_times(nearest, along.x)),
                    vf_sub(at.y, vf_times(nearest, along.y))};
}

/* 1 straight in front of a line light or behind it, and 0 past its ends. */
static inline vfloat is_beside_line(offset at, const tl_style *style)
{
    const vfloat along = vf_abs(dot(at, -style->heading.y, style->heading.x));
    return vf_clamp(vf_times(vf_plus(along, -style->half_length), -1 / TL_ALMOST_ZERO_FLOAT), 0, 1);
}

/* As from_line, but what is behind it is moved up to its front, for the pixels that straddle it. */
static inline offset from_front(offset at, const tl_style *style)
{
    const tl_vec2 heading = style->heading;
    const vfloat behind = vf_sub(vf_splat(style->least_fade / 8), dot(at, heading.x, heading.y));
    const vfloat move = vf_mul(vf_max(behind, vf_splat(0)), is_beside_line(at, style));
    at = from_line(at, style);
    return (offset){vf_add(at.x, vf_times(move, heading.x)),
                    vf_add(at.y, vf_times(move, heading.y))};
}

/* A sum of ramps, since a table cannot be looked up in every instruction set. */
static inline vfloat follow_curve(vfloat distance, const tl_curve *curve)
{
    const vfloat place = vf_times(distance, (float)(curve->count - 1));
    vfloat value = vf_splat(curve->values[0]);
    for (int i = 1; i < curve->count; i++)
        if (curve->values[i] != curve->values[i - 1])
            value = vf_add(value, vf_times(vf_clamp(vf_plus(place, (float)(1 - i)), 0, 1),
                                           curve->values[i] - curve->values[i - 1]));
    return vf_max(value, vf_splat(0));
}

static inline vfloat fall_off(vfloat distance_squared, tl_falloff kind, const tl_style *style)
{
    const vfloat one = vf_splat(1), squared = vf_min(distance_squared, one);
    const vfloat near = vf_sub(one, squared);
    switch (kind) {
    case TL_FALLOFF_SMOOTH:
        return vf_mul(near, near);
    case TL_FALLOFF_LINEAR:
        return vf_sub(one, vf_sqrt(squared));
    case TL_FALLOFF_INVERSE_SQUARE:
        return vf_div(near, vf_plus(vf_times(squared, 24), 1));
    case TL_FALLOFF_CURVE:
        return follow_curve(vf_sqrt(squared), style->curve);
    case TL_FALLOFF_NONE:
        break;
    }
    return one;
}

/* Turned so that x lies along the middle of the nearer side's fade, and y leads out of the cone. */
static inline offset from_fade(offset at, const tl_style *style)
{
    const tl_vec2 heading = style->heading, middle = style->fade_middle;
    const offset folded = {dot(at, heading.x, heading.y), vf_abs(dot(at, -heading.y, heading.x))};
    return (offset){dot(folded, middle.x, middle.y), dot(folded, -middle.y, middle.x)};
}

/* Half the angle, or its tangent, to which a fade may widen and still keep to its own side. */
static inline float widest_fade(const tl_style *style)
{
    return TL_MAX(style->fade_middle.y, TL_ALMOST_ZERO_FLOAT);
}

/* A smooth step across the fade, by angle. */
static inline vfloat within_cone(offset at, vfloat distance_squared, const tl_style *style)
{
    at = from_fade(at, style);
    const vfloat distance = vf_sqrt(distance_squared);
    const vfloat toward = vf_max(vf_add(distance, at.x), vf_splat(TL_ALMOST_ZERO_FLOAT));
    vfloat per_fade = vf_splat(style->per_fade);
    if (style->least_fade > 0)
        per_fade = vf_min(per_fade, vf_max(vf_times(distance, 0.5f / style->least_fade),
                                           vf_splat(0.5f / widest_fade(style))));
    /* The tangent of half the angle from the fade's middle; Abramowitz and Stegun 4.4.47. */
    const vfloat z = vf_clamp(vf_div(at.y, toward), -1, 1);
    const vfloat zz = vf_mul(z, z);
    vfloat series = vf_plus(vf_times(zz, 0.0208351f), -0.0851330f);
    series = vf_plus(vf_mul(series, zz), 0.1801410f);
    series = vf_plus(vf_mul(series, zz), -0.3302995f);
    series = vf_plus(vf_mul(series, zz), 0.9998660f);
    const vfloat share =
        vf_clamp(vf_plus(vf_mul(vf_mul(series, z), vf_times(per_fade, -2)), 0.5f), 0, 1);
    return vf_mul(vf_mul(share, share), vf_plus(vf_times(share, -2), 3));
}

/* Up to here, which is a fade of 40 degrees, the next is within 0.0003 of that. */
#define NARROW_FADE_TANGENT 0.364f

/* The step and the arc tangent as one polynomial, with no root. The result is in words. */
static inline vword within_narrow_cone(offset at, const tl_style *style)
{
    const float squared = style->fade_tangent * style->fade_tangent;
    const float bend = squared * (1.0f / 3 - 0.14f * squared) * WHOLE_WORD;
    at = from_fade(at, style);
    const vfloat least = vf_min(vf_times(at.x, widest_fade(style)), vf_splat(style->least_fade));
    const vfloat edge = vf_max(vf_max(vf_times(at.x, style->fade_tangent), least),
                               vf_splat(TL_ALMOST_ZERO_FLOAT * TL_ALMOST_ZERO_FLOAT));
    const vfloat t = vf_clamp(vf_div(at.y, edge), -1, 1), tt = vf_mul(t, t);
    const vfloat series =
        vf_plus(vf_mul(vf_plus(vf_times(tt, -0.75f * bend), 0.25f * WHOLE_WORD + 1.5f * bend), tt),
                -0.75f * (WHOLE_WORD + bend));
    return vf_to_word(vf_plus(vf_mul(series, t), WHOLE_WORD / 2.0f + 0.5f));
}

static inline vfloat signed_to_float(vword value)
{
    return vf_plus(vw_to_float(vw_add(value, vw_splat(32768))), -32768);
}

/* Lambert's law, over what flat ground gets, so that a flat normal changes nothing. */
static inline vfloat on_slope(offset at, const uint16_t *normals, int pitch, const tl_style *style)
{
    const vfloat right = signed_to_float(vw_load(normals));
    const vfloat up = signed_to_float(vw_load(normals + pitch));
    const vfloat out = vf_plus(vw_to_float(vw_load(normals + 2 * pitch)), -OUT_ZERO);
    const vfloat tilt = vf_times(vf_sub(vf_mul(up, at.y), vf_mul(right, at.x)),
                                 style->per_height * (OUT_STEPS / 256));
    return vf_clamp(vf_times(vf_add(out, tilt), 1 / (127 * OUT_STEPS)), 0, 2);
}

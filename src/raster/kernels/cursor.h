/* Steps along a span a vector at a time. */
#pragma once

#include "raster/kernels.h"
#include "raster/spans.h"

#ifndef TL_KERNELS
#define TL_KERNELS plain
#define TL_VECTOR_LAYER "raster/vector/plain.h"
#endif
#include TL_VECTOR_LAYER

#define WHOLE_WORD 32767 /* the most that vw_scale takes; as a fraction it stands for 1 */

#define COUNT_8(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
#define COUNT_32 COUNT_8(0), COUNT_8(8), COUNT_8(16), COUNT_8(24)
static const uint16_t lane_words[TL_MAX_LANES] = {COUNT_32};
static const float lane_floats[TL_MAX_LANES] = {COUNT_32};

/*
 * A span is painted in whole, aligned vectors, with the lanes outside it masked off. That leaves
 * no head or tail to branch on, and no store that a later load only partly overlaps.
 */
typedef struct cursor {
    int x, right;
    vword offsets, width; /* a lane is inside if its offset is less than the width */
} cursor;

static inline cursor start_span(int left, int right)
{
    const int x = left & -LANES;
    return (cursor){x, right, vw_add(vw_load(lane_words), vw_splat((uint16_t)(x - left))),
                    vw_splat((uint16_t)(right - left))};
}

static inline bool advance(cursor *at)
{
    at->x += LANES;
    at->offsets = vw_add(at->offsets, vw_splat(LANES));
    return at->x < at->right;
}

static inline vword inside(const cursor *at, vword value, vword outside)
{
    return vw_where_less(at->offsets, at->width, value, outside);
}

/* Each lane's column, less `origin`. */
static inline vfloat columns_from(int x, float origin)
{
    return vf_sub(vf_add(vf_load(lane_floats), vf_splat((float)x)), vf_splat(origin));
}

static inline vfloat vf_times(vfloat a, float b)
{
    return vf_mul(a, vf_splat(b));
}

static inline vfloat vf_plus(vfloat a, float b)
{
    return vf_add(a, vf_splat(b));
}

static inline vfloat vf_clamp(vfloat value, float low, float high)
{
    return vf_min(vf_max(value, vf_splat(low)), vf_splat(high));
}

typedef struct rgb {
    vword r, g, b;
} rgb;

static inline vword level_of(float channel)
{
    return vw_splat((uint16_t)tl_clamp(channel * TL_FULL_LIGHT + 0.5f, 0, UINT16_MAX));
}

static inline rgb levels_of(tl_color color)
{
    return (rgb){level_of(color.r), level_of(color.g), level_of(color.b)};
}

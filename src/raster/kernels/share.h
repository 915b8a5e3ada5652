/* The exact share of a pixel's square that lies on one side of a straight edge. */
#pragma once

#include "raster/kernels/cursor.h"

/*
 * The edge drifts `drift` pixels across the row, and starts `past` pixels before the centre. The
 * share is a ramp whose two bends are each rounded over one pixel.
 */
TL_FORCE_INLINE vfloat share_past_edge(vfloat past, vfloat drift, vfloat per_drift)
{
    const vfloat half = vf_splat(0.5f), zero = vf_splat(0);
    const vfloat first = vf_max(vf_sub(half, vf_abs(past)), zero);
    const vfloat second = vf_max(vf_sub(half, vf_abs(vf_sub(past, drift))), zero);
    const vfloat bends = vf_mul(vf_mul(vf_sub(first, second), vf_add(first, second)), half);
    return vf_clamp(vf_mul(vf_add(vf_min(vf_max(past, zero), drift), bends), per_drift), 0, 1);
}

/* How a number changes from one pixel to the next, which gives its edge's direction. */
typedef struct slant {
    vfloat per_steepest; /* one over the larger change */
    vfloat drift, per_drift;
} slant;

TL_FORCE_INLINE slant slant_of(vfloat per_column, vfloat per_row)
{
    const vfloat across = vf_abs(per_column), down = vf_abs(per_row), one = vf_splat(1);
    const vfloat per_steepest =
        vf_div(one, vf_max(vf_max(across, down), vf_splat(TL_ALMOST_ZERO_FLOAT)));
    const vfloat drift =
        vf_max(vf_mul(vf_min(across, down), per_steepest), vf_splat(TL_LEAST_DRIFT_PIXELS));
    return (slant){per_steepest, drift, vf_div(one, drift)};
}

/* The share in which that number is above 0, given its value at the centre. */
TL_FORCE_INLINE vfloat share_above_zero(vfloat value, const slant *s)
{
    return share_past_edge(vf_add(vf_mul(value, s->per_steepest), vf_times(s->drift, 0.5f)),
                           s->drift, s->per_drift);
}

/* The share in which it is between minus `half` and `half`. */
TL_FORCE_INLINE vfloat share_within(vfloat value, float half, const slant *s)
{
    return vf_sub(share_above_zero(vf_plus(value, half), s),
                  share_above_zero(vf_plus(value, -half), s));
}

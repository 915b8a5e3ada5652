/*
 * Floats for any SIMD layer. As many floats as words fill two registers, so the layer gives one
 * register's type as `vhalf` and its operations as HALF(name).
 */
#pragma once

typedef struct vfloat {
    vhalf low, high;
} vfloat;

static inline vfloat vf_splat(float value)
{
    return (vfloat){HALF(splat)(value), HALF(splat)(value)};
}

static inline vfloat vf_load(const float *from)
{
    return (vfloat){HALF(load)(from), HALF(load)(from + LANES / 2)};
}

static inline vfloat vf_add(vfloat a, vfloat b)
{
    return (vfloat){HALF(add)(a.low, b.low), HALF(add)(a.high, b.high)};
}

static inline vfloat vf_sub(vfloat a, vfloat b)
{
    return (vfloat){HALF(sub)(a.low, b.low), HALF(sub)(a.high, b.high)};
}

static inline vfloat vf_mul(vfloat a, vfloat b)
{
    return (vfloat){HALF(mul)(a.low, b.low), HALF(mul)(a.high, b.high)};
}

static inline vfloat vf_min(vfloat a, vfloat b)
{
    return (vfloat){HALF(min)(a.low, b.low), HALF(min)(a.high, b.high)};
}

static inline vfloat vf_sqrt(vfloat value)
{
    return (vfloat){HALF(sqrt)(value.low), HALF(sqrt)(value.high)};
}

static inline vword vf_to_word(vfloat value)
{
    return narrow_halves(value.low, value.high);
}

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

static inline vfloat vf_load(const void *from)
{
    const float *floats = from;
    return (vfloat){HALF(load)(floats), HALF(load)(floats + LANES / 2)};
}

static inline void vf_store(void *to, vfloat value)
{
    float *floats = to;
    HALF(store)(floats, value.low);
    HALF(store)(floats + LANES / 2, value.high);
}

#define DEFINE_ON_HALVES(name)                                                                     \
    static inline vfloat vf_##name(vfloat a, vfloat b)                                             \
    {                                                                                              \
        return (vfloat){HALF(name)(a.low, b.low), HALF(name)(a.high, b.high)};                     \
    }

DEFINE_ON_HALVES(add)
DEFINE_ON_HALVES(sub)
DEFINE_ON_HALVES(mul)
DEFINE_ON_HALVES(div)
DEFINE_ON_HALVES(min)
DEFINE_ON_HALVES(max)

static inline vfloat vf_abs(vfloat value)
{
    return (vfloat){HALF(abs)(value.low), HALF(abs)(value.high)};
}

static inline vfloat vf_sqrt(vfloat value)
{
    return (vfloat){HALF(sqrt)(value.low), HALF(sqrt)(value.high)};
}

static inline vword vf_to_word(vfloat value)
{
    return narrow_halves(value.low, value.high);
}

static inline vfloat vw_to_float(vword value)
{
    return (vfloat){widen_half(value, false), widen_half(value, true)};
}

/* Every CPU with a SIMD layer here is little-endian. */
static inline void vw_store_pairs(uint16_t *to, vword first, vword second)
{
    vw_store_pixels((uint8_t *)to, first, second);
}

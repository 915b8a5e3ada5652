/* The vector layer for 64-bit Arm. */
#pragma once

#include <arm_neon.h>
#include <stdbool.h>

#define LANES 8

typedef uint16x8_t vword;
typedef float32x4_t vhalf;

#define vw_splat vdupq_n_u16
#define vw_mul vmulq_u16
#define vw_add vaddq_u16
#define vw_sub vsubq_u16
#define vw_mean vrhaddq_u16
#define vw_add_saturated vqaddq_u16
#define vw_sub_saturated vqsubq_u16
#define vw_min vminq_u16
#define vw_max vmaxq_u16

static inline vword vw_load(const void *from)
{
    return vreinterpretq_u16_u8(vld1q_u8(from));
}

static inline void vw_store(void *to, vword value)
{
    vst1q_u8(to, vreinterpretq_u8_u16(value));
}

static inline vword vw_scale(vword a, vword b)
{
    return vreinterpretq_u16_s16(vqrdmulhq_s16(vreinterpretq_s16_u16(a), vreinterpretq_s16_u16(b)));
}

static inline vword vw_where_less(vword a, vword b, vword yes, vword no)
{
    return vbslq_u16(vcltq_u16(a, b), yes, no);
}

static inline bool vw_any(vword value)
{
    return vmaxvq_u16(value);
}

static inline vword vw_low_byte(vword value)
{
    return vandq_u16(value, vdupq_n_u16(0xff));
}

static inline vword vw_high_byte(vword value)
{
    return vshrq_n_u16(value, 8);
}

static inline vword vw_mul_high(vword a, vword b)
{
    return vuzp2q_u16(vreinterpretq_u16_u32(vmull_u16(vget_low_u16(a), vget_low_u16(b))),
                      vreinterpretq_u16_u32(vmull_high_u16(a, b)));
}

static inline vword vw_dot(vword a, vword b, vword c, vword d)
{
    const int16x8_t p = vreinterpretq_s16_u16(a), q = vreinterpretq_s16_u16(b);
    const int16x8_t r = vreinterpretq_s16_u16(c), s = vreinterpretq_s16_u16(d);
    const int32x4_t low =
        vmlal_s16(vmull_s16(vget_low_s16(p), vget_low_s16(q)), vget_low_s16(r), vget_low_s16(s));
    const int32x4_t high = vmlal_high_s16(vmull_high_s16(p, q), r, s);
    return vreinterpretq_u16_s16(vcombine_s16(vqshrn_n_s32(low, 12), vqshrn_n_s32(high, 12)));
}

static inline vword vw_top_bit(vword value)
{
    return vshrq_n_u16(value, 15);
}

static inline vword vw_join_bytes(vword low, vword high)
{
    return vsliq_n_u16(low, high, 8);
}

static inline void vw_store_pixels(uint8_t *to, vword low, vword high)
{
    vst1q_u8(to, vreinterpretq_u8_u16(vzip1q_u16(low, high)));
    vst1q_u8(to + sizeof low, vreinterpretq_u8_u16(vzip2q_u16(low, high)));
}

static inline vword narrow_halves(vhalf low, vhalf high)
{
    return vcombine_u16(vmovn_u32(vcvtq_u32_f32(low)), vmovn_u32(vcvtq_u32_f32(high)));
}

static inline vhalf widen_half(vword value, bool high)
{
    return vcvtq_f32_u32(vmovl_u16(high ? vget_high_u16(value) : vget_low_u16(value)));
}

#define HALF(name) HALF_##name
#define HALF_splat vdupq_n_f32
#define HALF_load vld1q_f32
#define HALF_store vst1q_f32
#define HALF_add vaddq_f32
#define HALF_sub vsubq_f32
#define HALF_mul vmulq_f32
#define HALF_div vdivq_f32
#define HALF_max vmaxnmq_f32
#define HALF_min vminnmq_f32 /* as on x86, NaN and a number give the number */
#define HALF_sqrt vsqrtq_f32
#define HALF_abs vabsq_f32

#include "raster/vector/pair.h"

/* The vector layer for WebAssembly. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <wasm_simd128.h>

#define LANES 8

typedef v128_t vword;
typedef v128_t vhalf;

#define vw_load wasm_v128_load
#define vw_store wasm_v128_store
#define vw_add wasm_i16x8_add
#define vw_sub wasm_i16x8_sub
#define vw_mul wasm_i16x8_mul
#define vw_mean wasm_u16x8_avgr
#define vw_add_saturated wasm_u16x8_add_sat
#define vw_sub_saturated wasm_u16x8_sub_sat
#define vw_min wasm_u16x8_min
#define vw_max wasm_u16x8_max
#define vw_scale wasm_i16x8_q15mulr_sat
#define vw_any wasm_v128_any_true

static inline vword vw_splat(uint16_t value)
{
    return wasm_i16x8_splat((int16_t)value);
}

static inline vword vw_where_less(vword a, vword b, vword yes, vword no)
{
    return wasm_v128_bitselect(no, yes, wasm_u16x8_ge(a, b));
}

static inline vword vw_low_byte(vword value)
{
    return wasm_v128_and(value, vw_splat(0xff));
}

static inline vword vw_high_byte(vword value)
{
    return wasm_u16x8_shr(value, 8);
}

static inline vword vw_top_bit(vword value)
{
    return wasm_u16x8_shr(value, 15);
}

static inline vword vw_join_bytes(vword low, vword high)
{
    return wasm_v128_or(low, wasm_i16x8_shl(high, 8));
}

static inline vword vw_mul_high(vword a, vword b)
{
    return wasm_i16x8_shuffle(wasm_u32x4_extmul_low_u16x8(a, b), wasm_u32x4_extmul_high_u16x8(a, b),
                              1, 3, 5, 7, 9, 11, 13, 15);
}

static inline vword interleave_low(vword a, vword b)
{
    return wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

static inline vword interleave_high(vword a, vword b)
{
    return wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

static inline vword vw_dot(vword a, vword b, vword c, vword d)
{
    const v128_t low = wasm_i32x4_dot_i16x8(interleave_low(a, c), interleave_low(b, d));
    const v128_t high = wasm_i32x4_dot_i16x8(interleave_high(a, c), interleave_high(b, d));
    return wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(low, 12), wasm_i32x4_shr(high, 12));
}

static inline void vw_store_pixels(uint8_t *to, vword low, vword high)
{
    vw_store(to, interleave_low(low, high));
    vw_store(to + sizeof low, interleave_high(low, high));
}

/*
 * Adding 2^23 leaves a whole number in a float's low bits. WebAssembly's own conversion guards
 * against NaN and overflow, which takes x86 several more instructions.
 */
static inline v128_t to_low_bits(vhalf value)
{
    return wasm_f32x4_add(wasm_f32x4_floor(value), wasm_f32x4_splat(0x1p23f));
}

static inline vword narrow_halves(vhalf low, vhalf high)
{
    return wasm_i16x8_shuffle(to_low_bits(low), to_low_bits(high), 0, 2, 4, 6, 8, 10, 12, 14);
}

static inline vhalf widen_half(vword value, bool high)
{
    return wasm_f32x4_convert_i32x4(high ? wasm_u32x4_extend_high_u16x8(value)
                                         : wasm_u32x4_extend_low_u16x8(value));
}

#define HALF(name) HALF_##name
#define HALF_splat wasm_f32x4_splat
#define HALF_load wasm_v128_load
#define HALF_store wasm_v128_store
#define HALF_add wasm_f32x4_add
#define HALF_sub wasm_f32x4_sub
#define HALF_mul wasm_f32x4_mul
#define HALF_div wasm_f32x4_div
/* These give their first argument if either is NaN, and ours must give the second. */
#define HALF_max(a, b) wasm_f32x4_pmax(b, a)
#define HALF_min(a, b) wasm_f32x4_pmin(b, a)
#define HALF_sqrt wasm_f32x4_sqrt
#define HALF_abs wasm_f32x4_abs

#include "raster/vector/pair.h"

/*
 * The vector layer in plain C, one lane wide. It defines what each operation means: every other
 * layer must give the same bits.
 */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define LANES 1

typedef uint16_t vword; /* LANES 16-bit numbers */
typedef float vfloat;   /* as many floats */

static inline vword vw_splat(uint16_t value)
{
    return value;
}

static inline vword vw_load(const void *from)
{
    vword value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void vw_store(void *to, vword value)
{
    memcpy(to, &value, sizeof value);
}

/* Wraps. */
static inline vword vw_add(vword a, vword b)
{
    return (vword)(a + b);
}

static inline vword vw_sub(vword a, vword b)
{
    return (vword)(a - b);
}

/* Rounds up. */
static inline vword vw_mean(vword a, vword b)
{
    return (vword)((a + b + 1) / 2);
}

static inline vword vw_add_saturated(vword a, vword b)
{
    return (vword)(a + b > UINT16_MAX ? UINT16_MAX : a + b);
}

static inline vword vw_sub_saturated(vword a, vword b)
{
    return (vword)(a > b ? a - b : 0);
}

static inline vword vw_min(vword a, vword b)
{
    return a < b ? a : b;
}

static inline vword vw_max(vword a, vword b)
{
    return a > b ? a : b;
}

/* a * b / 32768, rounded to nearest. Both are below 32768. */
static inline vword vw_scale(vword a, vword b)
{
    return (vword)((a * b + 16384) >> 15);
}

/* `yes` in the lanes where `a` is less than `b`, unsigned; `no` in the others. */
static inline vword vw_where_less(vword a, vword b, vword yes, vword no)
{
    return a < b ? yes : no;
}

/* Whether any lane is not 0. */
static inline bool vw_any(vword value)
{
    return value;
}

static inline vword vw_low_byte(vword value)
{
    return value & 0xff;
}

static inline vword vw_high_byte(vword value)
{
    return value >> 8;
}

static inline vword vw_top_bit(vword value)
{
    return value >> 15;
}

/* The low and the high half of the unsigned product. */
static inline vword vw_mul(vword a, vword b)
{
    return (vword)((uint32_t)a * b);
}

static inline vword vw_mul_high(vword a, vword b)
{
    return (vword)((uint32_t)a * b >> 16);
}

/* (a * b + c * d) / 4096, rounded down. All are signed, and the result saturates. */
static inline vword vw_dot(vword a, vword b, vword c, vword d)
{
    const int64_t sum = (int64_t)(int16_t)a * (int16_t)b + (int16_t)c * (int16_t)d;
    const int64_t whole = (sum - (sum & 4095)) / 4096;
    return (vword)(whole < INT16_MIN ? INT16_MIN : whole > INT16_MAX ? INT16_MAX : whole);
}

/* Both are below 256. */
static inline vword vw_join_bytes(vword low, vword high)
{
    return (vword)(low | high << 8);
}

/* Joins the low and high halves of LANES 32-bit pixels. */
static inline void vw_store_pixels(uint8_t *to, vword low, vword high)
{
    const uint32_t pixel = low | (uint32_t)high << 16;
    memcpy(to, &pixel, sizeof pixel);
}

/* Interleaves them. */
static inline void vw_store_pairs(uint16_t *to, vword first, vword second)
{
    to[0] = first;
    to[1] = second;
}

static inline vfloat vw_to_float(vword value)
{
    return value;
}

static inline vfloat vf_splat(float value)
{
    return value;
}

static inline vfloat vf_load(const void *from)
{
    vfloat value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void vf_store(void *to, vfloat value)
{
    memcpy(to, &value, sizeof value);
}

static inline vfloat vf_add(vfloat a, vfloat b)
{
    return a + b;
}

static inline vfloat vf_sub(vfloat a, vfloat b)
{
    return a - b;
}

static inline vfloat vf_mul(vfloat a, vfloat b)
{
    return a * b;
}

static inline vfloat vf_div(vfloat a, vfloat b)
{
    return a / b;
}

/* Both give `b` if `a` is NaN. */
static inline vfloat vf_max(vfloat a, vfloat b)
{
    return a > b ? a : b;
}

static inline vfloat vf_min(vfloat a, vfloat b)
{
    return a < b ? a : b;
}

static inline vfloat vf_abs(vfloat value)
{
    return fabsf(value);
}

static inline vfloat vf_sqrt(vfloat value)
{
    return sqrtf(value);
}

/* Rounds down. The value is from 0 to 65535. */
static inline vword vf_to_word(vfloat value)
{
    return (vword)value;
}

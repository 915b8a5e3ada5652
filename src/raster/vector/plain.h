/*
 * The vector layer in plain C, one lane wide. It defines what each operation means: every other
 * layer must give the same bits.
 */
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

#define LANES 1

typedef uint16_t vword; /* LANES 16-bit numbers */
typedef float vfloat;   /* as many floats */

static inline vword vw_splat(uint16_t value)
{
    return value;
}

static inline vword vw_load(const uint16_t *from)
{
    return *from;
}

static inline void vw_store(uint16_t *to, vword value)
{
    *to = value;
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

static inline vword vw_low_byte(vword value)
{
    return value & 0xff;
}

static inline vword vw_high_byte(vword value)
{
    return value >> 8;
}

static inline vword vw_times_128(vword value)
{
    return (vword)(value << 7);
}

/* Both are below 256. */
static inline vword vw_join_bytes(vword low, vword high)
{
    return (vword)(low | high << 8);
}

/* Splits LANES 32-bit pixels into their low and high halves. */
static inline void vw_load_pixels(const uint8_t *from, vword *low, vword *high)
{
    uint32_t pixel;
    memcpy(&pixel, from, sizeof pixel);
    *low = (vword)pixel;
    *high = (vword)(pixel >> 16);
}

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

static inline vfloat vf_load(const float *from)
{
    return *from;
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

static inline vfloat vf_max(vfloat a, vfloat b)
{
    return a > b ? a : b;
}

static inline vfloat vf_min(vfloat a, vfloat b)
{
    return a < b ? a : b;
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

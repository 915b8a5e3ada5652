/* The vector layer for SSE2, AVX2 and AVX-512, of which TL_X86_BITS gives the width. */
#pragma once

#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

/* Most intrinsics differ only in prefix and suffix. */
#if TL_X86_BITS == 512
#define LANES 32
#define OP(name) _mm512_##name
#define WHOLE(name) _mm512_##name##_si512
typedef __m512i vword;
typedef __m512 vhalf;
#elif TL_X86_BITS == 256
#define LANES 16
#define OP(name) _mm256_##name
#define WHOLE(name) _mm256_##name##_si256
typedef __m256i vword;
typedef __m256 vhalf;
#else
#define LANES 8
#define OP(name) _mm_##name
#define WHOLE(name) _mm_##name##_si128
typedef __m128i vword;
typedef __m128 vhalf;
#endif

static inline vword vw_splat(uint16_t value)
{
    return OP(set1_epi16)((short)value);
}

static inline vword vw_load(const void *from)
{
    return WHOLE(loadu)(from);
}

static inline void vw_store(void *to, vword value)
{
    WHOLE(storeu)(to, value);
}

/* Copies whole vectors past the cache, to a multiple of 16 bytes. A fence must follow the last. */
static inline void copy_past_cache(uint8_t *to, const uint8_t *from, int size)
{
    for (int i = 0; i < size; i += 16)
        _mm_stream_si128((void *)(to + i), _mm_loadu_si128((const void *)(from + i)));
}

#define fence_past_cache _mm_sfence

#define vw_add OP(add_epi16)
#define vw_sub OP(sub_epi16)
#define vw_mul OP(mullo_epi16)
#define vw_mul_high OP(mulhi_epu16)
#define vw_mean OP(avg_epu16)
#define vw_add_saturated OP(adds_epu16)
#define vw_sub_saturated OP(subs_epu16)

#if LANES == 8
static inline vword vw_min(vword a, vword b)
{
    return _mm_sub_epi16(a, _mm_subs_epu16(a, b));
}

static inline vword vw_max(vword a, vword b)
{
    return _mm_add_epi16(b, _mm_subs_epu16(a, b));
}

static inline vword vw_scale(vword a, vword b)
{
    const vword twice = _mm_add_epi16(b, b);
    return _mm_add_epi16(_mm_mulhi_epu16(a, twice), _mm_srli_epi16(_mm_mullo_epi16(a, twice), 15));
}
#else
#define vw_min OP(min_epu16)
#define vw_max OP(max_epu16)
#define vw_scale OP(mulhrs_epi16)
#endif

static inline vword vw_where_less(vword a, vword b, vword yes, vword no)
{
#if LANES == 32
    return _mm512_mask_mov_epi16(no, _mm512_cmplt_epu16_mask(a, b), yes);
#else
    const vword not_less = OP(cmpeq_epi16)(vw_sub_saturated(b, a), WHOLE(setzero)());
    return WHOLE(xor)(WHOLE(andnot)(not_less, WHOLE(xor)(yes, no)), no);
#endif
}

static inline bool vw_any(vword value)
{
#if LANES == 32
    return _mm512_test_epi16_mask(value, value);
#else
    return OP(movemask_epi8)(OP(cmpeq_epi16)(value, WHOLE(setzero)())) !=
           (LANES == 8 ? 0xffff : -1);
#endif
}

static inline vword vw_low_byte(vword value)
{
    return WHOLE(and)(value, vw_splat(0xff));
}

static inline vword vw_high_byte(vword value)
{
    return OP(srli_epi16)(value, 8);
}

static inline vword vw_top_bit(vword value)
{
    return OP(srli_epi16)(value, 15);
}

static inline vword vw_join_bytes(vword low, vword high)
{
    return WHOLE(or)(low, OP(slli_epi16)(high, 8));
}

static inline vword vw_dot(vword a, vword b, vword c, vword d)
{
    const vword low = OP(madd_epi16)(OP(unpacklo_epi16)(a, c), OP(unpacklo_epi16)(b, d));
    const vword high = OP(madd_epi16)(OP(unpackhi_epi16)(a, c), OP(unpackhi_epi16)(b, d));
    return OP(packs_epi32)(OP(srai_epi32)(low, 12), OP(srai_epi32)(high, 12));
}

/* Packing works inside each 128 bits. This puts the 64-bit results back in order. */
static inline vword in_order(vword packed)
{
#if LANES == 32
    return _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed);
#elif LANES == 16
    return _mm256_permute4x64_epi64(packed, 0xd8);
#else
    return packed;
#endif
}

/* The reverse shuffle, ahead of unpacking. */
static inline vword spread(vword value)
{
#if LANES == 32
    return _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 4, 1, 5, 2, 6, 3, 7), value);
#elif LANES == 16
    return _mm256_permute4x64_epi64(value, 0xd8);
#else
    return value;
#endif
}

/* The low halves of 32-bit lanes that are from 0 to 65535. */
static inline vword pack_words(vword a, vword b)
{
#if LANES == 8
    return _mm_packs_epi32(_mm_srai_epi32(_mm_slli_epi32(a, 16), 16),
                           _mm_srai_epi32(_mm_slli_epi32(b, 16), 16));
#else
    return in_order(OP(packus_epi32)(a, b));
#endif
}

static inline void vw_store_pixels(uint8_t *to, vword low, vword high)
{
    vw_store(to, OP(unpacklo_epi16)(spread(low), spread(high)));
    vw_store(to + sizeof low, OP(unpackhi_epi16)(spread(low), spread(high)));
}

static inline vword narrow_halves(vhalf low, vhalf high)
{
    return pack_words(OP(cvttps_epi32)(low), OP(cvttps_epi32)(high));
}

static inline vhalf widen_half(vword value, bool high)
{
    const vword zero = WHOLE(setzero)();
    return OP(cvtepi32_ps)(high ? OP(unpackhi_epi16)(spread(value), zero)
                                : OP(unpacklo_epi16)(spread(value), zero));
}

#if LANES > 8
static inline vword divide_halves(vword part, vword whole)
{
    const vhalf scaled = OP(mul_ps)(OP(cvtepi32_ps)(part), OP(set1_ps)(UINT16_MAX));
    return OP(cvttps_epi32)(OP(div_ps)(scaled, OP(cvtepi32_ps)(whole)));
}

/* Packing undoes the unpacking, so the slow shuffles that keep floats in order are not needed. */
static inline vword divide_words(vword part, vword whole)
{
    const vword zero = WHOLE(setzero)();
    return OP(packus_epi32)(
        divide_halves(OP(unpacklo_epi16)(part, zero), OP(unpacklo_epi16)(whole, zero)),
        divide_halves(OP(unpackhi_epi16)(part, zero), OP(unpackhi_epi16)(whole, zero)));
}

#define vw_fraction divide_words
#endif

static inline vhalf without_sign(vhalf value)
{
#if LANES == 32
    return _mm512_abs_ps(value);
#else
    return OP(andnot_ps)(OP(set1_ps)(-0.0f), value);
#endif
}

#define HALF(name) HALF_##name
#define HALF_splat OP(set1_ps)
#define HALF_load OP(loadu_ps)
#define HALF_store OP(storeu_ps)
#define HALF_add OP(add_ps)
#define HALF_sub OP(sub_ps)
#define HALF_mul OP(mul_ps)
#define HALF_div OP(div_ps)
#define HALF_max OP(max_ps)
#define HALF_min OP(min_ps)
#define HALF_sqrt OP(sqrt_ps)
#define HALF_abs without_sign

#include "raster/vector/pair.h"

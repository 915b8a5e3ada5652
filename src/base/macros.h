/* What C11 lacks: hints to the compiler, and arithmetic that works on any type. */
#pragma once

#if defined(TL_NO_FORCED_INLINING) /* for builds whose instrumented kernels would take minutes */
#define TL_FORCE_INLINE static inline
#elif defined(__GNUC__)
#define TL_FORCE_INLINE __attribute__((always_inline)) static inline
#elif defined(_MSC_VER)
#define TL_FORCE_INLINE static __forceinline
#else
#define TL_FORCE_INLINE static inline
#endif

/* Has the compiler check a function's arguments against the format at this position, from 1. */
#ifdef __GNUC__
#define TL_PRINTF_LIKE(position) __attribute__((format(__printf__, position, (position) + 1)))
#else
#define TL_PRINTF_LIKE(position)
#endif

#ifdef __GNUC__
#define TL_PREFETCH(address) __builtin_prefetch(address)
#else
#define TL_PREFETCH(address) (void)(address)
#endif

/* These evaluate their arguments more than once. */
#define TL_MIN(a, b) ((a) < (b) ? (a) : (b))
#define TL_MAX(a, b) ((a) > (b) ? (a) : (b))
#define TL_CLAMP(value, low, high) ((value) < (low) ? (low) : (value) > (high) ? (high) : (value))

#define TL_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* GCC unrolls a short loop before it tries to vectorise it, and may then leave it scalar. */
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 8
#define TL_KEEP_AS_LOOP _Pragma("GCC unroll 1")
#else
#define TL_KEEP_AS_LOOP
#endif

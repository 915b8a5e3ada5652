/* Finds the builds of the kernels that this CPU can run. */
#include "raster/kernels.h"

#include <SDL_cpuinfo.h>

extern const tl_kernels tl_kernels_plain, tl_kernels_sse2, tl_kernels_avx2, tl_kernels_avx512,
    tl_kernels_neon;

int tl_list_kernels(const tl_kernels *builds[TL_MAX_KERNEL_BUILDS])
{
    int count = 0;
    builds[count++] = &tl_kernels_plain;
#ifdef TL_HAVE_SSE2
    if (SDL_HasSSE2())
        builds[count++] = &tl_kernels_sse2;
#endif
#ifdef TL_HAVE_AVX2
    if (SDL_HasAVX2())
        builds[count++] = &tl_kernels_avx2;
#endif
#ifdef TL_HAVE_AVX512
    /* VBMI2 is not used: it marks the CPUs that run AVX-512 without slowing their clock. */
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2"))
        builds[count++] = &tl_kernels_avx512;
#endif
#ifdef TL_HAVE_NEON
    if (SDL_HasNEON())
        builds[count++] = &tl_kernels_neon;
#endif
    return count;
}

const tl_kernels *tl_fastest_kernels(void)
{
    const tl_kernels *builds[TL_MAX_KERNEL_BUILDS];
    return builds[tl_list_kernels(builds) - 1];
}

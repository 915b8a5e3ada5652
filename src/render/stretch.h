/* Multiplies pixels by a coarse mask on the CPU, stretching it as a GPU's sampler would. */
#pragma once

#include "plan/plan.h"
#include "render/cpu.h"

/* Two neighbouring mask pixels, and the share of the second in 256ths. */
typedef struct tl_tap {
    uint16_t first, weight;
} tl_tap;

typedef struct tl_stretcher {
    TL_ARRAY(uint32_t) mask, rows;
    TL_ARRAY(tl_tap) column_taps;
} tl_stretcher;

/* The pixels are the size of the plan's screen. */
bool tl_multiply_stretched(tl_stretcher *stretcher, tl_cpu *cpu, const tl_plan *plan,
                           const tl_pixels *pixels);

void tl_stretcher_release(tl_stretcher *stretcher, const tl_allocator *allocator);

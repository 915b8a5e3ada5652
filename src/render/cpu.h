/* The CPU back end: paints a plan a band of rows at a time, on every worker. */
#pragma once

#include "raster/kernels.h"
#include "render/plan.h"

/* Rows of 32-bit pixels. */
typedef struct tl_pixels {
    uint8_t *data;
    int pitch, width, height;
    Uint32 format;
} tl_pixels;

typedef struct tl_cpu {
    const tl_kernels *kernels;
    TL_ARRAY(uint16_t) lines;        /* each worker's band */
    TL_ARRAY(uint32_t) band_patches; /* each band's patches, one band after another */
    TL_ARRAY(size_t) band_ends;
} tl_cpu;

/* Whether the kernels can take pixels of this format as they are. */
bool tl_cpu_takes_format(Uint32 format);

typedef enum tl_output {
    TL_OUTPUT_STORE,   /* the pixels become the mask */
    TL_OUTPUT_MULTIPLY /* the mask multiplies them */
} tl_output;

/* The pixels are the size of the plan's mask. False if memory ran out. */
bool tl_cpu_paint(tl_cpu *cpu, const tl_plan *plan, const tl_pixels *pixels, tl_output output);

/* Makes room for a band `width` wide for each worker. False if memory ran out. */
bool tl_cpu_reserve_bands(tl_cpu *cpu, const tl_plan *plan, int width);

tl_band tl_cpu_band(const tl_cpu *cpu, int worker, int width);

/* Applies one row of a band to row `y` of the pixels. */
void tl_cpu_output_row(const tl_cpu *cpu, const tl_band *band, int row, const tl_pixels *pixels,
                       int y, tl_output output);

void tl_cpu_release(tl_cpu *cpu, const tl_allocator *allocator);

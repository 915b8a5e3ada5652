/* The CPU back end: paints a picture a strip of rows at a time, on every worker. */
#pragma once

#include "base/pixels.h"
#include "raster/picture.h"
#include "render/relay.h"

typedef struct tl_cpu {
    const tl_allocator *allocator;
    const tl_kernels *kernels;
    tl_workers *workers;
    int worker_count;
    tl_strip_memory strips;
} tl_cpu;

typedef enum tl_output {
    TL_OUTPUT_STORE,      /* the pixels become the mask, as far as 1 */
    TL_OUTPUT_STORE_HALF, /* they become half of it, for an overbright look */
    TL_OUTPUT_KEEP,       /* they become the mask as the multiply kernel takes it */
    TL_OUTPUT_MULTIPLY    /* the mask multiplies them */
} tl_output;

/* Fills a flat row for the multiply kernel, as a mask that is not overbright stores the colour. */
void tl_fill_flat_pixels(uint32_t pixels[TL_MAX_LANES / 2], tl_color color, tl_pixel_order order);

/*
 * The pixels stand for whole strips of the picture, from `corner` on. Only those in the zone are
 * written, unless that is NULL. False if memory ran out.
 */
bool tl_cpu_paint(tl_cpu *cpu, const tl_picture *picture, const tl_pixels *pixels, tl_ivec2 corner,
                  const tl_zone *zone, tl_output output);

/* The pixels, which are whole strips from row `top` on, become a layer to blend over a frame. */
bool tl_cpu_paint_volumes(tl_cpu *cpu, const tl_picture *volumes, const tl_pixels *pixels, int top);

/* Multiplies them by a mask, unless it is NULL, and then blends volumes in, each strip while it is
 * in cache. */
bool tl_cpu_light(tl_cpu *cpu, const tl_picture *mask, const tl_picture *volumes, tl_relay *pixels);

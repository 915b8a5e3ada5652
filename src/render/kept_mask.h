/*
 * A mask kept in memory, for the CPU to multiply pixels by: because it is coarse and must be
 * stretched as a GPU's sampler would, or because nothing has changed since it was painted. It is
 * also the mask that a host with no SDL can ask for.
 */
#pragma once

#include "plan/plan.h"
#include "render/cpu.h"

typedef struct tl_kept_mask {
    tl_pixels pixels;
    tl_output output;           /* how those were written */
    size_t capacity;            /* in pixels */
    TL_ARRAY(uint32_t) rows;    /* each worker's */
    TL_ARRAY(uint16_t) columns; /* of the mask, for each of the screen's */
} tl_kept_mask;

/* Makes room for the mask of the view's plan. This and the next give false if memory ran out. */
bool tl_reserve_kept_mask(tl_view *view);

/* Paints whatever is stale in a zone of it, or with NULL, in all of it. */
bool tl_update_kept_mask(tl_view *view, const tl_zone *zone, tl_pixel_order order,
                         tl_output output);

/* It must be up to date, as TL_OUTPUT_KEEP. The pixels are the size of the plan's screen. */
void tl_multiply_by_kept_mask(tl_view *view, const tl_pixels *pixels);

void tl_release_kept_mask(tl_kept_mask *kept, const tl_allocator *allocator);

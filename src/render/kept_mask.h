/*
 * A mask kept in memory, for the CPU to multiply pixels by: because it is coarse and must be
 * stretched, or because little has changed since it was painted. It is also the mask that a host
 * with no SDL can ask for, and what parts of a texture are sent from.
 */
#pragma once

#include "plan/plan.h"
#include "render/cpu.h"

typedef struct tl_kept_mask {
    tl_pixels pixels;
    tl_output output; /* how those were written */
    size_t capacity;  /* in pixels */
} tl_kept_mask;

/* Makes room for the mask of the view's plan. This and the next give false if memory ran out. */
bool tl_reserve_kept_mask(tl_view *view);

/* Paints whatever is stale in a zone of it, or with NULL, in all of it. */
bool tl_update_kept_mask(tl_view *view, const tl_zone *zone, tl_pixel_order order,
                         tl_output output);

/* Brings all of it up to date, as a tl_mask holds it. False if memory ran out. */
bool tl_keep_mask_for_host(tl_view *view, tl_pixel_order order);

/* All that a host is told of the plan's mask, but for where its pixels are. */
tl_mask tl_describe_mask(const tl_view *view);

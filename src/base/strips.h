/* Finds which of many boxes overlap another, by filing them under level strips. */
#pragma once

#include "base/bins.h"
#include "base/geometry.h"

typedef struct tl_strips {
    TL_ARRAY(tl_box) boxes; /* the caller appends these */
    tl_box bounds;          /* of them all */
    tl_bins bins;
    int count;
    double per_y;
} tl_strips;

typedef TL_ARRAY(uint32_t) tl_found;

void tl_file_strips(tl_strips *strips, tl_arena *arena);

/* Replaces `found` with the numbers of the boxes that overlap `box`. */
void tl_search_strips(const tl_strips *strips, tl_box box, tl_found *found, tl_arena *arena);

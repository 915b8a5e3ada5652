/* A stable sort on an arena; qsort may call malloc. */
#pragma once

#include "base/arena.h"

typedef struct tl_ranked {
    uint64_t rank;
    const void *item;
} tl_ranked;

typedef TL_ARRAY(tl_ranked) tl_ranking;

/* Lowest rank first. */
void tl_sort(tl_ranking *ranking, tl_arena *arena);

/* Floats from 0 up sort as their bits do. */
uint32_t tl_rank_of_float(float value);

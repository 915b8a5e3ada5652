/*
 * The highest of many level steps along a line. With the line across a light's rays, and a step for
 * how far each thing keeps them dark, it tells which other things make no difference.
 */
#pragma once

#include "base/arena.h"

typedef struct tl_stair {
    double start, level; /* it lasts until the next starts */
} tl_stair;

typedef TL_ARRAY(tl_stair) tl_stairs;

/* Makes the whole line infinitely low. */
void tl_begin_stairs(tl_stairs *stairs, tl_arena *arena);

/* Raises whatever is lower than `level` between two places. */
void tl_raise_stairs(tl_stairs *stairs, double from, double to, double level, tl_arena *arena);

/* Whether all between two places is higher than `level`. */
bool tl_stairs_are_above(const tl_stairs *stairs, double from, double to, double level);

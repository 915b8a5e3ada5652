/* Seeded numbers, the same on every platform. */
#pragma once

#include <stdint.h>

/* Start it as {seed}. */
typedef struct dice {
    uint64_t state;
} dice;

/* From `low` to `high`, both included. */
int random_int(dice *d, int low, int high);
float random_float(dice *d, float low, float high);

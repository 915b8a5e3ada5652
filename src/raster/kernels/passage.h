/* Follows a line of pixels through the cells of a grid, along one of the grid's axes. */
#pragma once

#include "raster/kernels/cursor.h"

#define CELL_BITS 32
#define WHOLE_CELL ((int64_t)1 << CELL_BITS)

/* In cells. Nothing this far off is in a grid, and a line of pixels still fits the fixed point. */
#define FURTHEST_PLACE 1e8
#define LONGEST_STEP 1e5

/* In fixed point, as a row of a turned floor has a hundred cells, and each waits for the last. */
typedef struct passage {
    int64_t place, step; /* of the next pixel, and from each to the next */
    uint64_t per_step;   /* 2^48 over its size, rounded down */
    uint16_t share_step; /* in a word, rounded toward 0 so that no share within a cell overflows */
} passage;

static inline passage start_passage(double place, double step)
{
    step = tl_clamp(step, -LONGEST_STEP, LONGEST_STEP);
    const int64_t fixed_step = (int64_t)(step * WHOLE_CELL);
    const double size = fabs((double)fixed_step);
    return (passage){(int64_t)(tl_clamp(place, -FURTHEST_PLACE, FURTHEST_PLACE) * WHOLE_CELL),
                     fixed_step, (uint64_t)(int64_t)(0x1p48 / tl_max(size, 0x1p17)),
                     (uint16_t)(int)(tl_clamp(step, -1, 1) * WHOLE_WORD)};
}

/* Before the grid, this is far past its end. */
static inline uint32_t cell_of(const passage *p)
{
    return (uint32_t)((uint64_t)p->place >> CELL_BITS);
}

/* From 0 to 1. */
static inline float place_in_cell(const passage *p)
{
    return (float)(uint32_t)p->place / WHOLE_CELL;
}

/* How many pixels, up to `most`, are surely in the same cell as the next one. At least 1. */
static inline int pixels_in_cell(const passage *p, int most)
{
    const uint32_t left = p->step < 0 ? (uint32_t)p->place : ~(uint32_t)p->place;
    return p->step ? TL_MIN(1 + (int)(left * p->per_step >> 48), most) : most;
}

static inline void pass(passage *p, int pixels)
{
    p->place += pixels * p->step;
}

/* How far across the cell a pixel is, out of a word. */
static inline uint16_t share_after(const passage *p, int pixels)
{
    return (uint16_t)((int)((uint32_t)p->place >> 17) + pixels * p->share_step);
}

static inline vword shares_after(const passage *p, int pixels)
{
    return vw_add(vw_splat(share_after(p, pixels)),
                  vw_mul(vw_load(lane_words), vw_splat(p->share_step)));
}

/* One step of a sweep: rays of a few directions, as they cross one line of cells. */
#pragma once

/* Each way, of the direct light in a cell. */
#define TL_CELL_SAMPLES 4

/*
 * Rays that go ahead through a cell and lean to one side. They come in from behind and from the
 * other side, and these shares of that go out again or, by the direction's weight, into the cell's
 * mean. The rest is the cell's own source.
 */
typedef struct tl_direction {
    float behind_to_side, behind_to_ahead, side_to_ahead, behind_to_mean, side_to_mean;
} tl_direction;

/* For one side of each cell: the share of a ray that comes in by it, and what a wall adds. */
typedef struct tl_gate_line {
    float *passed, *added;
} tl_gate_line;

/* Lines have red, green and blue for each cell, and TL_MAX_LANES to spare before and after. */
typedef struct tl_ray_line {
    int floats;
    int lean; /* 1 toward the end of the line, or -1 */
    const tl_direction *directions;
    int direction_count;
    float *rays; /* a line for each direction: what comes into these cells, and then the next */
    int ray_pitch;
    const float *source;
    tl_gate_line side, next; /* that rays come in by: of these cells, and of the next line's */
    float *sums;             /* gains the mean light in each cell, less its source */
} tl_ray_line;

/*
 * The cells that are being solved, which the steps of finding bounce light share. Light here is
 * energy: the square of what the mask holds. It passes only from a cell's centre to the centre of
 * one of the four beside it, so whatever crosses that line shuts it out, however thin.
 */
#pragma once

#include "base/bins.h"
#include "bounce/lattice.h"
#include "raster/kernels.h"

typedef enum tl_cell_ground {
    TL_GROUND_OPEN,
    TL_GROUND_WALL,       /* a whole tile */
    TL_GROUND_BURIED,     /* its centre is in a body */
    TL_GROUND_BURIED_DARK /* in one that is a dark wall */
} tl_cell_ground;

/* A side of a cell that is more than open floor. */
typedef struct tl_gate {
    uint16_t x, y;
    tl_side side;
    tl_color passed;   /* of the light that comes in by it */
    tl_color albedo;   /* of the wall there, times the share of the side that is wall */
    tl_color base;     /* what that gives off before any bounce */
    tl_color radiance; /* and in this bounce */
} tl_gate;

typedef TL_ARRAY(tl_gate) tl_gates;

typedef struct tl_linked_cut {
    tl_cut cut;
    uint32_t next;  /* in its cell, plus 1; or 0 */
    bool is_inside; /* and not just along a side */
} tl_linked_cut;

/* What a cell has if a body is near it. */
typedef struct tl_detail {
    uint32_t gates[4]; /* by side, plus 1; or 0 */
    uint32_t cuts;     /* the first, plus 1; or 0 */
    uint16_t hidden;   /* a bit for each sample that may be across a cut from the centre */
} tl_detail;

typedef struct tl_cells {
    const tl_world *world;
    const tl_kernels *kernels;
    tl_arena *arena;
    tl_lattice lattice;
    int width, height; /* in cells */
    tl_box box;        /* in the world */

    /* For each cell, row by row. */
    uint8_t *grounds, *values; /* a tl_cell_ground, and the tile's value */
    uint32_t *details;         /* a place in the list, plus 1; or 0 */
    tl_color *albedos;
    tl_color *bases;   /* what it gives off before any bounce */
    tl_color *sources; /* and in this one; the same array, if the bases are needed just once */
    float *sums[2];    /* from each sweep: by rows, and by columns */

    tl_gates gates;
    size_t missing_gates; /* for which there was no room */
    tl_bins gates_by[2];  /* row, and column */
    TL_ARRAY(tl_detail) detail_list;
    TL_ARRAY(tl_linked_cut) cuts;
} tl_cells;

static inline tl_color tl_energy_of(tl_color color)
{
    return tl_color_product(color, color);
}

/* Between lines of floats, with room for a vector at each end. */
static inline int tl_line_pitch(int cells)
{
    return (3 * cells + 2 * TL_MAX_LANES + TL_MAX_LANES - 1) & -TL_MAX_LANES;
}

/* NULL if it has none. */
static inline const tl_detail *tl_detail_at(const tl_cells *cells, int cell)
{
    return cells->details[cell] ? &cells->detail_list.items[cells->details[cell] - 1] : NULL;
}

/* What the latest sweeps found. */
static inline tl_color tl_light_in_cell(const tl_cells *cells, int x, int y)
{
    const float *a = cells->sums[0] + y * tl_line_pitch(cells->width) + 3 * x;
    const float *b = cells->sums[1] + x * tl_line_pitch(cells->height) + 3 * y;
    return tl_color_sum(cells->sources[y * cells->width + x],
                        (tl_color){a[0] + b[0], a[1] + b[1], a[2] + b[2]});
}

/* Half of the light at a wall's foot comes from the wall, which is more than in the cell's mean. */
static inline tl_color tl_light_at_gate(const tl_cells *cells, const tl_gate *gate)
{
    const float nearer = 0.2f, walled = 1 - tl_brightest(gate->passed);
    return tl_color_sum(
        tl_color_times(tl_light_in_cell(cells, gate->x, gate->y), 1 - nearer * walled),
        tl_color_times(gate->radiance, nearer));
}

/* They start on a cache line. NULL if the arena ran out. */
static inline float *tl_take_floats(tl_arena *arena, size_t count)
{
    float *floats = tl_arena_take(arena, count + TL_MAX_LANES, sizeof *floats);
    return floats ? floats + (0 - (uintptr_t)floats / sizeof *floats) % TL_MAX_LANES : NULL;
}

/* For a place among the cells that are shown. */
static inline int tl_shown_cell(const tl_cells *cells, int x, int y)
{
    const tl_rect shown = cells->lattice.shown, solved = cells->lattice.solved;
    return (shown.y - solved.y + y) * cells->width + shown.x - solved.x + x;
}

/*
 * Bounce light as a picture takes it: a grid of cells, each with a level at its four corners. Cells
 * share no corners, so light stops dead at a wall. A thin thing within a cell *cuts* it, and each
 * point there takes only the corners that it can see.
 */
#pragma once

#include "base/values.h"
#include "raster/patch.h"
#include "raster/strip.h"

/* A corner is this share of a cell inside it, so that it has a side of a cut along the cell's. */
#define TL_CORNER_INSET 1e-4f

/* Cuts that are this near each other along a ray are the two sides of one segment. */
#define TL_SAME_CUT_CELLS 1e-5f

/* A little under twice full light, so that a mix of levels never outgrows vw_scale. */
#define TL_MOST_BOUNCE_LEVEL 32000

/* Keeps the slope of the square root that makes a level of an energy finite at black. */
#define TL_BOUNCE_TOE (1.0f / 32)

static inline float tl_bounce_level(float energy, float full_level)
{
    const float root = sqrtf(TL_MAX(energy, 0) + TL_BOUNCE_TOE * TL_BOUNCE_TOE);
    return TL_MIN(root - TL_BOUNCE_TOE, 1) * full_level;
}

/* In cells, from the top left of the one that it cuts. Its body is on its right. */
typedef struct tl_cut {
    tl_vec2 from, to;
    bool hides_body; /* as that is a dark wall */
} tl_cut;

/* Bit 0 of a corner's number is set on the right, and bit 1 at the bottom. */
typedef struct tl_corner_levels {
    uint16_t of[4][3];
} tl_corner_levels;

#define TL_ALL_CORNERS 15u

typedef struct tl_bounce_cell {
    tl_corner_levels corners;
    uint32_t first_cut;
    uint16_t cut_count;
    uint8_t known;  /* a bit for each corner that is on the floor; the rest are for a top */
    uint8_t filled; /* only while the grid is made */
} tl_bounce_cell;

typedef struct tl_bounce_grid {
    tl_point origin, cells_a_pixel; /* in the world */
    int columns, rows;              /* beyond which there is no bounce light */
    const tl_bounce_cell *cells;
    const tl_cut *cuts;
} tl_bounce_grid;

static inline tl_floor_ramps tl_floor_in_cells(const tl_floor_ramps *floor,
                                               const tl_bounce_grid *grid)
{
    const tl_point origin = grid->origin, scale = grid->cells_a_pixel;
    return (tl_floor_ramps){tl_mix_ramps(floor->x, scale.x, (tl_ramp){origin.x, 0, 0}, -scale.x),
                            tl_mix_ramps(floor->y, scale.y, (tl_ramp){origin.y, 0, 0}, -scale.y),
                            floor->is_whole_mask};
}

static inline tl_vec2 tl_corner_place(int corner)
{
    return (tl_vec2){corner & 1 ? 1 - TL_CORNER_INSET : TL_CORNER_INSET,
                     corner & 2 ? 1 - TL_CORNER_INSET : TL_CORNER_INSET};
}

/* Above 0 if the point is on the right of the line through the first two. */
static inline float tl_side_of(tl_vec2 from, tl_vec2 to, tl_vec2 point)
{
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/* Touching counts, so that nothing slips between two cuts that meet. */
static inline bool tl_crosses_cut(const tl_cut *cut, tl_vec2 a, tl_vec2 b)
{
    const float of_a = tl_side_of(cut->from, cut->to, a), of_b = tl_side_of(cut->from, cut->to, b);
    return of_a * of_b <= 0 && of_a != of_b &&
           tl_side_of(a, b, cut->from) * tl_side_of(a, b, cut->to) <= 0;
}

/* Gives the corners that are not `known` the levels of the nearest that are, or else 0. */
void tl_spread_corners(tl_corner_levels *levels, unsigned known);

/* The levels to mix at a point of a cut cell. */
tl_corner_levels tl_corners_seen(const tl_bounce_grid *grid, const tl_bounce_cell *cell,
                                 tl_vec2 point);

/* How many of `count` points, each a step on from the last, come before any cut. At least 1. */
int tl_steps_to_cut(const tl_bounce_grid *grid, const tl_bounce_cell *cell, tl_vec2 first,
                    tl_vec2 step, int count);

/* At a point of the world, where full light is 1. */
tl_color tl_bounce_at(const tl_bounce_grid *grid, tl_point point);

/* Conversions between tiles and world points. */
#pragma once

#include <tilelight/tilelight.h>

typedef struct cell {
    int column, row;
} cell;

#define TILE_VALUES 256

/* For each tile value, whether it is a wall or glass: what collides. */
typedef struct solidity {
    bool of[TILE_VALUES];
} solidity;

solidity find_solid_tiles(const tl_world *world);

float distance_between(tl_vec2 a, tl_vec2 b);

/* The unit vector at an angle, and a vector turned by the angle of one. */
tl_vec2 heading_of(float degrees);
tl_vec2 turned(tl_vec2 arm, tl_vec2 heading);

size_t grid_tile_count(const tl_world_def *grid);

/* A tile's longer side: the demo's unit of length, so that it suits maps of any scale. */
float grid_unit(const tl_world_def *grid);

/* The tile under a point. Any point off the map gives a cell just beyond its rim. */
cell grid_cell_at(const tl_world_def *grid, tl_vec2 point);

static inline bool grid_contains(const tl_world_def *grid, cell at)
{
    return at.column >= 0 && at.column < grid->columns && at.row >= 0 && at.row < grid->rows;
}

/* One of the eight cells round another, numbered clockwise from north. */
cell neighbour_of(cell at, unsigned number);

/* Where a cell of the map is in `grid->tiles`. */
static inline size_t grid_index(const tl_world_def *grid, cell at)
{
    return (size_t)at.row * (size_t)grid->columns + (size_t)at.column;
}

/* The world point that is so many tiles from the map's corner. */
tl_vec2 grid_point(const tl_world_def *grid, float columns, float rows);

/* The tile grid. */
#pragma once

#include "base/geometry.h"

#include <assert.h>
#include <tilelight/core.h>

#define TL_TILE_VALUES (UINT8_MAX + 1)

typedef struct tl_grid {
    int columns, rows;
    tl_vec2 tile_size, origin;
    uint8_t *tiles;
} tl_grid;

static inline bool tl_grid_contains(const tl_grid *grid, int column, int row)
{
    return (unsigned)column < (unsigned)grid->columns && (unsigned)row < (unsigned)grid->rows;
}

static inline const uint8_t *tl_grid_row(const tl_grid *grid, int row)
{
    assert(row >= 0 && row < grid->rows);
    return grid->tiles + (size_t)row * (size_t)grid->columns;
}

static inline uint8_t tl_grid_tile(const tl_grid *grid, int column, int row)
{
    return tl_grid_contains(grid, column, row) ? tl_grid_row(grid, row)[column] : 0;
}

/* A world point, in tiles from the map's corner. */
static inline tl_point tl_grid_to_tiles(const tl_grid *grid, tl_point world)
{
    return (tl_point){(world.x - grid->origin.x) / grid->tile_size.x,
                      (world.y - grid->origin.y) / grid->tile_size.y};
}

/* The world point at a tile's top-left corner. */
static inline tl_point tl_grid_corner(const tl_grid *grid, double column, double row)
{
    return (tl_point){grid->origin.x + column * grid->tile_size.x,
                      grid->origin.y + row * grid->tile_size.y};
}

/* The column and row at a point. Far outside the map, it is one just outside. */
static inline tl_ivec2 tl_grid_tile_at(const tl_grid *grid, tl_point point)
{
    const tl_point place = tl_grid_to_tiles(grid, point);
    return (tl_ivec2){tl_floor_within(place.x, -1, grid->columns),
                      tl_floor_within(place.y, -1, grid->rows)};
}

/* Tiles of the map; the right and bottom sides are exclusive. */
typedef struct tl_tile_range {
    int left, top, right, bottom;
} tl_tile_range;

/* The tiles that a box of world pixels touches. */
static inline tl_tile_range tl_grid_range(const tl_grid *grid, tl_box box)
{
    const tl_point first = tl_grid_to_tiles(grid, (tl_point){box.left, box.top});
    const tl_point last = tl_grid_to_tiles(grid, (tl_point){box.right, box.bottom});
    return (tl_tile_range){
        tl_floor_within(first.x, 0, grid->columns),
        tl_floor_within(first.y, 0, grid->rows),
        tl_floor_within(last.x + 1, 0, grid->columns),
        tl_floor_within(last.y + 1, 0, grid->rows),
    };
}

static inline tl_box tl_grid_box(const tl_grid *grid, tl_tile_range tiles)
{
    const tl_point first = tl_grid_corner(grid, tiles.left, tiles.top);
    const tl_point last = tl_grid_corner(grid, tiles.right, tiles.bottom);
    return (tl_box){first.x, first.y, last.x, last.y};
}

static inline tl_box tl_grid_cell(const tl_grid *grid, int column, int row)
{
    return tl_grid_box(grid, (tl_tile_range){column, row, column + 1, row + 1});
}

/* Going clockwise round some tiles by `step`: from a grid corner, the tile just outside the next
 * side. */
static inline tl_ivec2 tl_tile_outside(tl_ivec2 step)
{
    return (tl_ivec2){-(step.x < 0 || step.y < 0), -(step.x > 0 || step.y < 0)};
}

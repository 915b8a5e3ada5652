/* The inside of a world. */
#pragma once

#include "base/geometry.h"
#include "world/pool.h"

#include <SDL_atomic.h>

typedef struct tl_grid {
    int columns, rows;
    tl_vec2 tile_size, origin;
    uint8_t *tiles;
} tl_grid;

struct tl_world {
    tl_grid grid;
    bool blocks[UINT8_MAX + 1]; /* by tile value: whether it stops light */
    tl_color ambient;
    tl_walls walls;
    tl_pool lights; /* of tl_light_def */
    tl_allocator allocator;
    SDL_atomic_t holders; /* the host, and each view */
};

static inline bool tl_grid_contains(const tl_grid *grid, int column, int row)
{
    return (unsigned)column < (unsigned)grid->columns && (unsigned)row < (unsigned)grid->rows;
}

static inline const uint8_t *tl_grid_row(const tl_grid *grid, int row)
{
    return grid->tiles + (size_t)row * (size_t)grid->columns;
}

static inline uint8_t tl_grid_tile(const tl_grid *grid, int column, int row)
{
    return tl_grid_contains(grid, column, row) ? tl_grid_row(grid, row)[column] : 0;
}

/* Tiles of the map; the right and bottom sides are exclusive. */
typedef struct tl_tile_range {
    int left, top, right, bottom;
} tl_tile_range;

/* The tiles that a box of world pixels touches. */
static inline tl_tile_range tl_grid_range(const tl_grid *grid, tl_box box)
{
    const tl_vec2 origin = grid->origin, size = grid->tile_size;
    return (tl_tile_range){
        tl_floor_within((box.left - origin.x) / size.x, 0, grid->columns),
        tl_floor_within((box.top - origin.y) / size.y, 0, grid->rows),
        tl_floor_within((box.right - origin.x) / size.x + 1, 0, grid->columns),
        tl_floor_within((box.bottom - origin.y) / size.y + 1, 0, grid->rows),
    };
}

/* Keeps the world alive until a matching tl_destroy_world. */
void tl_world_hold(tl_world *world);

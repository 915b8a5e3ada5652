/* The inside of a world. */
#pragma once

#include "world/pool.h"

#include <SDL_atomic.h>

typedef struct tl_grid {
    int columns, rows;
    tl_vec2 tile_size, origin;
    uint8_t *tiles;
} tl_grid;

struct tl_world {
    tl_grid grid;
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

/* Keeps the world alive until a matching tl_destroy_world. */
void tl_world_hold(tl_world *world);

/* Measures a map's connected areas of floor by filling them, a run of tiles at a time. */
#include "stage/open_area.h"

#include <math.h>

enum mark {
    UNSEEN,
    MEASURED,
    LARGEST
};

typedef struct flood {
    const tl_world_def *grid;
    solidity solid;
    uint8_t *marks;
    cell *seeds;
    size_t seed_count, seed_capacity;
} flood;

typedef struct area {
    cell seed;
    double tiles, column_sum, row_sum;
} area;

static bool is_floor(const flood *fill, cell at)
{
    return grid_contains(fill->grid, at) &&
           !fill->solid.of[fill->grid->tiles[grid_index(fill->grid, at)]];
}

static bool awaits(const flood *fill, cell at, uint8_t mark)
{
    return is_floor(fill, at) && fill->marks[grid_index(fill->grid, at)] < mark;
}

static bool push_seed(flood *fill, cell seed)
{
    if (fill->seed_count == fill->seed_capacity) {
        const size_t capacity = 2 * fill->seed_capacity + 64;
        cell *grown = SDL_realloc(fill->seeds, capacity * sizeof *grown);
        if (!grown)
            return false;
        fill->seeds = grown;
        fill->seed_capacity = capacity;
    }
    fill->seeds[fill->seed_count++] = seed;
    return true;
}

/* Marks the run through `at`, and seeds each run that touches it above or below. */
static bool fill_run(flood *fill, cell at, uint8_t mark, area *found)
{
    while (awaits(fill, (cell){at.column - 1, at.row}, mark))
        at.column--;
    bool was_open[2] = {false, false};
    for (; awaits(fill, at, mark); at.column++) {
        fill->marks[grid_index(fill->grid, at)] = mark;
        found->tiles++;
        found->column_sum += at.column;
        found->row_sum += at.row;
        for (int side = 0; side < 2; side++) {
            const cell beside = {at.column, at.row + 2 * side - 1};
            const bool is_open = awaits(fill, beside, mark);
            if (is_open && !was_open[side] && !push_seed(fill, beside))
                return false;
            was_open[side] = is_open;
        }
    }
    return true;
}

static bool fill_area(flood *fill, cell seed, uint8_t mark, area *found)
{
    *found = (area){.seed = seed};
    bool has_memory = push_seed(fill, seed);
    while (has_memory && fill->seed_count > 0)
        has_memory = fill_run(fill, fill->seeds[--fill->seed_count], mark, found);
    return has_memory;
}

static bool mark_largest_area(flood *fill, area *largest)
{
    for (cell at = {0, 0}; at.row < fill->grid->rows; at.row++) {
        for (at.column = 0; at.column < fill->grid->columns; at.column++) {
            area found = {0};
            if (awaits(fill, at, MEASURED) && !fill_area(fill, at, MEASURED, &found))
                return false;
            if (found.tiles > largest->tiles)
                *largest = found;
        }
    }
    return fill_area(fill, largest->seed, LARGEST, largest);
}

static bool is_cramped(const flood *fill, cell at)
{
    for (int i = 0; i < 9; i++) {
        if (!is_floor(fill, (cell){at.column + i % 3 - 1, at.row + i / 3 - 1}))
            return true;
    }
    return false;
}

static cell find_heart(const flood *fill, const area *largest)
{
    const double cramped_cost = 4.0 * TL_MAX_MAP_SIDE * TL_MAX_MAP_SIDE; /* Over any distance. */
    cell heart = largest->seed;
    double least_cost = INFINITY;
    for (cell at = {0, 0}; at.row < fill->grid->rows; at.row++) {
        for (at.column = 0; at.column < fill->grid->columns; at.column++) {
            if (fill->marks[grid_index(fill->grid, at)] != LARGEST)
                continue;
            const double across = at.column - largest->column_sum / largest->tiles;
            const double down = at.row - largest->row_sum / largest->tiles;
            double cost = across * across + down * down;
            if (cost < least_cost && is_cramped(fill, at))
                cost += cramped_cost;
            if (cost < least_cost) {
                least_cost = cost;
                heart = at;
            }
        }
    }
    return heart;
}

bool find_heart_of_largest_area(const tl_world *world, cell *heart)
{
    const tl_world_def grid = tl_world_get_def(world);
    flood fill = {.grid = &grid,
                  .solid = find_solid_tiles(world),
                  .marks = SDL_calloc(grid_tile_count(&grid), 1)};
    area largest = {.seed = {grid.columns / 2, grid.rows / 2}};
    const bool has_memory = fill.marks && mark_largest_area(&fill, &largest);
    if (has_memory)
        *heart = find_heart(&fill, &largest);
    SDL_free(fill.marks);
    SDL_free(fill.seeds);
    return has_memory;
}

/* Measures a map's connected areas of floor by filling them, a run of tiles at a time. */
#include "view/open_area.h"

#include "view/list_room.h"
#include "view/painted_cells.h"

#include <math.h>

/*
 * Artists paint grass or woods round a level, which may be larger than it is. So an area that runs
 * along much of the map's rim counts for less, though it still beats a pond or a yard.
 */
#define OUTSIDE_RIM_SHARE 0.25
#define OUTSIDE_WEIGHT 0.125

enum mark {
    SOLID,
    UNSEEN,
    LARGEST,
    SMALLER
};

typedef struct flood {
    int columns, rows;
    bool has_art;
    uint8_t *marks; /* With a solid rim of one tile, so that no step needs a check of bounds. */
    cell *seeds;
    size_t seed_count, seed_capacity;
} flood;

typedef struct area {
    cell seed;
    double tiles, column_sum, row_sum;
    double rim; /* How many sides of its tiles are on the map's rim. */
} area;

static uint8_t *row_of(const flood *fill, int row)
{
    return fill->marks + (size_t)(row + 1) * ((size_t)fill->columns + 2) + 1;
}

static bool push_seed(flood *fill, cell seed)
{
    cell *seeds =
        make_room_for_one(fill->seeds, sizeof *seeds, fill->seed_count, &fill->seed_capacity);
    if (!seeds)
        return false;
    fill->seeds = seeds;
    fill->seeds[fill->seed_count++] = seed;
    return true;
}

/* Marks the run through `at`, and seeds each run that touches it above or below. */
static bool fill_run(flood *fill, cell at, uint8_t from, uint8_t to, area *found)
{
    uint8_t *marks = row_of(fill, at.row);
    if (marks[at.column] != from)
        return true;
    int first = at.column, end = first;
    while (marks[first - 1] == from)
        marks[--first] = to;
    while (marks[end] == from)
        marks[end++] = to;
    const double length = end - first;
    found->tiles += length;
    found->column_sum += length * (first + end - 1) / 2;
    found->row_sum += length * at.row;
    found->rim += length * ((at.row == 0) + (at.row == fill->rows - 1)) + (first == 0) +
                  (end == fill->columns);
    for (int row = at.row - 1; row <= at.row + 1; row += 2) {
        const uint8_t *beside = row_of(fill, row);
        for (int column = first; column < end; column++) {
            if (beside[column] != from)
                continue;
            if (!push_seed(fill, (cell){column, row}))
                return false;
            while (column < end && beside[column] == from)
                column++;
        }
    }
    return true;
}

static bool fill_area(flood *fill, cell seed, uint8_t from, uint8_t to, area *found)
{
    *found = (area){.seed = seed};
    bool has_memory = push_seed(fill, seed);
    while (has_memory && fill->seed_count > 0)
        has_memory = fill_run(fill, fill->seeds[--fill->seed_count], from, to, found);
    return has_memory;
}

static double weigh(const flood *fill, const area *found)
{
    const bool is_outside = found->rim > OUTSIDE_RIM_SHARE * 2 * (fill->columns + fill->rows);
    return found->tiles * (fill->has_art && is_outside ? OUTSIDE_WEIGHT : 1);
}

/* Marks each area LARGEST, then refills it as SMALLER if a larger one is found. */
static bool mark_largest_area(flood *fill, area *largest)
{
    for (cell at = {0, 0}; at.row < fill->rows; at.row++) {
        const uint8_t *marks = row_of(fill, at.row);
        for (at.column = 0; at.column < fill->columns; at.column++) {
            if (marks[at.column] != UNSEEN)
                continue;
            area found;
            if (!fill_area(fill, at, UNSEEN, LARGEST, &found))
                return false;
            area loser = found;
            if (weigh(fill, &found) > weigh(fill, largest)) {
                loser = *largest;
                *largest = found;
            }
            if (loser.tiles > 0 && !fill_area(fill, loser.seed, LARGEST, SMALLER, &loser))
                return false;
        }
    }
    return true;
}

static bool is_cramped(const flood *fill, cell at)
{
    for (int i = 0; i < 9; i++) {
        if (row_of(fill, at.row + i / 3 - 1)[at.column + i % 3 - 1] == SOLID)
            return true;
    }
    return false;
}

static cell find_centre(const flood *fill, const area *largest)
{
    const double cramped_cost =
        4.0 * TL_MAX_MAP_SIDE * TL_MAX_MAP_SIDE; /* More than any squared distance. */
    cell centre = largest->seed;
    double least_cost = INFINITY;
    for (cell at = {0, 0}; largest->tiles > 0 && at.row < fill->rows; at.row++) {
        const uint8_t *marks = row_of(fill, at.row);
        const double down = at.row - largest->row_sum / largest->tiles;
        const double middle = largest->column_sum / largest->tiles;
        for (at.column = 0; at.column < fill->columns && down * down < least_cost; at.column++) {
            double cost = (at.column - middle) * (at.column - middle) + down * down;
            if (cost >= least_cost || marks[at.column] != LARGEST)
                continue;
            if (is_cramped(fill, at))
                cost += cramped_cost;
            if (cost < least_cost) {
                least_cost = cost;
                centre = at;
            }
        }
    }
    return centre;
}

/* Closes what is unpainted or stops a walker, such as water, unless that would leave no floor. */
static bool close_what_is_not_level(const flood *fill, const tl_scene *scene)
{
    if (!fill->has_art)
        return true;
    bool *is_level = find_painted_cells(scene), has_level = false;
    if (!is_level)
        return false;
    const size_t columns = (size_t)fill->columns, count = columns * (size_t)fill->rows;
    for (size_t i = 0; i < count; i++) {
        const cell at = {(int)(i % columns), (int)(i / columns)};
        is_level[i] = is_level[i] && row_of(fill, at.row)[at.column] != SOLID &&
                      !tl_scene_is_solid(scene, at.column, at.row);
        has_level |= is_level[i];
    }
    for (size_t i = 0; has_level && i < count; i++)
        row_of(fill, (int)(i / columns))[i % columns] = is_level[i] ? UNSEEN : SOLID;
    SDL_free(is_level);
    return true;
}

bool find_centre_of_largest_area(const tl_scene *scene, cell *centre)
{
    const tl_world *world = tl_scene_get_world(scene);
    const tl_world_def grid = tl_world_get_def(world);
    flood fill = {.columns = grid.columns,
                  .rows = grid.rows,
                  .has_art = tl_scene_get_art(scene).image_count > 0,
                  .marks = SDL_calloc((size_t)grid.columns + 2, (size_t)grid.rows + 2)};
    if (!fill.marks)
        return false;
    const solidity solid = find_solid_tiles(world);
    for (cell at = {0, 0}; at.row < grid.rows; at.row++) {
        uint8_t *marks = row_of(&fill, at.row);
        for (at.column = 0; at.column < grid.columns; at.column++)
            marks[at.column] = solid.of[grid.tiles[grid_index(&grid, at)]] ? SOLID : UNSEEN;
    }
    area largest = {.seed = {grid.columns / 2, grid.rows / 2}};
    const bool has_memory =
        close_what_is_not_level(&fill, scene) && mark_largest_area(&fill, &largest);
    if (has_memory)
        *centre = find_centre(&fill, &largest);
    SDL_free(fill.marks);
    SDL_free(fill.seeds);
    return has_memory;
}

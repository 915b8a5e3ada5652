/* Generates the benchmark's scenes. */
#include "workload.h"

#include <SDL.h>

typedef uint64_t dice;

/* From `low` to `high`, both included. Knuth's MMIX generator, whose top bits are the good ones. */
static int roll(dice *state, int low, int high)
{
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return low + (int)((*state >> 33) % (uint64_t)(high - low + 1));
}

static bool is_on_map(const workload *scene, int column, int row)
{
    return column >= 0 && row >= 0 && column < scene->columns && row < scene->rows;
}

bool workload_is_wall(const workload *scene, int column, int row)
{
    return is_on_map(scene, column, row) && scene->tiles[row * scene->columns + column];
}

static void fill(workload *scene, SDL_Rect area, uint8_t tile)
{
    for (int row = area.y; row < area.y + area.h; row++)
        for (int column = area.x; column < area.x + area.w; column++)
            if (is_on_map(scene, column, row))
                scene->tiles[row * scene->columns + column] = tile;
}

static void scatter_walls(workload *scene, dice *state, int percent)
{
    for (int i = 0; i < scene->columns * scene->rows; i++)
        scene->tiles[i] = roll(state, 1, 100) <= percent;
}

/* Rooms on a lattice, with doorways and a few pillars. */
static void dig_rooms(workload *scene, dice *state)
{
    const int width = 12, height = 11;
    for (int top = 0; top < scene->rows; top += height) {
        for (int left = 0; left < scene->columns; left += width) {
            fill(scene, (SDL_Rect){left, top, width, 1}, 1);
            fill(scene, (SDL_Rect){left, top, 1, height}, 1);
            fill(scene, (SDL_Rect){left, top + roll(state, 2, height - 3), 1, 2}, 0);
            fill(scene, (SDL_Rect){left + roll(state, 2, width - 3), top, 2, 1}, 0);
            for (int pillars = roll(state, 2, 6); pillars > 0; pillars--) {
                const int column = left + roll(state, 2, width - 2);
                fill(scene, (SDL_Rect){column, top + roll(state, 2, height - 2), 1, 1}, 1);
            }
        }
    }
}

/* Noise smoothed by majority votes: ragged walls with many short edges. */
static void dig_caves(workload *scene, dice *state)
{
    const int columns = scene->columns, rows = scene->rows;
    scatter_walls(scene, state, 43);
    for (int pass = 0; pass < 3; pass++) {
        uint8_t smoothed[MAX_TILES] = {0};
        for (int i = 0; i < columns * rows; i++) {
            int votes = 0;
            for (int near = 0; near < 9; near++)
                votes += workload_is_wall(scene, (i % columns + columns + near % 3 - 1) % columns,
                                          (i / columns + rows + near / 3 - 1) % rows);
            smoothed[i] = votes >= 5;
        }
        SDL_memcpy(scene->tiles, smoothed, sizeof smoothed);
    }
}

/* Lone tiles: the worst case for merging and culling. */
static void plant_forest(workload *scene, dice *state)
{
    scatter_walls(scene, state, 6);
}

static const struct recipe {
    const char *name;
    void (*make_map)(workload *scene, dice *state);
    int tile, lamp_count, radius, brightest;
} recipes[WORKLOAD_COUNT] = {
    {"torch", dig_rooms, 32, 1, 900, 255},        {"dungeon", dig_rooms, 32, 64, 256, 160},
    {"cave", dig_caves, MIN_TILE, 256, 160, 160}, {"forest", plant_forest, MIN_TILE, 32, 480, 160},
    {"swarm", dig_rooms, 32, 2000, 64, 90},
};

const char *workload_name(int index)
{
    return recipes[index].name;
}

static lamp place_lamp(const workload *scene, dice *state, SDL_Rect area, int brightest)
{
    int column, row;
    do {
        column = area.x + roll(state, 0, area.w - 1);
        row = area.y + roll(state, 0, area.h - 1);
    } while (workload_is_wall(scene, column, row));

    lamp placed = {.color.a = 255};
    placed.home.x = (column + 0.5f) * scene->tile + roll(state, -1000, 1000) / 1000.0f;
    placed.home.y = (row + 0.5f) * scene->tile + roll(state, -1000, 1000) / 1000.0f;
    placed.color.r = roll(state, brightest / 3, brightest);
    placed.color.g = roll(state, brightest / 3, brightest);
    placed.color.b = roll(state, brightest / 3, brightest);
    return placed;
}

void workload_clear(workload *scene, const char *name, int tile, int lamp_count, int radius)
{
    *scene = (workload){.name = name,
                        .columns = VIEW_WIDTH / tile,
                        .rows = VIEW_HEIGHT / tile + 1,
                        .tile = tile,
                        .lamp_count = lamp_count,
                        .radius = radius};
}

void workload_scatter_lamps(workload *scene, int seed, int brightest)
{
    dice state = (dice)seed;
    const SDL_Rect in_view = {0, 0, scene->columns, scene->rows - 1};
    for (int i = 0; i < scene->lamp_count; i++)
        scene->lamps[i] = place_lamp(scene, &state, in_view, brightest);
}

void workload_generate(workload *scene, int index, int seed, int lights)
{
    const struct recipe *recipe = &recipes[index];
    workload_clear(scene, recipe->name, recipe->tile, lights ? lights : recipe->lamp_count,
                   recipe->radius);
    const int columns = scene->columns, rows = scene->rows;
    dice state = (dice)seed * WORKLOAD_COUNT + index;
    recipe->make_map(scene, &state);

    fill(scene, (SDL_Rect){0, 0, columns, 1}, 1);
    fill(scene, (SDL_Rect){0, rows - 1, columns, 1}, 1);
    fill(scene, (SDL_Rect){0, 0, 1, rows}, 1);
    fill(scene, (SDL_Rect){columns - 1, 0, 1, rows}, 1);

    /* A lone lamp stands near the middle, where most of its disc is in view. */
    const SDL_Rect area = scene->lamp_count == 1 ? (SDL_Rect){columns / 2 - 3, rows / 2 - 3, 7, 7}
                                                 : (SDL_Rect){0, 0, columns, rows};
    for (int i = 0; i < scene->lamp_count; i++)
        scene->lamps[i] = place_lamp(scene, &state, area, recipe->brightest);
}

tl_vec2 workload_lamp_position(const workload *scene, int index, int frame)
{
    const float orbit = 6; /* small enough to stay on the lamp's own tile */
    const float angle_rad = 0.1f * frame + index;
    const tl_vec2 home = scene->lamps[index].home;
    return (tl_vec2){home.x + orbit * SDL_cosf(angle_rad), home.y + orbit * SDL_sinf(angle_rad)};
}

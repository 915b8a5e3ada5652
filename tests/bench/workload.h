/* The benchmark's scenes: a seeded map with lamps that all move. */
#pragma once

#include <tilelight/tilelight.h>

enum {
    VIEW_WIDTH = 1920,
    VIEW_HEIGHT = 1080,
    MIN_TILE = 16,
    MAX_TILES = (VIEW_WIDTH / MIN_TILE) * (VIEW_HEIGHT / MIN_TILE + 1),
    MAX_LAMPS = 10000
};

enum {
    WORKLOAD_TORCH,
    WORKLOAD_DUNGEON,
    WORKLOAD_CAVE,
    WORKLOAD_FOREST,
    WORKLOAD_SWARM,
    WORKLOAD_COUNT
};

typedef struct lamp {
    tl_vec2 home;
    SDL_Color color;
} lamp;

typedef struct workload {
    const char *name;
    int columns, rows, tile;
    uint8_t tiles[MAX_TILES];
    int lamp_count, radius;
    lamp lamps[MAX_LAMPS];
} workload;

const char *workload_name(int index);

/* One seed gives the same scene on every machine. `lights`, unless 0, replaces its count of lamps.
 */
void workload_generate(workload *scene, int index, int seed, int lights);

/* Makes a screenful of floor, with its lamps yet to be placed. */
void workload_clear(workload *scene, const char *name, int tile, int lamp_count, int radius);

/* Puts the lamps on floor tiles, of which there must be one above the last row. */
void workload_scatter_lamps(workload *scene, int seed, int brightest);

/* False outside the map. */
bool workload_is_wall(const workload *scene, int column, int row);

tl_vec2 workload_lamp_position(const workload *scene, int index, int frame);

/* The state of one load, which every reader adds to. */
#pragma once

#include "load/scene.h"
#include "load/text.h"

typedef struct tl_place {
    const char *path;
    int line; /* 0 if unknown */
} tl_place;

typedef struct tl_placed_light {
    tl_light_def def;
    const char *name; /* may be NULL */
    tl_place place;
} tl_placed_light;

/* Text from a scene file or the caller, with where it was written. */
typedef struct tl_setting {
    const char *text; /* NULL if not given */
    tl_place place;
} tl_setting;

/* The [scene] section. */
typedef struct tl_settings {
    tl_setting map, wall_layer, level;
    tl_vec2 tile_size; /* (0, 0) if not given */
    tl_color ambient;
    tl_walls walls;
} tl_settings;

/* What a map's reader finds. Lengths are the map's own pixels. */
typedef struct tl_map {
    int columns, rows;
    uint8_t *tiles;
    tl_vec2 tile_size, origin;
    TL_ARRAY(tl_placed_light) lights;
    tl_terrain terrain;
} tl_map;

enum {
    TL_FLOOR,
    TL_WALL
};

/*
 * A reader that fails returns false or NULL. If it has not called tl_refuse, it ran out of memory.
 * The first refusal stands, so a run of reads can share one check of `refused`.
 */
typedef struct tl_loader {
    const tl_load_def *def;
    tl_scene *scene;
    tl_heap scratch; /* lasts until the load ends */
    bool refused;
    tl_error error;
    tl_settings settings;
    TL_ARRAY(tl_placed_light) lights; /* from the scene file */
    tl_map map;
    tl_names image_indices;
    double bytes_read, cells_spent, pixels_read;
} tl_loader;

/* Records "file:line: what is wrong". Returns false. */
bool tl_refuse(tl_loader *loader, tl_place place, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(3);

/* Gives the map an all-floor grid, if that size is allowed. */
bool tl_make_grid(tl_loader *loader, tl_place place, double columns, double rows);
bool tl_check_grid_size(tl_loader *loader, tl_place place, double columns, double rows);

/* Counts work against TL_MAX_LOAD_CELLS, before it is done. */
bool tl_spend_cells(tl_loader *loader, tl_place place, double cells);

void tl_set_wall_rule(tl_loader *loader, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(2);

static inline uint8_t *tl_map_row(const tl_map *map, int row)
{
    return map->tiles + (size_t)row * (size_t)map->columns;
}

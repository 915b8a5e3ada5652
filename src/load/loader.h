/* The state of one load, which every reader adds to. */
#pragma once

#include "base/transform.h"
#include "load/scene.h"
#include "load/text.h"

typedef struct tl_section tl_placed_light;
typedef TL_ARRAY(struct tl_section) tl_sections;

/* What a character of a text map stands for. */
typedef struct tl_legend {
    bool is_known, is_lit; /* is_lit: lights are placed `on` it */
    uint8_t tile;
    TL_ARRAY(tl_ivec2) cells; /* where it is, if it is lit */
} tl_legend;

/* Where one value of `on` puts things in an editor's map. */
typedef struct tl_spot_list {
    const char *source; /* that value */
    tl_file_position place;
    bool names_tiles;
    TL_ARRAY(tl_vec2) places;
} tl_spot_list;

typedef struct tl_known_names {
    tl_names all;
    tl_list list;
} tl_known_names;

typedef struct tl_spots {
    TL_ARRAY(tl_spot_list) lists;
    tl_names indices; /* in `lists`, by source */
    size_t count;     /* in all the lists */
    tl_known_names layers, tilesets;
} tl_spots;

typedef struct tl_problem {
    tl_file_position place;
    tl_error error;
} tl_problem;

/* A part of a map that the user has said something of. */
typedef struct tl_area {
    tl_box box;
    tl_tile_properties properties;
    bool has_art; /* some has taken its role */
} tl_area;

/* What a map's reader finds. Lengths are the map's own pixels. */
typedef struct tl_map {
    int columns, rows;
    uint8_t *tiles;
    tl_vec2 tile_size, origin;
    bool has_characters, is_first_level;
    bool skips_guessing;     /* its art is not square tiles, so nothing can be learnt from it */
    tl_transform projection; /* from the floor to the picture, where the art and the lights are */
    tl_box picture;          /* the part of that to show; all zeros for the grid */
    tl_color ambient;
    tl_sections lights;
    tl_terrain terrain;
    TL_ARRAY(tl_area) areas;
    const uint8_t *wall_marks; /* of each cell, as the wall builder left them; or NULL */
    bool has_rules;            /* roles, areas or layers' keys were given in the editor */

    /* Set by tl_understand_level. */
    bool is_three_quarter, is_guessed;
    tl_rgba *albedos;                      /* of each cell, from its art; or NULL */
    TL_ARRAY(tl_billboard_def) billboards; /* in the world; each image is an index of the scene's */
} tl_map;

#define TL_DEFAULT_FACE_TILES 4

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
    const tl_attempt *attempt; /* NULL outside a load */
    tl_heap scratch;           /* lasts until the load ends */
    bool reads_art;            /* for the host, or to learn from it */
    bool refused;
    tl_problem refusal;
    TL_ARRAY(tl_problem) problems; /* refusals that were set aside */
    bool has_given_up;
    tl_settings settings;
    tl_sections sections; /* of all scene files, included ones first */
    tl_sections built_in_presets;
    tl_names presets; /* by name, in `sections` */
    size_t section_count, thing_count;
    tl_legend legend[128];
    tl_spots spots;
    tl_map map;
    tl_names image_indices;
    double bytes_read, work_charged, pixels_read;
} tl_loader;

/* Records "file:line: what is wrong". Returns false. */
bool tl_refuse(tl_loader *loader, tl_file_position place, const char *format, ...)
    TL_PRINTF_LIKE(3);

/* Refuses with the core's own message and status. */
bool tl_pass_on(tl_loader *loader, tl_file_position place, const tl_error *from_core);

/* Refuses, and ends the load there, because there are more of `what` than the limit. */
bool tl_give_up(tl_loader *loader, tl_file_position place, const char *what, int limit);

/*
 * Moves a failed step's refusal to `problems`, so that the load can go on and find more. False if
 * the load must end.
 */
bool tl_go_on(tl_loader *loader, bool succeeded);

/* Refuses a wall layer or a level that was chosen, for a format that has neither. */
bool tl_refuse_choices(tl_loader *loader, const char *format_name);

/* Gives the map an all-floor grid, if that size is allowed. */
bool tl_make_grid(tl_loader *loader, tl_file_position place, double columns, double rows);
bool tl_check_grid_size(tl_loader *loader, tl_file_position place, double columns, double rows);

/* The size of tiles, given the map's own: as the files have it, and after the caller's choice. */
tl_vec2 tl_tile_size_by_files(const tl_loader *loader, tl_vec2 own_size);
tl_vec2 tl_world_tile_size(const tl_loader *loader, tl_vec2 own_size);

/* Counts work against TL_MAX_LOAD_CELLS, before it is done. */
bool tl_charge_work(tl_loader *loader, tl_file_position place, double cells);

void tl_set_wall_rule(tl_loader *loader, const char *format, ...) TL_PRINTF_LIKE(2);

static inline uint8_t *tl_map_row(const tl_map *map, int row)
{
    return map->tiles + (size_t)row * (size_t)map->columns;
}

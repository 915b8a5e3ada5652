/* What the files that read one level of an LDtk project share. */
#pragma once

#include "load/cells.h"
#include "load/walls/builder.h"

typedef struct tl_ldtk_layer {
    const tl_node *node, *definition;
    const char *name;
    bool is_int_grid, is_entities, is_wall;
    tl_tile_properties properties;
    int columns, rows, cell_size;
    tl_point offset, tile_pivot;
} tl_ldtk_layer;

typedef struct tl_ldtk_level {
    tl_loader *loader;
    const tl_node *project, *node;
    tl_list level_names;
    size_t level_count;
    TL_ARRAY(tl_ldtk_layer) layers; /* front to back */
    /* IntGrid values with these names are the only walls, or the only ones that are not. */
    const char *const *value_names;
    bool named_values_are_walls;
    TL_ARRAY(uint32_t) named_values; /* of one layer, sorted */
    TL_ARRAY(tl_sections) tile_lights;
    tl_pair_map
        lit_tiles; /* a place in `tile_lights`, from 1, by a tileset's uid and a tile's id */
    tl_cell_reader cells;
    tl_wall_builder builder;
} tl_ldtk_level;

/* ---- fields.c ---- */

/* The names of a layer's lists of tiles. */
extern const char *const tl_ldtk_tile_lists[2];

tl_point tl_ldtk_get_pair(tl_loader *loader, const tl_node *node, const char *name,
                          double otherwise);

/* The project's definition of that kind whose uid is in `user`'s field `uid_name`, or NULL. */
const tl_node *tl_ldtk_find_definition(const tl_ldtk_level *self, const char *kind,
                                       const tl_node *user, const char *uid_name);

/* A tile as it is placed on a layer. */
typedef struct tl_ldtk_tile {
    tl_point corner;
    uint32_t flips; /* as a cell has them */
    int64_t id;     /* in its tileset, or -1 */
} tl_ldtk_tile;

/* `size` is that of the tileset's tiles. */
tl_ldtk_tile tl_ldtk_read_tile(tl_loader *loader, const tl_ldtk_layer *layer, const tl_node *tile,
                               int size);

/* ---- lights.c ---- */

/* Tells `on` of the project's tilesets. */
bool tl_ldtk_name_tilesets(const tl_ldtk_level *self);
bool tl_ldtk_add_lights(tl_ldtk_level *self, const tl_ldtk_layer *layer);

/* ---- walls.c ---- */

/* Chooses the layers that are wall, and gives the map a grid as fine as the finest of them. */
bool tl_ldtk_choose_walls(tl_ldtk_level *self);
bool tl_ldtk_add_walls(tl_ldtk_level *self, const tl_ldtk_layer *layer);

/* ---- drawing.c ---- */

bool tl_ldtk_add_art(tl_ldtk_level *self);

/* A Tiled map, between its files and the world. */
#pragma once

#include "load/cells.h"

typedef struct tl_point {
    double x, y;
} tl_point;

typedef struct tl_tiled_property {
    const char *name;
    const tl_node *value;
} tl_tiled_property;

/* A stretch of one of the map's arrays. */
typedef struct tl_range {
    size_t first, end;
} tl_range;

/* Bits of the grid while it is read. Only TL_WALL is left in the end. */
enum {
    TL_MARK_COLLIDES = 2,
    TL_MARK_HAS_SHAPE = 4,
    TL_MARK_CROSSING = 128
};

/* A tile that its tileset says something about. */
typedef struct tl_tiled_tile {
    uint32_t id;
    uint8_t marks;
    const char *class_name;
    tl_range properties;
    tl_sheet sheet; /* in a collection of images */
} tl_tiled_tile;

typedef struct tl_tileset {
    const tl_error *absence; /* set if its file cannot be read, which matters only if it is used */
    tl_point tile_size, offset;
    tl_point anchor; /* of tile objects, as a share of their size */
    bool fills_cell, keeps_aspect;
    tl_sheet sheet;                /* with no tiles unless the art is wanted and found */
    TL_ARRAY(tl_tiled_tile) tiles; /* by rising id */
} tl_tileset;

typedef struct tl_tileset_use {
    uint32_t first_gid;
    const tl_tileset *tileset;
} tl_tileset_use;

typedef TL_ARRAY(tl_tileset_use) tl_tileset_uses; /* by rising gid */

typedef enum tl_object_shape {
    TL_SHAPE_BOX,
    TL_SHAPE_ELLIPSE,
    TL_SHAPE_CAPSULE,
    TL_SHAPE_POLYGON,
    TL_SHAPE_NO_AREA
} tl_object_shape;

typedef struct tl_tiled_object {
    tl_place place;
    const char *name, *class_name;
    tl_point position, size;
    double rotation_deg, opacity;
    bool visible;
    tl_object_shape shape;
    tl_range points;
    bool is_tile;
    const tl_tileset *tileset; /* of a tile; NULL if none has it */
    uint32_t cell;             /* the id in that tileset, under the flip flags */
    tl_range template_properties, properties;
} tl_tiled_object;

typedef enum tl_layer_kind {
    TL_LAYER_TILES,
    TL_LAYER_OBJECTS,
    TL_LAYER_IMAGE,
    TL_LAYER_GROUP
} tl_layer_kind;

/* A finite layer is one chunk. */
typedef struct tl_chunk {
    int column, row, columns, rows;
    const tl_node *format;
    tl_node *data;
} tl_chunk;

/* With the offset, visibility and tint of its groups applied. */
typedef struct tl_tiled_layer {
    const tl_node *node;
    tl_layer_kind kind;
    const char *name;
    tl_point offset;
    double tint[4];
    bool visible, is_wall;
    tl_range chunks, objects;
} tl_tiled_layer;

typedef struct tl_known_marks {
    uint32_t gid;
    uint8_t marks;
} tl_known_marks;

typedef struct tl_tiled {
    tl_loader *loader;
    const tl_node *root;
    tl_point tile_size;
    bool is_infinite;
    int first_column, first_row; /* the map's own numbers for the grid's corner */
    tl_tileset_uses tilesets;
    TL_ARRAY(tl_tiled_layer) layers; /* back to front, without groups */
    TL_ARRAY(tl_chunk) chunks;
    TL_ARRAY(tl_tiled_object) objects, templates;
    TL_ARRAY(tl_point) points;
    TL_ARRAY(tl_tiled_property) properties;
    tl_tileset_uses tileset_files;
    tl_names tileset_indices, template_indices; /* by path */
    enum {
        TL_WALLS_BY_LAYER,
        TL_WALLS_BY_OBJECT,
        TL_WALLS_BY_TILE
    } walls_by;
    uint8_t marks_placed;
    tl_known_marks known_marks[1024]; /* the latest look-ups, by the low bits of their gids */
    bool draws_upward, draws_leftward;
    tl_cell_reader cells;
} tl_tiled;

#define TL_TILED_PUSH(map, array, ...)                                                             \
    TL_PUSH(&(map)->loader->scratch.allocator, array, __VA_ARGS__)

/* ---- syntax.c: where XML and JSON differ ---- */

/* Gives a JSON tree the names of TMX, and checks that it is a "map", "tileset" or "template". */
bool tl_tiled_adopt(tl_loader *loader, tl_node *root, const char *kind);
tl_node *tl_tiled_read_file(tl_loader *loader, const char *path, tl_place mention,
                            const char *kind);
bool tl_tiled_read_properties(tl_tiled *map, const tl_node *owner, tl_range *properties);
bool tl_tiled_read_points(tl_tiled *map, const tl_node *polygon, tl_range *points);
bool tl_tiled_read_chunks(tl_tiled *map, tl_tiled_layer *layer);
const char *tl_tiled_get_class(const tl_node *node, const char *otherwise);

/* Adds a tileset's, tile's or layer's image to the art. Gives -1 if it has none or is missing. */
bool tl_tiled_read_image(tl_loader *loader, const tl_node *owner, int *image);

/* ---- tileset.c ---- */

bool tl_tiled_read_tilesets(tl_tiled *map, const tl_node *owner, tl_tileset_uses *uses);
const tl_tileset_use *tl_tiled_find_tileset(const tl_tileset_uses *uses, uint32_t gid);
const tl_tiled_tile *tl_tiled_find_tile(const tl_tileset *tileset, uint32_t id);

/* Refuses the map if the tileset's file could not be read. */
bool tl_tiled_need_tileset(tl_loader *loader, const tl_tileset *tileset);

/* ---- object.c ---- */

/* An object's own axes, in map pixels. */
typedef struct tl_frame {
    tl_point origin;
    double cos, sin;
    tl_point corner, size; /* of its box, on those axes */
} tl_frame;

bool tl_tiled_read_objects(tl_tiled *map, tl_tiled_layer *layer);
tl_frame tl_tiled_frame(const tl_tiled_layer *layer, const tl_tiled_object *object);
tl_point tl_frame_to_map(const tl_frame *frame, double u, double v);
bool tl_tiled_add_lights(tl_tiled *map, const tl_tiled_layer *layer);

/* ---- walls.c and shape.c ---- */

bool tl_tiled_choose_walls(tl_tiled *map);
bool tl_tiled_mark_row(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                       const uint32_t *cells, int count);
bool tl_tiled_mark_objects(tl_tiled *map, const tl_tiled_layer *layer);
bool tl_tiled_finish_walls(tl_tiled *map);

/* In cells, as tl_spend_cells counts them. */
double tl_tiled_cost_to_fill(const tl_tiled *map, const tl_tiled_layer *layer,
                             const tl_tiled_object *object);
void tl_tiled_fill_object(const tl_tiled *map, const tl_tiled_layer *layer,
                          const tl_tiled_object *object);

/* ---- drawing.c ---- */

bool tl_tiled_begin_art(tl_tiled *map);
bool tl_tiled_keep_row(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                       const uint32_t *cells, int count);

/* Adds a layer's objects or image, or puts in order its rows, which start at `first_piece`. */
bool tl_tiled_finish_layer_art(tl_tiled *map, const tl_tiled_layer *layer, size_t first_piece);

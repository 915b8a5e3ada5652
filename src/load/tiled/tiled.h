/* What the files that read a Tiled map share. */
#pragma once

#include "base/transform.h"
#include "load/cells.h"
#include "load/walls/builder.h"

typedef struct tl_tiled_property {
    const char *name, *type; /* `type` names a custom type, or is NULL */
    const tl_node *value;    /* may be NULL */
} tl_tiled_property;

/* One owner's custom properties, or a class's members. */
typedef struct tl_properties {
    TL_ARRAY(tl_tiled_property) all;
    tl_tile_properties of_tile;           /* those that are keys of a [tile] */
    unsigned flags_given, flags_set;      /* a bit each for collides and solid */
    bool is_water;                        /* one that is set is named so */
    const struct tl_properties *light;    /* the members of a property of class light, or NULL */
    const struct tl_properties *defaults; /* in such members, the class's defaults */
} tl_properties;

/* A class or an enum of the project. */
typedef struct tl_custom_type {
    const tl_node *node;
    tl_properties *members; /* NULL until they are needed */
    size_t namesake;        /* types for different uses may share a name; or TL_NO_INDEX */
} tl_custom_type;

/* Where properties come from, each overriding those before it. */
enum {
    TL_FROM_CLASS,
    TL_FROM_TILE,
    TL_FROM_TEMPLATE,
    TL_FROM_OWNER,
    TL_SOURCE_COUNT
};

typedef struct tl_property_lists {
    const tl_properties *lists[TL_SOURCE_COUNT]; /* any may be NULL */
} tl_property_lists;

/* A tile that its tileset says something about. */
typedef struct tl_tiled_tile {
    uint32_t id;
    const char *class_name;
    tl_property_lists sources;
    tl_sheet sheet;        /* in a collection of images */
    tl_point size;         /* as the file has it */
    const tl_node *shaped; /* its objectgroup, if it has collision shapes */
    const tl_node *frames; /* its animation, if it has one */
    tl_animated_tile animation;
    const tl_node *marked;                /* its objectgroup, if it has objects of class light */
    const struct tl_tiled *shapes_reader; /* the last map to read that */
    tl_range shapes;                      /* and marks, of that map's objects */
    bool is_water;                        /* a terrain brush says so */
} tl_tiled_tile;

typedef struct tl_tileset {
    const tl_error *absence; /* set if its file cannot be read, which matters only if it is used */
    const char *name;        /* the scene's copy if the art is read; NULL if it is absent */
    tl_point tile_size, offset;
    tl_point anchor; /* of tile objects, as a share of their size */
    bool has_anchor, fills_cell, keeps_aspect;
    tl_point diamond; /* if its collision shapes are drawn on an isometric grid, that grid's size */
    bool has_shaped_tiles, has_colliding_tiles, has_lit_tiles;
    bool has_special_tiles;        /* those, or any with properties or an offset */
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
    TL_SHAPE_POLYLINE,
    TL_SHAPE_NO_AREA
} tl_object_shape;

typedef struct tl_tiled_object {
    tl_file_position place;
    const tl_node *id; /* NULL in maps from before Tiled 0.11 */
    const char *name, *class_name;
    tl_point position, size;
    double rotation_deg, opacity;
    bool visible;
    tl_object_shape shape;
    tl_range points;
    bool is_tile;
    const tl_tileset *tileset; /* of a tile; NULL if none has it */
    uint32_t cell;             /* the id in that tileset, with the flip flags */
    tl_point tile_size;        /* of that tile, before the object stretches it */
    tl_property_lists sources;
    const tl_error *absence; /* set if its template cannot be read */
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
    const tl_node *data;
} tl_chunk;

/* With the offset, visibility and tint of its groups applied. */
typedef struct tl_tiled_layer {
    const tl_node *node;
    tl_layer_kind kind;
    const char *name;
    tl_point offset;
    tl_point diamond; /* the size of a cell, if objects are measured along isometric axes */
    double peak;      /* and then the x at which those start */
    double tint[4];
    bool visible, collides, is_wall;
    tl_tile_properties properties;
    tl_range chunks, objects;
} tl_tiled_layer;

/* Caches the number that tl_builder_define_tile gave a gid, with its flips, on one layer. */
typedef struct tl_known_tile {
    const tl_tiled_layer *layer;
    uint32_t gid, number; /* `number` is 0 for a tile that has no effect */
} tl_known_tile;

/* How a map's cells lie in its picture. Staggering shifts every other line: a row, or a column. */
typedef struct tl_layout {
    enum {
        TL_ORTHOGONAL,
        TL_ISOMETRIC,
        TL_STAGGERED,
        TL_HEXAGONAL
    } orientation;
    tl_point box; /* round a cell. Its tile is drawn from the bottom-left corner. */
    double peak;  /* the x of an isometric map's top corner */
    bool staggers_columns, staggers_even;
    double line_step, tip; /* from line to line, and how far a cell reaches into the next */
} tl_layout;

/* What the maps of a world have in common. A lone map has one too. */
typedef struct tl_tiled_shared {
    tl_transform to_grid; /* from the picture to the wall builder's pixels */
    tl_wall_builder builder;
    tl_cell_reader cells;
    tl_tileset_uses tileset_files;
    tl_names tileset_indices;        /* by path */
    tl_known_tile known_tiles[1024]; /* the latest look-ups, by a hash of their gids */
    uint32_t dark_tiles[1024];       /* ids that gave no light or spot on this layer, by a hash */
    uint32_t art_id_count;
} tl_tiled_shared;

typedef struct tl_tiled {
    tl_loader *loader;
    tl_tiled_shared *shared;
    const tl_node *root;
    const char *name; /* in a world, its file's; else NULL */
    tl_point offset;  /* in that world */
    tl_layout layout;
    tl_box picture;
    bool fits_cells;       /* its cells have the size and shape of the grid's */
    unsigned block_keys;   /* the TL_GIVES bits that may be found from pictures of boxes */
    uint32_t art_id_start; /* is added to its gids in the art, to keep maps' tiles apart */
    tl_point tile_size;
    bool is_infinite;
    tl_tileset_uses tilesets;
    TL_ARRAY(tl_tiled_layer) layers; /* back to front, without groups */
    TL_ARRAY(tl_chunk) chunks;
    TL_ARRAY(tl_tiled_object) objects, templates;
    TL_ARRAY(tl_point) points;
    tl_names template_indices; /* by path */
    enum {
        TL_PROJECT_UNSOUGHT,
        TL_PROJECT_UNREADABLE,
        TL_PROJECT_READ /* or there is none */
    } project_state;
    TL_ARRAY(tl_custom_type) types;
    tl_names type_indices;
    bool has_shaped_tiles,
        has_colliding_tiles; /* in the tilesets, whether or not they are placed */
    bool has_special_tiles;  /* those, or any with properties or an offset */
    bool has_named_walls;    /* layers or objects that are wall as a whole */
    bool goes_by_shape, has_used_property, has_used_shape;
    tl_pair_map tile_numbers;
    bool has_lit_tiles;
    bool draws_upward, draws_leftward;
} tl_tiled;

#define TL_TILED_PUSH(map, array, ...)                                                             \
    TL_PUSH(&(map)->loader->scratch.allocator, array, __VA_ARGS__)

/* ---- map.c ---- */

/* Reads maps as one. Each needs only its root, and in a world its name and offset. */
bool tl_tiled_read_maps(tl_loader *loader, tl_tiled *maps, size_t count, tl_file_position place);

/* ---- layout.c ---- */

bool tl_tiled_read_layout(tl_tiled *map);

static inline bool tl_has_diamonds(const tl_layout *layout)
{
    return layout->orientation == TL_ISOMETRIC || layout->orientation == TL_STAGGERED;
}

/* The top-left corner of a cell's box. */
tl_point tl_layout_corner(const tl_layout *layout, int column, int row);

/* A cell's own corners, from that one. Returns how many there are. */
size_t tl_layout_outline(const tl_layout *layout, tl_point corners[6]);

/* Likewise the two that are its top left and bottom right on the floor. Hexagons count as bricks.
 */
void tl_layout_floor(const tl_layout *layout, tl_point ends[2]);

/* The part of the picture that Tiled gives to these cells. */
tl_box tl_layout_picture(const tl_layout *layout, tl_rect cells);

/* ---- grid.c ---- */

/* The first needs only the maps' layouts, and the second their chunks too. */
void tl_tiled_choose_cells(tl_tiled *maps, size_t count);
bool tl_tiled_make_grid(tl_tiled *maps, size_t count, tl_file_position place);

/* In the wall builder's pixels, the floor of a cell that is drawn at an offset. */
tl_box tl_tiled_floor_of(const tl_tiled *map, tl_point offset, int column, int row);

/* ---- syntax.c: where XML and JSON differ ---- */

/* Gives a JSON tree the names of TMX, and checks that it is a "map", "tileset" or "template". */
bool tl_tiled_normalise(tl_loader *loader, tl_node *root, const char *kind);
tl_node *tl_tiled_read_file(tl_loader *loader, const char *path, tl_file_position mention,
                            const char *kind);
bool tl_tiled_read_points(tl_tiled *map, const tl_node *polygon, tl_range *points);
bool tl_tiled_read_chunks(tl_tiled *map, tl_tiled_layer *layer);
const char *tl_tiled_get_class(const tl_node *node, const char *otherwise);
tl_tiled_property tl_tiled_get_property(const tl_node *node);

/* Adds a tileset's, tile's or layer's image to the art. Gives -1 if it has none or is missing. */
bool tl_tiled_read_image(tl_loader *loader, const tl_node *owner, int *image);

/* ---- rows.c ---- */

typedef bool tl_row_visitor(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                            const uint32_t *cells, int count);

/* Decodes a layer's chunks, a row at a time. */
bool tl_tiled_visit_rows(tl_tiled *map, const tl_tiled_layer *layer, tl_row_visitor *visit);

/* Decodes a whole chunk into `cells`, row by row. */
bool tl_tiled_read_chunk(tl_tiled *map, const tl_tiled_layer *layer, const tl_chunk *chunk,
                         uint32_t *cells);

/* ---- properties.c ---- */

/* Gives NULL if it has none. */
bool tl_tiled_read_properties(tl_tiled *map, const tl_node *owner,
                              const tl_properties **properties);

/*
 * Finds the defaults of a class for one use: "object", "tile" and so on. They are NULL if there is
 * no such class, or if `name` is NULL.
 */
bool tl_tiled_find_class(tl_tiled *map, const char *name, const char *use,
                         const tl_properties **defaults);

/* The members of the nearest property of class light, or NULL. */
const tl_properties *tl_tiled_find_light_property(const tl_property_lists *sources);

bool tl_tiled_collides(const tl_property_lists *sources);
bool tl_tiled_is_water(const tl_property_lists *sources);
void tl_tiled_apply_properties(const tl_property_lists *sources, tl_tile_properties *properties);

/* ---- project.c and types.c ---- */

/* Gives NULL if there is none. */
bool tl_tiled_find_project(tl_tiled *map, const tl_node **project);

/* As tl_tiled_find_class, for the type itself. */
bool tl_tiled_find_type(tl_tiled *map, const char *name, const char *use, tl_custom_type **type);

/* Where an enum is saved as a number, and its key takes a word, puts the word in its place. */
bool tl_tiled_format_enum(tl_tiled *map, tl_tiled_property *property);

/* ---- terrains.c ---- */

/* Adds an entry to the tileset's tiles for each that is water, to be merged with any other. */
bool tl_tiled_add_water_tiles(tl_tiled *map, const tl_node *node, tl_tileset *tileset);

/* ---- tileset.c ---- */

/* Withdraws the refusal of something that the map can do without. False if memory ran out. */
bool tl_clear_refusal(tl_loader *loader);

/* The size at which a tile is drawn in a box, and its offset from the box's bottom-left corner. */
tl_point tl_tiled_fit(const tl_tileset *tileset, tl_point own_size, tl_point box,
                      bool is_transposed, tl_point *offset);

/* Flips a point about the middle of a tile, as a cell's flags flip the tile. */
tl_point tl_tiled_flip(uint32_t cell, tl_point point);

bool tl_tiled_read_tilesets(tl_tiled *map, const tl_node *owner, tl_tileset_uses *uses);
const tl_tileset_use *tl_tiled_find_tileset(const tl_tileset_uses *uses, uint32_t gid);
tl_tiled_tile *tl_tiled_find_tile(const tl_tileset *tileset, uint32_t id);

/* Sets a sprite's image, source and flips to those of a tileset's tile. False if it has none. */
bool tl_tiled_cut(const tl_tileset *tileset, uint32_t cell, tl_sprite *sprite);

/* `tile` may be NULL. */
static inline tl_point tl_tiled_tile_size(const tl_tileset *tileset, const tl_tiled_tile *tile)
{
    return tile ? tile->size : tileset->tile_size;
}

/* Puts off the refusal of a file that cannot be read until something needs it. */
bool tl_tiled_note_absence(tl_loader *loader, const char *path, const tl_error **absence);

/* Refuses the map if an object's template or tileset, or a tileset's file, could not be read. */
bool tl_tiled_need_files(tl_loader *loader, const tl_tiled_object *object);
bool tl_tiled_need_tileset(tl_loader *loader, const tl_tileset *tileset);

/* ---- object.c and lights.c ---- */

/* An object's own axes, in map pixels. */
typedef struct tl_frame {
    tl_transform axes;
    tl_point corner, size; /* of its box, or of its tile as drawn, on those axes */
} tl_frame;

bool tl_tiled_read_objects(tl_tiled *map, tl_tiled_layer *layer);
tl_frame tl_tiled_frame(const tl_tiled_layer *layer, const tl_tiled_object *object);
tl_point tl_frame_to_map(const tl_frame *frame, double u, double v);

static inline tl_box tl_frame_box(const tl_frame *frame)
{
    return tl_box_moved((tl_box){0, 0, frame->size.x, frame->size.y}, frame->corner);
}

static inline bool tl_tiled_is_light(const char *class_name)
{
    return tl_same_name(class_name, "light");
}

bool tl_tiled_add_lights(tl_tiled *map, const tl_tiled_layer *layer);

/* ---- walls.c ---- */

bool tl_tiled_choose_walls(tl_tiled *map);

/* Whether a tile or object is wall by its properties or its tile's shapes. `tile` may be NULL. */
bool tl_tiled_says_wall(tl_tiled *map, const tl_property_lists *sources, const tl_tiled_tile *tile);
bool tl_tiled_is_wall_object(tl_tiled *map, const tl_tiled_layer *layer,
                             const tl_tiled_object *object);

/* Once all is placed, completes the scene's wall rule. */
bool tl_tiled_name_rules(tl_tiled *map);

/* ---- placing.c ---- */

/*
 * Where a tile is drawn, from the corner of its cell's box. A hexagon's turn goes into the frame,
 * and is taken out of `cell`.
 */
tl_frame tl_tiled_frame_in_cell(const tl_tiled *map, const tl_tileset *tileset, tl_point own_size,
                                uint32_t *cell);

tl_row_visitor tl_tiled_place_row;
bool tl_tiled_place_objects(tl_tiled *map, const tl_tiled_layer *layer);

/* ---- blocks.c ---- */

/* Sets `block_keys`, which leave out what the scene says of all walls. */
void tl_tiled_allow_blocks(tl_tiled *map);

/*
 * If a tile's picture is a box that stands on `diamond`, gives it a rise, and if it `is_wall` a
 * height, unless it has its own. Both areas are measured from the same point. `is_box` is left
 * alone if the picture is not judged.
 */
bool tl_tiled_find_block(tl_tiled *map, const tl_tileset *tileset, uint32_t cell, tl_box picture,
                         tl_box diamond, bool is_wall, tl_tile_properties *properties,
                         bool *is_box);

/* Whether a tile on a map of diamonds has a picture that shows nothing. */
bool tl_tiled_is_blank(const tl_tiled *map, const tl_tileset *tileset, uint32_t cell);

/* ---- outline.c ---- */

/* Reads the objects in a tile's collision editor, once. If one cannot be read, it gets none. */
bool tl_tiled_read_shapes(tl_tiled *map, tl_tiled_tile *tile);

/* The frame of one of those objects, in its tile. */
tl_frame tl_tiled_frame_in_tile(const tl_tileset *tileset, const tl_tiled_tile *tile,
                                const tl_tiled_object *shape);

/* Where a point of a tile lands, flipped as `cell` says, in a frame whose box the tile fills. */
tl_point tl_tiled_point_of_tile(const tl_tiled_tile *tile, uint32_t cell, const tl_frame *frame,
                                tl_point point);

/* This and the next add to `builder->drawn`. */
bool tl_tiled_add_outline(tl_tiled *map, const tl_tiled_object *object, const tl_frame *frame);

/* A tile's collision shapes, flipped as `cell` says, in a frame whose box the tile fills. */
bool tl_tiled_add_tile_outlines(tl_tiled *map, const tl_tileset *tileset, tl_tiled_tile *tile,
                                uint32_t cell, const tl_frame *frame);

/* ---- shape.c ---- */

/* In cells, as tl_charge_work counts them. Both take a frame in the wall builder's pixels. */
double tl_tiled_cost_to_fill(const tl_tiled *map, const tl_tiled_object *object,
                             const tl_frame *frame);
void tl_tiled_fill_object(const tl_tiled *map, const tl_tiled_object *object, const tl_frame *frame,
                          uint8_t mark);

/* ---- drawing.c ---- */

bool tl_tiled_begin_art(tl_tiled *map);
bool tl_tiled_begin_layer_art(tl_tiled *map, const tl_tiled_layer *layer);
tl_row_visitor tl_tiled_keep_row;

/* Adds a layer's objects or image, or puts in order its rows, which start at `first_piece`. */
bool tl_tiled_finish_layer_art(tl_tiled *map, const tl_tiled_layer *layer, size_t first_piece);

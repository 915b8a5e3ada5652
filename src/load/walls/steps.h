/* What the files of this folder share. */
#pragma once

#include "load/walls/builder.h"

#define TL_BUILDER_PUSH(builder, array, ...)                                                       \
    ((builder)->out_of_memory =                                                                    \
         (builder)->out_of_memory ||                                                               \
         !TL_PUSH(&(builder)->loader->scratch.allocator, array, __VA_ARGS__))

enum {
    TL_MAX_MAP_OCCLUDERS = 1 << 20,
    TL_MAX_STACK_DEPTH = 16
};

/* A tile on top of those of lower layers. Cells with the same tiles share one. */
typedef struct tl_stack {
    uint32_t tile;
    uint16_t below;
    int depth;
    tl_tile_properties walled,
        open;       /* the cell's properties where it has wall, and where it is open */
    bool fills;     /* its tiles cover the whole cell */
    bool is_shaped; /* it has tiles that keep near their cell but do not fill it */
    bool outline_leaves_cell, has_lines; /* some of those leave the cell, or have open lines */
    bool goes_far, has_outlines;         /* true of at least one of its tiles */
    unsigned sides_near;
    bool has_value[2];
    int values[2]; /* for a whole cell, by whether it is filled */
} tl_stack;

/* A wall shape that is not tied to one cell: an object, or a tile that goes far out of its cell. */
typedef struct tl_wall_shape {
    tl_tile_properties properties;
    tl_range outlines; /* in `builder->shapes` */
    bool is_exact;
    enum {
        TL_BUILD_BY_PIECES, /* cut into cells; parts off the grid become occluders */
        TL_BUILD_OFF_MAP,   /* only its parts off the grid; cells already hold the rest */
        TL_BUILD_UNCUT,
        TL_BUILD_AS_GLASS,
        TL_BUILD_DONE
    } way;
    uint32_t joined_to;
} tl_wall_shape;

/* The part of a wall shape's polygon that lies in one cell. */
typedef struct tl_piece {
    uint32_t cell, shape, cluster;
    uint32_t outline; /* in `builder->piece_shapes`, or TL_WHOLE_PIECE */
    uint8_t value;
} tl_piece;

#define TL_WHOLE_PIECE UINT32_MAX

/* The properties of the outline with the same index in `in_cell`. */
typedef struct tl_part {
    tl_tile_properties properties;
    bool is_placed;
} tl_part;

static inline tl_box tl_cell_box(const tl_wall_builder *builder)
{
    return (tl_box){0, 0, builder->cell.x, builder->cell.y};
}

static inline tl_point tl_cell_corner(const tl_wall_builder *builder, size_t cell)
{
    const size_t columns = (size_t)builder->loader->map.columns, row = cell / columns;
    return (tl_point){(double)(cell % columns) * builder->cell.x, (double)row * builder->cell.y};
}

/* Writes the index of the cell that is a step away. False if that is off the grid. */
static inline bool tl_step_from(const tl_wall_builder *builder, size_t cell, int across, int down,
                                size_t *to)
{
    const tl_map *grid = &builder->loader->map;
    const int column = (int)cell % grid->columns + across, row = (int)cell / grid->columns + down;
    *to = (size_t)row * (size_t)grid->columns + (size_t)column;
    return column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
}

/* Only whole tiles can have a face, or be glass with emission. */
static inline bool tl_needs_cells(const tl_tile_properties *properties)
{
    return properties->def.kind == TL_TILE_GLASS ? properties->given & TL_GIVES_EMISSION
                                                 : properties->def.face != TL_FACE_NONE;
}

/* ---- stacks.c ---- */

static inline tl_stack *tl_stack_at(const tl_wall_builder *builder, size_t cell)
{
    const uint16_t number = builder->stack_grid ? builder->stack_grid[cell] : 0;
    return number ? &builder->stacks.items[number - 1] : NULL;
}

/* Whether a cell's own tiles leave none of it open. */
bool tl_is_filled(const tl_wall_builder *builder, size_t cell);

/* The sides of a cell beyond which more wall comes near. */
unsigned tl_walled_sides(const tl_wall_builder *builder, size_t cell);

typedef enum tl_which_tiles {
    TL_TILES_IN_CELL,
    TL_TILES_GOING_FAR
} tl_which_tiles;

/* Leaves in `placed` the outlines of a cell's tiles, from its corner, with gaps closed. */
void tl_gather_stack_outlines(tl_wall_builder *builder, size_t cell, tl_which_tiles which);

/* ---- kinds.c ---- */

/* Whether the world would take a polygon, with its corner at `origin`, as an outline. */
bool tl_is_simple(tl_wall_builder *builder, tl_polyline polygon, tl_point origin);

/* Gives the properties an outline, in the world's pixels. Its points last for the load. */
void tl_set_outline(tl_wall_builder *builder, tl_tile_properties *properties, tl_polyline outline,
                    tl_point origin);

/* Whether two occluders would be the same but for their outlines. */
bool tl_block_light_alike(const tl_tile_properties *a, const tl_tile_properties *b);

bool tl_same_properties(const tl_tile_properties *first, const tl_tile_properties *second);

/* The tile value for a tidy polygon, or for a whole cell if that has no points; or TL_NO_VALUE. */
int tl_find_value(tl_wall_builder *builder, const tl_tile_properties *properties,
                  tl_polyline polygon);

/* ---- occluders.c ---- */

/* Leaves in `united` some of a list's polygons, joined. False if that is too much work. */
bool tl_unite(tl_wall_builder *builder, const tl_outline_list *list, tl_range outlines);

bool tl_has_room_for_occluders(const tl_wall_builder *builder);

/* Makes occluders of some of a list's polygons: of all of them, or of what is off the grid. */
void tl_add_occluders(tl_wall_builder *builder, const tl_tile_properties *properties,
                      const tl_outline_list *list, tl_range outlines);
void tl_add_occluders_off_map(tl_wall_builder *builder, const tl_tile_properties *properties,
                              const tl_outline_list *list, tl_range outlines);

/* ---- wall_shapes.c ---- */

tl_wall_shape tl_wall_shape_for(const tl_tile_properties *properties, bool is_exact);

/* TL_MARK_TOLD, or 0. */
static inline uint8_t tl_told_mark(const tl_tile_properties *properties)
{
    return properties->given & TL_GIVES_KIND && properties->def.kind == TL_TILE_WALL ? TL_MARK_TOLD
                                                                                     : 0;
}

/* Limits the shapes made from tiles, as a small file can hold very many. False ends the work. */
bool tl_charge_wall_shape(tl_wall_builder *builder);

/* Adds a wall shape with a list's outlines, which are measured from `corner`. */
void tl_add_wall_shape(tl_wall_builder *builder, tl_wall_shape shape, const tl_outline_list *list,
                       tl_point corner);

/* Cuts wall shapes into one piece for each cell, until the load's budget of work runs out. */
void tl_cut_wall_shapes(tl_wall_builder *builder);

/* Makes occluders of all of the wall shapes that the cells do not hold. */
void tl_finish_wall_shapes(tl_wall_builder *builder);

/* ---- cell.c ---- */

/* The value of a cell if it had no outlines in it; or TL_NO_VALUE. */
int tl_whole_value(tl_wall_builder *builder, size_t cell, bool is_filled);

/*
 * The value of a cell with these pieces, of which there may be none. What a tile cannot hold
 * becomes occluders. With pieces, it gives TL_NO_VALUE if the values have run out.
 */
int tl_shape_cell(tl_wall_builder *builder, size_t cell, const tl_piece *pieces, size_t count);

/* The sides toward which a piece's gaps are closed. */
unsigned tl_sides_to_close(const tl_wall_builder *builder, const tl_piece *piece);

/* ---- clusters.c ---- */

void tl_place_pieces(tl_wall_builder *builder, uint8_t *values);

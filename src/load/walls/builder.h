/*
 * The wall builder. It turns the tiles and outlines that a map's reader finds into tile values and
 * occluders. Outlines become shaped tiles where they can, because those are lit as one wall with
 * their neighbours. Whatever a tile cannot hold becomes occluders.
 *
 * A tile's properties are what its properties say: kind, height, tint and so on. Lengths are the
 * map's own pixels, from the grid's top-left corner.
 */
#pragma once

#include "load/loader.h"
#include "load/pair_map.h"
#include "load/walls/sweep.h"

/* Bits of the grid until the walls are finished. A reader may set TL_WALL, for a plain wall. */
enum {
    TL_MARK_SOLID = 2,   /* in the collision grid, whatever its outline is */
    TL_MARK_SHAPED = 4,  /* a tile's outline, or a shifted tile, may lie in it */
    TL_MARK_PIECE = 8,   /* part of an object lies in it */
    TL_MARK_TOLD = 16,   /* the user gave its wall `kind = wall`, which no tile value shows */
    TL_MARK_SPARE = 128, /* for a reader's own use */
    TL_MARKS_SOLID = TL_WALL | TL_MARK_SOLID
};

/* A tile that is more than plain wall or plain floor. */
typedef struct tl_wall_tile {
    tl_tile_properties properties;
    bool is_solid;  /* in the collision grid */
    bool is_chosen; /* it was chosen as wall, so its properties override other tiles' */
    tl_point shift; /* from the cell in which it is placed to where it is drawn */

    /* Set by tl_builder_define_tile. */
    tl_range outlines;          /* in `builder->shapes`; with none, it is as large as a cell */
    bool leaves_cell, goes_far; /* it leaves its cell: at all, and by more than a sliver */
} tl_wall_tile;

/* Start it with tl_builder_begin, after which it must not move. */
typedef struct tl_wall_builder {
    tl_loader *loader;
    tl_point cell;    /* its size */
    tl_box whole;     /* the grid */
    bool ends_at_rim; /* nothing that lies off the grid counts */
    bool out_of_memory;
    tl_outline_list drawn; /* the outlines of the next tile or object, which the reader adds */

    /* The rest is not for readers. */
    tl_outline_list shapes; /* of all tiles and wall shapes */
    TL_ARRAY(tl_wall_tile) tiles;
    TL_ARRAY(struct tl_stack) stacks;
    tl_pair_map stack_numbers; /* by the top tile and the stack below it */
    uint16_t *stack_grid;      /* NULL until a tile is placed */
    bool has_outlines_leaving_cells, has_lost_tiles;
    TL_ARRAY(struct tl_wall_shape) wall_shapes;
    TL_ARRAY(struct tl_piece) pieces;
    tl_outline_list piece_shapes;
    TL_ARRAY(struct tl_part) parts;
    uint8_t *notes; /* for each cell, the sides that its walls come near */
    tl_outline_list clipped[2], placed, in_cell, alike, united, within;
    tl_sweep sweep;
    double steps_left, cells_left;
    tl_world *trial_world; /* for asking the core whether an outline is valid */
} tl_wall_builder;

/* Call it once the map has its grid. */
void tl_builder_begin(tl_wall_builder *builder, tl_loader *loader);

/* Splits an offset into whole cells, so that a tile goes where its centre is, and a shift. */
tl_point tl_builder_split_offset(const tl_wall_builder *builder, tl_point offset, tl_point *shift);

/*
 * Defines a tile whose outlines are in `drawn`, measured from its cell's corner. Returns its
 * number, or 0 if out of memory.
 */
uint32_t tl_builder_define_tile(tl_wall_builder *builder, tl_wall_tile tile);

/* Puts a tile on top of those in a cell, which may be off the grid. */
void tl_builder_place_tile(tl_wall_builder *builder, uint32_t number, int64_t column, int64_t row);

/*
 * Puts a tile over an area that is not one cell. It goes in each cell whose centre that holds, but
 * its outlines are measured from the area's corner; define it with `leaves_cell` to keep them all.
 */
bool tl_builder_spread_tile(tl_wall_builder *builder, uint32_t number, tl_box area,
                            tl_file_position place);

/*
 * Takes `drawn` as the outlines of an object. Gaps beside them are closed unless it `is_exact`.
 * Gives the mark that the reader must set in each cell that it makes solid. `is_its_cells` says
 * that those are the cells whose centres its one outline covers.
 */
uint8_t tl_builder_add_object(tl_wall_builder *builder, tl_tile_properties properties,
                              bool is_exact, bool is_its_cells);

/* Makes a polygon or line, measured from `corner`, an occluder whatever lies near it. */
void tl_add_occluder(tl_wall_builder *builder, const tl_tile_properties *properties,
                     tl_polyline outline, tl_point corner);

/* Turns the marks into tile values. Refuses the map at `place` if some walls found no room. */
bool tl_builder_finish(tl_wall_builder *builder, tl_file_position place);

/* The tile value for a kind of cell. TL_NO_VALUE if the values, or memory, have run out. */
int tl_value_for(tl_loader *loader, tl_tile_properties properties);

/* Lists the cells whose `values` do not say what their TL_MARKS_SOLID do. */
bool tl_list_collision_overrides(tl_loader *loader, const uint8_t *marks, const uint8_t *values);

/* Call it whether or not they were finished. All zeros is allowed. */
void tl_builder_release(tl_wall_builder *builder);

/* The steps from a Tiled map's tile properties and outlines to its terrain. */
#pragma once

#include "load/tiled/tiled.h"

/* ---- traits.c ---- */

/* Sets the traits that the properties name. A value that does not parse is the game's own. */
void tl_tiled_read_traits(tl_tiled *map, tl_range properties, tl_traits *traits);

/* Sets all that `over` gives. */
void tl_overlay_traits(tl_traits *traits, const tl_traits *over);

/* ---- outline.c ---- */

/* Gives no points if it has no area. False if it has too many. */
bool tl_tiled_trace(const tl_tiled *map, const tl_tiled_layer *layer, const tl_tiled_object *object,
                    tl_ring *ring);

/* Reads a tile's collision shapes, once. One that cannot be read leaves it with none. */
bool tl_tiled_read_shapes(tl_tiled *map, tl_tile_facts *facts);

/* One of a tile's shapes, flipped as `cell` says, in a frame whose box the tile fills. */
bool tl_tiled_trace_shape(const tl_tiled *map, const tl_tile_facts *facts, size_t shape,
                          uint32_t cell, const tl_frame *frame, tl_ring *ring);

/* Where a tile of a tile layer is drawn, from its cell's top-left corner. */
tl_frame tl_tiled_tile_frame(const tl_tiled *map, const tl_tileset *tileset,
                             const tl_tile_facts *facts, uint32_t cell);

/* ---- stacks.c ---- */

static inline tl_stack *tl_tiled_stack_at(const tl_tiled *map, size_t cell)
{
    const uint16_t number = map->stack_grid ? map->stack_grid[cell] : 0;
    return number ? &map->stacks.items[number - 1] : NULL;
}

/* Puts a tile on top of a cell's stack. `kept` is false if there is no room for it. */
bool tl_tiled_stack_tile(tl_tiled *map, size_t cell, uint32_t gid, bool on_wall_layer, bool *kept);

/* What a stack, which may be NULL, makes of a cell that the wall rule does or does not fill. */
tl_traits tl_stack_traits(const tl_tiled *map, const tl_stack *top, bool is_walled);

/* Calls `take` with each shape of the stack's wall tiles, until it or the tracing fails. */
bool tl_stack_visit_shapes(const tl_tiled *map, const tl_stack *top,
                           bool (*take)(void *context, tl_ring *ring), void *context);

/* ---- kinds.c ---- */

/* These give TL_NO_VALUE when the values have run out. */
enum {
    TL_NO_VALUE = -1
};

/* The tile value for a whole cell. */
int tl_tiled_whole_value(tl_tiled *map, tl_traits traits);
int tl_tiled_shaped_value(tl_tiled *map, tl_traits traits, const tl_figure *figure);

/* Whether the world would take these points as an outline. */
bool tl_tiled_is_simple(tl_tiled *map, const tl_vec2 *points, int count);

/* A copy that lasts for the load. */
const tl_vec2 *tl_tiled_keep_points(tl_tiled *map, const tl_vec2 *points, int count);

/* ---- pieces.c ---- */

/* Cuts an object along the grid, unless its cells are its outline or must stand in for it. */
bool tl_tiled_cut_object(tl_tiled *map, const tl_tiled_layer *layer, tl_tiled_object object);

/* Likewise the shapes of a stack that reach out of its cell. */
void tl_tiled_cut_stack(tl_tiled *map, int column, int row);

/* ---- clusters.c and terrain.c ---- */

/* Gives the cells of the pieces their values, and makes occluders. */
void tl_tiled_place_pieces(tl_tiled *map, uint8_t *values);

/* The sides of a cell beyond which there is more wall. */
unsigned tl_tiled_walled_sides(const tl_tiled *map, size_t cell);

/* Adds the shapes of a stack that stay in its cell. */
void tl_tiled_add_stack_figure(const tl_tiled *map, const tl_stack *stack, unsigned walled_sides,
                               tl_figure *figure);

/* Turns the grid's marks into tile values. */
bool tl_tiled_make_terrain(tl_tiled *map);

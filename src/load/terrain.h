/* What a map says of its cells beyond wall and floor: kinds of tile, outlines and collision. */
#pragma once

#include "load/heap.h"

/* Values 0 and 1 are plain floor and plain wall. */
enum {
    TL_FIRST_KIND = 2,
    TL_MAX_KINDS = 256 - TL_FIRST_KIND
};

/* The fields of a tile's def that a map has set. */
enum {
    TL_GIVES_KIND = 1,
    TL_GIVES_HEIGHT = 2,
    TL_GIVES_ROOF = 4,
    TL_GIVES_FACE = 8,
    TL_GIVES_TINT = 16,
    TL_GIVES_EMISSION = 32,
    TL_GIVES_LAYERS = 64,
    TL_GIVES_RISE = 128
};

/*
 * Heights are in the map's own pixels, and points in the world's. For a wall, what is not given is
 * as for the world's plain wall.
 */
typedef struct tl_tile_properties {
    tl_tile_def def;
    unsigned given;
} tl_tile_properties;

/* Sets all that `over` gives. */
void tl_override_properties(tl_tile_properties *properties, const tl_tile_properties *over);

/* The bit for a [tile] key, or 0. */
unsigned tl_property_bit(const char *key_name);

/* From a map's own pixels to the world's, by the sizes of their tiles. */
float tl_rescale(double length, double own_size, double size);

/*
 * A cell whose collision differs from its tile's: solid floor, or a wall that can be walked
 * through. It holds until the cell's tile changes.
 */
typedef struct tl_collision_override {
    uint32_t cell; /* counted row by row */
    uint8_t tile;
} tl_collision_override;

typedef TL_ARRAY(tl_collision_override) tl_collision_overrides; /* by rising cell */

typedef struct tl_terrain {
    TL_ARRAY(tl_tile_properties) kinds;     /* from TL_FIRST_KIND on */
    TL_ARRAY(tl_tile_properties) occluders; /* whose points are on the map, not in a cell */
    tl_range objects, doors;                /* among those */
} tl_terrain;

/* Call it once the plain wall is defined. `own_size` is the map's own tile size. */
tl_status tl_define_terrain(const tl_terrain *terrain, tl_vec2 own_size, tl_world *world,
                            tl_error *error);

tl_occluder_def tl_terrain_occluder(const tl_tile_properties *wall, tl_vec2 own_size,
                                    const tl_world *world);

/* What a map says of its cells beyond wall and floor: kinds of tile, outlines and collision. */
#pragma once

#include "load/heap.h"

#include <tilelight/load.h>

/* Values 0 and 1 are plain floor and plain wall. */
enum {
    TL_FIRST_KIND = 2,
    TL_MAX_KINDS = 256 - TL_FIRST_KIND,
    TL_NO_VALUE = -1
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
    TL_GIVES_RISE = 128,
    TL_GIVES_ROLE = 256,
    TL_GIVES_ALBEDO = 512,
    TL_GIVES_SOLID = 1024,
    /* Those that say what a cell is, and so leave nothing to guess. */
    TL_GIVES_FORM = TL_GIVES_KIND | TL_GIVES_HEIGHT | TL_GIVES_FACE | TL_GIVES_RISE
};

/*
 * Heights are in the map's own pixels, and points in the world's. For a wall, what is not given is
 * as for the world's plain wall.
 */
typedef struct tl_tile_properties {
    tl_tile_def def;
    tl_role role;  /* of its art. It follows `def` in a section's spec too, so keys serve both. */
    bool is_solid; /* to walkers; only an area says so */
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
    size_t character_kinds;                 /* the first kinds, which [tile X] sections define */
    tl_range objects, doors;                /* among those */
} tl_terrain;

static inline tl_tile_kind tl_kind_of_value(const tl_terrain *terrain, uint8_t value)
{
    if (value >= TL_FIRST_KIND && (size_t)(value - TL_FIRST_KIND) < terrain->kinds.count)
        return terrain->kinds.items[value - TL_FIRST_KIND].def.kind;
    return value ? TL_TILE_WALL : TL_TILE_FLOOR;
}

/* Call it once the plain wall is defined. `own_size` is the map's own tile size. */
tl_status tl_define_terrain(const tl_terrain *terrain, tl_vec2 own_size, tl_world *world,
                            tl_error *error);

tl_occluder_def tl_terrain_occluder(const tl_tile_properties *wall, tl_vec2 own_size,
                                    const tl_world *world);

/* Reads the custom properties of any level editor as the keys of a scene file. */
#pragma once

#include "load/node.h"
#include "load/scene_file/sections.h"
#include "load/spots.h"

/*
 * Adds a light to the map. The pointer is valid until the next is added. `id` and `name` may be
 * NULL.
 */
tl_placed_light *tl_add_editor_light(tl_loader *loader, tl_file_position place, const tl_node *id,
                                     const char *name, double x, double y);

/* The same for a tile of a layer. With no `name`, it is named after the tile, as "dungeon:37". */
tl_placed_light *tl_add_tile_light(tl_loader *loader, tl_file_position place, const char *name,
                                   tl_spot tile);

/* Applies a property that has the name of a light's key. The others are the game's own. */
bool tl_set_light_property(tl_loader *loader, tl_placed_light *light, const char *name,
                           const tl_node *value);

/* Whether a property says only what a light would have anyway. */
bool tl_is_light_default(tl_loader *loader, const char *name, const tl_node *value);

/* Applies a property that has the name of a [tile] key. One that is not valid is the game's own. */
void tl_try_tile_property(tl_loader *loader, const char *name, const tl_node *value,
                          tl_tile_properties *properties);

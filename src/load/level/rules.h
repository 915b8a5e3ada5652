/* What the user has said of a level's layers, tiles and areas, in the editor or in the scene. */
#pragma once

#include "load/loader.h"
#include "load/pair_map.h"
#include "load/scene_file/sections.h"

/* All that is said of one tile on one layer. */
typedef struct tl_rule {
    tl_tile_properties keys; /* those that the map's reader has not put in the grid already */
    tl_role role;
    bool has_role, is_settled, is_water;
} tl_rule;

typedef struct tl_rules {
    TL_ARRAY(struct tl_tile_section) tile_sections;
    TL_ARRAY(tl_rule) known;
    tl_pair_map numbers; /* from 1, by layer and tile */
} tl_rules;

/*
 * Completes what the editor says of a layer with the scene's [layer] sections. A reader calls it,
 * and gives the result to the walls of that layer.
 */
bool tl_describe_layer(tl_loader *loader, const char *name, bool is_wall,
                       tl_tile_properties *properties);

/* Reads a scene's value in the map's own pixels. */
bool tl_read_height(tl_loader *loader, const tl_entry *entry, float *height);

/* Reads the scene's [tile] and [area] sections, and refuses any that name what the map lacks. */
bool tl_read_rules(tl_loader *loader, tl_rules *rules);

/* `cell` may be 0. The result is valid until the next call, or NULL on failure. */
const tl_rule *tl_find_rule(tl_loader *loader, tl_rules *rules, int layer, uint32_t cell);

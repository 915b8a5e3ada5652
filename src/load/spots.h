/* The places on an editor's map that `on` names: all that a layer holds, or certain tiles. */
#pragma once

#include "base/geometry.h"
#include "load/names.h"
#include "load/scene_file/sections.h"

/* A tile, object or cell. `tileset` is NULL unless it is a tile, and `layer` may be. */
typedef struct tl_spot {
    const char *layer, *tileset;
    uint32_t tile;
    tl_point middle; /* in the map's own pixels */
} tl_spot;

/* Call before the map is read, for each value of `on`. */
bool tl_seek_spots(tl_loader *loader, const tl_entry *on);

static inline bool tl_seeks_spots(const tl_loader *loader)
{
    return loader->spots.lists.count;
}

/* A reader tells of all its layers and tilesets, so that a mistyped name can be refused. */
bool tl_note_layer_name(tl_loader *loader, const char *name);
bool tl_note_tileset_name(tl_loader *loader, const char *name);

/* Adds a spot to each list that names it. */
bool tl_offer_spot(tl_loader *loader, tl_spot spot);

/* Refuses a value that names a layer or tileset that the map lacks. */
bool tl_find_spots(tl_loader *loader, const tl_entry *on, tl_points *places);

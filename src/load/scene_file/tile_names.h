/* How a scene file names tilesets' tiles: "dungeon:37", "dungeon:37-39 42", "dungeon:37, props:4".
 */
#pragma once

#include "load/text.h"

typedef struct tl_tile_range {
    tl_text tileset;
    uint32_t first, last; /* ids as the editor shows them */
} tl_tile_range;

/*
 * Takes the next range of a list, and is false at its end or at a fault, which is left in `rest`.
 * Start `range` as zeros: one that names no tileset keeps the one before.
 */
bool tl_take_tile_range(tl_text *rest, tl_tile_range *range);

bool tl_is_tile_list(tl_text text);

/* The tileset's name may be in any letter case. */
bool tl_tile_list_has(tl_text list, const char *tileset, uint32_t id);

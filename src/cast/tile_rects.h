/* Merges tiles of one value into rectangles. */
#pragma once

#include "base/arena.h"
#include "world/grid.h"

typedef struct tl_tile_rect {
    tl_tile_range tiles;
    uint8_t value;
} tl_tile_rect;

typedef struct tl_tile_rects {
    TL_ARRAY(tl_tile_rect) list;     /* by top row */
    TL_ARRAY(uint32_t) above, level; /* scratch: rects that end on the row before, and on this */
} tl_tile_rects;

/* Replaces the list with the `wanted` tiles that `box` touches as it moves by `way`. */
void tl_merge_tiles_along(const tl_grid *grid, tl_box box, tl_point way, const bool *wanted,
                          tl_tile_rects *rects, tl_arena *arena);

static inline void tl_merge_tiles(const tl_grid *grid, tl_box box, const bool *wanted,
                                  tl_tile_rects *rects, tl_arena *arena)
{
    tl_merge_tiles_along(grid, box, (tl_point){0, 0}, wanted, rects, arena);
}

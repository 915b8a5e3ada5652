#include "cast/tile_rects.h"

#include "world/slant.h"

#define BAND_ROWS 8

/* Lengthens the rect just above the run if it matches, and starts a new one if not. */
static void add_run(tl_tile_rects *rects, tl_tile_rect run, size_t *next_above, tl_arena *arena)
{
    tl_tile_rect *list = rects->list.items;
    while (*next_above < rects->above.count &&
           list[rects->above.items[*next_above]].tiles.left < run.tiles.left)
        ++*next_above;
    if (*next_above < rects->above.count) {
        const uint32_t index = rects->above.items[*next_above];
        if (list[index].tiles.left == run.tiles.left &&
            list[index].tiles.right == run.tiles.right && list[index].value == run.value) {
            list[index].tiles.bottom++;
            TL_APPEND(arena, &rects->level, index);
            return;
        }
    }
    if (TL_ROOM(arena, &rects->list, rects->list.count + 1)) {
        TL_APPEND(arena, &rects->level, (uint32_t)rects->list.count);
        rects->list.items[rects->list.count++] = run;
    }
}

void tl_merge_tiles_along(const tl_grid *grid, tl_box box, tl_point way, const bool *wanted,
                          tl_tile_rects *rects, tl_arena *arena)
{
    const tl_tile_range whole = tl_grid_range(grid, tl_box_swept(box, way));
    tl_tile_range range = whole;
    rects->list.count = rects->above.count = 0;
    for (int row = whole.top; row < whole.bottom; row++) {
        /* Rows share their ends in bands, or a slanting end would cut every rect it crosses. */
        if (way.y != 0 && (row - whole.top) % BAND_ROWS == 0) {
            const tl_box band = tl_grid_box(grid, (tl_tile_range){0, row, 0, row + BAND_ROWS});
            range = tl_grid_range(grid, tl_swept_between(box, way, band.top, band.bottom));
        }
        const uint8_t *tiles = tl_grid_row(grid, row);
        size_t next_above = 0;
        rects->level.count = 0;
        for (int column = range.left; column < range.right;) {
            const int left = column++;
            if (!wanted[tiles[left]])
                continue;
            while (column < range.right && tiles[column] == tiles[left])
                column++;
            add_run(rects, (tl_tile_rect){{left, row, column, row + 1}, tiles[left]}, &next_above,
                    arena);
        }
        const tl_tile_rects before = *rects;
        rects->above = before.level;
        rects->level = before.above;
    }
}

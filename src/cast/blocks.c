#include "cast/blocks.h"

/* Lengthens the block just above the run if it matches, and starts a new one if not. */
static void add_run(tl_blocks *blocks, tl_block run, size_t *next_above, tl_arena *arena)
{
    tl_block *list = blocks->list.items;
    while (*next_above < blocks->above.count &&
           list[blocks->above.items[*next_above]].tiles.left < run.tiles.left)
        ++*next_above;
    if (*next_above < blocks->above.count) {
        const uint32_t index = blocks->above.items[*next_above];
        if (list[index].tiles.left == run.tiles.left &&
            list[index].tiles.right == run.tiles.right && list[index].value == run.value) {
            list[index].tiles.bottom++;
            TL_APPEND(arena, &blocks->level, index);
            return;
        }
    }
    if (TL_ROOM(arena, &blocks->list, blocks->list.count + 1)) {
        TL_APPEND(arena, &blocks->level, (uint32_t)blocks->list.count);
        blocks->list.items[blocks->list.count++] = run;
    }
}

void tl_merge_tiles(const tl_grid *grid, tl_box box, const bool *wanted, tl_blocks *blocks,
                    tl_arena *arena)
{
    const tl_tile_range range = tl_grid_range(grid, box);
    blocks->list.count = blocks->above.count = 0;
    for (int row = range.top; row < range.bottom; row++) {
        const uint8_t *tiles = tl_grid_row(grid, row);
        size_t next_above = 0;
        blocks->level.count = 0;
        for (int column = range.left; column < range.right;) {
            const int left = column++;
            if (!wanted[tiles[left]])
                continue;
            while (column < range.right && tiles[column] == tiles[left])
                column++;
            add_run(blocks, (tl_block){{left, row, column, row + 1}, tiles[left]}, &next_above,
                    arena);
        }
        const tl_blocks before = *blocks;
        blocks->above = before.level;
        blocks->level = before.above;
    }
}

/* Sorts trapezoids into the square blocks of the mask that they may touch. */
#pragma once

#include "gpu/texels.h"

/* Blocks grow until there are no more than this many, as sorting costs by their number. */
#define TL_MOST_BLOCKS 4096
#define TL_LEAST_BLOCK_SHIFT 3
#define TL_MOST_BLOCK_ROWS (TL_MAX_VIEW_SIDE >> TL_LEAST_BLOCK_SHIFT)

/* Some blocks in a row, and the address of a trapezoid. */
typedef struct tl_block_run {
    uint16_t first, end;
    int32_t address;
} tl_block_run;

typedef struct tl_blocks {
    int shift, columns, rows;
    TL_ARRAY(tl_block_run) runs;
    size_t entry_count;

    /* For each row, the blocks that the cover of a soft light touches, and which light that is. */
    struct {
        int group;
        uint16_t first, end;
    } covered[TL_MOST_BLOCK_ROWS];

    /* Known once they are written. */
    int longest_list;
    bool has_empty;
} tl_blocks;

void tl_begin_blocks(tl_blocks *blocks, int width, int height);

/* `address` is that of its first trapezoid. This and the next give false if memory ran out. */
bool tl_sort_into_blocks(tl_blocks *blocks, const tl_patch *patch, int group, size_t address,
                         const tl_allocator *allocator);

/* Appends the word at which each block's list starts, and where the last ends; then the lists. */
bool tl_write_blocks(tl_blocks *blocks, tl_texels *list, const tl_allocator *allocator);

#include "gpu/blocks.h"

static int blocks_in(int pixels, int shift)
{
    return (pixels + (1 << shift) - 1) >> shift;
}

void tl_begin_blocks(tl_blocks *blocks, int width, int height)
{
    int shift = TL_LEAST_BLOCK_SHIFT;
    while (blocks_in(width, shift) * blocks_in(height, shift) > TL_MOST_BLOCKS)
        shift++;
    blocks->shift = shift;
    blocks->columns = blocks_in(width, shift);
    blocks->rows = blocks_in(height, shift);
    blocks->runs.count = blocks->entry_count = 0;
    memset(blocks->covered, 0, (size_t)blocks->rows * sizeof *blocks->covered);
}

typedef struct columns {
    double left, right;
} columns;

/* The pixels that a patch may touch between two heights. A round one keeps near its ellipse. */
static columns reach_of(const tl_patch *patch, double top, double bottom)
{
    const columns bounds = {patch->left, patch->right - TL_GRAZED_PIXELS};
    if (!patch->is_round || patch->skew != 0)
        return bounds;
    const double gap = tl_max(tl_max(top - patch->centre.y, patch->centre.y - bottom) - 1, 0);
    const double down = gap / patch->radius.y,
                 reach = 1 + (patch->style ? patch->style->half_length : 0);
    if (down > reach)
        return (columns){1, 0};
    const double half = sqrt(reach * reach - down * down) * patch->radius.x + 1;
    return (columns){tl_max(bounds.left, patch->centre.x - half),
                     tl_min(bounds.right, patch->centre.x + half)};
}

/* A soft light shines only where its cover is, and fences matter only there. */
static bool keep_to_cover(tl_blocks *blocks, const tl_patch *patch, int group, int row,
                          tl_block_run *run)
{
    const bool has_cover = blocks->covered[row].group == group;
    uint16_t *first = &blocks->covered[row].first, *end = &blocks->covered[row].end;
    if (patch->paint == TL_PAINT_COVER || patch->paint == TL_PAINT_PENUMBRA) {
        *first = has_cover ? TL_MIN(*first, run->first) : run->first;
        *end = has_cover ? TL_MAX(*end, run->end) : run->end;
        blocks->covered[row].group = group;
    } else if (patch->is_covered) {
        run->first = TL_MAX(run->first, *first);
        run->end = has_cover ? TL_MIN(run->end, *end) : 0;
    }
    return run->first < run->end;
}

bool tl_sort_into_blocks(tl_blocks *blocks, const tl_patch *patch, int group, size_t address,
                         const tl_allocator *allocator)
{
    const int shift = blocks->shift;
    for (const tl_trapezoid *t = patch->trapezoids, *last = t + patch->count; t < last;
         t++, address += TL_TRAPEZOID_TEXELS) {
        const int first_row = t->top >> shift, end_row = blocks_in(t->bottom, shift);
        if (!TL_RESERVE(allocator, &blocks->runs, blocks->runs.count + (size_t)blocks->rows))
            return false;
        for (int row = first_row; row < end_row; row++) {
            const double top = tl_max(row << shift, tl_top_edge(t)),
                         bottom = tl_min((row + 1) << shift, tl_bottom_edge(t));
            const columns reach = reach_of(patch, top, bottom);
            const double left = tl_max(tl_left_at(t, t->left_step > 0 ? top : bottom), reach.left);
            const double right = tl_min(
                tl_right_at(t, t->right_step > 0 ? bottom : top) - TL_GRAZED_PIXELS, reach.right);
            if (!(left < right + 1 && left <= reach.right && right >= reach.left))
                continue;
            tl_block_run run = {(uint16_t)((row * blocks->columns) + ((int)left >> shift)),
                                (uint16_t)((row * blocks->columns) + ((int)right >> shift) + 1),
                                (int32_t)address};
            if (run.first >= run.end || !keep_to_cover(blocks, patch, group, row, &run))
                continue;
            blocks->runs.items[blocks->runs.count++] = run;
            blocks->entry_count += (size_t)(run.end - run.first);
        }
    }
    return true;
}

bool tl_write_blocks(tl_blocks *blocks, tl_texels *list, const tl_allocator *allocator)
{
    const size_t count = (size_t)blocks->columns * (size_t)blocks->rows;
    const size_t size = tl_texels_for((count + 1 + blocks->entry_count) * sizeof(int32_t));
    if (!TL_RESERVE(allocator, list, list->count + size))
        return false;
    int32_t *words = (int32_t *)list->items, *starts = (int32_t *)(list->items + list->count);
    list->count += size;
    /* A counting sort, in which each block's end moves up from its start as the block is filled. */
    int32_t *ends = memset(starts + 1, 0, count * sizeof *starts);
    const tl_block_run *runs = blocks->runs.items;
    for (size_t i = 0; i < blocks->runs.count; i++) {
        ends[runs[i].first]++;
        if (runs[i].end < count)
            ends[runs[i].end]--;
    }
    int32_t next = starts[0] = (int32_t)(ends + count - words), length = 0;
    blocks->longest_list = 0;
    blocks->has_empty = false;
    for (size_t block = 0; block < count; block++) {
        length += ends[block];
        ends[block] = next;
        next += length;
        blocks->longest_list = TL_MAX(blocks->longest_list, length);
        blocks->has_empty |= !length;
    }
    for (size_t i = 0; i < blocks->runs.count; i++)
        for (int block = runs[i].first, end = runs[i].end; block < end; block++)
            words[ends[block]++] = runs[i].address;
    return true;
}

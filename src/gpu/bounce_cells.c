/*
 * A cell is one texel, with a corner's three levels in each word. One that is cut has instead -1,
 * an address, its count of cuts and its known corners. At that address are its levels, and then two
 * texels for each cut.
 */
#include "gpu/bounce_cells.h"

static int32_t corner_word(const uint16_t levels[3])
{
    int32_t word = 0;
    for (int channel = 0; channel < 3; channel++)
        word |= (levels[channel] + TL_BOUNCE_STEP / 2) / TL_BOUNCE_STEP << TL_BOUNCE_BITS * channel;
    return word;
}

static tl_texel levels_texel(const tl_corner_levels *levels)
{
    return (tl_texel){corner_word(levels->of[0]), corner_word(levels->of[1]),
                      corner_word(levels->of[2]), corner_word(levels->of[3])};
}

bool tl_record_bounce(tl_recorder *recorder, const tl_bounce_grid *grid, tl_texel *setting)
{
    tl_texels *list = &recorder->texels;
    const size_t count = (size_t)grid->columns * (size_t)grid->rows, first = list->count;
    if (!TL_RESERVE(recorder->allocator, list, first + count))
        return false;
    *setting = (tl_texel){grid->columns, grid->rows, (int32_t)first, 0};
    list->count += count;
    for (size_t i = 0; i < count; i++) {
        const tl_bounce_cell *cell = &grid->cells[i];
        list->items[first + i] = levels_texel(&cell->corners);
        if (!cell->cut_count)
            continue;
        if (!TL_RESERVE(recorder->allocator, list, list->count + 1 + 2 * (size_t)cell->cut_count))
            return false;
        const int32_t address = (int32_t)list->count;
        tl_put_texel(list, list->items[first + i]);
        list->items[first + i] = (tl_texel){-1, address, cell->cut_count, cell->known};
        const tl_cut *cuts = grid->cuts + cell->first_cut;
        for (const tl_cut *cut = cuts; cut < cuts + cell->cut_count; cut++) {
            tl_put_texel(list, tl_float_texel(cut->from.x, cut->from.y, cut->to.x, cut->to.y));
            tl_put_texel(list, (tl_texel){.x = cut->hides_body});
        }
    }
    return true;
}

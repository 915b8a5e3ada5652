#include "base/strips.h"

static int strip_at(const tl_strips *strips, double y)
{
    return (int)tl_clamp((y - strips->bounds.top) * strips->per_y, 0, strips->count - 1);
}

static tl_bin_range strips_of(const void *context, size_t item)
{
    const tl_strips *strips = context;
    const tl_box box = strips->boxes.items[item];
    return (tl_bin_range){strip_at(strips, box.top), strip_at(strips, box.bottom) + 1};
}

void tl_file_strips(tl_strips *strips, tl_arena *arena)
{
    const size_t count = strips->boxes.count;
    double heights = 0;
    strips->count = 0;
    strips->bounds = TL_EMPTY_BOX;
    for (size_t i = 0; i < count; i++) {
        strips->bounds = tl_box_union(strips->bounds, strips->boxes.items[i]);
        heights += strips->boxes.items[i].bottom - strips->boxes.items[i].top;
    }
    if (!(heights > 0))
        return;
    /* About as high as the boxes, so that each is filed only a few times. */
    const double height = strips->bounds.bottom - strips->bounds.top;
    strips->count = (int)tl_clamp(height * (double)count / heights, 1, (double)count);
    strips->per_y = strips->count / height;
    if (!tl_fill_bins(&strips->bins, arena, strips->count, count, strips_of, strips))
        strips->count = 0;
}

void tl_search_strips(const tl_strips *strips, tl_box box, tl_found *found, tl_arena *arena)
{
    found->count = 0;
    if (!strips->count)
        return;
    const int first = strip_at(strips, box.top), last = strip_at(strips, box.bottom);
    for (int strip = first; strip <= last; strip++) {
        const uint32_t *end = tl_bin_start(&strips->bins, strip + 1);
        for (const uint32_t *item = tl_bin_start(&strips->bins, strip); item < end; item++) {
            const tl_box other = strips->boxes.items[*item];
            /* It counts only in the first strip that the two share. */
            if (tl_boxes_overlap(other, box) &&
                (strip == first || strip_at(strips, other.top) == strip))
                TL_APPEND(arena, found, *item);
        }
    }
}

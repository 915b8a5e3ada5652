/* Files numbered items under runs of numbered bins, keeping their order in each. */
#pragma once

#include "base/arena.h"

#include <string.h>

typedef struct tl_bin_range {
    int first, end;
} tl_bin_range;

typedef struct tl_bins {
    uint32_t *entries; /* one bin after another */
    size_t *starts;
} tl_bins;

/* A counting sort. Inline, so that `range_of` is. False if the arena ran out. */
TL_FORCE_INLINE bool tl_fill_bins(tl_bins *bins, tl_arena *arena, int bin_count, size_t item_count,
                                  tl_bin_range (*range_of)(const void *context, size_t item),
                                  const void *context)
{
    const size_t count = (size_t)bin_count;
    size_t *starts = tl_arena_take(arena, count + 3, sizeof *starts);
    if (!starts)
        return false;
    memset(starts, 0, (count + 3) * sizeof *starts);
    /* Each item marks its two ends. One running sum gives the bins' sizes, and another their
     * starts. */
    for (size_t item = 0; item < item_count; item++) {
        const tl_bin_range range = range_of(context, item);
        if (range.first < range.end) {
            starts[range.first + 2]++;
            starts[range.end + 2]--;
        }
    }
    for (size_t bin = 2, size = 0; bin < count + 2; bin++) {
        size += starts[bin];
        starts[bin] = starts[bin - 1] + size;
    }
    uint32_t *entries = tl_arena_take(arena, starts[count + 1], sizeof *entries);
    if (!entries)
        return false;
    for (size_t item = 0; item < item_count; item++)
        for (tl_bin_range range = range_of(context, item); range.first < range.end; range.first++)
            entries[starts[range.first + 1]++] = (uint32_t)item;
    *bins = (tl_bins){entries, starts};
    return true;
}

/* The next bin's start is this one's end. */
static inline const uint32_t *tl_bin_start(const tl_bins *bins, int bin)
{
    return bins->entries + bins->starts[bin];
}

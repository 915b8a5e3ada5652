#include "base/sort.h"

#include <string.h>

/* Up to here, clearing and summing a radix sort's counts takes longer than all of this. */
#define FEW_ITEMS 24

static void sort_by_insertion(tl_ranked *items, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const tl_ranked item = items[i];
        size_t place = i;
        for (; place && items[place - 1].rank > item.rank; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

/* A radix sort, a byte at a time, which skips the bytes that all ranks share. */
void tl_sort(tl_ranking *ranking, tl_arena *arena)
{
    const size_t count = ranking->count;
    tl_ranked *from = ranking->items;
    if (count <= FEW_ITEMS) {
        sort_by_insertion(from, count);
        return;
    }
    tl_ranked *to = tl_arena_take(arena, count, sizeof *to);
    if (!to)
        return;
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++)
        varying |= from[i].rank ^ from[0].rank;
    for (int shift = 0; shift < 64; shift += 8) {
        if (!(varying >> shift & 0xff))
            continue;
        uint32_t starts[257] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(from[i].rank >> shift & 0xff) + 1]++;
        for (int digit = 1; digit < 256; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            to[starts[from[i].rank >> shift & 0xff]++] = from[i];
        tl_ranked *sorted = to;
        to = from;
        from = sorted;
    }
    ranking->items = from;
    ranking->capacity = count;
}

uint32_t tl_rank_of_float(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits & 0x7fffffff; /* -0 is 0 */
}

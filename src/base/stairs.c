#include "base/stairs.h"

#include "base/geometry.h"

#include <string.h>

void tl_begin_stairs(tl_stairs *stairs, tl_arena *arena)
{
    stairs->count = 0;
    TL_APPEND(arena, stairs, (tl_stair){-INFINITY, -INFINITY});
}

static size_t stair_at(const tl_stairs *stairs, double place)
{
    size_t low = 0;
    for (size_t count = stairs->count; count > 1; count -= count / 2)
        low += stairs->items[low + count / 2].start <= place ? count / 2 : 0;
    return low;
}

/* The first stair from `from` to `to` that is not above the level, or else their count. */
static size_t first_not_above(const tl_stairs *stairs, double from, double to, double level)
{
    size_t i = stair_at(stairs, from);
    while (stairs->items[i].level > level)
        if (++i == stairs->count || stairs->items[i].start >= to)
            return stairs->count;
    return i;
}

bool tl_stairs_are_above(const tl_stairs *stairs, double from, double to, double level)
{
    return stairs->count && first_not_above(stairs, from, to, level) == stairs->count;
}

void tl_raise_stairs(tl_stairs *stairs, double from, double to, double level, tl_arena *arena)
{
    /* Each round puts one stair in place of a run of lower ones. */
    while (from < to && stairs->count && TL_ROOM(arena, stairs, stairs->count + 2)) {
        tl_stair *items = stairs->items;
        size_t first = first_not_above(stairs, from, to, level), end = first + 1;
        if (first == stairs->count)
            return;
        while (end < stairs->count && items[end].start < to && items[end].level <= level)
            end++;
        const tl_stair raised = {tl_max(from, items[first].start), level};
        const tl_stair rest = {to, items[end - 1].level};
        from = end < stairs->count ? items[end].start : INFINITY;
        first += items[first].start < raised.start;
        const size_t after = first + 1 + (from > to);
        memmove(items + after, items + end, (stairs->count - end) * sizeof *items);
        stairs->count += after - end;
        items[first] = raised;
        if (from > to)
            items[first + 1] = rest;
    }
}

/* Filters that join end to end, and the one region that lies behind them. */
#pragma once

#include "cast/bearings.h"
#include "cast/lit_area.h"

typedef struct tl_chain {
    const tl_filter *filters;
    int count;
    tl_point apex;        /* that the rays come from */
    tl_bearings bearings; /* from there, if it is of something low */
} tl_chain;

/*
 * Adds the area between a chain and its image `stretch` times as far from the apex, if that
 * overlaps `wanted`. If `among` gives the distances at which it is wanted, an end that is clear of
 * them is drawn as one side.
 */
void tl_add_chain_region(tl_lit_area *lit, const tl_chain *chain, double stretch, tl_box wanted,
                         const tl_bearings *among, tl_region region, tl_arena *arena);

/* A distance that is enough to leave the lit area's box, from the apex or any point in it. */
static inline double tl_beyond_box(const tl_lit_area *lit, tl_point apex)
{
    const tl_box box = tl_box_with(lit->box, apex);
    return box.right - box.left + box.bottom - box.top;
}

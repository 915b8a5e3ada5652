#include "cast/chains.h"

#include <assert.h>

static tl_point *add_near_end(const tl_chain *c, tl_point *corners)
{
    *corners++ = c->filters[0].from;
    for (int i = 0; i < c->count; i++)
        *corners++ = c->filters[i].to;
    return corners;
}

/* It runs backwards, and is no further off than it takes to leave the box. */
static tl_point *add_far_end(const tl_chain *c, double stretch, double beyond, tl_point *corners)
{
    for (int i = c->count - 1; i >= 0; i--) {
        const tl_point a = tl_sub(c->filters[i].from, c->apex),
                       b = tl_sub(c->filters[i].to, c->apex);
        const double enough = 1 + beyond / tl_length(tl_nearest_on_segment(a, b));
        const tl_point start = tl_add(c->apex, tl_times(b, tl_min(stretch, enough)));
        if (start.x != corners[-1].x || start.y != corners[-1].y)
            *corners++ = start;
        *corners++ = tl_add(c->apex, tl_times(a, tl_min(stretch, enough)));
    }
    return corners;
}

/* Draws one side across the chain's rays, if one fits between two distances from its apex. */
static bool cut_across(const tl_chain *c, double near, double far, bool backwards,
                       tl_point *corners)
{
    if (near >= far || c->bearings.spread.most >= TL_SECTORS / 4.0)
        return false;
    const tl_point a = tl_normalised(tl_sub(c->filters[0].from, c->apex));
    const tl_point b = tl_normalised(tl_sub(c->filters[c->count - 1].to, c->apex));
    const double ends = 2 * near / tl_length(tl_add(a, b)); /* puts its middle at `near` */
    corners[backwards] = tl_add(c->apex, tl_times(a, ends));
    corners[!backwards] = tl_add(c->apex, tl_times(b, ends));
    return ends < far;
}

void tl_add_chain_region(tl_lit_area *lit, const tl_chain *chain, double stretch, tl_box wanted,
                         const tl_bearings *among, tl_region region, tl_arena *arena)
{
    assert(chain->count > 0);
    const size_t first = lit->corners.count;
    if (!TL_ROOM(arena, &lit->corners, first + 3 * (size_t)chain->count + 1))
        return;
    tl_point *const corners = lit->corners.items + first, *end = corners;
    const double all_ends = stretch * chain->bearings.near;
    if (among && cut_across(chain, chain->bearings.far, tl_min(among->near, all_ends), false, end))
        end += 2;
    else
        end = add_near_end(chain, end);
    if (among && cut_across(chain, tl_max(among->far, chain->bearings.far), all_ends, true, end))
        end += 2;
    else
        end = add_far_end(chain, stretch, tl_beyond_box(lit, chain->apex), end);
    /* Clockwise, as every other shadow is, so that an overlay can add up their windings. */
    for (tl_point *low = corners, *high = end - 1; low < high; low++, high--) {
        const tl_point held = *low;
        *low = *high;
        *high = held;
    }
    tl_box bounds = TL_EMPTY_BOX;
    for (const tl_point *corner = corners; corner < end; corner++)
        bounds = tl_box_with(bounds, *corner);
    if (!tl_boxes_overlap(bounds, wanted))
        return;
    lit->corners.count += (size_t)(end - corners);
    region.outline = tl_polygon_since(&lit->corners, first);
    region.bounds = tl_box_intersection(bounds, wanted);
    TL_APPEND(arena, &lit->regions, region);
}

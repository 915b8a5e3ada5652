#include "cast/corner_rays.h"

tl_rays tl_rays_through(const tl_source *source, tl_point point)
{
    const tl_point from_source = tl_sub(point, source->centre);
    if (source->radius == 0) {
        const tl_point a = tl_normalised(tl_sub(from_source, source->half_line));
        const tl_point b = tl_normalised(tl_add(from_source, source->half_line));
        return tl_cross(a, b) > 0 ? (tl_rays){a, b} : (tl_rays){b, a};
    }
    const double inverse = 1 / tl_length(from_source),
                 sine = tl_min(source->radius * inverse, TL_WIDEST_DISC_SINE);
    const double cosine = sqrt(1 - sine * sine);
    const tl_point ahead = tl_times(from_source, inverse);
    return (tl_rays){tl_turn(ahead, (tl_point){cosine, -sine}),
                     tl_turn(ahead, (tl_point){cosine, sine})};
}

static tl_spread spread_of(tl_rays rays)
{
    tl_spread spread = tl_start_spread(rays.first);
    tl_spread_to(&spread, rays.last);
    return spread;
}

void tl_index_barriers(tl_barrier_finder *finder, const tl_source *source,
                       const tl_obstacles *obstacles, size_t searches, tl_arena *arena)
{
    const tl_barriers all = finder->all = tl_all_barriers(obstacles);
    finder->sectors.arcs.count = 0;
    tl_rays at_end = {0};
    for (size_t i = 0; tl_is_worth_indexing(all.count, searches) && i < all.count; i++) {
        const bool follows = i && tl_touches(all.items[i - 1].to, all.items[i].from);
        tl_spread spread = spread_of(follows ? at_end : tl_rays_through(source, all.items[i].from));
        at_end = tl_rays_through(source, all.items[i].to);
        tl_spread_to(&spread, at_end.first);
        tl_spread_to(&spread, at_end.last);
        TL_APPEND(arena, &finder->sectors.arcs, tl_arc_of(spread));
    }
    tl_index_sectors(&finder->sectors, arena);
}

tl_barriers tl_barriers_along(tl_barrier_finder *finder, tl_point point, tl_rays rays,
                              tl_arena *arena)
{
    const bool is_indexed = finder->sectors.is_indexed;
    if (is_indexed)
        tl_search_sectors(&finder->sectors, tl_arc_of(spread_of(rays)), &finder->found, arena);
    const size_t count = is_indexed ? finder->found.count : finder->all.count;
    size_t chosen = 0;
    if (!TL_ROOM(arena, &finder->chosen, count))
        return (tl_barriers){NULL, 0};
    for (size_t i = 0; i < count; i++) {
        const tl_barrier *barrier = &finder->all.items[is_indexed ? finder->found.items[i] : i];
        finder->chosen.items[chosen] = *barrier;
        chosen +=
            !tl_is_beside_rays(tl_sub(barrier->from, point), tl_sub(barrier->to, point), rays);
    }
    return (tl_barriers){finder->chosen.items, chosen};
}

#include "cast/corner_rays.h"

#include "cast/bearings.h"

#define LONGEST_BUNDLE 24

/* Barriers that join end to end, such as a circle's, and a circle that holds them. */
typedef struct tl_bundle {
    size_t first, end;
    tl_point centre;
    double radius;
} bundle;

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

static bundle bundle_from(tl_barriers all, size_t first)
{
    tl_box box = tl_box_around(all.items[first].from, 0, 0);
    size_t end = first;
    do
        box = tl_box_with(box, all.items[end++].to);
    while (end < TL_MIN(all.count, first + LONGEST_BUNDLE) &&
           tl_touches(all.items[end - 1].to, all.items[end].from));
    const tl_point half = {(box.right - box.left) / 2, (box.bottom - box.top) / 2};
    return (bundle){first,
                    end,
                    {box.left + half.x, box.top + half.y},
                    tl_length(half) + 2 * TL_CLEAR_OF_RAY_PX};
}

void tl_index_barriers(tl_barrier_finder *finder, const tl_source *source,
                       const tl_obstacles *obstacles, size_t searches, tl_arena *arena)
{
    const tl_barriers all = finder->all = tl_all_barriers(obstacles);
    finder->sectors.arcs.count = finder->bundles.count = 0;
    for (bundle next = {0}; next.end < all.count;) {
        next = bundle_from(all, next.end);
        TL_APPEND(arena, &finder->bundles, next);
    }
    const size_t count = finder->bundles.count;
    const double reach = source->radius + tl_length(source->half_line);
    for (size_t i = 0; tl_is_worth_indexing(count, searches) && i < count; i++) {
        const bundle *b = &finder->bundles.items[i];
        const tl_bearings bearings =
            tl_bearings_of_circle(tl_sub(b->centre, source->centre), b->radius + reach);
        TL_APPEND(arena, &finder->sectors.arcs, tl_arc_of(bearings.spread));
    }
    tl_index_sectors(&finder->sectors, arena);
}

static bool is_bundle_beside(const bundle *b, tl_point point, tl_rays rays)
{
    const tl_point centre = tl_sub(b->centre, point);
    const double first = tl_cross(rays.first, centre), last = tl_cross(rays.last, centre);
    return tl_max(tl_min(first, last), -tl_max(first, last)) > b->radius;
}

tl_barriers tl_barriers_along(tl_barrier_finder *finder, tl_point point, tl_rays rays,
                              tl_arena *arena)
{
    const bool is_indexed = finder->sectors.is_indexed;
    if (is_indexed)
        tl_search_sectors(&finder->sectors, tl_arc_of(spread_of(rays)), &finder->found, arena);
    const size_t count = is_indexed ? finder->found.count : finder->bundles.count;
    size_t chosen = 0;
    if (!TL_ROOM(arena, &finder->chosen, finder->all.count))
        return (tl_barriers){NULL, 0};
    for (size_t i = 0; i < count; i++) {
        const bundle *b = &finder->bundles.items[is_indexed ? finder->found.items[i] : i];
        if (is_bundle_beside(b, point, rays))
            continue;
        for (const tl_barrier *barrier = finder->all.items + b->first;
             barrier < finder->all.items + b->end; barrier++) {
            finder->chosen.items[chosen] = *barrier;
            chosen +=
                !tl_is_beside_rays(tl_sub(barrier->from, point), tl_sub(barrier->to, point), rays);
        }
    }
    return (tl_barriers){finder->chosen.items, chosen};
}

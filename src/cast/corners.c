/*
 * Any point that some part of a source lights is in a fan: the centre's, or a penumbra's. So a
 * corner waits until some fan reaches as far as it, in its direction. Its own fans may then reach
 * more corners. The many corners in other rooms are never cast from.
 */
#include "cast/corners.h"

#include "cast/horizon.h"
#include "cast/penumbra.h"

typedef struct tl_waiting_corner {
    double squared; /* distance from the source's centre */
    int sector;
    const tl_barrier *barrier; /* the one that starts here; NULL for a tile's corner */
    tl_ivec2 on_grid;
    const tl_point *pane_end; /* if it is neither */
} waiting;

static int walls_left_of(const tl_cast *cast, int column, int row)
{
    return tl_stops_cast(cast, column - 1, row - 1) + tl_stops_cast(cast, column - 1, row);
}

static bool is_outer_corner(const tl_cast *cast, int column, int row)
{
    return walls_left_of(cast, column, row) + walls_left_of(cast, column + 1, row) == 1;
}

/* ---- Listing ---- */

static void add_waiting(tl_caster *caster, tl_point at, double distance, waiting corner)
{
    const tl_point from_light = tl_sub(at, caster->lit.centre);
    const tl_point from_source = tl_sub(at, caster->source->centre);
    if (tl_dot(from_light, from_light) >= distance * distance)
        return;
    corner.squared = tl_dot(from_source, from_source);
    corner.sector = (int)tl_sector_place(from_source) % TL_SECTORS;
    TL_APPEND(caster->arena, &caster->waiting, corner);
}

static void list_tile_corners(tl_caster *caster, tl_box box, double distance)
{
    const tl_cast *cast = &caster->cast;
    const tl_tile_range range = tl_grid_range(cast->grid, box);
    if (!TL_ROOM(caster->arena, &caster->found, range.right - range.left + 1))
        return;
    uint32_t *columns = caster->found.items;
    for (int row = range.top; row <= range.bottom; row++) {
        int count = 0, before = walls_left_of(cast, range.left, row);
        /*
         * An outer corner has just one wall among its four tiles. Counting them takes no branch,
         * which the processor would often mispredict.
         */
        for (int column = range.left; column <= range.right; column++) {
            const int here = walls_left_of(cast, column + 1, row);
            columns[count] = (uint32_t)column;
            count += before + here == 1;
            before = here;
        }
        for (int i = 0; i < count; i++)
            add_waiting(caster, tl_grid_corner(cast->grid, columns[i], row), distance,
                        (waiting){.on_grid = {(int)columns[i], row}});
    }
}

/* 1 if every ray from the source that meets an edge leaves by it, -1 if all enter, or else 0. */
static int side_of_source(const tl_source *source, tl_point from, tl_point to)
{
    const tl_point along = tl_sub(to, from);
    const double side = tl_cross(along, tl_sub(source->centre, from));
    const double spread =
        source->radius * tl_length(along) + fabs(tl_cross(along, source->half_line));
    return (side > spread) - (side < -spread);
}

static bool faces_away_from_all(const tl_source *source, const tl_filter *pane)
{
    return side_of_source(source, pane->from, pane->to) > 0;
}

/* Leaves out the corners that no ray can graze, as most of a circle's are. */
static void list_barrier_corners(tl_caster *caster, double distance)
{
    const tl_barrier *barriers = caster->obstacles.barriers.items;
    int side = 0;
    for (size_t i = 0; i < caster->obstacles.barriers.count; i++) {
        const tl_barrier *barrier = &barriers[i];
        const bool follows = i && barriers[i - 1].from.x == barrier->before.x &&
                             barriers[i - 1].from.y == barrier->before.y &&
                             barriers[i - 1].to.x == barrier->from.x &&
                             barriers[i - 1].to.y == barrier->from.y;
        const int before = follows ? side : 0;
        side = side_of_source(caster->source, barrier->from, barrier->to);
        if (barrier->by_seam || !side || side != before)
            add_waiting(caster, barrier->from, distance, (waiting){.barrier = barrier});
    }
}

static void add_pane_end(tl_caster *caster, size_t first, const tl_point *end, double distance)
{
    for (size_t i = first; i < caster->waiting.count; i++)
        if (tl_touches(*caster->waiting.items[i].pane_end, *end))
            return;
    add_waiting(caster, *end, distance, (waiting){.pane_end = end});
}

/* Lists each point once, and leaves out the joints across which nothing changes. */
static void list_pane_ends(tl_caster *caster, double distance)
{
    const tl_filter *filters = caster->obstacles.filters.items;
    const size_t count = caster->obstacles.filters.count, first = caster->waiting.count;
    bool is_joined = false;
    for (size_t i = 0; i < count; i++) {
        if (!tl_is_pane(&filters[i]))
            continue;
        if (!is_joined)
            add_pane_end(caster, first, &filters[i].from, distance);
        is_joined = i + 1 < count && tl_filter_follows(&filters[i], &filters[i + 1]) &&
                    faces_away_from_all(caster->source, &filters[i]) &&
                    faces_away_from_all(caster->source, &filters[i + 1]);
        if (!is_joined)
            add_pane_end(caster, first, &filters[i].to, distance);
    }
}

/* ---- Casting ---- */

/* In tiles, and exactly on any grid line that it touches. */
static tl_point place_of(const tl_grid *grid, tl_point at)
{
    const tl_point place = tl_grid_to_tiles(grid, at), whole = {round(place.x), round(place.y)};
    const tl_point nearest = tl_grid_corner(grid, whole.x, whole.y);
    return (tl_point){fabs(nearest.x - at.x) <= TL_TOUCHING_PX ? whole.x : place.x,
                      fabs(nearest.y - at.y) <= TL_TOUCHING_PX ? whole.y : place.y};
}

/* Whether a ray can touch the barrier's first corner with both of its edges to one side. */
static bool may_be_grazed(tl_rays rays, const tl_barrier *barrier)
{
    const tl_point in = tl_sub(barrier->from, barrier->before),
                   out = tl_sub(barrier->to, barrier->from);
    const int clockwise = (tl_cross(rays.first, in) > 0) + (tl_cross(rays.last, in) > 0) +
                          (tl_cross(rays.first, out) > 0) + (tl_cross(rays.last, out) > 0);
    return barrier->by_seam || clockwise % 4;
}

/* Several outlines, or an outline and a wall tile, may share a corner. Only one casts it. */
static void cast_barrier_corner(tl_caster *caster, const tl_barrier *barrier)
{
    const tl_grid *grid = caster->cast.grid;
    const tl_point at = barrier->from;
    const tl_rays rays = tl_rays_through(caster->source, at);
    if (!may_be_grazed(rays, barrier))
        return;
    const tl_barriers barriers = tl_barriers_along(&caster->finder, at, rays, caster->arena);
    for (size_t i = 0; i < barriers.count; i++)
        if (barriers.items[i].number < barrier->number && tl_touches(barriers.items[i].from, at) &&
            may_be_grazed(rays, &barriers.items[i]))
            return;
    const tl_point place = place_of(grid, at), whole = {round(place.x), round(place.y)};
    if (place.x != whole.x || place.y != whole.y ||
        !is_outer_corner(&caster->cast, (int)whole.x, (int)whole.y))
        tl_cast_corner(caster, at, place, rays, barriers);
}

static void cast_corner(tl_caster *caster, const waiting *corner)
{
    if (corner->barrier) {
        cast_barrier_corner(caster, corner->barrier);
        return;
    }
    const tl_grid *grid = caster->cast.grid;
    const tl_point on_grid = {corner->on_grid.x, corner->on_grid.y};
    const tl_point at =
        corner->pane_end ? *corner->pane_end : tl_grid_corner(grid, on_grid.x, on_grid.y);
    const tl_rays rays = tl_rays_through(caster->source, at);
    const tl_barriers barriers = tl_barriers_along(&caster->finder, at, rays, caster->arena);
    if (corner->pane_end)
        tl_cast_corner_of_glass(caster, at, place_of(grid, at), rays, barriers);
    else
        tl_cast_corner(caster, at, on_grid, rays, barriers);
}

/* ---- Culling ---- */

/*
 * Culling pays if it may save more than it costs. Casting a hidden corner is estimated to cost as
 * much as adding four edges to the horizon.
 */
static bool is_worth_culling(const tl_caster *caster, size_t next_fan)
{
    const tl_lit_area *lit = &caster->lit;
    const size_t edges =
        next_fan < lit->fans.count ? lit->edges.count - lit->fans.items[next_fan].first_edge : 0;
    return 4 * caster->waiting.count > edges + TL_SECTORS / 4;
}

/*
 * Casts the corners inside the horizon, widens it with their fans, and repeats. If it stops
 * growing, the rest are hidden and are dropped. If culling stops paying, they are left waiting.
 */
static void cull(tl_caster *caster)
{
    const tl_lit_area *lit = &caster->lit;
    const int source = caster->source_number;
    size_t first_fan = lit->fans.count;
    while (first_fan && lit->fans.items[first_fan - 1].source == source)
        first_fan--;
    if (!is_worth_culling(caster, first_fan))
        return;
    tl_horizon h;
    tl_start_horizon(&h, caster->source->centre, first_fan);
    waiting *corners = caster->waiting.items;
    do {
        tl_push_horizon(&h, lit);
        size_t hidden = 0;
        for (size_t i = 0; i < caster->waiting.count; i++) {
            if (tl_horizon_passes(&h, corners[i].sector, corners[i].squared))
                cast_corner(caster, &corners[i]);
            else
                corners[hidden++] = corners[i];
        }
        caster->waiting.count = h.next_fan < lit->fans.count ? hidden : 0;
    } while (is_worth_culling(caster, h.next_fan));
}

void tl_cast_penumbrae(tl_caster *caster, tl_box box, double distance)
{
    caster->reach = distance;
    caster->waiting.count = 0;
    list_tile_corners(caster, box, distance);
    list_barrier_corners(caster, distance);
    list_pane_ends(caster, distance);
    tl_index_barriers(&caster->finder, caster->source, &caster->obstacles, caster->waiting.count,
                      caster->arena);
    if (tl_is_source_in_box(&caster->lit, caster->source))
        cull(caster);
    for (size_t i = 0; i < caster->waiting.count; i++)
        cast_corner(caster, &caster->waiting.items[i]);
}

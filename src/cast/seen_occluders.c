/*
 * A crowded box is halved, and its nearer half searched first. Stairs round the eye keep, negated,
 * the distance by which every ray has been stopped, so boxes behind the crowd are never searched.
 */
#include "cast/seen_occluders.h"

#include "cast/bearings.h"

#define FEW_OCCLUDERS 48

typedef struct looking {
    const tl_obstacle_search *search;
    tl_point eye;
    tl_obstacles *scratch;
    tl_arena *arena;
    double side; /* of the box being searched */
    int room;    /* for more that are smaller than half of it, before the search gives up */
} looking;

static double longer_side(tl_box box)
{
    return tl_max(box.right - box.left, box.bottom - box.top);
}

static bool list_occluder(void *context, const void *item)
{
    looking *l = context;
    const tl_occluder *occluder = item;
    if (!(occluder->def.layers & tl_layers_of(l->search->light)) || tl_is_overhead(occluder))
        return true;
    TL_APPEND(l->arena, &l->scratch->occluders, (tl_ranked){0, item});
    l->room -= longer_side(occluder->body.bounds) < l->side / 2;
    return l->room > 0;
}

static tl_bearings bearings_of_box(const looking *l, tl_box box)
{
    return tl_bearings_of_box(tl_box_moved(box, tl_times(l->eye, -1)));
}

static bool is_hidden(const looking *l, tl_bearings bearings)
{
    return tl_is_above_round(&l->scratch->stopped, bearings.spread, -bearings.near);
}

/*
 * A ray from the rim of a wide source runs within `spread` of one from its centre, so a circle that
 * much smaller hides things from all of it. See Wonka and others, "Visibility Preprocessing with
 * Occluder Fusion for Urban Walkthroughs".
 */
static void stop_rays(const looking *l, const tl_occluder *occluder, tl_bearings whole)
{
    const tl_body *body = &occluder->body;
    const tl_obstacle_search *search = l->search;
    const double core = body->radius - search->spread - search->tolerance;
    if (whole.near <= search->spread || tl_is_glass(occluder) ||
        occluder->def.height < search->light->height ||
        (body->corner_count ? search->spread > 0 : core <= 0))
        return;
    tl_spread spread = body->corner_count
                           ? tl_start_spread(tl_sub(body->corners[0], l->eye))
                           : tl_bearings_of_circle(tl_sub(body->centre, l->eye), core).spread;
    for (int i = 1; i < body->corner_count; i++)
        tl_spread_to(&spread, tl_sub(body->corners[i], l->eye));
    tl_raise_round(&l->scratch->stopped, spread, -whole.far - 2 * search->spread, l->arena);
}

/* Of those listed from `first` on, keeps the ones in sight, and ranks them by distance and slot. */
static void keep_seen(const looking *l, size_t first)
{
    tl_ranking *list = &l->scratch->occluders;
    const tl_occluder *slots = l->search->world->occluders.items;
    size_t kept = first;
    for (size_t i = first; i < list->count; i++) {
        const tl_occluder *occluder = list->items[i].item;
        const tl_body *body = &occluder->body;
        const tl_bearings bearings =
            body->corner_count ? bearings_of_box(l, body->bounds)
                               : tl_bearings_of_circle(tl_sub(body->centre, l->eye), body->radius);
        if (is_hidden(l, bearings))
            continue;
        stop_rays(l, occluder, bearings);
        const uint64_t rank = (uint64_t)tl_rank_of_float((float)bearings.near) << 32;
        list->items[kept++] = (tl_ranked){rank | (uint64_t)(occluder - slots), occluder};
    }
    list->count = kept;
}

/* Lists all that touch a box, unless they are many and the box is large enough to halve. */
static bool list_if_few(looking *l, tl_box box)
{
    const tl_pool *pool = &l->search->world->occluders;
    const size_t first = l->scratch->occluders.count;
    l->side = longer_side(box);
    l->room = l->side > pool->index.finest_cell ? FEW_OCCLUDERS : INT32_MAX;
    if (tl_pool_search(pool, box, list_occluder, l))
        return true;
    l->scratch->occluders.count = first;
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): each level halves a box, so there are few. */
static void search_halves(looking *l, tl_box box)
{
    tl_box halves[2] = {box, box};
    const tl_point middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    const bool is_wide = box.right - box.left > box.bottom - box.top;
    if (is_wide)
        halves[0].right = halves[1].left = middle.x;
    else
        halves[0].bottom = halves[1].top = middle.y;
    const int nearer = is_wide ? l->eye.x > middle.x : l->eye.y > middle.y;
    for (int i = 0; i < 2; i++) {
        const tl_box half = halves[i ^ nearer];
        const size_t first = l->scratch->occluders.count;
        if (is_hidden(l, bearings_of_box(l, half)))
            continue;
        if (list_if_few(l, half))
            keep_seen(l, first);
        else
            search_halves(l, half);
    }
}

void tl_search_seen_occluders(const tl_obstacle_search *search, tl_obstacles *scratch,
                              tl_arena *arena, tl_pool_visitor *visit, void *context)
{
    looking l = {search, search->cast->eye.position, scratch, arena, 0, 0};
    tl_ranking *list = &scratch->occluders;
    list->count = 0;
    if (!list_if_few(&l, search->box)) {
        tl_begin_stairs(&scratch->stopped, arena);
        search_halves(&l, search->box);
    } else if (search->spread > 0) {
        for (size_t i = 0; i < list->count; i++) {
            const tl_occluder *occluder = list->items[i].item;
            const tl_point gap = tl_sub(tl_nearest_in_box(occluder->body.bounds, l.eye), l.eye);
            list->items[i].rank = tl_rank_of_float((float)tl_dot(gap, gap)) >> 16;
        }
    }
    tl_sort(list, arena);
    /* One that touches several boxes was listed for each. */
    for (size_t i = 0; i < list->count; i++)
        if (!i || list->items[i].item != list->items[i - 1].item)
            visit(context, list->items[i].item);
}

#include "cast/polygons.h"

tl_polygon tl_add_box(tl_corners *store, tl_box box, tl_arena *arena)
{
    const size_t first = store->count;
    if (TL_ROOM(arena, store, first + 4)) {
        tl_box_corners(box, store->items + first);
        store->count += 4;
    }
    return tl_polygon_since(store, first);
}

tl_polygon tl_add_ellipse(tl_corners *store, tl_point centre, tl_point radius, double tolerance,
                          tl_arena *arena)
{
    const size_t first = store->count;
    const int sides = tl_circle_sides(tl_max(radius.x, radius.y), tolerance);
    const tl_point turn = {cos(2 * TL_PI / sides), sin(2 * TL_PI / sides)};
    tl_point unit = {1, 0};
    for (int i = 0; i < sides; i++, unit = tl_turn(unit, turn))
        TL_APPEND(arena, store,
                  (tl_point){centre.x + unit.x * radius.x, centre.y + unit.y * radius.y});
    return tl_polygon_since(store, first);
}

tl_polygon tl_add_body(tl_corners *store, const tl_body *body, tl_point offset, double tolerance,
                       tl_arena *arena)
{
    if (!body->corner_count)
        return tl_add_ellipse(store, tl_add(body->centre, offset),
                              (tl_point){body->radius, body->radius}, tolerance, arena);
    const size_t first = store->count;
    for (int i = 0; i < body->corner_count; i++)
        TL_APPEND(arena, store, tl_add(body->corners[i], offset));
    return tl_polygon_since(store, first);
}

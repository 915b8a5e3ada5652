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

tl_polygon tl_add_body(tl_corners *store, const tl_body *body, tl_point offset, double tolerance,
                       tl_point spoke, tl_arena *arena)
{
    const size_t first = store->count;
    for (int i = 0; i < body->corner_count; i++)
        TL_APPEND(arena, store, tl_add(body->corners[i], offset));
    if (!body->corner_count) {
        const int sides = tl_circle_sides(body->radius, tolerance);
        const tl_point turn = {cos(2 * TL_PI / sides), sin(2 * TL_PI / sides)};
        for (int i = 0; i < sides; i++, spoke = tl_turn(spoke, turn))
            TL_APPEND(arena, store,
                      tl_add(tl_add(body->centre, offset), tl_times(spoke, body->radius)));
    }
    return tl_polygon_since(store, first);
}

/* Turns Tiled's objects, and the collision shapes of its tiles, into polygons and lines. */
#include "load/tiled/tiled.h"

/* An ellipse is four quarter arcs. A capsule has straight sides between them. */
static void add_rounded_outline(tl_object_shape shape, tl_point size, tl_outline_list *list)
{
    const double tolerance = 0.125; /* pixels between a side and its arc */
    const tl_point half = {fabs(size.x) / 2, fabs(size.y) / 2};
    const double least = fmin(half.x, half.y);
    const tl_point radius = shape == TL_SHAPE_ELLIPSE ? half : (tl_point){least, least};
    const int sides =
        (int)tl_clamp(ceil(TL_PI / 2 * sqrt(fmax(radius.x, radius.y) / (8 * tolerance))), 2, 64);
    for (int quarter = 0; quarter < 4; quarter++) {
        const tl_point out = tl_unit_vector(45 + 90 * quarter);
        const tl_point centre = {size.x / 2 + copysign(half.x - radius.x, out.x),
                                 size.y / 2 + copysign(half.y - radius.y, out.y)};
        for (int i = 0; i <= sides; i++) {
            const tl_point unit = tl_unit_vector(90 * (quarter + (double)i / sides));
            tl_outlines_add_point(list,
                                  tl_add(centre, (tl_point){unit.x * radius.x, unit.y * radius.y}));
        }
    }
}

/* Tiled shows a shape with no thickness as a line. */
static bool is_flat(const tl_point *points, size_t count)
{
    tl_point along = {0, 0};
    for (size_t i = 1; i < count; i++) {
        const tl_point step = tl_sub(points[i], points[0]);
        along = tl_dot(step, step) > tl_dot(along, along) ? step : along;
    }
    for (size_t i = 1; i < count; i++)
        if (fabs(tl_cross(along, tl_sub(points[i], points[0]))) >
            2 * TL_ROUNDING_STEP * tl_length(along))
            return false;
    return true;
}

bool tl_tiled_add_outline(tl_tiled *map, const tl_tiled_object *object, const tl_frame *frame)
{
    enum {
        CELLS_A_POINT = 64
    };
    const tl_object_shape shape = object->is_tile ? TL_SHAPE_BOX : object->shape;
    const tl_point size = frame->size;
    tl_outline_list *list = &map->shared->builder.drawn;
    const size_t first = list->points.count;
    if (shape == TL_SHAPE_POLYGON || shape == TL_SHAPE_POLYLINE) {
        for (size_t i = object->points.first; i < object->points.end; i++)
            tl_outlines_add_point(list, map->points.items[i]);
    } else if (shape == TL_SHAPE_NO_AREA || (size.x == 0 && size.y == 0)) {
        return tl_charge_work(map->loader, object->place, CELLS_A_POINT);
    } else if (size.x == 0 || size.y == 0) {
        tl_outlines_add_point(list, frame->corner);
        tl_outlines_add_point(list, tl_add(frame->corner, size));
    } else if (shape == TL_SHAPE_BOX) {
        tl_point corners[4];
        tl_box_corners(tl_frame_box(frame), corners);
        for (int i = 0; i < 4; i++)
            tl_outlines_add_point(list, corners[i]);
    } else {
        add_rounded_outline(shape, size, list);
    }
    const size_t count = list->points.count - first;
    for (size_t i = first; i < first + count; i++)
        list->points.items[i] =
            tl_frame_to_map(frame, list->points.items[i].x, list->points.items[i].y);
    tl_outlines_end(list, shape == TL_SHAPE_POLYLINE || !count ||
                              is_flat(list->points.items + first, count));
    return !map->shared->builder.out_of_memory &&
           tl_charge_work(map->loader, object->place, CELLS_A_POINT * (double)(count + 1));
}

bool tl_tiled_read_shapes(tl_tiled *map, tl_tiled_tile *tile)
{
    if (tile->shapes_reader == map)
        return true;
    tl_tiled_layer group = {.node = tile->shaped ? tile->shaped : tile->marked};
    tile->shapes_reader = map;
    tile->shapes = (tl_range){0};
    if (!tl_tiled_read_objects(map, &group))
        return map->project_state != TL_PROJECT_UNREADABLE && tl_clear_refusal(map->loader);
    for (size_t i = group.objects.first; i < group.objects.end; i++)
        if (map->objects.items[i].absence)
            return true;
    tile->shapes = group.objects;
    return true;
}

/* An isometric tileset's grid lies at the bottom of its tiles. */
tl_frame tl_tiled_frame_in_tile(const tl_tileset *tileset, const tl_tiled_tile *tile,
                                const tl_tiled_object *shape)
{
    const tl_point diamond = tileset->diamond;
    const tl_tiled_layer group = {.offset.y = diamond.y > 0 ? tile->size.y - diamond.y : 0,
                                  .diamond = diamond,
                                  .peak = diamond.x / 2};
    return tl_tiled_frame(&group, shape);
}

tl_point tl_tiled_point_of_tile(const tl_tiled_tile *tile, uint32_t cell, const tl_frame *frame,
                                tl_point point)
{
    const tl_point share =
        tl_tiled_flip(cell, (tl_point){point.x / tile->size.x - 0.5, point.y / tile->size.y - 0.5});
    return tl_frame_to_map(frame, frame->corner.x + (share.x + 0.5) * frame->size.x,
                           frame->corner.y + (share.y + 0.5) * frame->size.y);
}

bool tl_tiled_add_tile_outlines(tl_tiled *map, const tl_tileset *tileset, tl_tiled_tile *tile,
                                uint32_t cell, const tl_frame *frame)
{
    if (!tl_tiled_read_shapes(map, tile))
        return false;
    for (size_t i = tile->shapes.first; i < tile->shapes.end; i++) {
        const tl_tiled_object *shape = &map->objects.items[i];
        const tl_frame own = tl_tiled_frame_in_tile(tileset, tile, shape);
        if (!tl_tiled_is_light(shape->class_name) && !tl_tiled_add_outline(map, shape, &own))
            return false;
    }
    for (size_t i = 0; i < map->shared->builder.drawn.points.count; i++) {
        tl_point *point = &map->shared->builder.drawn.points.items[i];
        *point = tl_tiled_point_of_tile(tile, cell, frame, *point);
    }
    return true;
}

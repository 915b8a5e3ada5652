/* Traces Tiled's objects, and the collision shapes of its tiles, as polygons. */
#include "load/tiled/terrain.h"

/* An ellipse is four quarters, and a capsule is the same drawn apart. */
static void trace_rounded(tl_object_shape shape, tl_point size, tl_ring *ring)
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
            ring->points[ring->count++] =
                tl_add(centre, (tl_point){unit.x * radius.x, unit.y * radius.y});
        }
    }
}

bool tl_tiled_trace(const tl_tiled *map, const tl_tiled_layer *layer, const tl_tiled_object *object,
                    tl_ring *ring)
{
    const tl_object_shape shape = object->is_tile ? TL_SHAPE_BOX : object->shape;
    const tl_frame frame = tl_tiled_frame(layer, object);
    const bool has_size = frame.size.x != 0 && frame.size.y != 0;
    const size_t polygon_size = object->points.end - object->points.first;
    ring->count = 0;
    if (shape == TL_SHAPE_POLYGON) {
        if (polygon_size > TL_MAX_POINTS)
            return false;
        for (size_t i = 0; polygon_size > 2 && i < polygon_size; i++)
            ring->points[ring->count++] = map->points.items[object->points.first + i];
    } else if (shape == TL_SHAPE_BOX && has_size) {
        tl_box_corners(tl_box_moved((tl_box){0, 0, frame.size.x, frame.size.y}, frame.corner),
                       ring->points);
        ring->count = 4;
    } else if (shape != TL_SHAPE_NO_AREA && has_size) {
        trace_rounded(shape, frame.size, ring);
    }
    for (int i = 0; i < ring->count; i++)
        ring->points[i] = tl_frame_to_map(&frame, ring->points[i].x, ring->points[i].y);
    return true;
}

bool tl_tiled_read_shapes(tl_tiled *map, tl_tile_facts *facts)
{
    enum {
        MAX_SHAPES = TL_FIGURE_POINTS / 3
    };
    tl_tiled_layer group = {.node = facts->unread_shapes};
    facts->unread_shapes = NULL;
    if (!group.node)
        return true;
    if (!tl_tiled_read_objects(map, &group))
        return tl_forgive(map->loader);
    if (group.objects.end - group.objects.first <= MAX_SHAPES)
        facts->shapes = group.objects;
    return true;
}

bool tl_tiled_trace_shape(const tl_tiled *map, const tl_tile_facts *facts, size_t shape,
                          uint32_t cell, const tl_frame *frame, tl_ring *ring)
{
    if (!tl_tiled_trace(map, &(tl_tiled_layer){0}, &map->objects.items[shape], ring))
        return false;
    for (int i = 0; i < ring->count; i++) {
        const tl_point from_middle = {ring->points[i].x / facts->size.x - 0.5,
                                      ring->points[i].y / facts->size.y - 0.5};
        const tl_point share = tl_tiled_flip(cell, from_middle);
        ring->points[i] = tl_frame_to_map(frame, frame->corner.x + (share.x + 0.5) * frame->size.x,
                                          frame->corner.y + (share.y + 0.5) * frame->size.y);
    }
    return true;
}

tl_frame tl_tiled_tile_frame(const tl_tiled *map, const tl_tileset *tileset,
                             const tl_tile_facts *facts, uint32_t cell)
{
    tl_point size = facts->size, offset = tileset->offset;
    if (tileset->fills_cell)
        size = tl_tiled_fit(tileset, facts->size, map->tile_size, &offset);
    if (cell & TL_CELL_TRANSPOSE)
        size = (tl_point){size.y, size.x};
    return (tl_frame){{offset.x, offset.y + map->tile_size.y - size.y}, .cos = 1, .size = size};
}

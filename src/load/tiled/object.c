/* Reads Tiled's objects, with all that they inherit from templates, tiles and classes. */
#include "load/tiled/tiled.h"

#include <math.h>

static const tl_tiled_object blank_object = {.visible = true, .opacity = 1};

static bool read_shape(tl_tiled *map, const tl_node *node, tl_tiled_object *object)
{
    static const struct {
        const char *name;
        tl_object_shape shape;
    } shapes[] = {{"ellipse", TL_SHAPE_ELLIPSE}, {"capsule", TL_SHAPE_CAPSULE},
                  {"polygon", TL_SHAPE_POLYGON}, {"polyline", TL_SHAPE_POLYLINE},
                  {"point", TL_SHAPE_NO_AREA},   {"text", TL_SHAPE_NO_AREA}};
    for (size_t i = 0; i < TL_COUNT_OF(shapes); i++) {
        const tl_node *mark = tl_child(node, shapes[i].name);
        if (!mark || (mark->is_json && tl_same_name(mark->text, "false")))
            continue;
        object->shape = shapes[i].shape;
        object->points = (tl_range){0};
        return (object->shape != TL_SHAPE_POLYGON && object->shape != TL_SHAPE_POLYLINE) ||
               tl_tiled_read_points(map, mark, &object->points);
    }
    return true;
}

/* Overwrites the fields that the node gives. */
static bool read_fields(tl_tiled *map, const tl_node *node, const tl_tileset_uses *tilesets,
                        tl_tiled_object *object)
{
    tl_loader *loader = map->loader;
    object->place = node->place;
    object->id = tl_child(node, "id");
    object->name = tl_get_text(node, "name", object->name);
    object->class_name = tl_tiled_get_class(node, object->class_name);
    object->position = (tl_point){tl_get_number(loader, node, "x", object->position.x),
                                  tl_get_number(loader, node, "y", object->position.y)};
    object->size = (tl_point){tl_get_number(loader, node, "width", object->size.x),
                              tl_get_number(loader, node, "height", object->size.y)};
    object->rotation_deg = tl_get_number(loader, node, "rotation", object->rotation_deg);
    object->opacity = tl_get_number(loader, node, "opacity", object->opacity);
    object->visible = tl_get_flag(node, "visible", object->visible);
    /* Some exporters write a flipped gid as a negative number. */
    const uint32_t gid = (uint32_t)tl_get_whole(loader, node, "gid", INT32_MIN, UINT32_MAX, 0);
    if (gid & TL_CELL_ID) {
        const tl_tileset_use *use = tl_tiled_find_tileset(tilesets, gid);
        object->is_tile = true;
        object->tileset = use ? use->tileset : NULL;
        object->cell = use ? gid - use->first_gid : gid;
    }
    const tl_properties **lists = object->sources.lists;
    lists[TL_FROM_TEMPLATE] = lists[TL_FROM_OWNER];
    return read_shape(map, node, object) &&
           tl_tiled_read_properties(map, node, &lists[TL_FROM_OWNER]) && !loader->refused;
}

static bool read_template_file(tl_tiled *map, const char *path, tl_file_position mention)
{
    const tl_node *root = tl_tiled_read_file(map->loader, path, mention, "template");
    tl_tiled_object object = blank_object;
    if (!root)
        return tl_tiled_note_absence(map->loader, path, &object.absence) &&
               TL_TILED_PUSH(map, &map->templates, object);
    const tl_node *node = tl_child(root, "object");
    if (!node)
        return tl_refuse(map->loader, root->place, "the template has no object");
    if (tl_child(node, "template"))
        return tl_refuse(map->loader, node->place,
                         "a template cannot refer to another, as that could form a cycle");
    tl_tileset_uses tilesets = {0};
    return tl_tiled_read_tilesets(map, root, &tilesets) &&
           read_fields(map, node, &tilesets, &object) &&
           TL_TILED_PUSH(map, &map->templates, object);
}

static bool start_from_template(tl_tiled *map, const tl_node *node, tl_tiled_object *object)
{
    const char *name = tl_get_text(node, "template", NULL);
    if (!name)
        return true;
    const char *path = tl_resolve_path(map->loader, node->place.path, name);
    if (!path ||
        !tl_names_add(&map->template_indices, &map->loader->scratch, path, map->templates.count))
        return false;
    const size_t index = tl_names_find(&map->template_indices, path);
    if (index == map->templates.count && !read_template_file(map, path, node->place))
        return false;
    *object = map->templates.items[index];
    return true;
}

static bool inherit(tl_tiled *map, tl_tiled_object *object)
{
    const tl_tiled_tile *tile = tl_tiled_find_tile(object->tileset, object->cell);
    const tl_properties **lists = object->sources.lists;
    if (object->tileset)
        object->tile_size = tl_tiled_tile_size(object->tileset, tile);
    if (tile)
        lists[TL_FROM_TILE] = tile->sources.lists[TL_FROM_OWNER];
    if (tile && !object->class_name) {
        object->class_name = tile->class_name;
        lists[TL_FROM_CLASS] = tile->sources.lists[TL_FROM_CLASS];
    }
    return lists[TL_FROM_CLASS] ||
           tl_tiled_find_class(map, object->class_name, "object", &lists[TL_FROM_CLASS]);
}

bool tl_tiled_read_objects(tl_tiled *map, tl_tiled_layer *layer)
{
    layer->objects.first = map->objects.count;
    TL_EACH_CHILD (node, layer->node, "object") {
        tl_tiled_object object = blank_object;
        if (!start_from_template(map, node, &object) ||
            !read_fields(map, node, &map->tilesets, &object) || !inherit(map, &object) ||
            !TL_TILED_PUSH(map, &map->objects, object))
            return false;
        map->loader->map.has_rules |= tl_same_name(object.class_name, "area");
    }
    layer->objects.end = map->objects.count;
    return true;
}

tl_frame tl_tiled_frame(const tl_tiled_layer *layer, const tl_tiled_object *object)
{
    const double degrees = fmod(object->rotation_deg, 360);
    const double radians = degrees * (TL_PI / 180);
    tl_point turn = {cos(radians), sin(radians)};
    if (fmod(degrees, 90) == 0) /* Be exact: edges often pass through cells' centres. */
        turn = (tl_point){round(turn.x), round(turn.y)};
    /* An isometric map measures both axes by a cell's height. Objects turn in the picture. */
    const bool is_isometric = layer->diamond.y > 0;
    const double across = is_isometric ? layer->diamond.x / layer->diamond.y / 2 : 0;
    const tl_transform slant =
        is_isometric ? (tl_transform){across, 0.5, -across, 0.5, layer->peak, 0} : TL_NO_TRANSFORM;
    const tl_point origin = tl_add(tl_transform_point(&slant, object->position), layer->offset);
    tl_frame frame = {{turn.x, turn.y, -turn.y, turn.x, origin.x, origin.y}, .size = object->size};
    if (!object->is_tile) {
        frame.axes =
            tl_transform_then((tl_transform){slant.a, slant.b, slant.c, slant.d, 0, 0}, frame.axes);
        return frame;
    }
    const tl_tileset *tileset = object->tileset;
    const tl_point anchor =
        tileset && tileset->has_anchor ? tileset->anchor : (tl_point){is_isometric ? 0.5 : 0, 1};
    const tl_point box = {frame.size.x != 0 ? frame.size.x : object->tile_size.x,
                          frame.size.y != 0 ? frame.size.y : object->tile_size.y};
    tl_point offset = {0, 0};
    if (tileset)
        frame.size = tl_tiled_fit(tileset, object->tile_size, box, object->cell & TL_CELL_TRANSPOSE,
                                  &offset);
    frame.corner =
        (tl_point){offset.x - anchor.x * box.x, offset.y + (1 - anchor.y) * box.y - frame.size.y};
    return frame;
}

tl_point tl_frame_to_map(const tl_frame *frame, double u, double v)
{
    return tl_transform_point(&frame->axes, (tl_point){u, v});
}

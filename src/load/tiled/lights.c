/* Makes lights of the objects and tiles that carry one, and offers each as a spot for `on`. */
#include "load/editor.h"
#include "load/spots.h"
#include "load/tiled/tiled.h"

/* An object, or a painted tile in the guise of one, with where it is drawn. */
typedef struct holder {
    tl_tiled_object object;
    tl_frame frame;
    bool is_painted;
} holder;

static bool apply_properties(tl_tiled *map, tl_placed_light *light, const tl_properties *list)
{
    /* Many lights can share one long list. A look-up costs about as much as 64 cells. */
    if (!list || !tl_charge_work(map->loader, light->place, 64 * (double)list->all.count))
        return !list;
    for (size_t i = 0; i < list->all.count; i++)
        if (!tl_set_light_property(map->loader, light, list->all.items[i].name,
                                   list->all.items[i].value))
            return false;
    return true;
}

/* Applies an object's sources from `first` up to `end`. */
static bool apply_sources(tl_tiled *map, tl_placed_light *light, const tl_tiled_object *object,
                          int first, int end)
{
    const bool is_light = tl_tiled_is_light(object->class_name);
    for (int i = first; i < end; i++) {
        const tl_properties *list = object->sources.lists[i];
        if (list && (!apply_properties(map, light, list->light) ||
                     (is_light && !apply_properties(map, light, list))))
            return false;
    }
    return true;
}

/* Tiled turns a polygon about the middle of its bounds, too. */
static bool find_centre(tl_tiled *map, const tl_tiled_object *object, const tl_frame *frame,
                        tl_point *centre)
{
    tl_box box = tl_frame_box(frame);
    const size_t count = object->points.end - object->points.first;
    if (!object->is_tile && count)
        box = tl_bounds_of((tl_polyline){map->points.items + object->points.first, .count = count});
    *centre = tl_frame_to_map(frame, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
    return tl_charge_work(map->loader, object->place, 4 * (double)count);
}

/* `mark` is the light object in its tile's collision editor that places it, or NULL. */
static bool add_light(tl_tiled *map, const holder *from, const tl_tiled_object *mark, int rank,
                      tl_point at)
{
    static const tl_tiled_object no_mark;
    tl_loader *loader = map->loader;
    const tl_tiled_object *object = &from->object;
    const char *name = mark && !object->name ? mark->name : object->name;
    tl_placed_light *light =
        from->is_painted ? tl_add_tile_light(loader, object->place, name,
                                             (tl_spot){NULL, object->tileset->name,
                                                       object->cell & TL_CELL_ID, at})
                         : tl_add_editor_light(loader, object->place, object->id, name, at.x, at.y);
    if (!light)
        return false;
    light->rank = rank;
    light->flips = from->is_painted || mark ? object->cell & ~TL_CELL_ID : 0;
    mark = mark ? mark : &no_mark;
    const tl_properties *member = tl_tiled_find_light_property(&object->sources);
    /* A mark says more than its tile, and less than the object that shows that tile. */
    return (!member || apply_properties(map, light, member->defaults)) &&
           apply_sources(map, light, mark, TL_FROM_CLASS, TL_FROM_TILE) &&
           apply_sources(map, light, object, TL_FROM_CLASS, TL_FROM_TEMPLATE) &&
           apply_sources(map, light, mark, TL_FROM_TILE, TL_SOURCE_COUNT) &&
           apply_sources(map, light, object, TL_FROM_TEMPLATE, TL_SOURCE_COUNT);
}

static bool add_marked_lights(tl_tiled *map, const holder *from, tl_tiled_tile *tile, int *count)
{
    if (!tile || !tile->marked)
        return true;
    if (!tl_tiled_read_shapes(map, tile) ||
        !tl_charge_work(map->loader, from->object.place,
                        8 * (double)(tile->shapes.end - tile->shapes.first)))
        return false;
    for (size_t i = tile->shapes.first; i < tile->shapes.end; i++) {
        const tl_tiled_object *mark = &map->objects.items[i];
        if (!tl_tiled_is_light(mark->class_name))
            continue;
        const tl_frame own = tl_tiled_frame_in_tile(from->object.tileset, tile, mark);
        tl_point at;
        if (!find_centre(map, mark, &own, &at) ||
            !add_light(map, from, mark, (*count)++,
                       tl_tiled_point_of_tile(tile, from->object.cell, &from->frame, at)))
            return false;
    }
    return true;
}

static bool visit_holder(tl_tiled *map, const tl_tiled_layer *layer, const holder *from)
{
    const tl_tiled_object *object = &from->object;
    int marks = 0;
    if (!add_marked_lights(map, from, tl_tiled_find_tile(object->tileset, object->cell), &marks))
        return false;
    const bool shines =
        tl_tiled_is_light(object->class_name) || tl_tiled_find_light_property(&object->sources);
    if (!shines && !tl_seeks_spots(map->loader))
        return true;
    tl_spot spot = {layer->name, object->tileset ? object->tileset->name : NULL,
                    .tile = object->cell & TL_CELL_ID};
    return find_centre(map, object, &from->frame, &spot.middle) &&
           tl_offer_spot(map->loader, spot) &&
           (!shines || marks ||
            (tl_tiled_need_files(map->loader, object) &&
             add_light(map, from, NULL, 0, spot.middle)));
}

static holder hold_painted_tile(const tl_tiled *map, const tl_tiled_layer *layer, uint32_t gid,
                                int column, int row)
{
    const tl_tileset_use *use = tl_tiled_find_tileset(&map->tilesets, gid);
    holder from = {{layer->node->place, .is_tile = true}, .is_painted = true};
    from.frame = (tl_frame){TL_NO_TRANSFORM, .size = map->layout.box};
    if (use && !use->tileset->absence) {
        const tl_tiled_tile *tile = tl_tiled_find_tile(use->tileset, gid - use->first_gid);
        from.object.tileset = use->tileset;
        from.object.cell = gid - use->first_gid;
        from.frame = tl_tiled_frame_in_cell(
            map, use->tileset, tl_tiled_tile_size(use->tileset, tile), &from.object.cell);
        if (tile) {
            from.object.class_name = tile->class_name;
            from.object.sources.lists[TL_FROM_CLASS] = tile->sources.lists[TL_FROM_CLASS];
            from.object.sources.lists[TL_FROM_TILE] = tile->sources.lists[TL_FROM_OWNER];
        }
    }
    const tl_point corner = tl_add(layer->offset, tl_layout_corner(&map->layout, column, row));
    from.frame.axes.x += corner.x;
    from.frame.axes.y += corner.y;
    return from;
}

static bool visit_row(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                      const uint32_t *cells, int count)
{
    tl_loader *loader = map->loader;
    for (int i = 0; i < count; i++) {
        const uint32_t id = cells[i] & TL_CELL_ID;
        uint32_t *dark = &map->shared->dark_tiles[id % TL_COUNT_OF(map->shared->dark_tiles)];
        if (!id || *dark == id)
            continue;
        const size_t found = loader->map.lights.count + loader->spots.count;
        const holder from = hold_painted_tile(map, layer, cells[i], column + i, row);
        if (!tl_charge_work(loader, from.object.place, 16) || !visit_holder(map, layer, &from))
            return false;
        if (loader->map.lights.count + loader->spots.count == found)
            *dark = id;
    }
    return true;
}

bool tl_tiled_add_lights(tl_tiled *map, const tl_tiled_layer *layer)
{
    if (!tl_note_layer_name(map->loader, layer->name))
        return false;
    for (size_t i = layer->objects.first; i < layer->objects.end; i++) {
        const tl_tiled_object *object = &map->objects.items[i];
        if (!visit_holder(map, layer, &(holder){*object, .frame = tl_tiled_frame(layer, object)}))
            return false;
    }
    if (!layer->chunks.end || (!map->has_lit_tiles && !tl_seeks_spots(map->loader)))
        return true;
    memset(map->shared->dark_tiles, 0, sizeof map->shared->dark_tiles);
    return tl_tiled_visit_rows(map, layer, visit_row);
}

/* Reads a Tiled map: lists its layers, sizes the grid, then decodes each layer. */
#include "load/formats.h"
#include "load/tiled/tiled.h"

#include <limits.h>

static bool read_header(tl_tiled *map)
{
    tl_loader *loader = map->loader;
    const tl_node *root = map->root;
    const char *orientation = tl_get_text(root, "orientation", "orthogonal");
    if (!tl_same_name(orientation, "orthogonal"))
        return tl_refuse(loader, root->place, "the map is %.60s; only orthogonal maps can be lit",
                         orientation);
    if (loader->settings.level.text)
        return tl_refuse(loader, loader->settings.level.place,
                         "cannot choose \"%.60s\": a Tiled map has no levels",
                         loader->settings.level.text);
    map->is_infinite = tl_get_flag(root, "infinite", false);
    map->tile_size.x = (double)tl_get_whole(loader, root, "tilewidth", 1, 65536, TL_REQUIRED);
    map->tile_size.y = (double)tl_get_whole(loader, root, "tileheight", 1, 65536, TL_REQUIRED);
    loader->map.tile_size = (tl_vec2){(float)map->tile_size.x, (float)map->tile_size.y};
    return !loader->refused;
}

static tl_tiled_layer inherit(tl_loader *loader, const tl_tiled_layer *group, const tl_node *node,
                              tl_layer_kind kind)
{
    const tl_rgba tint = tl_get_color(loader, node, "tintcolor", (tl_rgba){255, 255, 255, 255});
    const double opacity = tl_get_number(loader, node, "opacity", 1);
    return (tl_tiled_layer){
        .node = node,
        .kind = kind,
        .name = tl_get_text(node, "name", ""),
        .offset = {group->offset.x + tl_get_number(loader, node, "offsetx", 0),
                   group->offset.y + tl_get_number(loader, node, "offsety", 0)},
        .tint = {group->tint[0] * tint.r / 255, group->tint[1] * tint.g / 255,
                 group->tint[2] * tint.b / 255,
                 group->tint[3] * tint.a / 255 * TL_CLAMP(opacity, 0, 1)},
        .visible = group->visible && tl_get_flag(node, "visible", true),
    };
}

static bool read_properties(tl_tiled *map, tl_tiled_layer *layer)
{
    tl_property_lists sources = {0};
    if (!tl_tiled_find_class(map, tl_get_text(layer->node, "class", NULL), "layer",
                             &sources.lists[TL_FROM_CLASS]) ||
        !tl_tiled_read_properties(map, layer->node, &sources.lists[TL_FROM_OWNER]))
        return false;
    layer->collides = tl_tiled_collides(&sources);
    return true;
}

static bool list_layers(tl_tiled *map, const tl_tiled_layer *group)
{
    static const char *const kind_names[] = {"layer", "objectgroup", "imagelayer", "group"};
    for (const tl_node *node = group->node->child; node; node = node->next) {
        tl_layer_kind kind = TL_LAYER_TILES;
        while (kind <= TL_LAYER_GROUP && strcmp(node->name, kind_names[kind]) != 0)
            kind++;
        if (kind > TL_LAYER_GROUP)
            continue;
        tl_tiled_layer layer = inherit(map->loader, group, node, kind);
        if (map->loader->refused || !read_properties(map, &layer) ||
            (kind == TL_LAYER_TILES && !tl_tiled_read_chunks(map, &layer)) ||
            (kind == TL_LAYER_OBJECTS && !tl_tiled_read_objects(map, &layer)) ||
            !(kind == TL_LAYER_GROUP ? list_layers(map, &layer)
                                     : TL_TILED_PUSH(map, &map->layers, layer)))
            return false;
    }
    return true;
}

static bool make_grid(tl_tiled *map)
{
    tl_loader *loader = map->loader;
    const tl_node *root = map->root;
    int left = 0, top = 0, right = INT_MIN, bottom = INT_MIN;
    if (map->is_infinite && map->chunks.count) {
        left = top = INT_MAX;
        for (size_t i = 0; i < map->chunks.count; i++) {
            const tl_chunk *chunk = &map->chunks.items[i];
            left = TL_MIN(left, chunk->column);
            top = TL_MIN(top, chunk->row);
            right = TL_MAX(right, chunk->column + chunk->columns);
            bottom = TL_MAX(bottom, chunk->row + chunk->rows);
        }
    } else {
        right = (int)tl_get_whole(loader, root, "width", 0, INT32_MAX, TL_REQUIRED);
        bottom = (int)tl_get_whole(loader, root, "height", 0, INT32_MAX, TL_REQUIRED);
    }
    map->first_column = left;
    map->first_row = top;
    loader->map.origin =
        (tl_vec2){(float)(left * map->tile_size.x), (float)(top * map->tile_size.y)};
    if (!tl_make_grid(loader, root->place, right - left, bottom - top))
        return false;
    tl_builder_begin(&map->builder, loader);
    return true;
}

static bool place_and_keep_row(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                               const uint32_t *cells, int count)
{
    return tl_tiled_place_row(map, layer, column, row, cells, count) &&
           tl_tiled_keep_row(map, layer, column, row, cells, count);
}

static bool read_layer(tl_tiled *map, const tl_tiled_layer *layer)
{
    const bool is_drawn = map->loader->reads_art;
    const size_t first_piece = map->loader->scene->art.pieces.count;
    return (!is_drawn || tl_tiled_begin_layer_art(map, layer)) &&
           tl_tiled_visit_rows(map, layer, is_drawn ? place_and_keep_row : tl_tiled_place_row) &&
           tl_tiled_place_objects(map, layer) && tl_tiled_add_lights(map, layer) &&
           (!is_drawn || tl_tiled_finish_layer_art(map, layer, first_piece));
}

bool tl_read_tiled_map(tl_loader *loader, tl_node *root)
{
    tl_tiled map = {.loader = loader, .root = root, .cells.loader = loader};
    const tl_tiled_layer whole = {.node = root, .tint = {1, 1, 1, 1}, .visible = true};
    bool read = tl_tiled_normalise(loader, root, "map") && read_header(&map) &&
                tl_tiled_read_tilesets(&map, root, &map.tilesets) && list_layers(&map, &whole) &&
                make_grid(&map) && tl_tiled_choose_walls(&map) &&
                (!loader->reads_art || tl_tiled_begin_art(&map));
    for (size_t i = 0; read && i < map.layers.count; i++)
        read = read_layer(&map, &map.layers.items[i]);
    tl_cells_release(&map.cells);
    read = read && tl_tiled_name_rules(&map) && tl_builder_finish(&map.builder, root->place);
    tl_builder_release(&map.builder);
    return read;
}

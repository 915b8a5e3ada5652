/* Reads Tiled maps: lists their layers, sizes the grid, then decodes each layer. */
#include "load/formats.h"
#include "load/level/rules.h"
#include "load/scene_file/sections.h"
#include "load/tiled/tiled.h"

#include <stdio.h>

static bool read_header(tl_tiled *map)
{
    tl_loader *loader = map->loader;
    const tl_node *root = map->root;
    if (loader->settings.level.text)
        return tl_refuse(loader, loader->settings.level.place,
                         "cannot choose \"%.60s\": a Tiled map has no levels",
                         loader->settings.level.text);
    map->is_infinite = tl_get_flag(root, "infinite", false);
    map->tile_size.x = (double)tl_get_whole(loader, root, "tilewidth", 1, 65536, TL_REQUIRED);
    map->tile_size.y = (double)tl_get_whole(loader, root, "tileheight", 1, 65536, TL_REQUIRED);
    if (loader->refused || !tl_tiled_read_layout(map))
        return false;
    tl_tiled_allow_blocks(map);
    return true;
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
        .diamond = group->diamond,
        .peak = group->peak,
        .tint = {group->tint[0] * tint.r / 255, group->tint[1] * tint.g / 255,
                 group->tint[2] * tint.b / 255,
                 group->tint[3] * tint.a / 255 * TL_CLAMP(opacity, 0, 1)},
        .visible = group->visible && tl_get_flag(node, "visible", true),
        .properties = group->properties,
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
    tl_tiled_apply_properties(&sources, &layer->properties);
    map->loader->map.has_rules |= layer->properties.given;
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

static bool read_lists(tl_tiled *map)
{
    const bool is_isometric = map->layout.orientation == TL_ISOMETRIC;
    const tl_tiled_layer whole = {.node = map->root,
                                  .offset = map->offset,
                                  .diamond = is_isometric ? map->tile_size : (tl_point){0, 0},
                                  .peak = map->layout.peak,
                                  .tint = {1, 1, 1, 1},
                                  .visible = true};
    return tl_tiled_read_tilesets(map, map->root, &map->tilesets) && list_layers(map, &whole);
}

static bool place_and_keep_row(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                               const uint32_t *cells, int count)
{
    return tl_tiled_place_row(map, layer, column, row, cells, count) &&
           tl_tiled_keep_row(map, layer, column, row, cells, count);
}

static bool read_layer(tl_tiled *map, tl_tiled_layer *layer)
{
    const bool is_drawn = map->loader->reads_art;
    const bool keeps_rows = is_drawn && map->layout.orientation == TL_ORTHOGONAL;
    const size_t first_piece = map->loader->scene->art.pieces.count;
    return tl_describe_layer(map->loader, layer->name, layer->is_wall, &layer->properties) &&
           (!is_drawn || tl_tiled_begin_layer_art(map, layer)) &&
           tl_tiled_visit_rows(map, layer, keeps_rows ? place_and_keep_row : tl_tiled_place_row) &&
           tl_tiled_place_objects(map, layer) && tl_tiled_add_lights(map, layer) &&
           (!is_drawn || tl_tiled_finish_layer_art(map, layer, first_piece));
}

/* Objects' ids start again in each map of a world. */
static bool add_name_to_ids(const tl_tiled *map, size_t first_light)
{
    const tl_sections *lights = &map->loader->map.lights;
    for (size_t i = first_light; map->name && i < lights->count; i++) {
        const char *own = lights->items[i].editor_id;
        if (!own || !*own || !strcmp(own, "0"))
            continue;
        const size_t size = strlen(own) + strlen(map->name) + sizeof " in ";
        char *id = tl_heap_take(&map->loader->scratch, size, 1);
        if (!id)
            return false;
        snprintf(id, size, "%s in %s", own, map->name);
        lights->items[i].editor_id = id;
    }
    return true;
}

static bool read_layers(tl_tiled *map)
{
    const size_t first_light = map->loader->map.lights.count;
    bool read = tl_tiled_choose_walls(map) && (!map->loader->reads_art || tl_tiled_begin_art(map));
    for (size_t i = 0; read && i < map->layers.count; i++)
        read = read_layer(map, &map->layers.items[i]);
    return read && add_name_to_ids(map, first_light);
}

static bool read_each(tl_tiled *maps, size_t count, bool (*read)(tl_tiled *map))
{
    for (size_t i = 0; i < count; i++)
        if (!read(&maps[i]))
            return false;
    return true;
}

/* Roles and areas act on the art, so once the editor's are met, it starts again with the images. */
static bool read_all_lists(tl_tiled *maps, size_t count)
{
    tl_loader *loader = maps->loader;
    tl_tiled *blank =
        loader->reads_art ? NULL : tl_heap_take(&loader->scratch, count, sizeof *blank);
    if (!blank)
        return loader->reads_art && read_each(maps, count, read_lists);
    memcpy(blank, maps, count * sizeof *blank);
    if (!read_each(maps, count, read_lists))
        return false;
    if (!loader->map.has_rules)
        return true;
    loader->reads_art = true;
    maps->shared->tileset_files.count = 0;
    maps->shared->tileset_indices = (tl_names){0};
    memcpy(maps, blank, count * sizeof *blank);
    return read_each(maps, count, read_lists);
}

bool tl_tiled_read_maps(tl_loader *loader, tl_tiled *maps, size_t count, tl_file_position place)
{
    tl_tiled_shared shared = {.cells.loader = loader};
    for (size_t i = 0; i < count; i++) {
        maps[i].loader = loader;
        maps[i].shared = &shared;
    }
    bool read = read_each(maps, count, read_header);
    if (read)
        tl_tiled_choose_cells(maps, count); /* Properties can be given in tiles. */
    read = read && read_all_lists(maps, count) && tl_tiled_make_grid(maps, count, place);
    if (read)
        tl_builder_begin(&shared.builder, loader);
    read = read && read_each(maps, count, read_layers);
    tl_cells_release(&shared.cells);
    for (size_t i = 1; i < count; i++) {
        maps->has_used_property |= maps[i].has_used_property;
        maps->has_used_shape |= maps[i].has_used_shape;
    }
    read = read && tl_tiled_name_rules(maps) && tl_builder_finish(&shared.builder, place);
    tl_builder_release(&shared.builder);
    for (size_t i = 0; i < count; i++)
        maps[i].shared = NULL;
    return read;
}

bool tl_read_tiled_map(tl_loader *loader, tl_node *root)
{
    tl_tiled map = {.root = root};
    return tl_tiled_normalise(loader, root, "map") &&
           tl_tiled_read_maps(loader, &map, 1, root->place);
}

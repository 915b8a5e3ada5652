/* Decides which of a Tiled map's layers, objects or tiles are wall, and marks their cells. */
#include "load/editor.h"
#include "load/tiled/terrain.h"

#include <math.h>

/* By `rule`, or by the user's choice if that is NULL. */
static bool choose_layers(tl_tiled *map, const tl_name_rule *rule)
{
    tl_list names = {0};
    for (size_t i = 0; i < map->layers.count; i++) {
        tl_tiled_layer *layer = &map->layers.items[i];
        layer->is_wall = layer->kind != TL_LAYER_IMAGE &&
                         (rule ? rule->matches(layer->name)
                               : tl_same_name(layer->name, map->loader->settings.wall_layer.text));
        if (layer->is_wall)
            tl_list_add(&names, layer->name);
    }
    tl_set_wall_rule(map->loader, "layers %s: %s", rule ? rule->description : "chosen by name",
                     names.text);
    return *names.text;
}

static bool ask(const tl_tiled *map)
{
    tl_list names = {0};
    for (size_t i = 0; i < map->layers.count; i++)
        if (map->layers.items[i].kind != TL_LAYER_IMAGE)
            tl_list_add(&names, map->layers.items[i].name);
    return tl_ask_for_walls(map->loader, (tl_place){map->root->place.path, 0}, &names, NULL);
}

static bool is_wall_word(const char *word)
{
    return tl_same_name(word, "collision") || tl_same_name(word, "wall") ||
           tl_same_name(word, "blocker");
}

static bool is_wall_object(const tl_tiled_object *object)
{
    return is_wall_word(object->class_name) || is_wall_word(object->name);
}

bool tl_tiled_choose_walls(tl_tiled *map)
{
    map->walls_by = TL_WALLS_BY_LAYER;
    if (map->loader->settings.wall_layer.text)
        return choose_layers(map, NULL) || ask(map);
    for (size_t i = 0; i < SDL_arraysize(tl_wall_name_rules); i++)
        if (choose_layers(map, &tl_wall_name_rules[i]))
            return true;
    map->walls_by = TL_WALLS_BY_TILE;
    for (size_t i = 0; i < map->objects.count; i++)
        if (is_wall_object(&map->objects.items[i]))
            map->walls_by = TL_WALLS_BY_OBJECT;
    tl_set_wall_rule(map->loader, "objects whose class or name is collision, wall or blocker");
    return true;
}

static const tl_known_marks *look_up_marks(tl_tiled *map, uint32_t gid)
{
    tl_known_marks *known = &map->known_marks[gid % SDL_arraysize(map->known_marks)];
    if (known->gid != gid) {
        const tl_tileset_use *use = tl_tiled_find_tileset(&map->tilesets, gid);
        if (use && map->walls_by == TL_WALLS_BY_TILE &&
            !tl_tiled_need_tileset(map->loader, use->tileset))
            return NULL;
        const tl_tiled_tile *tile =
            use ? tl_tiled_find_tile(use->tileset, gid - use->first_gid) : NULL;
        *known = (tl_known_marks){gid, tile ? tile->marks : 0, tile && tile->facts};
        map->marks_placed |= known->marks;
    }
    return known;
}

static bool mark_tile(tl_tiled *map, const tl_tiled_layer *layer, uint8_t *marks, uint32_t gid,
                      const tl_known_marks *known)
{
    const size_t cell = (size_t)(marks - map->loader->map.tiles);
    bool is_stacked = false;
    if (known->has_facts && !tl_tiled_stack_tile(map, cell, gid, layer->is_wall, &is_stacked))
        return false;
    const uint8_t own = map->walls_by == TL_WALLS_BY_TILE ? known->marks : 0;
    *marks |= own;
    if (layer->is_wall || own & TL_MARK_COLLIDES)
        *marks |= is_stacked ? TL_MARK_SOLID | TL_MARK_OWN_SHAPE : TL_WALL;
    return true;
}

/* A tile goes to the cell that holds its centre. */
static int64_t cells_moved(double offset, double tile_size)
{
    return (int64_t)ceil(offset / tile_size - 0.5);
}

bool tl_tiled_mark_row(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                       const uint32_t *cells, int count)
{
    const tl_map *grid = &map->loader->map;
    const int64_t left =
        column - map->first_column + cells_moved(layer->offset.x, map->tile_size.x);
    const int64_t y = row - map->first_row + cells_moved(layer->offset.y, map->tile_size.y);
    uint8_t *tiles = y >= 0 && y < grid->rows ? tl_map_row(grid, (int)y) : NULL;
    const int64_t first = SDL_max(0, -left), end = SDL_min(count, grid->columns - left);
    if (!map->has_facts && map->walls_by != TL_WALLS_BY_TILE) {
        for (int64_t i = first; tiles && layer->is_wall && i < end; i++)
            tiles[left + i] |= (uint8_t)(cells[i] & TL_CELL_ID ? TL_WALL : TL_FLOOR);
        return true;
    }
    for (int i = 0; i < count; i++) {
        if (!(cells[i] & TL_CELL_ID))
            continue;
        const tl_known_marks *known = look_up_marks(map, cells[i] & TL_CELL_ID);
        if (!known || (tiles && i >= first && i < end &&
                       !mark_tile(map, layer, &tiles[left + i], cells[i], known)))
            return false;
    }
    return true;
}

static bool blocks_light(const tl_tiled *map, const tl_tiled_layer *layer, size_t object)
{
    return layer->is_wall ||
           (map->walls_by == TL_WALLS_BY_OBJECT && is_wall_object(&map->objects.items[object]));
}

/* All are counted before any is filled, so that too many are refused at once. */
bool tl_tiled_mark_objects(tl_tiled *map, const tl_tiled_layer *layer)
{
    for (size_t i = layer->objects.first; i < layer->objects.end; i++) {
        const tl_tiled_object *object = &map->objects.items[i];
        if (blocks_light(map, layer, i) &&
            (!tl_tiled_need_tileset(map->loader, object->tileset) ||
             !tl_spend_cells(map->loader, object->place,
                             tl_tiled_cost_to_fill(map, layer, object))))
            return false;
    }
    for (size_t i = layer->objects.first; i < layer->objects.end; i++) {
        if (!blocks_light(map, layer, i))
            continue;
        const bool is_cut = tl_tiled_cut_object(map, layer, map->objects.items[i]);
        tl_tiled_fill_object(map, layer, &map->objects.items[i], is_cut ? TL_MARK_SOLID : TL_WALL);
    }
    return !map->out_of_memory;
}

bool tl_tiled_finish_walls(tl_tiled *map)
{
    if (map->walls_by != TL_WALLS_BY_TILE)
        return true;
    if (!map->marks_placed)
        return ask(map);
    const bool by_property = map->marks_placed & TL_MARK_COLLIDES;
    const uint8_t mark = by_property ? TL_MARK_COLLIDES : TL_MARK_HAS_SHAPE;
    const uint8_t wall = map->stack_grid ? TL_MARK_SOLID | TL_MARK_OWN_SHAPE : TL_WALL;
    map->wall_mark = mark;
    const tl_map *grid = &map->loader->map;
    for (uint8_t *tile = grid->tiles, *end = tl_map_row(grid, grid->rows); tile < end; tile++)
        *tile = (uint8_t)(*tile & mark ? (*tile & TL_WALL) | wall : TL_FLOOR);
    tl_set_wall_rule(map->loader, "tiles with %s",
                     by_property ? "the property collides or solid" : "a collision shape");
    return true;
}

/* Decides which of a Tiled map's layers, objects and tiles are wall. */
#include "load/tiled/tiled.h"
#include "load/wall_layers.h"

#include <stdio.h>

static void note_rule(tl_tiled *map, const char *start, const char *rule, const tl_list *names)
{
    char before[sizeof map->loader->scene->wall_rule];
    memcpy(before, map->loader->scene->wall_rule, sizeof before);
    char added[sizeof before];
    snprintf(added, sizeof added, "%s%s%s%s", start, rule, names ? ": " : "",
             names ? names->text : "");
    /* The maps of a world mostly share a rule. */
    if (!strstr(before, added))
        tl_set_wall_rule(map->loader, "%s%s%s", before, *before ? "; " : "", added);
}

/* By the user's choice if there is one, else by `rule`, else by their properties. */
static bool choose_layers(tl_tiled *map, const tl_name_rule *rule, const char *description)
{
    const char *chosen = map->loader->settings.wall_layer.text;
    tl_list names = {0};
    for (size_t i = 0; i < map->layers.count; i++) {
        tl_tiled_layer *layer = &map->layers.items[i];
        if (layer->kind == TL_LAYER_IMAGE || layer->is_wall)
            continue;
        if (chosen)
            layer->is_wall = tl_same_name(layer->name, chosen);
        else
            layer->is_wall = rule ? rule->matches(layer->name) : layer->collides;
        if (layer->is_wall)
            tl_list_add(&names, layer->name);
    }
    if (*names.text)
        note_rule(map, "layers ", description, &names);
    return *names.text;
}

static bool ask(const tl_tiled *map)
{
    tl_list names = {0};
    for (size_t i = 0; i < map->layers.count; i++)
        if (map->layers.items[i].kind != TL_LAYER_IMAGE)
            tl_list_add(&names, map->layers.items[i].name);
    return tl_ask_for_walls(map->loader, &names, NULL);
}

static bool is_wall_word(const char *word)
{
    return tl_same_name(word, "collision") || tl_same_name(word, "wall") ||
           tl_same_name(word, "blocker");
}

/* A light's object is never wall, even if it collides, or it would hide its own light. */
static bool is_light(const tl_tiled_object *object)
{
    return tl_tiled_is_light(object->class_name);
}

static bool is_named_wall(const tl_tiled_object *object)
{
    return !is_light(object) && (is_wall_word(object->class_name) || is_wall_word(object->name));
}

static bool look_for_colliding_tile(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                                    const uint32_t *cells, int count)
{
    (void)layer, (void)column, (void)row;
    for (int i = 0; i < count && map->goes_by_shape; i++) {
        const tl_tileset_use *use =
            i && cells[i] == cells[i - 1] ? NULL : tl_tiled_find_tileset(&map->tilesets, cells[i]);
        const tl_tiled_tile *tile =
            use ? tl_tiled_find_tile(use->tileset, cells[i] - use->first_gid) : NULL;
        map->goes_by_shape = !tile || !tl_tiled_collides(&tile->sources);
    }
    return true;
}

/*
 * Games give collision shapes to coins and water too. So shapes mean wall only if no tile has a
 * property that says it collides.
 */
static bool weigh_shapes(tl_tiled *map)
{
    map->goes_by_shape = true;
    for (size_t i = 0; i < map->objects.count; i++) {
        const tl_tiled_object *object = &map->objects.items[i];
        if (object->is_tile && !is_light(object) && tl_tiled_collides(&object->sources))
            map->goes_by_shape = false;
    }
    for (size_t i = 0; map->has_shaped_tiles && map->has_colliding_tiles && i < map->layers.count;
         i++)
        if (map->goes_by_shape &&
            !tl_tiled_visit_rows(map, &map->layers.items[i], look_for_colliding_tile))
            return false;
    return true;
}

bool tl_tiled_choose_walls(tl_tiled *map)
{
    if (map->loader->settings.wall_layer.text) {
        map->has_named_walls = true;
        /* In a world, another map may have the layer. */
        return choose_layers(map, NULL, "chosen by name") || map->name || ask(map);
    }
    for (size_t i = 0; !map->has_named_walls && i < TL_COUNT_OF(tl_wall_name_rules); i++)
        map->has_named_walls =
            choose_layers(map, &tl_wall_name_rules[i], tl_wall_name_rules[i].description);
    map->has_named_walls |= choose_layers(map, NULL, "with the property collides or solid");
    for (size_t i = 0; i < map->objects.count; i++) {
        if (is_named_wall(&map->objects.items[i])) {
            note_rule(map, "objects ", "whose class or name is collision, wall or blocker", NULL);
            map->has_named_walls = true;
            break;
        }
    }
    return map->has_named_walls || weigh_shapes(map);
}

bool tl_tiled_says_wall(tl_tiled *map, const tl_property_lists *sources, const tl_tiled_tile *tile)
{
    if (map->loader->settings.wall_layer.text)
        return false;
    const bool collides = tl_tiled_collides(sources);
    const bool has_shape = map->goes_by_shape && tile && tile->shaped;
    map->has_used_property |= collides;
    map->has_used_shape |= has_shape;
    return collides || has_shape;
}

bool tl_tiled_is_wall_object(tl_tiled *map, const tl_tiled_layer *layer,
                             const tl_tiled_object *object)
{
    if (layer->is_wall || map->loader->settings.wall_layer.text || is_light(object))
        return layer->is_wall;
    return is_named_wall(object) ||
           tl_tiled_says_wall(map, &object->sources,
                              tl_tiled_find_tile(object->tileset, object->cell));
}

bool tl_tiled_name_rules(tl_tiled *map)
{
    if (map->has_used_property)
        note_rule(map, "tiles or objects ", "with the property collides or solid", NULL);
    if (map->has_used_shape)
        note_rule(map, "tiles ", "with a collision shape", NULL);
    if (*map->loader->scene->wall_rule)
        return true;
    for (size_t i = 0; i < map->objects.count; i++)
        if (!tl_tiled_need_tileset(map->loader, map->objects.items[i].tileset))
            return false;
    return ask(map);
}

/* Reads custom properties, in XML, JSON and old JSON, and notes what they say of walls. */
#include "load/editor.h"
#include "load/level/words.h"
#include "load/tiled/tiled.h"

static bool read_members(tl_tiled *map, const tl_node *members, tl_properties *list,
                         const tl_properties *model);

static tl_properties *new_list(tl_tiled *map)
{
    return tl_heap_take(&map->loader->scratch, 1, sizeof(tl_properties));
}

static void note_meaning(tl_loader *loader, tl_properties *list, tl_tiled_property property)
{
    const bool flags[] = {tl_name_only_means(property.name, TL_MEANS_COLLISION),
                          tl_same_name(property.name, "solid")};
    for (unsigned i = 0; i < TL_COUNT_OF(flags); i++)
        if (flags[i] && property.value) {
            list->flags_given |= 1u << i;
            list->flags_set |= (unsigned)tl_is_true(property.value) << i;
        }
    list->is_water |= property.value && tl_name_only_means(property.name, TL_MEANS_WATER) &&
                      !tl_same_name(property.value->text, "false") &&
                      !tl_same_name(property.value->text, "0");
    tl_try_tile_property(loader, property.name, property.value, &list->of_tile);
    loader->map.has_rules |= list->of_tile.given & TL_GIVES_ROLE;
}

static bool keep(tl_tiled *map, tl_properties *list, tl_tiled_property property)
{
    if (!tl_tiled_format_enum(map, &property) || map->loader->refused)
        return false;
    note_meaning(map->loader, list, property);
    return TL_TILED_PUSH(map, &list->all, property);
}

static bool read_light(tl_tiled *map, const tl_node *property, const char *type,
                       tl_properties *list)
{
    tl_properties *light = new_list(map);
    list->light = light;
    return light && tl_tiled_find_class(map, type, "property", &light->defaults) &&
           read_members(map, tl_child(property, property->is_json ? "value" : "properties"), light,
                        light->defaults);
}

static bool add_property(tl_tiled *map, const tl_node *property, tl_properties *list)
{
    const tl_tiled_property read = tl_tiled_get_property(property);
    if (tl_same_name(tl_get_text(property, "type", NULL), "class"))
        return !tl_same_name(read.type, "light") || read_light(map, property, read.type, list);
    return keep(map, list, read);
}

/* JSON gives these as names and values alone, so their types are those in `model`, if any. */
static bool read_members(tl_tiled *map, const tl_node *members, tl_properties *list,
                         const tl_properties *model)
{
    for (const tl_node *item = members ? members->child : NULL; item; item = item->next) {
        tl_tiled_property property = {item->name, .value = item};
        const size_t count = model && item->is_number ? model->all.count : 0;
        for (size_t i = 0; i < count; i++)
            if (!strcmp(model->all.items[i].name, item->name))
                property.type = model->all.items[i].type;
        if (!tl_charge_work(map->loader, item->place, 4 * (double)count) ||
            !(item->is_json ? keep(map, list, property) : add_property(map, item, list)))
            return false;
    }
    return true;
}

bool tl_tiled_read_properties(tl_tiled *map, const tl_node *owner, const tl_properties **properties)
{
    *properties = NULL;
    if (!tl_child(owner, "properties"))
        return true;
    tl_properties *list = new_list(map);
    *properties = list;
    TL_EACH_CHILD (node, owner, "properties")
        if (!list ||
            !(node->in_array ? add_property(map, node, list) : read_members(map, node, list, NULL)))
            return false;
    return true;
}

/*
 * Drops a light class's defaults that equal the library's, or they would override a preset. Also
 * drops its tile properties, or a light's height would be taken for that of its wall.
 */
static void trim_light_defaults(tl_loader *loader, tl_properties *members)
{
    for (size_t i = 0; i < members->all.count; i++)
        if (tl_is_light_default(loader, members->all.items[i].name, members->all.items[i].value))
            members->all.items[i].value = NULL;
    members->of_tile = (tl_tile_properties){0};
}

bool tl_tiled_find_class(tl_tiled *map, const char *name, const char *use,
                         const tl_properties **defaults)
{
    tl_custom_type *type;
    *defaults = NULL;
    if (!tl_tiled_find_type(map, name, use, &type))
        return false;
    if (!type)
        return true;
    if (!type->members) {
        type->members = tl_heap_take(&map->loader->scratch, 1, sizeof *type->members);
        TL_EACH_CHILD (member, type->node, "members")
            if (!type->members || !add_property(map, member, type->members))
                return false;
        if (type->members && tl_same_name(name, "light"))
            trim_light_defaults(map->loader, type->members);
    }
    *defaults = type->members;
    return *defaults;
}

bool tl_tiled_collides(const tl_property_lists *sources)
{
    unsigned flags = 0;
    for (int i = 0; i < TL_SOURCE_COUNT; i++)
        if (sources->lists[i])
            flags = (flags & ~sources->lists[i]->flags_given) | sources->lists[i]->flags_set;
    return flags;
}

const tl_properties *tl_tiled_find_light_property(const tl_property_lists *sources)
{
    for (int i = TL_SOURCE_COUNT; i-- > 0;)
        if (sources->lists[i] && sources->lists[i]->light)
            return sources->lists[i]->light;
    return NULL;
}

bool tl_tiled_is_water(const tl_property_lists *sources)
{
    for (int i = 0; i < TL_SOURCE_COUNT; i++)
        if (sources->lists[i] && sources->lists[i]->is_water)
            return true;
    return false;
}

void tl_tiled_apply_properties(const tl_property_lists *sources, tl_tile_properties *properties)
{
    for (int i = 0; i < TL_SOURCE_COUNT; i++)
        if (sources->lists[i])
            tl_override_properties(properties, &sources->lists[i]->of_tile);
}

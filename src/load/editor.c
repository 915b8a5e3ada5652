#include "load/editor.h"

#include "load/live/motion.h"
#include "load/scene_file/values.h"

#include <stdio.h>

tl_placed_light *tl_add_editor_light(tl_loader *loader, tl_file_position place, const tl_node *id,
                                     const char *name, double x, double y)
{
    if (loader->map.lights.count == TL_MAX_LOAD_ITEMS) {
        tl_give_up(loader, place, "lights", TL_MAX_LOAD_ITEMS);
        return NULL;
    }
    tl_placed_light light = {TL_KIND_LIGHT, name, place, .position = {(float)x, (float)y}};
    if (id && id->is_number) {
        const tl_number_text digits = tl_format_number(id->number, 15);
        light.editor_id = tl_heap_copy(&loader->scratch, digits.text, strlen(digits.text));
        if (!light.editor_id)
            return NULL;
    } else if (id) {
        light.editor_id = id->text;
    }
    if (!TL_PUSH(&loader->scratch.allocator, &loader->map.lights, light))
        return NULL;
    return &loader->map.lights.items[loader->map.lights.count - 1];
}

tl_placed_light *tl_add_tile_light(tl_loader *loader, tl_file_position place, const char *name,
                                   tl_spot tile)
{
    if (!name || !*name) {
        char text[128];
        snprintf(text, sizeof text, "%.100s:%lu", tile.tileset, (unsigned long)tile.tile);
        name = tl_heap_copy(&loader->scratch, text, strlen(text));
    }
    tl_placed_light *light =
        name ? tl_add_editor_light(loader, place, NULL, name, tile.middle.x, tile.middle.y) : NULL;
    if (light)
        light->is_painted = true;
    return light;
}

/* A property's value as text, which is empty if it is not set. A number is spelled in `digits`. */
static tl_text property_text(const tl_key *key, const tl_node *value, tl_number_text *digits)
{
    *digits = value->is_number ? tl_format_number(value->number, 15) : (tl_number_text){""};
    tl_text text = tl_trim(tl_text_of(value->text ? value->text : digits->text));
    if (key->type == TL_VALUE_COLOR && tl_text_length(text) == 9 && *text.start == '#')
        text.start += strlen("#aa");
    return text;
}

bool tl_set_light_property(tl_loader *loader, tl_placed_light *light, const char *name,
                           const tl_node *value)
{
    const tl_key *key = tl_find_key(TL_KIND_LIGHT, tl_trim(tl_text_of(name)));
    if (!key || !tl_is_editor_key(key) || !value)
        return true;
    tl_number_text digits;
    tl_text text = property_text(key, value, &digits);
    tl_entry *inherited = tl_find_entry(light, key->name);
    if (tl_text_is_empty(text)) {
        if (inherited)
            *inherited = light->entries.items[--light->entries.count];
        return value->text || tl_refuse(loader, value->place, "%s has no value", key->name);
    }
    if (!value->text) {
        const char *lasting = tl_heap_copy(&loader->scratch, text.start, tl_text_length(text));
        if (!lasting)
            return false;
        text = tl_text_of(lasting);
    }
    const tl_entry entry = {key, value->place, .value = text};
    if (inherited)
        *inherited = entry;
    return inherited || TL_PUSH(&loader->scratch.allocator, &light->entries, entry);
}

/* False, with no refusal, if the value is unset or not valid. */
static bool try_value(tl_loader *loader, const tl_key *key, const tl_node *value, void *field)
{
    tl_number_text digits;
    const tl_entry entry = {key, value->place, .value = property_text(key, value, &digits)};
    const bool is_set =
        !tl_text_is_empty(entry.value) && tl_read_value(loader, &entry, true, field);
    loader->refused = false;
    return is_set;
}

bool tl_is_light_default(tl_loader *loader, const char *name, const tl_node *value)
{
    const tl_key *key = tl_find_key(TL_KIND_LIGHT, tl_trim(tl_text_of(name)));
    if (!key || !value || key->type > TL_VALUE_CURVE) /* The later types have no default. */
        return false;
    tl_spec specs[2];
    specs[0] = tl_default_spec(TL_KIND_LIGHT, NULL);
    memcpy(&specs[1], &specs[0], sizeof specs[0]);
    return try_value(loader, key, value, tl_field(&specs[1], key)) &&
           tl_same_bytes(&specs[0], &specs[1], sizeof specs[0]);
}

void tl_try_tile_property(tl_loader *loader, const char *name, const tl_node *value,
                          tl_tile_properties *properties)
{
    const tl_key *key = tl_find_key(TL_KIND_LAYER, tl_trim(tl_text_of(name)));
    tl_tile_properties own = {.given = key && value ? tl_property_bit(key->name) : 0};
    if (own.given && try_value(loader, key, value, tl_field(&own, key)))
        tl_override_properties(properties, &own);
}

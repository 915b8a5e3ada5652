/* Applies the conventions that hold in any level editor. */
#include "load/editor.h"

#include "load/keys.h"

#include <stdio.h>

static bool is_named_collision(const char *name)
{
    return tl_same_name(name, "collision") || tl_same_name(name, "collisions");
}

static bool has_wall_word(const char *name)
{
    static const char *const words[] = {"wall",     "walls",     "obstacle",   "obstacles", "solid",
                                        "blocking", "collision", "collisions", NULL};
    while (*name) {
        tl_text word = {name, name};
        while (tl_is_letter(*word.end))
            word.end++;
        if (tl_text_is_any(word, words))
            return true;
        name = word.end + tl_text_is_empty(word);
    }
    return false;
}

const tl_name_rule tl_wall_name_rules[] = {
    {is_named_collision, "named collision"},
    {has_wall_word, "with a wall word in their name"},
};

bool tl_ask_for_walls(tl_loader *loader, tl_place place, const tl_list *layers,
                      const tl_list *levels)
{
    const tl_setting chosen = loader->settings.wall_layer;
    const char *names = *layers->text ? layers->text : "none";
    const char *level_hint = levels ? ". Or choose a level with --level NAME: " : "";
    const char *level_names = levels ? levels->text : "";
    if (chosen.text)
        return tl_refuse(loader, chosen.place,
                         "there is no layer \"%.60s\" to use as walls; the layers are %s%s%s",
                         chosen.text, names, level_hint, level_names);
    return tl_refuse(loader, place,
                     "no walls found; choose a layer with --walls NAME, or wall_layer in a scene "
                     "file. The layers are %s%s%s",
                     names, level_hint, level_names);
}

tl_placed_light *tl_add_editor_light(tl_loader *loader, tl_place place, const char *name, double x,
                                     double y)
{
    tl_placed_light light = {tl_default_light_def(), name, place};
    light.def.position = (tl_vec2){(float)x, (float)y};
    if (!TL_PUSH(&loader->scratch.allocator, &loader->map.lights, light))
        return NULL;
    return &loader->map.lights.items[loader->map.lights.count - 1];
}

static bool set_property(tl_loader *loader, const tl_key *key, const tl_node *value, void *item)
{
    char digits[32] = "";
    if (value->is_number) {
        snprintf(digits, sizeof digits, "%.15g", value->number);
        char *decimal_comma = strchr(digits, ',');
        if (decimal_comma)
            *decimal_comma = '.';
    }
    tl_text text = tl_trim(tl_text_of(value->text ? value->text : digits));
    if (value->text && tl_text_is_empty(text))
        return true; /* how Tiled writes a property that is not set */
    if (key->type == TL_VALUE_COLOR && tl_text_length(text) == 9 && *text.start == '#')
        text.start += strlen("#aa");
    return tl_set_key(loader, value->place, key, text, item);
}

bool tl_set_light_property(tl_loader *loader, tl_placed_light *light, const char *name,
                           const tl_node *value)
{
    const tl_key *key = tl_find_key(tl_light_keys, tl_trim(tl_text_of(name)));
    if (!key || key->required || !value)
        return true;
    return set_property(loader, key, value, light);
}

bool tl_try_tile_property(tl_loader *loader, const char *name, const tl_node *value,
                          tl_tile_def *def)
{
    static const char *const kinds[] = {"floor", "wall", "glass", NULL};
    static const char *const faces[] = {"none", "east", "south", "west", "north", NULL};
    static const tl_key keys[] = {
        {"kind", TL_VALUE_CHOICE, .offset = offsetof(tl_tile_def, kind), .choices = kinds},
        {"face", TL_VALUE_CHOICE, .offset = offsetof(tl_tile_def, face), .choices = faces},
        {"height", TL_VALUE_NUMBER, .offset = offsetof(tl_tile_def, height),
         .high = TL_MAX_DISTANCE},
        {"roof", TL_VALUE_NUMBER, .offset = offsetof(tl_tile_def, roof), .high = TL_MAX_DISTANCE},
        {"tint", TL_VALUE_COLOR, .offset = offsetof(tl_tile_def, tint)},
        {"emission", TL_VALUE_COLOR, .offset = offsetof(tl_tile_def, emission)},
        {0}};
    const tl_key *key = tl_find_key(keys, tl_text_of(name));
    const bool is_set = key && value && (value->is_number || (value->text && *value->text)) &&
                        set_property(loader, key, value, def);
    loader->refused = false;
    return is_set;
}

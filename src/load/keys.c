/* The table of sections and keys. A new key is a row here and a line in docs/scenes.md. */
#include "load/keys.h"

#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})
#define RANGE(from, to) .low = (from), .high = (to)

#define SCENE(field) .offset = offsetof(tl_settings, field)
static const tl_key scene_keys[] = {
    {"map", TL_VALUE_TEXT, SCENE(map), .required = true},
    {"tile_size", TL_VALUE_SIZE, SCENE(tile_size), RANGE(1.0 / 16, 65536)},
    {"ambient", TL_VALUE_COLOR, SCENE(ambient)},
    {"walls", TL_VALUE_CHOICE, SCENE(walls), CHOICES("lit", "dark")},
    {"wall_layer", TL_VALUE_TEXT, SCENE(wall_layer)},
    {"level", TL_VALUE_TEXT, SCENE(level)},
    {0},
};

#define LIGHT(field) .offset = offsetof(tl_placed_light, field)
const tl_key tl_light_keys[] = {
    {"position", TL_VALUE_POINT, LIGHT(def.position), RANGE(-TL_MAX_DISTANCE, TL_MAX_DISTANCE),
     .required = true},
    {"radius", TL_VALUE_NUMBER, LIGHT(def.radius), RANGE(0, TL_MAX_DISTANCE)},
    {"color", TL_VALUE_COLOR, LIGHT(def.color)},
    {"intensity", TL_VALUE_NUMBER, LIGHT(def.intensity), RANGE(0, TL_MAX_BRIGHTNESS)},
    {"falloff", TL_VALUE_CHOICE, LIGHT(def.falloff), CHOICES("smooth", "linear", "none")},
    {"enabled", TL_VALUE_SWITCH, LIGHT(def.enabled)},
    {0},
};

static void *add_scene(tl_loader *loader, const char *name, tl_place place)
{
    (void)name;
    (void)place;
    return &loader->settings;
}

static void *add_light(tl_loader *loader, const char *name, tl_place place)
{
    const tl_placed_light light = {tl_default_light_def(), name, place};
    if (!TL_PUSH(&loader->scratch.allocator, &loader->lights, light))
        return NULL;
    return &loader->lights.items[loader->lights.count - 1];
}

const tl_section tl_sections[] = {
    {"scene", scene_keys, .add_item = add_scene},
    {"light", tl_light_keys, .is_named = true, .add_item = add_light},
    {0},
};

const tl_key *tl_find_key(const tl_key *keys, tl_text name)
{
    while (keys->name && !tl_text_is(name, keys->name))
        keys++;
    return keys->name ? keys : NULL;
}

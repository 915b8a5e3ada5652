/* Finds what the host has changed in the scene's lights, and writes just that. */
#include "load/live/rewrite.h"

#include "load/live/wording.h"

#include <math.h>

/* Only of the keys that a host can change. */
static bool key_differs(const tl_key *key, const tl_spec *a, const tl_spec *b)
{
    const void *first = tl_const_field(a, key), *second = tl_const_field(b, key);
    if (key->type == TL_VALUE_IMAGE)
        return a->def.light.cookie.value != b->def.light.cookie.value;
    if (key->type == TL_VALUE_CURVE) /* A def that has no use for a curve may lack one. */
        return a->def.light.curve.count && b->def.light.curve.count &&
               (a->def.light.curve.count != b->def.light.curve.count ||
                memcmp(first, second,
                       sizeof(int) + (size_t)a->def.light.curve.count * sizeof(float)) != 0);
    if (key->type == TL_VALUE_PRESET ||
        (key->offset >= sizeof(tl_def) && key->offset != offsetof(tl_spec, motion.offset)))
        return false;
    const size_t size = key->type <= TL_VALUE_COLOR    ? tl_float_count(key) * sizeof(float)
                        : key->type == TL_VALUE_SWITCH ? sizeof(bool)
                                                       : sizeof(int);
    return memcmp(first, second, size) != 0;
}

/* The keyframes of a key that has one at time 0, where its plain value would have no effect. */
static const tl_track *pinning_track(const tl_spec *spec, const tl_key *key)
{
    const tl_track *track = tl_find_track(spec, key);
    return track && track->frames[0].time == 0 ? track : NULL;
}

static bool are_near(const float *a, const float *b, size_t count, float slack)
{
    for (size_t i = 0; i < count; i++)
        if (fabsf(a[i] - b[i]) > slack + 1e-4f * fabsf(b[i]))
            return false;
    return true;
}

bool tl_is_saved_as(const tl_spec *loaded, const tl_spec *own, const tl_world *world)
{
    const tl_vec2 tile = tl_world_get_def(world).tile_size;
    const tl_curve *curve = &loaded->def.light.curve, *own_curve = &own->def.light.curve;
    TL_EACH_KEY (key, TL_KIND_LIGHT) {
        if (!key_differs(key, loaded, own) || pinning_track(loaded, key))
            continue;
        /* With are_near's share, twice what rounding to six decimals, or four in tiles, can do. */
        const float slack = key->unit ? 1e-4f * fmaxf(tile.x, tile.y) : 1e-6f;
        const bool is_near =
            key->type == TL_VALUE_CURVE
                ? curve->count == own_curve->count &&
                      are_near(curve->values, own_curve->values, (size_t)curve->count, slack)
                : key->type <= TL_VALUE_COLOR &&
                      are_near(tl_const_field(loaded, key), tl_const_field(own, key),
                               tl_float_count(key), slack);
        if (!is_near)
            return false;
    }
    return true;
}

static uint64_t bit_named(const char *name)
{
    return tl_key_bit(TL_KIND_LIGHT, tl_find_key(TL_KIND_LIGHT, tl_text_of(name)));
}

static tl_spec saved_spec(const tl_thing *light)
{
    return (tl_spec){.def.light = light->saved, .motion.offset = light->saved_offset};
}

static uint64_t changed_keys(const tl_thing *light)
{
    const tl_spec saved = saved_spec(light);
    uint64_t keys = 0;
    TL_EACH_KEY (key, TL_KIND_LIGHT)
        if (key_differs(key, &saved, &light->spec))
            keys |= tl_key_bit(TL_KIND_LIGHT, key);
    if (keys & bit_named("curve")) /* A curve on its own would change the falloff. */
        keys |= bit_named("falloff");
    return light->is_unsaved ? keys | bit_named("position") : keys;
}

static void write_key(tl_text_edit *edit, const tl_section *section, const tl_thing *light,
                      const tl_key *key)
{
    const void *field = tl_const_field(&light->spec, key);
    const tl_track *track = pinning_track(&light->spec, key);
    const tl_entry *entry = !section ? NULL
                            : track  ? tl_find_keyframe(section, key)
                                     : tl_find_entry(section, key->name);
    const tl_spec saved = saved_spec(light);
    const char *value = tl_word_value(edit, key, field, tl_const_field(&saved, key), entry, false);
    if (!*value && !edit->has_failed)
        TL_REFUSE_EDIT(edit, "cannot save \"%.60s\": its %s is not from a file of the scene",
                       light->name, key->name);
    else if (entry)
        tl_replace_value(edit, entry, value);
    else if (track) /* They are inherited, and one of its own would replace them all. */
        tl_add_keyframes(edit, section, track, field);
    else
        tl_add_entry(edit, section, key->name, value);
}

void tl_write_host_edits(tl_text_edit *edit)
{
    const tl_scene *scene = edit->loader->scene;
    const tl_things *lights = &scene->things[TL_KIND_LIGHT];
    bool has_dropped_light = false;
    for (size_t i = 0; i < lights->present.count; i++) {
        tl_thing *light = lights->present.items[i];
        const tl_section *section = tl_section_of_light(edit, light);
        const bool is_own = section && section->kind == TL_KIND_LIGHT;
        light->spec.remove = tl_get_thing(scene->world, TL_KIND_LIGHT, light->id, &(tl_def){0});
        if (light->spec.remove) {
            tl_remove_light(edit, light);
            has_dropped_light |= is_own;
            continue;
        }
        /* Or it would take the dropped light's number, and the flicker that the name seeds. */
        if (has_dropped_light && is_own && !tl_same_name(section->name, light->name))
            tl_rename_section(edit, section, light->name);
        const uint64_t keys = changed_keys(light);
        if (keys)
            tl_open_light(edit, light);
        TL_EACH_KEY (key, TL_KIND_LIGHT)
            if (keys & tl_key_bit(TL_KIND_LIGHT, key))
                write_key(edit, section, light, key);
    }
}

/* Describes a section's keys and their values, for a host's editor. */
#include "base/error.h"
#include "load/live/wording.h"
#include "load/scene_file/values.h"

#include <math.h>

static tl_key_form form_of(const tl_key *key)
{
    switch (key->type) {
    case TL_VALUE_NUMBER:
        return TL_KEY_NUMBER;
    case TL_VALUE_WHOLE:
        return TL_KEY_WHOLE;
    case TL_VALUE_POINT:
    case TL_VALUE_SIZE:
        return TL_KEY_PAIR;
    case TL_VALUE_COLOR:
        return TL_KEY_COLOR;
    case TL_VALUE_SWITCH:
        return TL_KEY_SWITCH;
    case TL_VALUE_CHOICE:
    case TL_VALUE_PRESET:
        return TL_KEY_CHOICE;
    default:
        return TL_KEY_TEXT;
    }
}

/* The rest place many lights, or pick one. */
static bool is_of_one_light(const tl_key *key)
{
    return key->type != TL_VALUE_ID && key->offset != offsetof(tl_spec, remove) &&
           (tl_is_editor_key(key) || key->type == TL_VALUE_POINT);
}

/* For a key that the section does not give. */
static const char *inherited_value(tl_text_edit *text, const tl_spec *spec, const tl_key *key,
                                   bool is_given)
{
    const char *fallback = key->fallback;
    if (!is_given && fallback && *fallback == '`')
        return tl_string_of(text, (tl_text){fallback + 1, fallback + strlen(fallback) - 1});
    if (!is_given && fallback && key->type != TL_VALUE_POINT)
        return "";
    return tl_word_value(text, key, tl_const_field(spec, key), NULL, NULL, true);
}

static tl_color in_whole_bytes(tl_color color)
{
    return (tl_color){roundf(color.r * 255) / 255, roundf(color.g * 255) / 255,
                      roundf(color.b * 255) / 255};
}

/* As the scene has it. What follows the hour is as it is now, and rounded to be read. */
static tl_spec current_spec(const tl_scene *scene, const tl_subject *subject)
{
    tl_spec spec = subject->spec ? *subject->spec : tl_default_spec(subject->kind, scene->world);
    if (subject->spec == &scene->sun) {
        tl_sun *sun = &spec.def.sun;
        *sun = tl_world_get_sun(scene->world);
        sun->color = in_whole_bytes(sun->color);
        sun->direction = roundf(sun->direction * 10) / 10;
        sun->elevation = roundf(sun->elevation * 10) / 10;
    }
    if (subject->spec == &scene->settings)
        spec.def.scene.ambient = in_whole_bytes(tl_world_get_def(scene->world).ambient);
    if (subject->kind == TL_KIND_BOUNCE && !subject->spec)
        spec.def.bounce.enabled = false;
    return spec;
}

static void read_numbers(tl_loader *loader, const tl_key *key, tl_key_info *info)
{
    const tl_entry entry = {key, {"", 0}, .value = tl_text_of(info->value)};
    int whole = 0;
    bool is_on = false;
    if (!*info->value)
        return;
    if (key->type <= TL_VALUE_COLOR)
        tl_read_value(loader, &entry, false, info->numbers);
    else if (key->type == TL_VALUE_WHOLE && tl_read_value(loader, &entry, false, &whole))
        info->numbers[0] = (float)whole;
    else if (key->type == TL_VALUE_SWITCH && tl_read_value(loader, &entry, false, &is_on))
        info->numbers[0] = is_on != key->is_negated;
}

static tl_key_info describe(tl_text_edit *text, const tl_subject *subject, const tl_spec *spec,
                            const tl_key *key)
{
    const tl_scene *scene = text->loader->scene;
    const tl_vec2 tile = tl_world_get_def(scene->world).tile_size;
    const uint64_t bit = tl_key_bit(subject->kind, key);
    const tl_entry *typed = subject->section ? tl_find_entry(subject->section, key->name) : NULL;
    tl_key_info info = {
        .name = key->name,
        .about = key->about,
        .form = form_of(key),
        .value = typed ? tl_string_of(text, typed->value)
                       : inherited_value(text, spec, key, spec->given & bit),
        .choices = key->type == TL_VALUE_PRESET ? scene->preset_names : key->choices,
        .low = (float)key->low,
        .high = (float)key->high,
        .tile = !key->unit                    ? 0
                : key->unit == TL_UNIT_HEIGHT ? tile.y
                                              : tile.x,
        .is_written = subject->section && subject->section->keys_written & bit,
        .is_keyframed = tl_find_track(spec, key),
        .is_motion = tl_is_motion_key(key),
    };
    if (key->usual_high != 0) {
        info.low = key->usual_low * (key->unit ? info.tile : 1);
        info.high = key->usual_high * (key->unit ? info.tile : 1);
    }
    read_numbers(text->loader, key, &info);
    return info;
}

static bool visit_keys(tl_loader *loader, const char *kind, const char *name, tl_key_visitor *visit,
                       void *user)
{
    tl_text_edit text;
    tl_subject subject;
    if (!tl_open_own_text(&text, loader) || !tl_find_subject(&text, kind, name, &subject))
        return false;
    const tl_spec spec = current_spec(loader->scene, &subject);
    TL_EACH_KEY (key, subject.section_kind) {
        if (subject.kind == TL_KIND_LIGHT && !is_of_one_light(key))
            continue;
        const tl_key_info info = describe(&text, &subject, &spec, key);
        if (text.has_failed)
            return false;
        visit(user, &info);
    }
    return true;
}

bool tl_scene_visit_keys(tl_scene *scene, const char *section, const char *name,
                         tl_key_visitor *visit, void *user, tl_error *error)
{
    if (!scene || !section || !visit)
        return tl_fail(error, TL_NULL_ARGUMENT, "the scene, the section or the visitor is NULL");
    tl_loader loader;
    tl_start_loader(&loader, scene);
    const bool visited = visit_keys(&loader, section, name ? name : "", visit, user) ||
                         tl_report_failure(&loader, error);
    tl_heap_release(&loader.scratch);
    return visited;
}

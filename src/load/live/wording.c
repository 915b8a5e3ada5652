/* Chooses the unit and the words for a value, and the section for a light. */
#include "load/live/wording.h"

#include "load/live/light_ids.h"
#include "load/scene_file/value_text.h"

#include <math.h>
#include <stdio.h>

static bool needs_tiles(const tl_scene *scene, const tl_key *key)
{
    /* Tiles are right at either size, and are measured on the floor, as the value is. */
    return (scene->has_scene_file && scene->is_other_size) ||
           (key->unit == TL_UNIT_PLACE && tl_is_slanted(&scene->hints.projection));
}

static bool is_round_in_tiles(const tl_key *key, const float *numbers, tl_vec2 tile)
{
    const float first_side = key->unit == TL_UNIT_HEIGHT ? tile.y : tile.x;
    return numbers[0] != 0 && fmodf(numbers[0], first_side / 2) == 0 &&
           (tl_float_count(key) == 1 || fmodf(numbers[1], tile.y / 2) == 0);
}

static const char *word_points(tl_text_edit *edit, const tl_key *key, tl_points points)
{
    const tl_world_def world = tl_world_get_def(edit->loader->scene->world);
    const bool is_in_tiles = needs_tiles(edit->loader->scene, key);
    const tl_key one = {.type = TL_VALUE_POINT, .unit = key->unit};
    char *list = tl_heap_take(&edit->loader->scratch, points.count + 1, 2 * TL_NUMBER_SIZE + 4);
    edit->has_failed |= !list;
    char *out = list;
    for (size_t i = 0; list && i < points.count; i++) {
        const tl_value_text point = is_in_tiles
                                        ? tl_format_in_tiles(&one, &points.items[i], NULL, &world)
                                        : tl_format_value(&one, &points.items[i], NULL);
        const bool is_last = i + 1 == points.count;
        const size_t length = strlen(point.text) - (is_in_tiles && !is_last ? strlen(" tiles") : 0);
        out += snprintf(out, length + sizeof ", ", "%.*s%s", (int)length, point.text,
                        is_last ? "" : ", ");
    }
    return list ? list : "";
}

/* As a path from the file that is being edited. "" for one that is not from a file of the scene. */
static const char *word_image(const tl_text_edit *edit, tl_image_id id)
{
    const char *path = tl_scene_get_image(edit->loader->scene, id).path;
    const size_t folder = (size_t)(tl_file_name(edit->path) - edit->path);
    if (!path)
        return id.value ? "" : "none";
    return path + (strncmp(path, edit->path, folder) != 0 ? 0 : folder);
}

const char *tl_word_value(tl_text_edit *edit, const tl_key *key, const void *field, const void *old,
                          const tl_entry *typed, bool likes_tiles)
{
    const tl_scene *scene = edit->loader->scene;
    const tl_world_def world = tl_world_get_def(scene->world);
    const size_t *number = field;
    if (key->type == TL_VALUE_IMAGE)
        return word_image(edit, *(const tl_image_id *)field);
    if (key->type == TL_VALUE_PATH)
        return word_points(edit, key, ((const tl_path *)field)->points);
    if (key->type == TL_VALUE_ANCHOR)
        return *number ? scene->anchors.items[*number - 1].name : "";
    if (key->type == TL_VALUE_GROUP)
        return *number ? scene->groups.items[*number - 1].name : "";
    const bool is_in_tiles =
        key->unit && key->type <= TL_VALUE_SIZE &&
        (needs_tiles(scene, key) ||
         (typed ? tl_is_letter(typed->value.end[-1])
                : likes_tiles && is_round_in_tiles(key, field, world.tile_size)));
    const tl_value_text value = is_in_tiles ? tl_format_in_tiles(key, field, old, &world)
                                            : tl_format_value(key, field, old);
    return TL_JOIN(edit, value.text);
}

void tl_add_keyframes(tl_text_edit *edit, const tl_section *section, const tl_track *track,
                      const void *first)
{
    for (size_t i = 0; i < track->count; i++) {
        const tl_keyframe *frame = &track->frames[i];
        const bool eases = frame->ease != TL_EASE_UNSET;
        const char *label =
            TL_JOIN(edit, track->key->name, "@", tl_format_number(frame->time, 15).text,
                    eases ? " " : "", eases ? tl_ease_names[frame->ease] : "");
        const void *value = first && !i ? first : frame->value;
        tl_add_entry(edit, section, label,
                     tl_word_value(edit, track->key, value, frame->value, NULL, true));
    }
}

const tl_section *tl_open_light(tl_text_edit *edit, const tl_thing *light)
{
    const tl_section *section = tl_section_of_light(edit, light);
    const tl_kind kind = section             ? section->kind
                         : light->is_unsaved ? TL_KIND_LIGHT
                                             : TL_KIND_CHANGE;
    if (!section)
        tl_append_section(edit, kind, light->name);
    /* A light with no id, such as one of two that are alike in name and place, goes by its name. */
    const char *id = tl_best_id(&edit->loader->scene->things[TL_KIND_LIGHT], light);
    if (kind == TL_KIND_CHANGE && id && !(section && tl_find_entry(section, "id")))
        tl_add_entry(edit, section, "id", id);
    return section;
}

void tl_remove_light(tl_text_edit *edit, const tl_thing *light)
{
    const tl_section *section = tl_section_of_light(edit, light);
    if (section && section->kind == TL_KIND_LIGHT)
        tl_drop_section(edit, section);
    else if (!light->is_unsaved)
        tl_put_key(edit, tl_open_light(edit, light), "remove", "true");
}

void tl_copy_light(tl_text_edit *edit, const tl_thing *light, uint64_t left_out)
{
    const tl_section *section = tl_section_of_light(edit, light);
    if (section && section->kind == TL_KIND_LIGHT) {
        for (size_t i = 0; i < section->entries.count; i++) {
            const tl_entry *entry = &section->entries.items[i];
            if (entry->is_keyframe || !(left_out & tl_key_bit(TL_KIND_LIGHT, entry->key)))
                tl_copy_entry(edit, NULL, edit, entry);
        }
        return;
    }
    TL_EACH_KEY (key, TL_KIND_LIGHT) {
        const uint64_t bit = tl_key_bit(TL_KIND_LIGHT, key);
        const bool is_wanted =
            !strcmp(key->name, "position") || (light->spec.given & bit && tl_is_editor_key(key));
        const char *value =
            tl_word_value(edit, key, tl_const_field(&light->spec, key), NULL, NULL, true);
        if (is_wanted && *value && !(left_out & bit))
            tl_add_entry(edit, NULL, key->name, value);
    }
    for (const tl_track *track = light->spec.motion.tracks; track; track = track->next)
        tl_add_keyframes(edit, NULL, track, NULL);
}

/* Formats lights' ids. Scene files store them, so their spelling can never change. */
#include "load/live/light_ids.h"

#include <stdio.h>

/* Adds "SOURCE NAME at X Y", less the parts that are empty or NULL. */
static bool add_id(tl_things *lights, tl_heap *heap, const char *source, const char *name,
                   const tl_vec2 *place)
{
    char where[2 * TL_NUMBER_SIZE + 8] = "";
    if (place) /* Six digits hide the rounding of a length that was in tiles. */
        snprintf(where, sizeof where, " at %s %s", tl_format_number(place->x, 6).text,
                 tl_format_number(place->y, 6).text);
    const size_t size = strlen(source) + strlen(name) + strlen(where) + 2;
    char *id = tl_heap_take(heap, size, 1);
    if (!id)
        return false;
    snprintf(id, size, "%s%s%s%s", source, *name ? " " : "", name, where);
    const size_t index = lights->named.count - 1;
    const char **slot = lights->named.items[index]->ids;
    while (*slot)
        slot++;
    *slot = id;
    lights->ids.ignore_case = lights->shared_ids.ignore_case = true;
    const bool is_taken = tl_names_find(&lights->ids, id) != TL_NO_INDEX;
    return tl_names_add(is_taken ? &lights->shared_ids : &lights->ids, heap, id, index);
}

/*
 * A light with an editor's id also gets ids by name and position, since a scene may have been saved
 * before its map had editor's ids.
 */
bool tl_identify_map_light(tl_things *lights, tl_heap *heap, const tl_placed_light *light)
{
    const char *name = light->name ? light->name : "", *editor_id = light->editor_id;
    /* To Tiled, 0 means none. */
    const bool has_id = editor_id && *editor_id && strcmp(editor_id, "0") != 0;
    lights->named.items[lights->named.count - 1]->has_editor_id = has_id || light->is_painted;
    if (light->is_painted) /* Its place is all that tells it from the next. */
        return add_id(lights, heap, "tile", name, &light->position);
    char rank[24] = "";
    if (light->rank)
        snprintf(rank, sizeof rank, "light %d", light->rank + 1);
    return (!has_id || add_id(lights, heap, editor_id, rank, NULL)) &&
           (!*name || add_id(lights, heap, "object named", name, NULL)) &&
           add_id(lights, heap, "object", name, &light->position);
}

bool tl_identify_scene_light(tl_things *lights, tl_heap *heap, const char *name,
                             const tl_vec2 *place)
{
    return add_id(lights, heap, "light", name, place);
}

const char *tl_best_id(const tl_things *lights, const tl_thing *light)
{
    for (size_t i = 0; i < TL_COUNT_OF(light->ids) && light->ids[i]; i++)
        if (tl_find_by_id(lights, light->ids[i]))
            return light->ids[i];
    return NULL;
}

tl_thing *tl_find_by_id(const tl_things *lights, const char *id)
{
    const size_t index = tl_names_find(&lights->ids, id);
    return index == TL_NO_INDEX || tl_names_find(&lights->shared_ids, id) != TL_NO_INDEX
               ? NULL
               : lights->named.items[index];
}

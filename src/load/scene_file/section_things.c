/* The things that a scene file's sections place: one for each section, or for each of its spots. */
#include "load/live/light_ids.h"
#include "load/scene_file/filling.h"
#include "load/spots.h"

#include <math.h>

static int count_given(const tl_spec *spec, tl_kind kind, const char *const *names)
{
    int count = 0;
    for (; *names; names++)
        count += tl_is_given(spec, kind, *names);
    return count;
}

#define COUNT_GIVEN(spec, kind, ...) count_given(spec, kind, (const char *[]){__VA_ARGS__, NULL})

/* Reports a missing key, unless it may be on a line, or in a preset, that was already refused. */
static bool refuse_lack(tl_loader *loader, const tl_section *section, const char *what)
{
    return section->may_hide_keys || tl_refuse(loader, section->place, "[%s] needs %s",
                                               tl_section_types[section->kind].name, what);
}

/*
 * Gives the newest light its id. `key` is the key that placed it, or NULL if its section's name is
 * enough.
 */
static bool identify(const tl_filling *self, const tl_section *section, const char *key,
                     tl_vec2 place)
{
    tl_scene *scene = self->loader->scene;
    const tl_entry *entry = key ? tl_find_entry(section, key) : NULL;
    const tl_world_def world = tl_world_get_def(scene->world);
    const bool is_in_tiles =
        entry && (entry->key->type == TL_VALUE_SPOTS || tl_is_letter(entry->value.end[-1]));
    if (is_in_tiles)
        place = (tl_vec2){(place.x - world.origin.x) / world.tile_size.x,
                          (place.y - world.origin.y) / world.tile_size.y};
    return tl_identify_scene_light(&scene->things[TL_KIND_LIGHT], &scene->heap, section->name,
                                   key ? &place : NULL);
}

static bool add_placed(tl_filling *self, const tl_section *section, const tl_spec *spec)
{
    if (!tl_is_given(spec, section->kind, "position") &&
        !COUNT_GIVEN(spec, section->kind, "path", "follow"))
        return refuse_lack(self->loader, section,
                           tl_find_key(section->kind, tl_text_of("at"))
                               ? "a position, or at, on, path or follow"
                               : "a position, a path or follow");
    tl_thing *thing = tl_list_thing(self, section, spec);
    if (!thing)
        return false;
    thing->section_number = tl_number_if_own(self, section);
    return section->kind != TL_KIND_LIGHT ||
           identify(self, section, *section->name ? NULL : "position", spec->def.light.position);
}

/* Gives the places in the map's own pixels. */
static bool find_places_on(const tl_filling *self, const tl_entry *on, tl_points *places)
{
    tl_loader *loader = self->loader;
    *places = (tl_points){0};
    if (!self->has_map || !loader->map.has_characters)
        return !self->has_map || tl_find_spots(loader, on, places);
    const char character = tl_tile_character(on->value);
    if (!character)
        return tl_refuse(loader, on->place,
                         "on is \"%.*s\": in a text map it must be one ASCII character",
                         TL_QUOTE(on->value));
    const tl_legend *legend = &loader->legend[(uint8_t)character];
    tl_vec2 *middles = tl_heap_take(&loader->scratch, legend->cells.count, sizeof *middles);
    for (size_t i = 0; middles && i < legend->cells.count; i++)
        middles[i] = (tl_vec2){((float)legend->cells.items[i].x + 0.5f) * self->own_size.x,
                               ((float)legend->cells.items[i].y + 0.5f) * self->own_size.y};
    *places = (tl_points){middles, legend->cells.count};
    return middles;
}

/* Adds a light or a billboard at each place that `at` or `on` gives. */
static bool add_many(tl_filling *self, const tl_section *section, const tl_spec *spec)
{
    tl_loader *loader = self->loader;
    const tl_kind kind = section->kind;
    const char *kind_name = tl_section_types[kind].name;
    if (COUNT_GIVEN(&(tl_spec){.given = section->keys_written}, kind, "position", "at", "on") > 1)
        return tl_refuse(loader, section->place, "[%s] takes only one of position, at and on",
                         kind_name);
    if (!*section->name)
        return tl_refuse(loader, section->place, "a [%s] with at or on needs a name", kind_name);
    const tl_entry *on = tl_find_entry(section, "on");
    tl_points places = spec->points;
    if (on && !find_places_on(self, on, &places))
        return false;
    for (size_t i = 0; i < places.count; i++) {
        tl_thing *thing = tl_list_thing(self, section, spec);
        if (!thing)
            return false;
        tl_vec2 *position = tl_animated_fields_of(kind, &thing->spec.def).position;
        *position = on ? tl_map_to_world(self, places.items[i]) : places.items[i];
        thing->spec.motion.phase -= (float)i * spec->stagger;
        if (kind == TL_KIND_LIGHT && !identify(self, section, on ? "on" : "at", *position))
            return false;
    }
    return true;
}

/* Makes points that were given in the world relative to the middle of their bounds. */
static bool centre_outline(tl_loader *loader, tl_shape *shape)
{
    tl_vec2 *points = tl_heap_take(&loader->scratch, (size_t)shape->point_count, sizeof *points);
    if (!points)
        return false;
    tl_vec2 low = shape->points[0], high = low;
    for (int i = 0; i < shape->point_count; i++) {
        low = (tl_vec2){fminf(low.x, shape->points[i].x), fminf(low.y, shape->points[i].y)};
        high = (tl_vec2){fmaxf(high.x, shape->points[i].x), fmaxf(high.y, shape->points[i].y)};
    }
    shape->position = (tl_vec2){(low.x + high.x) / 2, (low.y + high.y) / 2};
    for (int i = 0; i < shape->point_count; i++)
        points[i] = (tl_vec2){shape->points[i].x - shape->position.x,
                              shape->points[i].y - shape->position.y};
    shape->points = points;
    return true;
}

static bool add_shape(tl_filling *self, const tl_section *section, tl_spec *spec)
{
    tl_loader *loader = self->loader;
    const tl_kind kind = section->kind;
    tl_shape *shape = &spec->def.shape;
    if (COUNT_GIVEN(spec, kind, "points", "circle", "radius") != 1)
        return refuse_lack(loader, section, "just one of points, circle and radius");
    if (tl_is_given(spec, kind, "radius")) {
        for (const tl_track *track = spec->motion.tracks; track; track = track->next)
            if (shape->radius == 0 && !strcmp(track->key->name, "radius"))
                shape->radius = track->frames[0].value[0];
        return add_placed(self, section, spec);
    }
    const bool has_position = tl_is_given(spec, kind, "position");
    if (tl_is_given(spec, kind, "circle")) {
        if (has_position)
            return tl_refuse(loader, section->place,
                             "a circle has its own centre; with a position, use radius");
        *shape =
            (tl_shape){.position = {spec->circle[0], spec->circle[1]}, .radius = spec->circle[2]};
    } else {
        shape->points = spec->points.items;
        shape->point_count = (int)spec->points.count;
        if (!tl_check_point_count(loader, section, spec->points) ||
            (!has_position && shape->points && !centre_outline(loader, shape)))
            return false;
    }
    return tl_list_thing(self, section, spec);
}

bool tl_add_section_things(tl_filling *self, tl_section *section)
{
    tl_spec spec;
    const size_t problems = self->loader->problems.count;
    if (!tl_make_spec(self->loader, section, &spec))
        return false;
    if (section->kind == TL_KIND_OCCLUDER || section->kind == TL_KIND_VOLUME)
        return self->loader->problems.count > problems || add_shape(self, section, &spec);
    if (section->kind == TL_KIND_BILLBOARD && !spec.def.billboard.image.value)
        /* An image that cannot be read is reported once, at the first line that names it. */
        return (tl_is_given(&spec, section->kind, "image") && self->loader->problems.count) ||
               refuse_lack(self->loader, section, "an image");
    return COUNT_GIVEN(&spec, section->kind, "at", "on") ? add_many(self, section, &spec)
                                                         : add_placed(self, section, &spec);
}

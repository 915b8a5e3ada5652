/* Fills a scene's world with what its sections and its map describe. */
#include "load/live/light_ids.h"
#include "load/scene_file/filling.h"

static bool read_thing(tl_filling *self, tl_section *section)
{
    return section->kind >= TL_THING_KINDS || tl_add_section_things(self, section);
}

static bool read_change(tl_filling *self, tl_section *section)
{
    if (section->kind != TL_KIND_CHANGE)
        return true;
    tl_loader *loader = self->loader;
    const tl_things *lights = &loader->scene->things[TL_KIND_LIGHT];
    const tl_entry *entry = tl_find_entry(section, "id");
    const char *id =
        entry ? tl_heap_copy(&loader->scratch, entry->value.start, tl_text_length(entry->value))
              : NULL;
    if (entry && !id)
        return false;
    tl_thing *light = id ? tl_find_by_id(lights, id) : tl_find_thing(lights, section->name);
    if (light) {
        light->section_number = tl_number_if_own(self, section);
        return tl_apply_section(loader, section, &light->spec);
    }
    if (!tl_make_spec(loader, section, &(tl_spec){0}))
        return false;
    if (id) /* Its light was deleted in the editor, and an undo there may bring it back. */
        return true;
    tl_guess guess = {.typed = tl_text_of(section->name)};
    for (size_t i = 0; self->has_map && i < lights->named.count; i++)
        tl_guess_offer(&guess, lights->named.items[i]->name);
    return !self->has_map ||
           tl_refuse(loader, section->place, "there is no light \"%.60s\" to change%s%s%s",
                     section->name, guess.best ? "; did you mean " : "",
                     guess.best ? guess.best : "", guess.best ? "?" : "");
}

static bool read_each(tl_filling *self, bool (*read)(tl_filling *, tl_section *))
{
    for (size_t i = 0; i < self->loader->sections.count; i++)
        if (!tl_go_on(self->loader, read(self, &self->loader->sections.items[i])))
            return false;
    return true;
}

static bool create(tl_loader *loader, tl_thing *thing, tl_file_position place)
{
    tl_scene *scene = loader->scene;
    tl_error error;
    thing->id = tl_create_thing(scene->world, thing->kind, &thing->spec.def, &error);
    if (thing->id)
        return tl_add_thing(scene, thing);
    if (error.status == TL_BAD_OUTLINE && thing->spec.points.count) {
        /* Have the message quote the points as they were typed, not from their middle. */
        thing->spec.def.shape.points = thing->spec.points.items;
        tl_create_thing(scene->world, thing->kind, &thing->spec.def, &error);
    }
    return tl_pass_on(loader, place, &error);
}

static bool create_things(tl_filling *self)
{
    tl_file_position refused = {0}; /* A section that makes many things is reported once. */
    for (int kind = 0; kind < TL_THING_KINDS; kind++)
        for (size_t i = 0; i < self->places[kind].count; i++) {
            tl_thing *thing = self->loader->scene->things[kind].named.items[i];
            const tl_file_position place = self->places[kind].items[i];
            if (thing->spec.remove ||
                (place.line && place.line == refused.line && place.path == refused.path) ||
                create(self->loader, thing, place))
                continue;
            if (!tl_go_on(self->loader, false))
                return false;
            refused = place;
        }
    return true;
}

bool tl_populate(tl_loader *loader, tl_file_position map_place, tl_vec2 own_size)
{
    tl_filling self = {.loader = loader,
                       .own_path = loader->scene->def.path,
                       .has_map = own_size.x != 0,
                       .own_size = own_size};
    return tl_start_surroundings(loader, map_place) && tl_check_presets(loader) &&
           read_each(&self, tl_read_surroundings) && tl_go_on(loader, tl_apply_settings(loader)) &&
           read_each(&self, tl_check_pixel_size) &&
           (!self.has_map || tl_add_map_things(&self, map_place)) && read_each(&self, read_thing) &&
           read_each(&self, read_change) && create_things(&self);
}

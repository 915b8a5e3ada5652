/* The occluders, billboards and lights that a map brings with it. */
#include "load/live/light_ids.h"
#include "load/scene_file/filling.h"

static bool add_terrain(tl_filling *self, tl_file_position place)
{
    tl_loader *loader = self->loader;
    const tl_terrain *terrain = &loader->map.terrain;
    tl_world *world = loader->scene->world;
    tl_error error;
    if (tl_define_terrain(terrain, self->own_size, world, &error))
        return tl_pass_on(loader, place, &error);
    loader->scene->map_occluder_count = (int)terrain->occluders.count;
    tl_section section = {TL_KIND_OCCLUDER, .place = place};
    tl_spec spec = tl_default_spec(TL_KIND_OCCLUDER, world);
    for (size_t i = 0; i < terrain->occluders.count; i++) {
        spec.def.occluder =
            tl_terrain_occluder(&terrain->occluders.items[i], self->own_size, world);
        const bool is_door = i >= terrain->doors.first && i < terrain->doors.end;
        section.name = is_door ? "door" : "map";
        /* A brazier's outline must not shut in its own light. */
        if (i >= terrain->objects.first && i < terrain->objects.end)
            spec.def.occluder.is_wall = false;
        if (!tl_list_thing(self, &section, &spec))
            return false;
    }
    return true;
}

static bool add_map_billboards(tl_filling *self, tl_file_position place)
{
    tl_loader *loader = self->loader;
    tl_scene *scene = loader->scene;
    scene->map_billboard_count = (int)loader->map.billboards.count;
    tl_spec spec = tl_default_spec(TL_KIND_BILLBOARD, scene->world);
    for (size_t i = 0; i < loader->map.billboards.count; i++) {
        spec.def.billboard = loader->map.billboards.items[i];
        tl_scene_image *atlas = &scene->images.items[spec.def.billboard.image.value];
        tl_error error;
        if (!atlas->id.value)
            atlas->id = tl_create_image_from_pixels(scene->world, &atlas->bitmap.pixels, &error);
        if (!atlas->id.value)
            return tl_pass_on(loader, place, &error);
        spec.def.billboard.image = atlas->id;
        if (!tl_list_thing(self, &(tl_section){TL_KIND_BILLBOARD, "map", .place = place}, &spec))
            return false;
    }
    return true;
}

static float flip_direction(uint32_t flips, float degrees)
{
    degrees = flips & TL_CELL_TRANSPOSE ? 90 - degrees : degrees;
    degrees = flips & TL_CELL_FLIP_X ? 180 - degrees : degrees;
    return flips & TL_CELL_FLIP_Y ? 0 - degrees : degrees;
}

static bool add_editor_lights(tl_filling *self)
{
    tl_loader *loader = self->loader;
    tl_scene *scene = loader->scene;
    for (size_t i = 0; i < loader->map.lights.count; i++) {
        tl_section *light = &loader->map.lights.items[i];
        tl_spec spec;
        if (!tl_make_spec(loader, light, &spec))
            return false;
        spec.def.light.position = tl_map_to_world(self, light->position);
        spec.def.light.direction = flip_direction(light->flips, spec.def.light.direction);
        if (!tl_list_thing(self, light, &spec) ||
            !tl_identify_map_light(&scene->things[TL_KIND_LIGHT], &scene->heap, light))
            return false;
    }
    return true;
}

bool tl_add_map_things(tl_filling *self, tl_file_position place)
{
    return tl_go_on(self->loader, add_terrain(self, place)) && add_map_billboards(self, place) &&
           add_editor_lights(self);
}

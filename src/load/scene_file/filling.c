#include "load/scene_file/filling.h"

size_t tl_number_if_own(const tl_filling *self, const tl_section *section)
{
    return strcmp(section->place.path, self->own_path) != 0 ? 0 : section->number;
}

tl_thing *tl_list_thing(tl_filling *self, const tl_section *section, const tl_spec *spec)
{
    tl_loader *loader = self->loader;
    /* The map's occluders and billboards have limits of their own. */
    if (loader->thing_count++ ==
        TL_MAX_LOAD_ITEMS + loader->map.terrain.occluders.count + loader->map.billboards.count) {
        tl_give_up(loader, section->place, "lights, occluders, billboards, shadows and volumes",
                   TL_MAX_LOAD_ITEMS);
        return NULL;
    }
    tl_scene *scene = loader->scene;
    tl_thing *thing = tl_name_thing(&scene->things[section->kind], &scene->heap, section->name);
    if (!thing ||
        !TL_PUSH(&loader->scratch.allocator, &self->places[section->kind], section->place))
        return NULL;
    thing->kind = section->kind;
    thing->spec = *spec;
    thing->names_own_section =
        tl_number_if_own(self, section) && !strcmp(thing->name, section->name);
    return thing;
}

tl_vec2 tl_map_to_world(const tl_filling *self, tl_vec2 place)
{
    const tl_vec2 size = tl_world_get_def(self->loader->scene->world).tile_size;
    const tl_transform to_floor = tl_transform_inverse(self->loader->map.projection);
    const tl_point at = tl_transform_point(&to_floor, (tl_point){place.x, place.y});
    return (tl_vec2){(float)at.x * (size.x / self->own_size.x),
                     (float)at.y * (size.y / self->own_size.y)};
}

bool tl_check_point_count(tl_loader *loader, const tl_section *section, tl_points points)
{
    return points.count <= TL_MAX_POINTS ||
           tl_refuse(loader, section->place, "the outline has %d points: the limit is %d",
                     (int)points.count, TL_MAX_POINTS);
}

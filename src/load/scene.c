/* Answers questions about a loaded scene, and destroys it. */
#include "load/scene.h"

#include "base/load_hooks.h"
#include "base/transform.h"

static void destroy_surfaces(const tl_scene *scene)
{
    const struct tl_load_hooks *hooks = scene->def.hooks;
    for (size_t i = 0; i < scene->art.images.count; i++)
        hooks->destroy_surface(scene->art.images.items[i].surface);
    for (size_t i = 0; i < scene->images.count; i++)
        hooks->destroy_surface(scene->images.items[i].bitmap.surface);
    hooks->destroy_surface(scene->hints.normals);
}

void tl_destroy_scene(tl_scene *scene)
{
    if (!scene)
        return;
    const tl_allocator host = scene->heap.host;
    if (scene->def.hooks)
        destroy_surfaces(scene);
    tl_destroy_watch(scene->watch);
    tl_destroy_world(scene->world);
    tl_heap_release(&scene->heap);
    tl_release(&host, scene);
}

tl_world *tl_scene_get_world(const tl_scene *scene)
{
    return scene ? scene->world : NULL;
}

const char *tl_scene_get_path(const tl_scene *scene)
{
    return scene ? scene->def.path : "";
}

tl_view_hints tl_scene_get_view_hints(const tl_scene *scene)
{
    return scene ? scene->hints : (tl_view_hints){.mask_scale = 1, .projection = TL_NO_TRANSFORM};
}

int tl_scene_get_light_count(const tl_scene *scene)
{
    return scene ? (int)scene->things[TL_KIND_LIGHT].present.count : 0;
}

static const tl_thing *thing_at(const tl_scene *scene, tl_kind kind, int index)
{
    const bool exists = scene && index >= 0 && (size_t)index < scene->things[kind].present.count;
    return exists ? scene->things[kind].present.items[index] : NULL;
}

static const tl_thing *thing_named(const tl_scene *scene, tl_kind kind, const char *name)
{
    return scene && name ? tl_find_thing(&scene->things[kind], name) : NULL;
}

static uint64_t id_of(const tl_thing *thing)
{
    return thing ? thing->id : 0;
}

const char *tl_scene_get_light_name(const tl_scene *scene, int index)
{
    const tl_thing *light = thing_at(scene, TL_KIND_LIGHT, index);
    return light ? light->name : NULL;
}

const char *tl_scene_get_section_name(const tl_scene *scene, const char *section, int index)
{
    const tl_kind kind = section ? tl_find_kind(tl_text_of(section)) : TL_KIND_COUNT;
    const tl_thing *thing = kind < TL_THING_KINDS ? thing_at(scene, kind, index) : NULL;
    return thing && thing->names_own_section ? thing->name : NULL;
}

tl_light_id tl_scene_get_light(const tl_scene *scene, int index)
{
    return (tl_light_id){id_of(thing_at(scene, TL_KIND_LIGHT, index))};
}

tl_occluder_id tl_scene_get_occluder(const tl_scene *scene, int index)
{
    return (tl_occluder_id){id_of(thing_at(scene, TL_KIND_OCCLUDER, index))};
}

tl_billboard_id tl_scene_get_billboard(const tl_scene *scene, int index)
{
    return (tl_billboard_id){id_of(thing_at(scene, TL_KIND_BILLBOARD, index))};
}

tl_volume_id tl_scene_get_volume(const tl_scene *scene, int index)
{
    return (tl_volume_id){id_of(thing_at(scene, TL_KIND_VOLUME, index))};
}

tl_light_id tl_scene_find_light(const tl_scene *scene, const char *name)
{
    return (tl_light_id){id_of(thing_named(scene, TL_KIND_LIGHT, name))};
}

tl_occluder_id tl_scene_find_occluder(const tl_scene *scene, const char *name)
{
    return (tl_occluder_id){id_of(thing_named(scene, TL_KIND_OCCLUDER, name))};
}

tl_billboard_id tl_scene_find_billboard(const tl_scene *scene, const char *name)
{
    return (tl_billboard_id){id_of(thing_named(scene, TL_KIND_BILLBOARD, name))};
}

tl_shadow_id tl_scene_find_shadow(const tl_scene *scene, const char *name)
{
    return (tl_shadow_id){id_of(thing_named(scene, TL_KIND_SHADOW, name))};
}

tl_volume_id tl_scene_find_volume(const tl_scene *scene, const char *name)
{
    return (tl_volume_id){id_of(thing_named(scene, TL_KIND_VOLUME, name))};
}

bool tl_scene_is_bare_map(const tl_scene *scene)
{
    return scene && !scene->has_scene_file;
}

const char *tl_scene_get_wall_rule(const tl_scene *scene)
{
    return scene ? scene->wall_rule : "";
}

tl_art_image tl_scene_get_image(const tl_scene *scene, tl_image_id id)
{
    for (size_t i = 0; scene && id.value && i < scene->images.count; i++) {
        const tl_scene_image *image = &scene->images.items[i];
        if (image->id.value == id.value)
            return (tl_art_image){image->path, image->bitmap.surface, image->bitmap.pixels};
    }
    return (tl_art_image){0};
}

tl_art tl_scene_get_art(const tl_scene *scene)
{
    if (!scene)
        return (tl_art){0};
    tl_art art = {.occluder_count = scene->map_occluder_count,
                  .billboard_count = scene->map_billboard_count};
    if (scene->def.art) {
        art.images = scene->art.images.items;
        art.image_count = (int)scene->art.images.count;
        art.background = scene->art.background;
    }
    return art;
}

void tl_scene_visit_sprites(const tl_scene *scene, tl_frect area, tl_sprite_visitor *visit,
                            void *user)
{
    if (scene && scene->def.art && visit)
        tl_art_visit(&scene->art, area, scene->time, visit, user);
}

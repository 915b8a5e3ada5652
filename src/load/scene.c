/* Answers questions about a loaded scene, and destroys it. */
#include "load/scene.h"

void tl_destroy_scene(tl_scene *scene)
{
    if (!scene)
        return;
    const tl_allocator host = scene->heap.host;
    for (size_t i = 0; i < scene->art.images.count; i++)
        SDL_FreeSurface(scene->art.images.items[i].surface);
    tl_destroy_world(scene->world);
    tl_heap_release(&scene->heap);
    tl_release(&host, scene);
}

tl_world *tl_scene_get_world(const tl_scene *scene)
{
    return scene ? scene->world : NULL;
}

int tl_scene_get_light_count(const tl_scene *scene)
{
    return scene ? (int)scene->lights.count : 0;
}

tl_light_id tl_scene_get_light(const tl_scene *scene, int index)
{
    const bool exists = index >= 0 && index < tl_scene_get_light_count(scene);
    return exists ? scene->lights.items[index] : (tl_light_id){0};
}

tl_light_id tl_scene_find_light(const tl_scene *scene, const char *name)
{
    const size_t index = scene && name ? tl_names_find(&scene->light_names, name) : TL_NO_INDEX;
    return index == TL_NO_INDEX ? (tl_light_id){0} : scene->lights.items[index];
}

bool tl_scene_is_bare_map(const tl_scene *scene)
{
    return scene && !scene->has_scene_file;
}

const char *tl_scene_get_wall_rule(const tl_scene *scene)
{
    return scene ? scene->wall_rule : "";
}

tl_art tl_scene_get_art(const tl_scene *scene)
{
    if (!scene)
        return (tl_art){0};
    return (tl_art){scene->art.images.items, (int)scene->art.images.count, scene->art.background};
}

void tl_scene_visit_sprites(const tl_scene *scene, SDL_FRect area, tl_sprite_visitor *visit,
                            void *user)
{
    if (scene && visit)
        tl_art_visit(&scene->art, area, visit, user);
}

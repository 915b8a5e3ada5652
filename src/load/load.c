/* Runs a load: reads the scene file and its map, then builds the world from them. */
#include "base/error.h"
#include "load/formats.h"

tl_load_def tl_default_load_def(void)
{
    return (tl_load_def){0};
}

static bool read_as(tl_loader *loader, const tl_format *format, tl_file *file)
{
    return (!format->is_text || tl_check_is_text(loader, file)) && format->read(loader, file) &&
           !loader->refused;
}

static bool read_map(tl_loader *loader, const tl_format *format, tl_file *file)
{
    tl_settings *settings = &loader->settings;
    if (loader->def->wall_layer)
        settings->wall_layer = (tl_setting){loader->def->wall_layer, file->place};
    if (loader->def->level)
        settings->level = (tl_setting){loader->def->level, file->place};
    const tl_setting choice = settings->wall_layer.text ? settings->wall_layer : settings->level;
    if (choice.text && !format->has_layers)
        return tl_refuse(loader, choice.place,
                         "cannot choose \"%.60s\": %s has no layers or levels", choice.text,
                         format->name);
    return read_as(loader, format, file);
}

static bool read_files(tl_loader *loader, const char *path)
{
    tl_file file;
    if (!tl_read_file(loader, path, loader->def->stream, (tl_place){path, 0}, &file))
        return false;
    const tl_format *format = tl_find_format(&file);
    if (format->read == tl_read_scene_file) {
        if (!read_as(loader, format, &file))
            return false;
        loader->scene->has_scene_file = true;
        const tl_setting map = loader->settings.map;
        path = tl_resolve_path(loader, path, map.text);
        if (!path || !tl_read_file(loader, path, NULL, map.place, &file))
            return false;
        format = tl_find_format(&file);
        if (format->read == tl_read_scene_file)
            return tl_refuse(loader, map.place, "%.400s is a scene file, not a map", path);
    }
    return read_map(loader, format, &file);
}

static bool pass_on(tl_loader *loader, tl_place place, const tl_error *from_core)
{
    tl_refuse(loader, place, "%s", from_core->message);
    loader->error.status = from_core->status;
    return false;
}

static bool add_lights(tl_loader *loader, const tl_placed_light *lights, size_t count,
                       tl_vec2 scale)
{
    tl_scene *scene = loader->scene;
    for (size_t i = 0; i < count; i++) {
        tl_light_def def = lights[i].def;
        def.position = (tl_vec2){def.position.x * scale.x, def.position.y * scale.y};
        tl_error error;
        const tl_light_id id = tl_create_light(scene->world, &def, &error);
        if (!id.value)
            return pass_on(loader, lights[i].place, &error);
        const char *name = lights[i].name;
        if (name && *name) {
            name = tl_heap_copy(&scene->heap, name, strlen(name));
            if (!name ||
                !tl_names_add(&scene->light_names, &scene->heap, name, scene->lights.count))
                return false;
        }
        if (!TL_PUSH(&scene->heap.allocator, &scene->lights, id))
            return false;
    }
    return true;
}

static bool add_terrain(tl_loader *loader, tl_place place, tl_vec2 own_size)
{
    const tl_terrain *terrain = &loader->map.terrain;
    tl_world *world = loader->scene->world;
    tl_error error;
    if (tl_define_terrain(terrain, own_size, world, &error))
        return pass_on(loader, place, &error);
    for (size_t i = 0; i < terrain->occluders.count; i++) {
        tl_vec2 room[TL_MAX_POINTS];
        const tl_occluder_def def =
            tl_terrain_occluder(&terrain->occluders.items[i], own_size, world, room);
        if (!tl_create_occluder(world, &def, &error).value)
            return pass_on(loader, place, &error);
    }
    return true;
}

static tl_vec2 size_or(tl_vec2 size, tl_vec2 otherwise)
{
    return size.x != 0 || size.y != 0 ? size : otherwise;
}

static bool build_world(tl_loader *loader, const char *path)
{
    const tl_map *map = &loader->map;
    tl_scene *scene = loader->scene;
    tl_world_def def = tl_default_world_def();
    const tl_vec2 own_size = size_or(map->tile_size, def.tile_size);
    def.tile_size = size_or(loader->def->tile_size, size_or(loader->settings.tile_size, own_size));
    const tl_vec2 scale = {def.tile_size.x / own_size.x, def.tile_size.y / own_size.y};
    def.columns = map->columns;
    def.rows = map->rows;
    def.tiles = map->tiles;
    def.origin = (tl_vec2){map->origin.x * scale.x, map->origin.y * scale.y};
    def.ambient = loader->settings.ambient;
    def.walls = loader->settings.walls;
    def.allocator = loader->def->allocator;
    tl_error error;
    scene->world = tl_create_world(&def, &error);
    if (!scene->world)
        return pass_on(loader, (tl_place){path, 0}, &error);
    return tl_art_finish(&scene->art, &scene->heap, own_size, scale) &&
           add_terrain(loader, (tl_place){path, 0}, own_size) &&
           add_lights(loader, map->lights.items, map->lights.count, scale) &&
           add_lights(loader, loader->lights.items, loader->lights.count, (tl_vec2){1, 1});
}

static bool check_def(const tl_load_def *def, tl_error *error)
{
    if (!def || (!def->path && !def->stream))
        return tl_fail(error, TL_NULL_ARGUMENT, "a load needs a def with a path or a stream");
    return !def->allocator.allocate == !def->allocator.release ||
           tl_fail(error, TL_NULL_ARGUMENT, "an allocator needs both allocate and release");
}

tl_scene *tl_load_scene(const tl_load_def *def, tl_error *error)
{
    if (!check_def(def, error))
        return NULL;
    const char *path = def->path ? def->path : "stream";
    tl_loader loader = {.def = def, .scene = tl_allocate(&def->allocator, 1, sizeof(tl_scene))};
    if (loader.scene) {
        tl_heap_init(&loader.scratch, def->allocator);
        tl_heap_init(&loader.scene->heap, def->allocator);
        loader.scene->light_names.ignore_case = true;
        const bool loaded = read_files(&loader, path) && build_world(&loader, path);
        tl_heap_release(&loader.scratch);
        if (loaded)
            return loader.scene;
        tl_destroy_scene(loader.scene);
    }
    if (loader.refused)
        tl_fail(error, loader.error.status, "%s", loader.error.message);
    else
        tl_fail(error, TL_OUT_OF_MEMORY, "%s: %s", path, tl_status_message(TL_OUT_OF_MEMORY));
    return NULL;
}

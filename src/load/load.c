/* Runs a load: reads the scene file and its map, then builds the world from them. */
#include "base/error.h"
#include "load/formats.h"
#include "load/level/understand.h"
#include "load/live/draft.h"
#include "load/live/level_file.h"
#include "load/live/saved_scene.h"
#include "load/scene_file/specs.h"
#include "load/streams.h"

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
    const char *own_level = settings->level.text, *level = loader->def->level;
    if (level)
        settings->level = (tl_setting){level, file->place};
    if (!format->has_layers && !tl_refuse_choices(loader, format->name))
        return false;
    loader->reads_art = loader->def->art || tl_needs_art(loader);
    const bool read = read_as(loader, format, file) && tl_understand_level(loader, file->place);
    loader->scene->is_other_level =
        level && !(own_level ? tl_same_name(own_level, level) : loader->map.is_first_level);
    return read;
}

static bool read_named_map(tl_loader *loader, tl_file_position *place)
{
    const tl_setting map = loader->settings.map;
    if (!map.text) {
        for (size_t i = 0; i < loader->sections.count; i++)
            if (loader->sections.items[i].kind == TL_KIND_SCENE)
                return tl_refuse(loader, loader->sections.items[i].place, "[scene] needs a map");
        return tl_refuse(loader, *place, "there is no [scene] section to name the map");
    }
    tl_file file;
    const char *path = tl_resolve_path(loader, map.place.path, map.text);
    if (!path || !tl_read_file(loader, path, NULL, map.place, &file))
        return false;
    *place = file.place;
    const tl_format *format = tl_find_format(&file);
    if (format->read == tl_read_scene_file)
        return tl_refuse(loader, map.place, "%.400s is a scene file, not a map", path);
    return read_map(loader, format, &file);
}

/* Another size of tile stretches the floor and the picture alike. */
static void frame_picture(tl_view_hints *hints, const tl_map *map, const tl_world_def *world,
                          tl_vec2 scale)
{
    const tl_transform own = map->projection;
    const tl_box box = map->picture;
    hints->projection = (tl_transform){own.a, own.b * scale.y / scale.x, own.c * scale.x / scale.y,
                                       own.d, own.x * scale.x,           own.y * scale.y};
    hints->normals_area =
        (tl_frect){world->origin.x, world->origin.y, (float)world->columns * world->tile_size.x,
                   (float)world->rows * world->tile_size.y};
    hints->picture = hints->normals_area;
    if (box.right > box.left)
        hints->picture = (tl_frect){(float)box.left * scale.x, (float)box.top * scale.y,
                                    (float)(box.right - box.left) * scale.x,
                                    (float)(box.bottom - box.top) * scale.y};
}

/* Without a map, one tile of floor stands in so that the scene file can still be checked. */
static bool build_world(tl_loader *loader, tl_file_position place, bool has_map)
{
    const tl_map *map =
        has_map ? &loader->map : &(tl_map){.columns = 1, .rows = 1, .projection = TL_NO_TRANSFORM};
    tl_scene *scene = loader->scene;
    tl_world_def def = tl_default_world_def();
    const tl_vec2 own_size = map->tile_size.x != 0 ? map->tile_size : def.tile_size;
    const tl_vec2 by_files = tl_tile_size_by_files(loader, own_size);
    def.tile_size = tl_world_tile_size(loader, own_size);
    scene->is_other_size = def.tile_size.x != by_files.x || def.tile_size.y != by_files.y;
    const tl_vec2 scale = {def.tile_size.x / own_size.x, def.tile_size.y / own_size.y};
    def.columns = map->columns;
    def.rows = map->rows;
    def.tiles = map->tiles;
    def.origin = (tl_vec2){map->origin.x * scale.x, map->origin.y * scale.y};
    def.allocator = loader->def->allocator;
    frame_picture(&scene->hints, map, &def, scale);
    tl_error error;
    scene->world = tl_create_world(&def, &error);
    const tl_pixels albedos = {map->albedos, def.columns, def.rows, 4 * def.columns,
                               TL_PIXELS_RGBA};
    if (!scene->world || (map->albedos && tl_world_set_albedos(scene->world, &albedos, &error)))
        return tl_pass_on(loader, place, &error);
    return (!has_map || tl_art_finish(&scene->art, &scene->heap, scale)) &&
           tl_populate(loader, place, has_map ? own_size : (tl_vec2){0});
}

static bool read_scene(tl_loader *loader, tl_file *file)
{
    tl_file_position place = file->place;
    loader->scene->has_scene_file = true;
    if (!tl_check_is_text(loader, file) || !tl_keep_text(loader, file) ||
        !tl_read_scene_file(loader, file) || loader->refused || !tl_prepare_for_map(loader))
        return false;
    const bool has_map = read_named_map(loader, &place);
    /* The map's name may be on a line that was refused, so do not report it missing too. */
    if (!loader->settings.map.text && loader->problems.count)
        loader->refused = false;
    else if (!tl_go_on(loader, has_map))
        return false;
    return build_world(loader, place, has_map);
}

static bool read_files(tl_loader *loader)
{
    tl_file file;
    if (loader->attempt->draft)
        return tl_read_draft(loader, &file) && read_scene(loader, &file);
    if (!tl_prefer_level_file(loader))
        return false;
    const tl_file_position place = {loader->scene->def.path, 0};
    if (!tl_read_file(loader, place.path, loader->def->stream, place, &file))
        return false;
    const tl_format *format = tl_find_format(&file);
    if (format->read == tl_read_scene_file)
        return read_scene(loader, &file);
    if (!tl_prefer_saved_scene(loader))
        return false;
    if (loader->scene->def.path != place.path) {
        tl_release_file(loader, &file);
        return read_files(loader);
    }
    return tl_prepare_for_map(loader) && read_map(loader, format, &file) &&
           build_world(loader, place, true);
}

bool tl_report(const tl_load_def *def, const tl_error *error, tl_error *out)
{
    if (def->report)
        def->report(def->report_user, error->message);
    return tl_fail(out, error->status, "%s", error->message);
}

/* Files go in the order of their first problems, and each file's problems by line. */
static void report_problems(const tl_loader *loader, tl_error *first)
{
    const tl_problem *left[TL_MAX_LOAD_PROBLEMS];
    size_t count = 0;
    for (; count < loader->problems.count; count++)
        left[count] = &loader->problems.items[count];
    if (loader->refused)
        left[count++] = &loader->refusal;
    for (size_t start = 0; start < count; start++) {
        const char *path = left[start] ? left[start]->place.path : NULL;
        for (size_t next = start; path && next < count; first = NULL) {
            next = count;
            for (size_t i = start; i < count; i++)
                if (left[i] && !strcmp(left[i]->place.path, path) &&
                    (next == count || left[i]->place.line < left[next]->place.line))
                    next = i;
            if (next < count) {
                tl_report(loader->def, &left[next]->error, first);
                left[next] = NULL;
            }
        }
    }
}

static bool keep_text(tl_scene *scene, const char **text)
{
    return !*text || (*text = tl_heap_copy(&scene->heap, *text, strlen(*text)));
}

static bool start_scene(tl_scene *scene, const tl_load_def *def, const char *path)
{
    tl_heap_init(&scene->heap, def->allocator);
    scene->anchor_names.ignore_case = scene->group_names.ignore_case = true;
    scene->is_from_stream = def->stream;
    scene->def = *def;
    scene->def.path = path;
    scene->def.stream = NULL;
    scene->watch = tl_create_watch(def->allocator);
    return scene->watch && keep_text(scene, &scene->def.path) &&
           keep_text(scene, &scene->def.wall_layer) && keep_text(scene, &scene->def.level);
}

/* Gives the scene, or else reports why not. `is_read` is what reading its files returned. */
static tl_scene *conclude(tl_loader *loader, bool is_read, tl_attempt *attempt, tl_error *error)
{
    tl_scene *scene = loader->scene;
    const bool is_refused =
        is_read ? loader->problems.count > 0
                : loader->refused && loader->refusal.error.status != TL_OUT_OF_MEMORY;
    tl_watch_begin(scene->watch);
    if ((!is_refused && (!is_read || tl_play_scene(scene, true) == TL_OUT_OF_MEMORY)) ||
        (attempt->settled &&
         !tl_watch_confirm(attempt->settled, loader->def, scene->watch, &attempt->is_early))) {
        tl_report_memory(loader->def, scene->def.path, error);
        return NULL;
    }
    if (attempt->is_early)
        return NULL;
    if (!is_refused)
        return scene;
    report_problems(loader, error);
    if (attempt->keeps_refused) {
        attempt->refused = scene->watch;
        scene->watch = NULL;
    }
    return NULL;
}

tl_scene *tl_run_load(const tl_load_def *def, tl_attempt *attempt, tl_error *error)
{
    const char *path = def->path ? def->path : "stream";
    tl_loader loader = {.def = def, .scene = tl_allocate(&def->allocator, 1, sizeof(tl_scene))};
    tl_heap_init(&loader.scratch, def->allocator);
    loader.map.projection = TL_NO_TRANSFORM;
    loader.attempt = attempt;
    tl_scene *scene = NULL;
    if (loader.scene && start_scene(loader.scene, def, path))
        scene = conclude(&loader, read_files(&loader), attempt, error);
    else
        tl_report_memory(def, path, error);
    tl_heap_release(&loader.scratch);
    if (!scene)
        tl_destroy_scene(loader.scene);
    return scene;
}

bool tl_report_memory(const tl_load_def *def, const char *path, tl_error *out)
{
    tl_error error;
    tl_fail(&error, TL_OUT_OF_MEMORY, "%.400s: %s", path, tl_status_message(TL_OUT_OF_MEMORY));
    return tl_report(def, &error, out);
}

static bool check_def(const tl_load_def *def, tl_error *error)
{
    if (!def || (!def->path && !def->stream))
        return tl_fail(error, TL_NULL_ARGUMENT, "a load needs a def with a path or a stream");
    if ((unsigned)def->view > TL_MAP_VIEW_GUESSED)
        return tl_fail(error, TL_BAD_OPTION, "view is %d: it must be a tl_map_view",
                       (int)def->view);
    return !def->allocator.allocate == !def->allocator.release ||
           tl_fail(error, TL_NULL_ARGUMENT, "an allocator needs both allocate and release");
}

tl_scene *tl_load_scene(const tl_load_def *def, tl_error *error)
{
    if (!check_def(def, error))
        return NULL;
    tl_load_def own = *def;
    tl_stream stream = def->stream ? tl_host_stream(def, def->stream) : (tl_stream){0};
    own.stream = def->stream ? &stream : NULL;
    return tl_run_load(&own, &(tl_attempt){0}, error);
}

/* Names and finds the scene files that are saved beside bare maps. */
#include "load/live/saved_scene.h"

#include "load/scene_file/sections.h"

#include <stdio.h>

static const char *scene_path(tl_heap *heap, const char *map_path, int number)
{
    const char *dot = strrchr(tl_file_name(map_path), '.');
    const int stem = (int)(dot ? (size_t)(dot - map_path) : strlen(map_path));
    const size_t size = (size_t)stem + 32;
    char *path = tl_heap_take(heap, size, 1);
    if (path && number > 1)
        snprintf(path, size, "%.*s-%d.ini", stem, map_path, number);
    else if (path)
        snprintf(path, size, "%.*s.ini", stem, map_path);
    return path;
}

static bool is_taken(const char *path)
{
    return tl_stamp_file(path).type != TL_FILE_ABSENT;
}

const char *tl_free_scene_path(tl_heap *heap, const char *map_path)
{
    const char *path = scene_path(heap, map_path, 1);
    for (int number = 2; path && is_taken(path); number++)
        path = scene_path(heap, map_path, number);
    return path;
}

/* Faults in the file do not matter here: they are reported if it is then loaded. */
static bool see_if_names_map(tl_loader *trial, const char *path, bool *names_map)
{
    tl_file file;
    tl_sections sections = {0};
    if ((!tl_read_file(trial, path, NULL, (tl_file_position){path, 0}, &file) ||
         !tl_parse_sections(trial, tl_file_text(&file), path, &sections)) &&
        !trial->refused)
        return false;
    const char *wanted = tl_resolve_path(trial, path, tl_file_name(trial->scene->def.path));
    for (size_t i = 0; wanted && i < sections.count; i++) {
        const tl_entry *map = tl_find_entry(&sections.items[i], "map");
        if (!map)
            continue;
        const char *name =
            tl_heap_copy(&trial->scratch, map->value.start, tl_text_length(map->value));
        const char *named = name ? tl_resolve_path(trial, path, name) : NULL;
        *names_map = named && !strcmp(named, wanted);
        return named;
    }
    return wanted;
}

bool tl_prefer_saved_scene(tl_loader *loader)
{
    tl_scene *scene = loader->scene;
    tl_load_def *def = &scene->def;
    if (!def->finds_saved_scene || def->level || def->open || scene->is_from_stream)
        return true;
    for (int number = 1;; number++) {
        const char *path = scene_path(&scene->heap, def->path, number);
        if (!path || !is_taken(path))
            return path;
        tl_loader trial = {.def = loader->def, .scene = scene};
        tl_heap_init(&trial.scratch, def->allocator);
        bool names_map = false;
        const bool had_memory = see_if_names_map(&trial, path, &names_map);
        tl_heap_release(&trial.scratch);
        if (names_map)
            def->path = path;
        if (names_map || !had_memory)
            return had_memory;
    }
}

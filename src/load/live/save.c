/* Saves a scene's lights, once the new text is known to load as the same lights. */
#include "base/error.h"
#include "load/live/host_edits.h"
#include "load/live/level_file.h"
#include "load/live/matching.h"
#include "load/live/reload.h"
#include "load/live/replace.h"
#include "load/live/rewrite.h"
#include "load/live/saved_scene.h"
#include "load/streams.h"

/* Where to save. NULL if out of memory. */
static const char *choose_path(tl_loader *loader)
{
    const tl_scene *scene = loader->scene;
    const char *own = scene->def.path;
    if (scene->has_scene_file && !scene->is_other_level)
        return own;
    if (scene->def.level)
        return tl_level_file_path(&loader->scratch, own, scene->def.level);
    return tl_free_scene_path(&loader->scratch, own);
}

static bool refuse_changed(tl_loader *loader)
{
    return tl_refuse(loader, (tl_file_position){loader->def->path, 0},
                     "cannot save: the scene's files have changed since they loaded");
}

/* Leaves `file` empty for a bare map. */
static bool read_own_file(tl_loader *loader, tl_file *file)
{
    tl_scene *scene = loader->scene;
    const tl_file_position place = {scene->def.path, 0};
    if (scene->def.open || !tl_can_read_again(scene))
        return tl_refuse(loader, place, "cannot save: the scene was not read from the disk");
    if (scene->watch->is_of_failure || tl_watch_has_changed(scene->watch, &scene->def))
        return refuse_changed(loader);
    if (!scene->has_scene_file)
        return true;
    tl_watched *own = tl_watch_add(scene->watch, &scene->def, place.path);
    const tl_digest loaded = own->digest;
    const bool read = tl_read_file(loader, place.path, NULL, place, file);
    own->digest = loaded; /* so that a poll still sees a change that slipped in */
    return read && (tl_same_digest(file->digest, loaded) || refuse_changed(loader));
}

static bool is_same_light(const tl_scene *fresh, const tl_thing *light, const tl_thing *old)
{
    tl_spec spec = light->spec;
    spec.def.light.cookie = tl_host_image_id(fresh, spec.def.light.cookie);
    TL_EACH_KEY (key, TL_KIND_LIGHT)
        if (tl_light_key_differs(key, &spec, &old->spec))
            return false;
    return true;
}

/* A save leaves the world as it is, so each thing of `fresh` takes its match's id and state. */
static bool move_to_host(tl_loader *loader, tl_scene *fresh)
{
    const tl_scene *scene = loader->scene;
    tl_pair_after_save(scene, fresh);
    for (size_t i = 0; i < fresh->images.count; i++)
        fresh->images.items[i].host_id = tl_match_image(scene, &fresh->images.items[i]);
    for (int kind = 0; kind < TL_THING_KINDS; kind++)
        for (size_t i = 0; i < fresh->things[kind].present.count; i++) {
            tl_thing *thing = fresh->things[kind].present.items[i];
            const tl_thing *old = thing->match;
            if (!old || old->spec.remove ||
                (kind == TL_KIND_LIGHT && !is_same_light(fresh, thing, old)))
                return tl_refuse(loader, (tl_file_position){fresh->def.path, 0},
                                 "cannot save: \"%.60s\" would not load as it is now", thing->name);
            thing->host_id = old->id;
            thing->shown = old->shown;
            thing->spec.def = old->spec.def;
            thing->saved = old->spec.def.light;
            thing->saved_offset = thing->spec.motion.offset = old->spec.motion.offset;
        }
    return true;
}

static tl_scene *load_text(tl_loader *loader, const char *path, const tl_characters *text)
{
    tl_load_def def = *loader->def;
    def.path = path;
    def.report = NULL;
    tl_text rest = {text->items, text->items + text->count};
    tl_stream stream = tl_text_stream(&rest);
    def.stream = &stream;
    tl_error error;
    tl_scene *fresh = tl_run_load(&def, NULL, &error);
    if (!fresh) {
        tl_pass_on(loader, (tl_file_position){"cannot save", 0}, &error);
        return NULL;
    }
    fresh->def.report = loader->def->report;
    fresh->is_from_stream = false;
    return fresh;
}

/* Checks again for changes on the disk, since someone may have saved during the trial load. */
static bool write_text(tl_loader *loader, tl_file_position place, const tl_characters *text)
{
    tl_watch *watch = loader->scene->watch;
    const double last_write = watch->written_at;
    if (tl_watch_has_changed(watch, loader->def) || watch->written_at != last_write)
        return refuse_changed(loader);
    const int failure = tl_replace_file(place.path, text->items, text->count);
    return !failure || tl_refuse(loader, place, "cannot save: %s", strerror(failure));
}

static bool save(tl_loader *loader)
{
    tl_scene *scene = loader->scene;
    const tl_things *lights = &scene->things[TL_KIND_LIGHT];
    for (size_t i = 0; i < lights->present.count; i++)
        tl_absorb_edits(scene->world, lights->present.items[i]);
    tl_file file = {0};
    tl_characters text = {0};
    if (!read_own_file(loader, &file))
        return false;
    file.place.path = choose_path(loader);
    if (!file.place.path || !tl_rewrite(loader, &file, &text))
        return false;
    if (tl_same_digest(file.digest, tl_digest_bytes(text.items, text.count)))
        return true;
    tl_scene *fresh = load_text(loader, file.place.path, &text);
    if (fresh && tl_carry_state(scene, fresh) && move_to_host(loader, fresh) &&
        write_text(loader, file.place, &text)) {
        tl_take_over(scene, fresh);
        return true;
    }
    tl_destroy_scene(fresh);
    return false;
}

bool tl_scene_save(tl_scene *scene, tl_error *error)
{
    if (!scene)
        return tl_fail(error, TL_NULL_ARGUMENT, "the scene is NULL");
    tl_loader loader = {.def = &scene->def, .scene = scene};
    tl_heap_init(&loader.scratch, scene->def.allocator);
    const bool saved =
        save(&loader) || (loader.refused ? tl_report(&scene->def, &loader.refusal.error, error)
                                         : tl_report_memory(&scene->def, scene->def.path, error));
    tl_heap_release(&loader.scratch);
    return saved;
}

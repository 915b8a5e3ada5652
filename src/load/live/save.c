/* Saves a scene's lights, once the new text is known to load as the same lights. */
#include "base/error.h"
#include "load/live/host_edits.h"
#include "load/live/matching.h"
#include "load/live/reload.h"
#include "load/live/replace.h"
#include "load/live/rewrite.h"

static bool refuse_changed(tl_loader *loader)
{
    return tl_refuse(loader, (tl_file_position){loader->def->path, 0},
                     "cannot save: the scene's files have changed since they loaded");
}

static bool check_files(tl_loader *loader)
{
    const tl_scene *scene = loader->scene;
    if (scene->def.open || !tl_can_read_again(scene))
        return tl_refuse(loader, (tl_file_position){scene->def.path, 0},
                         "cannot save: the scene was not read from the disk");
    return (!scene->watch->is_of_failure && !tl_watch_has_changed(scene->watch, &scene->def)) ||
           refuse_changed(loader);
}

static bool is_same_light(const tl_scene *fresh, const tl_thing *light, const tl_thing *old)
{
    tl_spec spec = light->spec;
    spec.def.light.cookie = tl_host_image_id(fresh, spec.def.light.cookie);
    return tl_is_saved_as(&spec, &old->spec, fresh->world);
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

static tl_scene *load_text(tl_loader *loader, const char *path, const tl_draft *draft)
{
    tl_load_def def = *loader->def;
    def.path = path;
    def.report = NULL;
    tl_error error;
    tl_scene *fresh = tl_run_load(&def, &(tl_attempt){.draft = draft}, &error);
    if (fresh)
        fresh->def.report = loader->def->report;
    else
        tl_pass_on(loader, (tl_file_position){"cannot save", 0}, &error);
    return fresh;
}

/* Checks again for changes on the disk, since someone may have saved during the trial load. */
static bool write_text(tl_loader *loader, tl_file_position place, const char *text)
{
    tl_watch *watch = loader->scene->watch;
    const double last_write = watch->written_at;
    if (tl_watch_has_changed(watch, loader->def) || watch->written_at != last_write)
        return refuse_changed(loader);
    const int failure = tl_replace_file(place.path, text, strlen(text));
    return !failure || tl_refuse(loader, place, "cannot save: %s", strerror(failure));
}

static bool save(tl_loader *loader)
{
    tl_scene *scene = loader->scene;
    const tl_things *lights = &scene->things[TL_KIND_LIGHT];
    for (size_t i = 0; i < lights->present.count; i++)
        tl_absorb_edits(scene->world, lights->present.items[i]);
    tl_text_edit edit;
    if (!check_files(loader) || !tl_open_own_text(&edit, loader))
        return false;
    tl_write_host_edits(&edit);
    const char *text = tl_finish_text(&edit);
    if (!text)
        return false;
    const tl_draft draft = {text, text, tl_digest_bytes(text, strlen(text))};
    if (tl_same_digest(scene->draft.digest, draft.digest) && !tl_has_edits(scene))
        return true;
    tl_scene *fresh = load_text(loader, edit.path, &draft);
    if (fresh && tl_carry_state(scene, fresh) && move_to_host(loader, fresh) &&
        write_text(loader, (tl_file_position){edit.path, 0}, text)) {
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
    tl_loader loader;
    tl_start_loader(&loader, scene);
    const bool saved = save(&loader) || tl_report_failure(&loader, error);
    tl_heap_release(&loader.scratch);
    return saved;
}

/* Reloads a scene: builds it afresh in a world of its own, then moves that into the host's. */
#include "load/live/reload.h"

#include "base/error.h"
#include "load/live/matching.h"

bool tl_carry_state(const tl_scene *scene, tl_scene *fresh)
{
    fresh->time = scene->time;
    for (size_t i = 0; i < scene->anchors.count; i++) {
        const tl_anchor *anchor = &scene->anchors.items[i];
        if (anchor->is_set &&
            tl_scene_set_anchor(fresh, anchor->name, anchor->position) == TL_OUT_OF_MEMORY)
            return false;
    }
    for (size_t i = 0; i < fresh->groups.count; i++) {
        const size_t index = tl_names_find(&scene->group_names, fresh->groups.items[i].name);
        if (index != TL_NO_INDEX)
            fresh->groups.items[i].fade = scene->groups.items[index].fade;
    }
    return tl_play_scene(fresh, false) != TL_OUT_OF_MEMORY;
}

tl_image_id tl_match_image(const tl_scene *scene, const tl_scene_image *image)
{
    const size_t index = tl_names_find(&scene->image_paths, image->path);
    const tl_scene_image *found = index == TL_NO_INDEX ? NULL : &scene->images.items[index];
    return found && tl_same_digest(found->digest, image->digest) ? found->id : (tl_image_id){0};
}

tl_image_id tl_host_image_id(const tl_scene *fresh, tl_image_id id)
{
    for (size_t i = 0; id.value && i < fresh->images.count; i++)
        if (fresh->images.items[i].id.value == id.value)
            return fresh->images.items[i].host_id;
    return (tl_image_id){0};
}

/*
 * Destroys the things and images that `scene` has in `world` and `other` does not share. `is_new`
 * says that `scene` is the newly loaded one of the two.
 */
static void destroy_unshared(tl_world *world, const tl_scene *scene, const tl_scene *other,
                             bool is_new)
{
    for (int kind = 0; kind < TL_THING_KINDS; kind++)
        for (size_t i = 0; i < scene->things[kind].present.count; i++) {
            const tl_thing *thing = scene->things[kind].present.items[i];
            const tl_thing *match = thing->match;
            const uint64_t id = is_new ? thing->host_id : thing->id;
            if (!thing->is_unsaved && (!match || id != (is_new ? match->id : match->host_id)))
                tl_destroy_thing(world, thing->kind, id);
        }
    for (size_t i = 0; i < scene->images.count; i++) {
        const tl_scene_image *image = &scene->images.items[i];
        const tl_image_id match = tl_match_image(other, image);
        if (is_new ? match.value != image->host_id.value : !match.value)
            tl_destroy_image(world, is_new ? image->host_id : image->id);
    }
}

/* Checks that the host has not destroyed an image. The only way to ask is to give it to a light. */
static tl_status try_image(tl_world *world, tl_image_id image, tl_error *error)
{
    if (!image.value)
        return TL_STALE_ID;
    tl_light_def def = tl_default_light_def();
    def.cookie = image;
    const tl_light_id light = tl_create_light(world, &def, error);
    return light.value ? tl_destroy_light(world, light) : error->status;
}

static bool move_images_to_host(const tl_scene *scene, tl_scene *fresh, tl_error *error)
{
    for (size_t i = 0; i < fresh->images.count; i++) {
        tl_scene_image *image = &fresh->images.items[i];
        image->host_id = tl_match_image(scene, image);
        const tl_status status = try_image(scene->world, image->host_id, error);
        if (status == TL_OUT_OF_MEMORY)
            return false;
        if (status)
            image->host_id =
                tl_create_image_from_pixels(scene->world, &image->bitmap.pixels, error);
        if (!image->host_id.value)
            return false;
    }
    return true;
}

static bool is_alive(const tl_scene *scene, const tl_thing *thing)
{
    return thing && !tl_get_thing(scene->world, thing->kind, thing->id, &(tl_def){0});
}

/* Gives each new thing its match's id in the host's world, or creates it there. */
static bool move_things_to_host(const tl_scene *scene, tl_scene *fresh, tl_error *error)
{
    for (int kind = 0; kind < TL_THING_KINDS; kind++)
        for (size_t i = 0; i < fresh->things[kind].present.count; i++) {
            tl_thing *thing = fresh->things[kind].present.items[i];
            if (kind == TL_KIND_LIGHT)
                thing->shown.light.cookie = thing->spec.def.light.cookie = thing->saved.cookie =
                    tl_host_image_id(fresh, thing->saved.cookie);
            if (kind == TL_KIND_BILLBOARD)
                thing->shown.billboard.image = thing->spec.def.billboard.image =
                    tl_host_image_id(fresh, thing->shown.billboard.image);
            const tl_thing *old = thing->match;
            thing->host_id = is_alive(scene, old) && !old->is_unsaved
                                 ? old->id
                                 : tl_create_thing(scene->world, thing->kind, &thing->shown, error);
            if (!thing->host_id)
                return false;
        }
    return true;
}

static bool carry_unsaved_lights(const tl_scene *scene, tl_scene *fresh, tl_error *error)
{
    const tl_things *lights = &scene->things[TL_KIND_LIGHT];
    for (size_t i = 0; i < lights->present.count; i++) {
        const tl_thing *old = lights->present.items[i];
        if (!old->is_unsaved || !is_alive(scene, old))
            continue;
        tl_thing *light = tl_add_unsaved_light(fresh, old->name, (tl_light_id){old->id});
        if (!light)
            return tl_fail_memory(error);
        light->host_id = old->id;
    }
    return true;
}

/* A world allocates only the first time that its bounce light is switched on. */
static bool make_room_for_bounce(tl_world *world, const tl_scene *fresh, tl_error *error)
{
    const tl_bounce own = tl_world_get_bounce(world), wanted = tl_world_get_bounce(fresh->world);
    return !tl_world_set_bounce(world, &wanted, error) && !tl_world_set_bounce(world, &own, error);
}

static void move_thing(tl_world *world, tl_world *from, const tl_thing *thing)
{
    if (thing->kind == TL_KIND_OCCLUDER)
        tl_occluder_swap(world, (tl_occluder_id){thing->host_id}, from,
                         (tl_occluder_id){thing->id});
    else if (thing->kind == TL_KIND_VOLUME)
        tl_volume_swap(world, (tl_volume_id){thing->host_id}, from, (tl_volume_id){thing->id});
    else if (!thing->is_unsaved)
        tl_set_thing(world, thing->kind, thing->host_id, &thing->shown, NULL);
}

/*
 * Only this step alters what the host had, and it cannot fail: every value has passed the fresh
 * world's checks, and all that holds memory is swapped.
 */
static void move_world(tl_world *world, const tl_scene *fresh)
{
    tl_world_swap_map(world, fresh->world);
    for (int kind = 0; kind < TL_THING_KINDS; kind++)
        for (size_t i = 0; i < fresh->things[kind].present.count; i++)
            move_thing(world, fresh->world, fresh->things[kind].present.items[i]);
    const tl_look look = tl_world_get_look(fresh->world);
    const tl_sun sun = tl_world_get_sun(fresh->world);
    const tl_bounce bounce = tl_world_get_bounce(fresh->world);
    tl_world_set_bounce(world, &bounce, NULL);
    tl_world_set_look(world, &look, NULL);
    tl_world_set_sun(world, &sun, NULL);
}

void tl_take_over(tl_scene *scene, tl_scene *fresh)
{
    destroy_unshared(scene->world, scene, fresh, false);
    for (int kind = 0; kind < TL_THING_KINDS; kind++)
        for (size_t i = 0; i < fresh->things[kind].present.count; i++)
            fresh->things[kind].present.items[i]->id =
                fresh->things[kind].present.items[i]->host_id;
    for (size_t i = 0; i < fresh->images.count; i++)
        fresh->images.items[i].id = fresh->images.items[i].host_id;
    const tl_scene old = *scene;
    *scene = *fresh;
    *fresh = old;
    fresh->world = scene->world;
    scene->world = old.world;
    tl_heap_settle(&scene->heap);
    tl_heap_settle(&fresh->heap);
    tl_destroy_scene(fresh);
}

bool tl_can_read_again(const tl_scene *scene)
{
    return !scene->is_from_stream && !tl_is_special_file(&scene->def, scene->def.path);
}

bool tl_has_edits(const tl_scene *scene)
{
    return scene->has_scene_file && strcmp(scene->draft.text, scene->draft.saved_text) != 0;
}

/* Takes `fresh`, whether or not it succeeds. */
static tl_reload move_in(tl_scene *scene, tl_scene *fresh, tl_error *error)
{
    tl_pair_after_reload(scene, fresh);
    tl_error failure;
    if ((tl_carry_state(scene, fresh) || tl_fail_memory(&failure)) &&
        make_room_for_bounce(scene->world, fresh, &failure) &&
        move_images_to_host(scene, fresh, &failure) &&
        move_things_to_host(scene, fresh, &failure) &&
        carry_unsaved_lights(scene, fresh, &failure)) {
        move_world(scene->world, fresh);
        tl_take_over(scene, fresh);
        return TL_RELOAD_DONE;
    }
    destroy_unshared(scene->world, fresh, scene, true);
    tl_destroy_scene(fresh);
    tl_report(&scene->def, &failure, error);
    return TL_RELOAD_FAILED;
}

tl_reload tl_reload_draft(tl_scene *scene, const char *path, const tl_draft *draft, tl_error *error)
{
    tl_load_def def = scene->def;
    def.path = path;
    tl_scene *fresh = tl_run_load(&def, &(tl_attempt){.draft = draft, .edited = scene}, error);
    if (!fresh)
        return TL_RELOAD_FAILED;
    fresh->is_from_stream = scene->is_from_stream;
    return move_in(scene, fresh, error);
}

/* Loads the files with the unsaved edits on top. If only the edits are at fault, they are lost. */
static tl_scene *load_with_edits(const tl_scene *scene, tl_attempt *attempt, tl_error *error)
{
    tl_load_def quiet = scene->def;
    quiet.report = NULL;
    tl_attempt merged = {attempt->settled, .draft = &scene->draft, .merges = true};
    tl_error failure;
    tl_scene *fresh = tl_run_load(&quiet, &merged, &failure);
    attempt->is_early = merged.is_early;
    if (fresh) {
        fresh->def.report = scene->def.report;
    } else if (!merged.is_early && failure.status == TL_OUT_OF_MEMORY) {
        tl_report(&scene->def, &failure, error);
    } else if (!merged.is_early) {
        /* A file that is yet to be saved has no text but the scene's. */
        const bool is_new = tl_same_digest(scene->draft.digest, TL_NO_DIGEST);
        attempt->draft = is_new ? &scene->draft : NULL;
        attempt->merges = true;
        fresh = tl_run_load(&scene->def, attempt, error);
        if (fresh)
            fresh->lost_edits = true;
    }
    return fresh;
}

static tl_reload reload(tl_scene *scene, tl_attempt attempt, tl_error *error)
{
    if (!tl_can_read_again(scene))
        return TL_RELOAD_UNCHANGED;
    const bool has_draft =
        tl_has_edits(scene) ||
        (scene->has_scene_file && tl_same_digest(scene->draft.digest, TL_NO_DIGEST));
    attempt.keeps_refused = true;
    tl_scene *fresh = has_draft ? load_with_edits(scene, &attempt, error)
                                : tl_run_load(&scene->def, &attempt, error);
    if (attempt.refused) {
        tl_destroy_watch(scene->watch);
        scene->watch = attempt.refused;
        scene->watch->is_of_failure = true;
    }
    if (!fresh)
        return attempt.is_early ? TL_RELOAD_UNCHANGED : TL_RELOAD_FAILED;
    return move_in(scene, fresh, error);
}

tl_reload tl_scene_poll(tl_scene *scene, tl_error *error)
{
    return scene && !scene->is_from_stream && tl_watch_has_settled(scene->watch, &scene->def)
               ? reload(scene, (tl_attempt){.settled = scene->watch}, error)
               : TL_RELOAD_UNCHANGED;
}

tl_reload tl_scene_poll_now(tl_scene *scene, tl_error *error)
{
    return scene && !scene->is_from_stream && tl_watch_has_changed(scene->watch, &scene->def)
               ? reload(scene, (tl_attempt){0}, error)
               : TL_RELOAD_UNCHANGED;
}

/* Sets one value in a scene's specs and in its world. */
#include "load/live/tweak.h"

#include "load/live/host_edits.h"
#include "load/live/motion.h"
#include "load/scene_file/values.h"

bool tl_can_tweak(const tl_scene *scene, const tl_subject *subject, const tl_key *key)
{
    if (!tl_has_own_file(scene) || !subject->spec || key->type > TL_VALUE_COLOR)
        return false;
    if (subject->kind == TL_KIND_LIGHT) /* The host may have destroyed it. */
        return subject->section &&
               !tl_get_thing(scene->world, TL_KIND_LIGHT, subject->thing->id, &(tl_def){0});
    return subject->kind == TL_KIND_SCENE ? key->animates : !subject->thing;
}

/* Listing one that stays still is harmless, and has the next play put it in the world. */
static bool list_as_animated(tl_scene *scene, tl_thing *light)
{
    for (size_t i = 0; i < scene->animated.count; i++)
        if (scene->animated.items[i] == light)
            return true;
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the list holds pointers. */
    return TL_PUSH(&scene->heap.allocator, &scene->animated, light);
}

static bool tweak_light(tl_loader *loader, tl_thing *light, const tl_spec *spec, const tl_key *key)
{
    tl_scene *scene = loader->scene;
    if (!list_as_animated(scene, light))
        return false;
    const tl_spec before = light->spec;
    light->spec = *spec;
    if (tl_play_scene(scene, false)) {
        light->spec = before;
        tl_play_scene(scene, false);
        return false;
    }
    tl_spec saved = {.def.light = light->saved, .motion.offset = light->saved_offset};
    memcpy(tl_field(&saved, key), tl_const_field(spec, key), tl_float_count(key) * sizeof(float));
    light->saved = saved.def.light;
    light->saved_offset = saved.motion.offset;
    return true;
}

bool tl_tweak(tl_loader *loader, const tl_subject *subject, const tl_key *key, const char *value)
{
    tl_scene *scene = loader->scene;
    if (subject->thing)
        tl_absorb_edits(scene->world, subject->thing);
    tl_spec spec = *subject->spec;
    const tl_entry entry = {key, {scene->def.path, 0}, .value = tl_text_of(value)};
    if (!tl_read_value(loader, &entry, false, tl_field(&spec, key)))
        return false;
    spec.given |= tl_key_bit(subject->kind, key);
    if (subject->thing)
        return tweak_light(loader, subject->thing, &spec, key);
    tl_error error;
    if (subject->kind == TL_KIND_BOUNCE &&
        tl_world_set_bounce(scene->world, &spec.def.bounce, &error))
        return tl_pass_on(loader, entry.place, &error);
    if (subject->kind == TL_KIND_SCENE) {
        tl_world_set_ambient(scene->world, spec.def.scene.ambient);
        tl_world_set_look(scene->world, &spec.def.scene.look, NULL);
    }
    *subject->spec = spec;
    tl_play_scene(scene, true);
    return true;
}

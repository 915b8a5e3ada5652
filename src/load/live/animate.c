/* Applies a scene's time, anchors and fades to its world. */
#include "load/live/host_edits.h"
#include "load/live/motion.h"
#include "load/scene.h"

#include <math.h>

#define LONGEST_SECONDS 1e12 /* Past this, a double cannot tell frames apart for long. */

/* Moving a shape neither copies its outline nor checks it again. */
static tl_status put_shape(tl_world *world, tl_thing *thing, const tl_def *posed)
{
    tl_def moved = thing->shown;
    moved.shape.position = posed->shape.position;
    moved.shape.rotation = posed->shape.rotation;
    if (!tl_same_bytes(&moved, posed, sizeof moved))
        return tl_set_thing(world, thing->kind, thing->id, posed, NULL);
    const tl_shape *to = &posed->shape;
    return thing->kind == TL_KIND_VOLUME
               ? tl_volume_move(world, (tl_volume_id){thing->id}, to->position, to->rotation)
               : tl_occluder_move(world, (tl_occluder_id){thing->id}, to->position, to->rotation);
}

static tl_status animate(tl_scene *scene, tl_thing *thing)
{
    if (!tl_absorb_edits(scene->world, thing))
        return TL_OK;
    const tl_motion *motion = &thing->spec.motion;
    const tl_anchor *anchor = motion->anchor ? &scene->anchors.items[motion->anchor - 1] : NULL;
    tl_def posed = tl_pose(thing, scene->time, anchor && anchor->is_set ? &anchor->position : NULL,
                           motion->group ? scene->groups.items[motion->group - 1].level : 1);
    if (tl_same_bytes(&posed, &thing->shown, sizeof posed))
        return TL_OK;
    const bool is_shape = thing->kind == TL_KIND_OCCLUDER || thing->kind == TL_KIND_VOLUME;
    const tl_status status = is_shape
                                 ? put_shape(scene->world, thing, &posed)
                                 : tl_set_thing(scene->world, thing->kind, thing->id, &posed, NULL);
    if (status)
        return status;
    thing->shown = posed;
    if (is_shape) { /* The world may have made a new copy of its points. */
        tl_get_thing(scene->world, thing->kind, thing->id, &thing->shown);
        thing->spec.def.shape.points = thing->shown.shape.points;
    }
    return TL_OK;
}

/* Goes on after a failure, so that one bad thing does not freeze the others. */
static tl_status animate_all(tl_scene *scene, tl_thing *const *things, size_t count)
{
    tl_status first_failure = TL_OK;
    for (size_t i = 0; i < count; i++) {
        const tl_status status = animate(scene, things[i]);
        first_failure = first_failure ? first_failure : status;
    }
    return first_failure;
}

/* Copies the keyframed values of a spec, as they are at `time`, into `def`. */
static void overlay_tracks(const tl_spec *spec, double time, tl_def *def)
{
    for (const tl_track *track = spec->motion.tracks; track; track = track->next)
        memcpy(tl_field(def, track->key), tl_const_field(spec, track->key),
               tl_float_count(track->key) * sizeof(float));
    tl_play_tracks(&spec->motion, time, def);
}

static void animate_sky(tl_scene *scene, bool is_first)
{
    tl_world *world = scene->world;
    const tl_spec *sun = &scene->sun;
    tl_def settings = {
        .scene = {.ambient = tl_world_get_def(world).ambient, .look = tl_world_get_look(world)}};
    const tl_def settings_before = settings;
    overlay_tracks(&scene->settings, scene->time, &settings);
    if (scene->has_sun && (is_first || sun->motion.tracks)) {
        tl_def sky = sun->def;
        if (!is_first)
            sky.sun = tl_world_get_sun(world);
        const tl_sun before = tl_world_get_sun(world);
        overlay_tracks(sun, scene->time, &sky);
        if (tl_is_given(sun, TL_KIND_SUN, "hour")) {
            const tl_daylight daylight = tl_daylight_at(sky.hour);
            const tl_def by_hour = {.sun = daylight.sun};
            for (const tl_key *key = tl_section_types[TL_KIND_SUN].keys; key->name; key++)
                if (!(sun->given & tl_key_bit(TL_KIND_SUN, key)))
                    memcpy(tl_field(&sky, key), tl_const_field(&by_hour, key),
                           tl_float_count(key) * sizeof(float));
            if (!tl_is_given(&scene->settings, TL_KIND_SCENE, "ambient"))
                settings.scene.ambient = daylight.ambient;
        }
        if (!tl_same_bytes(&sky.sun, &before, sizeof before))
            tl_world_set_sun(world, &sky.sun, NULL);
    }
    if (!tl_same_bytes(&settings.scene.ambient, &settings_before.scene.ambient, sizeof(tl_color)))
        tl_world_set_ambient(world, settings.scene.ambient);
    if (!tl_same_bytes(&settings.scene.look, &settings_before.scene.look, sizeof(tl_look)))
        tl_world_set_look(world, &settings.scene.look, NULL);
}

static void animate_bounce(tl_scene *scene)
{
    tl_def def = {.bounce = tl_world_get_bounce(scene->world)};
    overlay_tracks(&scene->bounce, scene->time, &def);
    if (scene->bounce.motion.tracks)
        tl_world_set_bounce(scene->world, &def.bounce, NULL);
}

static void update_level(tl_group *group, double time)
{
    const tl_fade *fade = &group->fade;
    if (fade->is_set) {
        const double share =
            fade->seconds > 0 ? fmin(fmax((time - fade->start) / fade->seconds, 0), 1) : 1;
        group->level = (float)(fade->from * (1 - share) + fade->to * share);
    } else {
        tl_def def = {.level = group->own_level};
        tl_play_tracks(&group->motion, time, &def);
        group->level = def.level;
    }
}

tl_status tl_play_scene(tl_scene *scene, bool is_first)
{
    for (size_t i = 0; i < scene->groups.count; i++)
        update_level(&scene->groups.items[i], scene->time);
    animate_sky(scene, is_first);
    animate_bounce(scene);
    return animate_all(scene, scene->animated.items, scene->animated.count);
}

tl_status tl_scene_set_time(tl_scene *scene, double seconds)
{
    if (!scene)
        return TL_NULL_ARGUMENT;
    if (!(fabs(seconds) <= LONGEST_SECONDS))
        return TL_BAD_OPTION;
    scene->time = seconds;
    return tl_play_scene(scene, false);
}

tl_status tl_scene_set_anchor(tl_scene *scene, const char *name, tl_vec2 position)
{
    if (!scene || !name)
        return TL_NULL_ARGUMENT;
    if (!(fabsf(position.x) <= TL_MAX_DISTANCE && fabsf(position.y) <= TL_MAX_DISTANCE))
        return TL_BAD_POSITION;
    const size_t index = tl_need_anchor(scene, name); /* A reload may give it followers. */
    if (index == TL_NO_INDEX)
        return TL_OUT_OF_MEMORY;
    tl_anchor *anchor = &scene->anchors.items[index];
    anchor->is_set = true;
    anchor->position = position;
    return animate_all(scene, anchor->followers.items, anchor->followers.count);
}

tl_status tl_scene_fade_group(tl_scene *scene, const char *name, float level, double seconds)
{
    if (!scene || !name)
        return TL_NULL_ARGUMENT;
    if (!(level >= 0 && level <= 1))
        return TL_BAD_FRACTION;
    const size_t index = tl_names_find(&scene->group_names, name);
    if (index == TL_NO_INDEX || !(seconds >= 0 && seconds <= LONGEST_SECONDS))
        return TL_BAD_OPTION;
    tl_group *group = &scene->groups.items[index];
    group->fade = (tl_fade){true, group->level, level, scene->time, seconds};
    update_level(group, scene->time);
    return animate_all(scene, group->members.items, group->members.count);
}

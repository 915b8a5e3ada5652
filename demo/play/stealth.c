/* Plays hide and seek by asking the world about its light. A guard sees as far as its spot shines.
 */
#include "play/stealth.h"

#include "paint/fixtures.h"

#include <math.h>

#define EXPOSING_LIGHT 0.5f /* The mean of red, green and blue. */
#define SECONDS_TO_CATCH 0.5f
#define SECONDS_TO_CALM 2.0f
#define SIGHT_TILES 14

outcome stealth_refresh(stealth *watch, const tl_scene *scene)
{
    watch->has_guards = false;
    for (int i = 0; i < tl_scene_get_light_count(scene); i++)
        watch->has_guards |= is_of_kind(tl_scene_get_light_name(scene, i), GUARD_LIGHT);
    tl_error error;
    if (!watch->fog)
        watch->fog = tl_create_fog(tl_scene_get_world(scene), &error);
    return watch->fog ? OUTCOME_OK : FAIL("tilelight: %s", error.message);
}

void stealth_release(stealth *watch)
{
    tl_destroy_fog(watch->fog);
}

static bool is_seen_by(const tl_world *world, const tl_light_def *guard, tl_vec2 hero)
{
    const tl_viewer eyes = {guard->position, guard->radius, guard->direction, guard->cone,
                            guard->layers};
    return guard->enabled && tl_viewer_sees(world, &eyes, hero);
}

verdict stealth_advance(stealth *watch, const tl_scene *scene, tl_vec2 hero, float seconds)
{
    if (!watch->has_guards)
        return VERDICT_NONE;
    const tl_world *world = tl_scene_get_world(scene);
    const tl_world_def grid = tl_world_get_def(world);
    tl_light_sample here = {0};
    tl_world_sample_light(world, &hero, 1, &here);
    watch->is_exposed = (here.light.r + here.light.g + here.light.b) / 3 > EXPOSING_LIGHT;

    bool is_noticed = false, has_treasure = false;
    for (int i = 0; i < tl_scene_get_light_count(scene); i++) {
        const char *name = tl_scene_get_light_name(scene, i);
        tl_light_def def;
        if (tl_light_get_def(world, tl_scene_get_light(scene, i), &def))
            continue;
        is_noticed |=
            watch->is_exposed && is_of_kind(name, GUARD_LIGHT) && is_seen_by(world, &def, hero);
        has_treasure |= is_of_kind(name, TREASURE_LIGHT) &&
                        distance_between(def.position, hero) < grid_unit(&grid);
    }
    watch->alarm += seconds / (is_noticed ? SECONDS_TO_CATCH : -SECONDS_TO_CALM);
    const verdict result = has_treasure        ? VERDICT_WON
                           : watch->alarm >= 1 ? VERDICT_CAUGHT
                                               : VERDICT_NONE;
    watch->alarm = result == VERDICT_NONE ? fmaxf(0, watch->alarm) : 0;
    return result;
}

outcome stealth_set_sight(stealth *watch, const stage *set, tl_vec2 hero)
{
    const tl_world_def grid = tl_world_get_def(set->world);
    tl_viewer eyes = tl_default_viewer();
    eyes.position = hero;
    eyes.range = SIGHT_TILES * grid_unit(&grid);
    const tl_sight sight = {&eyes, 1, watch->fog, {0.09f, 0.09f, 0.12f}};
    tl_error error;
    if ((watch->has_fog && tl_fog_update(watch->fog, &eyes, 1, &error)) ||
        tl_view_set_sight(set->view, watch->has_fog ? &sight : NULL, &error))
        return FAIL("tilelight: %s", error.message);
    return OUTCOME_OK;
}

const char *stealth_describe(const stealth *watch)
{
    if (!watch->has_guards)
        return "";
    if (watch->alarm > 0)
        return "Noticed! Get into the dark.";
    return watch->is_exposed ? "In the light: guards can see you."
                             : "Hidden in the dark. Find the treasure.";
}

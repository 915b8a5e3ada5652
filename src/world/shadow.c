/* Adds, changes and removes a world's drop shadows. */
#include "world/world.h"

tl_shadow_def tl_default_shadow_def(void)
{
    return (tl_shadow_def){.radius = {12, 12}, .opacity = 0.5f};
}

static tl_verdict check_def(const tl_world *world, const tl_shadow_def *def, tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, def, error);
    if (verdict.status)
        return verdict;
    tl_check_vec2(&verdict, "position", def->position, TL_POSITION_RULE);
    tl_check_vec2(&verdict, "radius", def->radius, TL_RADIUS_RULE);
    tl_check_number(&verdict, "height", def->height, TL_HEIGHT_RULE);
    tl_check_number(&verdict, "opacity", def->opacity, TL_FRACTION_RULE);
    tl_check_option(&verdict, "stage", def->stage, UINT8_MAX);
    return verdict;
}

static void install(tl_world *world, tl_shadow_id id, tl_shadow_def *shadow,
                    const tl_shadow_def *def)
{
    if (!shadow || (!TL_ASSIGN(*shadow, *def) && tl_pool_bounds(&world->shadows, id.value)))
        return;
    tl_pool_set_one_frame(&world->shadows, shadow, shadow->lasts_one_frame);
    tl_world_place(world, &world->shadows, id.value, TL_THING_DROP_SHADOW,
                   tl_box_around(tl_point_of(def->position), def->radius.x, def->radius.y));
}

tl_shadow_id tl_create_shadow(tl_world *world, const tl_shadow_def *def, tl_error *error)
{
    tl_shadow_id id = {0};
    tl_verdict verdict = check_def(world, def, error);
    tl_shadow_def *shadow = TL_ADD(&verdict, world, shadows, id);
    install(world, id, shadow, def);
    return id;
}

tl_status tl_destroy_shadow(tl_world *world, tl_shadow_id id)
{
    tl_verdict verdict = {0};
    if (TL_FIND(&verdict, world, shadows, id))
        tl_world_remove(world, &world->shadows, id.value, TL_THING_DROP_SHADOW);
    return verdict.status;
}

tl_status tl_shadow_get_def(const tl_world *world, tl_shadow_id id, tl_shadow_def *def)
{
    tl_verdict verdict = tl_check_call(world, def, NULL);
    const tl_shadow_def *shadow = TL_FIND(&verdict, world, shadows, id);
    if (shadow)
        *def = *shadow;
    return verdict.status;
}

tl_status tl_shadow_set_def(tl_world *world, tl_shadow_id id, const tl_shadow_def *def,
                            tl_error *error)
{
    tl_verdict verdict = check_def(world, def, error);
    install(world, id, TL_FIND(&verdict, world, shadows, id), def);
    return verdict.status;
}

tl_status tl_shadow_move(tl_world *world, tl_shadow_id id, tl_vec2 position, float height)
{
    tl_shadow_def def = {0};
    const tl_status status = tl_shadow_get_def(world, id, &def);
    def.position = position;
    def.height = height;
    return status ? status : tl_shadow_set_def(world, id, &def, NULL);
}

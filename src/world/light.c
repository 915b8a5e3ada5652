/* Adds, changes and removes a world's lights. */
#include "base/error.h"
#include "world/check.h"
#include "world/world.h"

#include <string.h>

tl_light_def tl_default_light_def(void)
{
    return (tl_light_def){
        .radius = 256,
        .color = {1, 1, 1},
        .intensity = 1,
        .falloff = TL_FALLOFF_SMOOTH,
        .enabled = true,
    };
}

static tl_status check_def(const tl_light_def *def, tl_error *error)
{
    tl_verdict verdict = {error, TL_OK};
    tl_check_vec2(&verdict, "position", def->position, TL_POSITION_RULE);
    tl_check_number(&verdict, "radius", def->radius, TL_RADIUS_RULE);
    tl_check_color(&verdict, "color", def->color);
    tl_check_number(&verdict, "intensity", def->intensity, TL_INTENSITY_RULE);
    tl_check_option(&verdict, "falloff", (int)def->falloff, TL_FALLOFF_NONE);
    return verdict.status;
}

tl_light_id tl_create_light(tl_world *world, const tl_light_def *def, tl_error *error)
{
    tl_light_id id = {0};
    if (!world || !def) {
        tl_fail(error, TL_NULL_ARGUMENT, "the %s is NULL", world ? "light's def" : "world");
    } else if (!check_def(def, error)) {
        id.value = tl_pool_add(&world->lights, &world->allocator, def);
        if (!id.value)
            tl_fail_memory(error);
    }
    return id;
}

tl_status tl_destroy_light(tl_world *world, tl_light_id id)
{
    if (!world)
        return TL_NULL_ARGUMENT;
    return tl_pool_remove(&world->lights, id.value) ? TL_OK : TL_STALE_ID;
}

tl_status tl_light_get_def(const tl_world *world, tl_light_id id, tl_light_def *def)
{
    if (!world || !def)
        return TL_NULL_ARGUMENT;
    const tl_light_def *light = tl_pool_find(&world->lights, id.value);
    if (!light)
        return TL_STALE_ID;
    *def = *light;
    return TL_OK;
}

/* Replaces one field, if the light that would result is valid. */
static tl_status set_field(tl_world *world, tl_light_id id, size_t offset, const void *value,
                           size_t size)
{
    if (!world)
        return TL_NULL_ARGUMENT;
    tl_light_def *light = tl_pool_find(&world->lights, id.value);
    if (!light)
        return TL_STALE_ID;
    tl_light_def changed = *light;
    memcpy((char *)&changed + offset, value, size);
    const tl_status status = check_def(&changed, NULL);
    if (!status)
        *light = changed;
    return status;
}

#define SET(field) set_field(world, id, offsetof(tl_light_def, field), &(field), sizeof(field))

tl_status tl_light_set_position(tl_world *world, tl_light_id id, tl_vec2 position)
{
    return SET(position);
}

tl_status tl_light_set_radius(tl_world *world, tl_light_id id, float radius)
{
    return SET(radius);
}

tl_status tl_light_set_color(tl_world *world, tl_light_id id, tl_color color)
{
    return SET(color);
}

tl_status tl_light_set_intensity(tl_world *world, tl_light_id id, float intensity)
{
    return SET(intensity);
}

tl_status tl_light_set_falloff(tl_world *world, tl_light_id id, tl_falloff falloff)
{
    return SET(falloff);
}

tl_status tl_light_set_enabled(tl_world *world, tl_light_id id, bool enabled)
{
    return SET(enabled);
}

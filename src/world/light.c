/* Adds, changes and removes a world's lights. */
#include "base/error.h"
#include "world/light_index.h"

tl_light_def tl_default_light_def(void)
{
    return (tl_light_def){
        .radius = 256,
        .color = {1, 1, 1},
        .intensity = 1,
        .falloff = TL_FALLOFF_SMOOTH,
        .enabled = true,
        .cone = 360,
        .layers = TL_ALL_LAYERS,
        .curve = {2, {1, 0}},
    };
}

static void check_curve(tl_verdict *verdict, const tl_curve *curve)
{
    if (!verdict->status && (curve->count < 2 || curve->count > TL_MAX_CURVE_POINTS)) {
        verdict->status = TL_BAD_OPTION;
        tl_fail(verdict->error, TL_BAD_OPTION, "the curve has %d values: it needs 2 to %d",
                curve->count, TL_MAX_CURVE_POINTS);
    }
    for (int i = 0; !verdict->status && i < curve->count; i++)
        tl_check_number(verdict, "a value of the curve", curve->values[i], TL_FRACTION_RULE);
}

/* `cookie` is the light's present one. It is accepted even if its image has been destroyed. */
static void check_def(tl_verdict *verdict, const tl_world *world, const tl_light_def *def,
                      tl_image_id cookie)
{
    tl_check_vec2(verdict, "position", def->position, TL_POSITION_RULE);
    tl_check_vec2(verdict, "offset", def->offset, TL_POSITION_RULE);
    tl_check_number(verdict, "radius", def->radius, TL_RADIUS_RULE);
    tl_check_color(verdict, "color", def->color);
    tl_check_number(verdict, "intensity", def->intensity, TL_INTENSITY_RULE);
    tl_check_option(verdict, "falloff", (int)def->falloff, TL_FALLOFF_CURVE);
    tl_check_number(verdict, "height", def->height, TL_HEIGHT_RULE);
    tl_check_number(verdict, "source_radius", def->source_radius, TL_RADIUS_RULE);
    tl_check_number(verdict, "length", def->length, TL_LENGTH_RULE);
    tl_check_number(verdict, "direction", def->direction, TL_DIRECTION_RULE);
    tl_check_number(verdict, "cone", def->cone, TL_CONE_RULE);
    tl_check_number(verdict, "cone_fade", def->cone_fade, TL_CONE_RULE);
    tl_check_vec2(verdict, "cookie_size", def->cookie_size, TL_LENGTH_RULE);
    tl_check_option(verdict, "mode", (int)def->mode, TL_LIGHT_GLOW);
    if (def->falloff == TL_FALLOFF_CURVE || def->curve.count)
        check_curve(verdict, &def->curve);
    if (def->cookie.value && def->cookie.value != cookie.value)
        TL_FIND(verdict, world, images, def->cookie);
}

static void place(tl_world *world, const tl_light_def *light)
{
    tl_index_light(world, light);
    tl_pool_set_one_frame(&world->lights, light, light->lasts_one_frame);
}

tl_light_id tl_create_light(tl_world *world, const tl_light_def *def, tl_error *error)
{
    tl_light_id id = {0};
    tl_verdict verdict = tl_check_call(world, def, error);
    if (verdict.status)
        return id;
    check_def(&verdict, world, def, (tl_image_id){0});
    tl_light_def *light = TL_ADD(&verdict, world, lights, id);
    if (light) {
        *light = *def;
        place(world, light);
    }
    return id;
}

tl_status tl_destroy_light(tl_world *world, tl_light_id id)
{
    tl_verdict verdict = {0};
    if (TL_FIND(&verdict, world, lights, id))
        tl_world_remove(world, &world->lights, id.value, TL_THING_LIGHT);
    return verdict.status;
}

tl_status tl_light_get_def(const tl_world *world, tl_light_id id, tl_light_def *def)
{
    tl_verdict verdict = tl_check_call(world, def, NULL);
    const tl_light_def *light = TL_FIND(&verdict, world, lights, id);
    if (light)
        *def = *light;
    return verdict.status;
}

tl_status tl_light_set_def(tl_world *world, tl_light_id id, const tl_light_def *def,
                           tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, def, error);
    tl_light_def *light = TL_FIND(&verdict, world, lights, id);
    if (light)
        check_def(&verdict, world, def, light->cookie);
    if (light && !verdict.status && TL_ASSIGN(*light, *def))
        place(world, light);
    return verdict.status;
}

/* Games move most lights every frame, so this one skips the checks of the other fields. */
tl_status tl_light_set_position(tl_world *world, tl_light_id id, tl_vec2 position)
{
    tl_verdict verdict = {0};
    tl_light_def *light = TL_FIND(&verdict, world, lights, id);
    tl_check_vec2(&verdict, "position", position, TL_POSITION_RULE);
    if (light && !verdict.status && TL_ASSIGN(light->position, position))
        place(world, light);
    return verdict.status;
}

/* The body of a setter: makes the assignments to a copy `def`, and keeps that if it is valid. */
#define SET(...)                                                                                   \
    tl_light_def def = {0};                                                                        \
    const tl_status status = tl_light_get_def(world, id, &def);                                    \
    return status ? status : (__VA_ARGS__, tl_light_set_def(world, id, &def, NULL))

tl_status tl_light_set_radius(tl_world *world, tl_light_id id, float radius)
{
    SET(def.radius = radius);
}

tl_status tl_light_set_color(tl_world *world, tl_light_id id, tl_color color)
{
    SET(def.color = color);
}

tl_status tl_light_set_intensity(tl_world *world, tl_light_id id, float intensity)
{
    SET(def.intensity = intensity);
}

tl_status tl_light_set_falloff(tl_world *world, tl_light_id id, tl_falloff falloff)
{
    SET(def.falloff = falloff);
}

tl_status tl_light_set_enabled(tl_world *world, tl_light_id id, bool enabled)
{
    SET(def.enabled = enabled);
}

tl_status tl_light_set_height(tl_world *world, tl_light_id id, float height)
{
    SET(def.height = height);
}

tl_status tl_light_set_source_radius(tl_world *world, tl_light_id id, float source_radius)
{
    SET(def.source_radius = source_radius);
}

tl_status tl_light_set_length(tl_world *world, tl_light_id id, float length)
{
    SET(def.length = length);
}

tl_status tl_light_set_direction(tl_world *world, tl_light_id id, float direction)
{
    SET(def.direction = direction);
}

tl_status tl_light_set_cone(tl_world *world, tl_light_id id, float cone, float cone_fade)
{
    SET(def.cone = cone, def.cone_fade = cone_fade);
}

tl_status tl_light_set_cookie(tl_world *world, tl_light_id id, tl_image_id cookie,
                              tl_vec2 cookie_size)
{
    SET(def.cookie = cookie, def.cookie_size = cookie_size);
}

tl_status tl_light_set_layers(tl_world *world, tl_light_id id, uint32_t layers)
{
    SET(def.layers = layers);
}

tl_status tl_light_set_mode(tl_world *world, tl_light_id id, tl_light_mode mode)
{
    SET(def.mode = mode);
}

tl_status tl_light_set_curve(tl_world *world, tl_light_id id, tl_curve curve)
{
    SET(def.curve = curve);
}

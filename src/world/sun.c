#include "world/sun.h"

tl_sun tl_default_sun(void)
{
    return (tl_sun){
        .direction = 45, .elevation = 45, .color = {1, 1, 1}, .intensity = 1, .shadow = 0.5f};
}

tl_status tl_world_set_sun(tl_world *world, const tl_sun *sun, tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, sun, error);
    if (verdict.status)
        return verdict.status;
    tl_check_number(&verdict, "direction", sun->direction, TL_DIRECTION_RULE);
    tl_check_number(&verdict, "elevation", sun->elevation, (tl_rule){TL_BAD_ANGLE, -90, 90});
    tl_check_color(&verdict, "color", sun->color);
    tl_check_number(&verdict, "intensity", sun->intensity, TL_INTENSITY_RULE);
    tl_check_number(&verdict, "shadow", sun->shadow, TL_FRACTION_RULE);
    tl_check_number(&verdict, "size", sun->size, (tl_rule){TL_BAD_ANGLE, 0, TL_MAX_SUN_SIZE});
    if (!verdict.status)
        TL_CHANGE(world, world->sun, *sun);
    return verdict.status;
}

tl_sun tl_world_get_sun(const tl_world *world)
{
    return world ? world->sun : tl_default_sun();
}

/* The ambient and a share of the sun. */
static tl_color sky_light(const tl_world *world, float share)
{
    const tl_sun *sun = &world->sun;
    const float strength = sun->elevation > 0 ? sun->intensity * share : 0;
    return tl_color_sum(world->ambient, tl_color_times(sun->color, strength));
}

tl_sunlight tl_world_sunlight(const tl_world *world)
{
    const tl_sun *sun = &world->sun;
    tl_sunlight light = {
        .shines = sun->elevation > 0 && sun->intensity * tl_brightest(sun->color) > 0,
        .direction = tl_unit_vector(sun->direction),
        .lit = sky_light(world, 1),
        .shaded = sky_light(world, 1 - sun->shadow),
    };
    if (light.shines) {
        const tl_point up = tl_unit_vector(sun->elevation);
        const double stretch = tl_min(up.x / up.y, TL_MAX_SHADOW_STRETCH);
        light.shadow_per_height = tl_times(light.direction, stretch);
        /* A ray goes this far as it falls one pixel, and strikes the floor at a slant. */
        const double ray = sqrt(1 + stretch * stretch), across = ray * tan(sun->size * TL_PI / 360);
        light.blur_per_height =
            (tl_point){tl_min(across * ray, tl_max(across, stretch / 2)), across};
        light.is_soft = sun->size > 0;
    }
    return light;
}

tl_color tl_world_get_face_light(const tl_world *world, float direction, bool indoors)
{
    if (!world || !isfinite(direction))
        return (tl_color){0};
    const double toward_sun = -tl_unit_vector((double)direction - world->sun.direction).x;
    return sky_light(world, (float)(3 + toward_sun) / 4 * (indoors ? 1 - world->sun.shadow : 1));
}

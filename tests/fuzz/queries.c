/* The fuzzed calls that ask a world about itself. */
#include "fuzz/session.h"

#include <math.h>

void assert_light_level(tl_color light)
{
    require(light.r >= 0 && light.g >= 0 && light.b >= 0 && isfinite(light.r + light.g + light.b),
            "(%g, %g, %g) is no light level", light.r, light.g, light.b);
}

void ask_for_quads(session *s)
{
    const tl_light_id id = s->lights[take_slot(s)];
    const int capacity = take_int(&s->in, 1, 32);
    /* Of the exact size, so that ASan sees a write past it. */
    tl_quad *quads = malloc((size_t)capacity * sizeof *quads);
    require(quads, "out of memory");
    int count;
    if (tl_light_get_quads(s->world, id, quads, capacity, &count) == TL_OK)
        for (int i = 0; i < 4 * SDL_min(count, capacity); i++)
            assert_true(isfinite(quads[i / 4].corners[i % 4].x + quads[i / 4].corners[i % 4].y));
    free(quads);
}

void ask_about_sun(session *s)
{
    const tl_vec2 point = take_position(&s->in);
    bool shaded;
    const bool alone = tl_world_is_shaded(s->world, point);
    if (tl_world_test_shade(s->world, &point, 1, &shaded) == TL_OK)
        assert_int_equal(shaded, alone);
    assert_true(tl_world_get_surface_height(s->world, point) >= 0);
    const float direction = take_angle(&s->in);
    assert_light_level(tl_world_get_face_light(s->world, direction, take_chance(&s->in, 2)));
}

void ask_about_light(session *s)
{
    const tl_vec2 point = take_position(&s->in), size = take_vec2(&s->in, 0, 32);
    assert_light_level(tl_world_get_light(s->world, point));
    assert_light_level(tl_world_get_light_at_height(s->world, point, take_height(&s->in)));
    tl_light_sample sample;
    if (tl_world_sample_light(s->world, &point, 1, &sample) == TL_OK) {
        assert_light_level(sample.mask);
        assert_light_level(sample.light);
        assert_light_level(sample.sprite);
    }
    const SDL_FRect box = {point.x, point.y, size.x, size.y};
    tl_box_light light;
    if (take_chance(&s->in, 4) && tl_world_measure_light(s->world, &box, 1, &light) == TL_OK) {
        assert_light_level(light.mean);
        assert_true(light.darkest.r <= light.brightest.r);
    }
    tl_light_share shares[2];
    tl_light_def def;
    int count;
    if (tl_world_list_lights(s->world, point, shares, COUNT_OF(shares), &count) == TL_OK)
        for (int i = 0; i < SDL_min(count, COUNT_OF(shares)); i++)
            assert_ok(tl_light_get_def(s->world, shares[i].light, &def));
}

void cast_ray(session *s)
{
    tl_ray ray = {.from = take_position(&s->in)};
    ray.to = take_position(&s->in);
    const bool is_clear = tl_world_has_line_of_sight(s->world, ray.from, ray.to);
    tl_hit hit;
    if (tl_world_cast_rays(s->world, &ray, 1, TL_ALL_LAYERS, &hit) != TL_OK)
        return;
    assert_true(!is_clear || hit.kind == TL_HIT_NOTHING);
    assert_true(hit.distance >= 0);
    assert_true(isfinite(hit.position.x + hit.position.y + hit.normal.x + hit.normal.y));
}

void ask_about_sight(session *s)
{
    const tl_viewer viewer = take_viewer(&s->in);
    const tl_vec2 point = take_position(&s->in);
    bool seen[MOST_MAP_SIDE * MOST_MAP_SIDE];
    if (tl_viewer_sees(s->world, &viewer, point) &&
        tl_world_test_sight(s->world, &viewer, &point, 1, seen) == TL_OK)
        assert_true(seen[0]);
    tl_world_get_visible_tiles(s->world, &viewer, 1, take_area(&s->in), seen);
    tl_vec2 corners[80];
    int count;
    if (tl_world_get_visible_polygon(s->world, &viewer, corners, COUNT_OF(corners), &count) ==
        TL_OK)
        for (int i = 0; i < SDL_min(count, COUNT_OF(corners)); i++)
            assert_true(isfinite(corners[i].x + corners[i].y));
}

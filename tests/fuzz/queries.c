/* The fuzzed calls that ask a world about itself. */
#include "fuzz/session.h"

#include <math.h>

static void assert_light_level(tl_color light)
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

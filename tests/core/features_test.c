/* Holds every feature against the reference, alone and in seeded combinations. */
#include "support/featured_scenes.h"
#include "support/shrink.h"

#include <math.h>

/* Returns the number of scenes that are wrong. Each has `always`, and some of `sometimes`. */
static int sweep(const rig *r, unsigned count, unsigned always, unsigned sometimes, int odds)
{
    int wrong = 0;
    const seeds range = rig_seeds(r, count);
    for (unsigned seed = range.first; seed <= range.last && wrong < 3; seed++) {
        const unsigned set = always | some_features(seed, sometimes, odds);
        scene s = featured_scene(seed, set);
        if (!matches_or_shrink(r, &s)) {
            print_error("that was seed %u with features %x\n\n", seed, set);
            wrong++;
        }
        scene_free(&s);
    }
    return wrong;
}

static void one_feature(void **state, feature which)
{
    /* These show only with another. */
    const unsigned partner = which == ROOFS || which == HEIGHTS ? WITH(SUN) : 0;
    assert_int_equal(sweep(*state, 24, WITH(which) | partner, 0, 1), 0);
}

#define ALONE(name, which)                                                                         \
    static void name(void **state)                                                                 \
    {                                                                                              \
        one_feature(state, which);                                                                 \
    }
FOR_EACH_FEATURE(ALONE)

static void heights_under_suns_and_lamps(void **state)
{
    const unsigned always = WITH(HEIGHTS) | WITH(SUN) | WITH(RAISED_LAMPS) | WITH(DROP_SHADOWS);
    const unsigned sometimes =
        WITH(ROOFS) | WITH(FACES) | WITH(OCCLUDERS) | WITH(SHAPED_TILES) | WITH(VOLUMES);
    assert_int_equal(sweep(*state, 120, always, sometimes, 2), 0);
}

static void combinations_that_geometry_draws(void **state)
{
    assert_int_equal(sweep(*state, 120, 0, HARD_FEATURES, 2), 0);
}

static void combinations_of_any(void **state)
{
    assert_int_equal(sweep(*state, 180, 0, ALL_FEATURES, 4), 0);
}

static void upright_things_under_suns_and_lamps(void **state)
{
    const unsigned sometimes = UPRIGHT_FEATURES | WITH(TRANSFORMS) | WITH(SUN) | WITH(HEIGHTS) |
                               WITH(RAISED_LAMPS) | WITH(OCCLUDERS) | WITH(SHAPED_TILES) |
                               WITH(DROP_SHADOWS);
    assert_int_equal(sweep(*state, 120, 0, sometimes, 2), 0);
}

static void billboards_with_any(void **state)
{
    assert_int_equal(sweep(*state, 60, WITH(BILLBOARDS), ALL_FEATURES, 5), 0);
}

static void transforms_with_any_flat_feature(void **state)
{
    assert_int_equal(sweep(*state, 60, WITH(TRANSFORMS), ALL_FEATURES & ~UPRIGHT_FEATURES, 4), 0);
}

static void all_at_once(void **state)
{
    assert_int_equal(sweep(*state, 24, ALL_FEATURES, 0, 1), 0);
}

/* The high wall's penumbra must not light what the low one shades. */
static void a_line_lamp_between_a_low_wall_and_a_high_one(void **state)
{
    const rig *r = *state;
    scene s = scene_of_map("....../..12../......");
    scene_add_kind(&s, TL_TILE_WALL)->height = 16;
    scene_add_kind(&s, TL_TILE_WALL)->height = 32;
    tl_light_def *light = scene_add_light(&s, 0, 0, 160);
    light->height = 20;
    light->length = 40;
    light->direction = 90;
    for (int i = 0; i < 8; i++) {
        const div_t place = div(i, 4);
        light->position = (tl_vec2){7 + 9 * (float)place.rem, 14.5f - 5 * (float)place.quot};
        s.world.walls = (tl_walls)(i % 2);
        check_scene(r, &s);
    }
    scene_free(&s);
}

static void check_and_free(void **state, scene *s)
{
    const rig *r = *state;
    check_scene(r, s);
    scene_free(s);
}

static void an_l_shaped_block_from_every_side(void **state)
{
    static const tl_vec2 outline[] = {{0, 0}, {4, 0}, {4, 12}, {16, 12}, {16, 16}, {0, 16}};
    for (int i = 0; i < 8; i++) {
        scene s = scene_of_map("..../.1../..../....");
        tl_tile_def *kind = scene_add_kind(&s, TL_TILE_WALL);
        kind->points = outline;
        kind->point_count = COUNT_OF(outline);
        kind->rise = 20;
        scene_add_light(&s, 2, 6, 90);
        const float x = cosf(0.3f + 0.8f * (float)i), y = sinf(0.3f + 0.8f * (float)i);
        s.transform = (tl_transform){x, y, -y, x, 32 - 24 * (x - y), 40 - 24 * (x + y)};
        check_and_free(state, &s);
    }
}

static void a_base_that_sticks_out_of_a_cone(void **state)
{
    scene s = scene_of_floor(5, 5);
    tl_light_def *light = scene_add_light(&s, 30, 5, 90);
    light->direction = 90;
    light->cone = 40;
    scene_add_billboard(&s, 40, 35, 24, 10)->base = 24;
    check_and_free(state, &s);
}

static void a_wires_shadow_across_a_wide_base(void **state)
{
    scene s = scene_of_floor(5, 5);
    s.sun.intensity = s.sun.shadow = 1;
    s.sun.direction = 90;
    scene_add_occluder(&s, scene_box(&s, 41, 20, 43, 22))->height = 16;
    scene_add_billboard(&s, 40, 30, 20, 20)->base = 64;
    check_and_free(state, &s);
}

static void a_stretched_and_turned_cookie(void **state)
{
    scene s = featured_scene(60, WITH(COOKIES));
    check_and_free(state, &s);
}

#define TEST_ALONE(name, which) cmocka_unit_test(name),

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {cmocka_unit_test(heights_under_suns_and_lamps),
                                 cmocka_unit_test(combinations_that_geometry_draws),
                                 cmocka_unit_test(combinations_of_any),
                                 cmocka_unit_test(upright_things_under_suns_and_lamps),
                                 cmocka_unit_test(billboards_with_any),
                                 cmocka_unit_test(transforms_with_any_flat_feature),
                                 cmocka_unit_test(all_at_once),
                                 cmocka_unit_test(a_line_lamp_between_a_low_wall_and_a_high_one),
                                 cmocka_unit_test(an_l_shaped_block_from_every_side),
                                 cmocka_unit_test(a_base_that_sticks_out_of_a_cone),
                                 cmocka_unit_test(a_wires_shadow_across_a_wide_base),
                                 cmocka_unit_test(a_stretched_and_turned_cookie),
                                 FOR_EACH_FEATURE(TEST_ALONE)};
    return RUN_ON_RIG(tests);
}

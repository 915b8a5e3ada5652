/* Small scenes that show faults reported against other 2D lighting systems. */
#include "support/rig.h"

#include <math.h>

static void assert_dark_from_row(const SDL_Surface *picture, int first_row)
{
    for (int y = first_row; y < picture->h; y++)
        for (int x = 0; x < picture->w; x++)
            require(*picture_pixel(picture, x, y) == 0xff000000u, "(%d, %d) is not dark", x, y);
}

static void no_seam_between_tiles(void **state)
{
    scene s = scene_of_map("...../...../#####/...../.....");
    tl_light_def *light = scene_add_light(&s, 0, 8, 128);
    for (int i = -1; i <= 1; i++) {
        light->position.x = 32 + 0.5f * (float)i;
        SDL_Surface *picture = light_scene(*state, &s, NULL);
        assert_true(picture_red(picture, 32, 47) > 0);
        assert_dark_from_row(picture, 48);
        SDL_FreeSurface(picture);
    }
    scene_free(&s);
}

static void no_leak_across_a_diagonal(void **state)
{
    scene s = scene_of_map("...#/..#./.#../#...");
    scene_add_light(&s, 8, 8, 128);
    SDL_Surface *picture = light_scene(*state, &s, NULL);
    assert_true(picture_red(picture, 24, 24) > 0);
    for (int y = 0; y < s.height; y++)
        for (int x = 0; x < s.width; x++)
            if (x / 16 + y / 16 > 3)
                require(picture_red(picture, x, y) == 0, "(%d, %d) is not dark", x, y);
    SDL_FreeSurface(picture);
    scene_free(&s);
}

static void a_light_on_a_grid_line_does_not_depend_on_its_past(void **state)
{
    scene s = scene_of_map("....../..##../......");
    scene_add_light(&s, 8, 0, 160);
    SDL_Surface *pictures[2];
    for (int i = 0; i < 2; i++) {
        s.lights[0].position.y = i ? 17 : 15;
        stage st = stage_open(*state, &s, NULL);
        stage_check(&st);
        assert_ok(tl_light_set_position(st.world, s.ids[0], (tl_vec2){8, 16}));
        pictures[i] = stage_light(&st);
        stage_close(&st);
    }
    assert_true(picture_red(pictures[0], 72, 8) > 0);
    assert_int_equal(picture_red(pictures[0], 72, 24), 0);
    assert_same_and_free(pictures[0], pictures[1]);
    scene_free(&s);
}

static void a_light_deep_in_a_wall_lights_nothing(void **state)
{
    scene s = scene_of_map("...../.###./.###./.###./.....");
    scene_add_light(&s, 40, 40, 96);
    SDL_Surface *picture = light_scene(*state, &s, NULL);
    assert_dark_from_row(picture, 0);
    SDL_FreeSurface(picture);
    scene_free(&s);
}

static void a_light_off_screen_still_shines_in(void **state)
{
    scene s = scene_of_map("......../........");
    scene_add_light(&s, 40, 16, 64);
    SDL_Surface *whole = light_scene(*state, &s, NULL);
    s.camera.x = 64;
    s.width = 64;
    SDL_Surface *half = light_scene(*state, &s, NULL);
    assert_true(picture_red(half, 8, 16) > 0);
    assert_int_equal(picture_red(half, 8, 16), picture_red(whole, 72, 16));
    SDL_FreeSurface(whole);
    SDL_FreeSurface(half);
    check_scene(*state, &s);
    scene_free(&s);
}

static void a_dim_light_has_no_bands(void **state)
{
    scene s = scene_of_floor(32, 32);
    scene_add_light(&s, 256, 256, 256)->intensity = 0.1f;
    s.width = RIG_WIDTH;
    s.height = 128;
    for (int i = 0; i < 8; i++) {
        const div_t part = div(i, 2);
        s.camera = (tl_vec2){(float)(part.rem * s.width), (float)(part.quot * s.height)};
        SDL_Surface *picture = light_scene(*state, &s, NULL);
        for (int y = 1; y < s.height; y++) {
            for (int x = 1; x < s.width; x++) {
                const int value = picture_red(picture, x, y);
                assert_in_range(abs(value - picture_red(picture, x - 1, y)), 0, 1);
                assert_in_range(abs(value - picture_red(picture, x, y - 1)), 0, 1);
            }
        }
        const framing frame = rig_framing(*state, &s);
        assert_matches_and_free(&s, &frame, picture);
    }
    scene_free(&s);
}

static void dithered_blocks_keep_the_exact_mean(void **state)
{
    const rig *r = *state;
    scene s = scene_of_floor(32, 32);
    tl_light_def *light = scene_add_light(&s, 256, 256, 256);
    light->intensity = 0.1f;
    s.look.dither = true;
    s.width = RIG_WIDTH;
    s.height = RIG_HEIGHT;
    s.camera = (tl_vec2){0, 96};
    SDL_Surface *picture = light_scene(r, &s, NULL);
    double worst = 0;
    for (int block = 0; block < s.width * s.height / 64; block++) {
        double error = 0;
        for (int i = 0; i < 64; i++) {
            const int x = block % (s.width / 8) * 8 + i % 8, y = block / (s.width / 8) * 8 + i / 8;
            const double distance = hypot(x + 0.5 - 256, s.camera.y + y + 0.5 - 256);
            error += picture_red(picture, x, y) - 25.5 * reference_falloff(light, distance);
        }
        worst = fmax(worst, fabs(error) / 64);
    }
    /* Plain rounding comes within half a step, so dithering must do clearly better. */
    require(worst <= 0.25, "a block's mean is %.2f steps off", worst);
    SDL_FreeSurface(picture);
    scene_free(&s);
}

static void overlapping_sun_shadows_darken_once(void **state)
{
    scene s = scene_of_map("......../.#.#..../........");
    /* Walls are 16 high, so shadows are 64 long. */
    s.sun = (tl_sun){0, (float)(atan(0.25) * 180 / acos(-1)), {1, 1, 1}, 1, .shadow = 0.5f};
    SDL_Surface *picture = light_scene(*state, &s, NULL);
    assert_in_range(picture_red(picture, 40, 24), 127, 128);
    assert_int_equal(picture_red(picture, 72, 24), picture_red(picture, 40, 24));
    assert_int_equal(picture_red(picture, 8, 24), 255);
    SDL_FreeSurface(picture);
    scene_free(&s);
}

static void a_sprite_is_not_shaded_by_its_own_occluder(void **state)
{
    scene s = scene_of_floor(5, 3);
    scene_add_light(&s, 8, 24, 96);
    SDL_Surface *open = light_scene(*state, &s, NULL);
    scene_add_occluder(&s, scene_box(&s, 32, 16, 48, 32));
    SDL_Surface *picture = light_scene(*state, &s, NULL);
    assert_true(picture_red(picture, 40, 24) > 0);
    assert_in_range(abs(picture_red(picture, 40, 24) - picture_red(open, 40, 24)), 0, 1);
    assert_int_equal(picture_red(picture, 64, 24), 0);
    SDL_FreeSurface(open);
    SDL_FreeSurface(picture);
    scene_free(&s);
}

static void a_cleared_wall_stops_casting_at_once(void **state)
{
    scene s = scene_of_pillar();
    stage st = stage_open(*state, &s, NULL);
    SDL_Surface *before = stage_light(&st);
    assert_ok(tl_world_set_tile(st.world, 2, 1, *scene_tile(&s, 2, 1) = 0));
    SDL_Surface *after = stage_light(&st);
    assert_int_equal(picture_red(before, 64, 24), 0);
    assert_true(picture_red(after, 64, 24) > 0);
    assert_same_and_free(after, light_scene(*state, &s, NULL));
    SDL_FreeSurface(before);
    stage_close(&st);
    scene_free(&s);
}

static void an_empty_or_senseless_light_spoils_nothing(void **state)
{
    static const struct {
        float x, radius;
        bool is_valid;
    } cases[] = {
        {72, 0, true}, {72, 1e-30f, true}, {72, -1, false}, {72, NAN, false}, {NAN, 96, false}};
    scene s = scene_of_pillar();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        stage st = stage_open(*state, &s, NULL);
        SDL_Surface *alone = stage_light(&st);
        tl_light_def second = s.lights[0];
        second.position.x = cases[i].x;
        second.radius = cases[i].radius;
        assert_int_equal(tl_create_light(st.world, &second, NULL).value != 0, cases[i].is_valid);
        assert_same_and_free(alone, stage_light(&st));
        stage_close(&st);
    }
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(no_seam_between_tiles),
        cmocka_unit_test(no_leak_across_a_diagonal),
        cmocka_unit_test(a_light_on_a_grid_line_does_not_depend_on_its_past),
        cmocka_unit_test(a_light_deep_in_a_wall_lights_nothing),
        cmocka_unit_test(a_light_off_screen_still_shines_in),
        cmocka_unit_test(a_dim_light_has_no_bands),
        cmocka_unit_test(dithered_blocks_keep_the_exact_mean),
        cmocka_unit_test(overlapping_sun_shadows_darken_once),
        cmocka_unit_test(a_sprite_is_not_shaded_by_its_own_occluder),
        cmocka_unit_test(a_cleared_wall_stops_casting_at_once),
        cmocka_unit_test(an_empty_or_senseless_light_spoils_nothing),
    };
    return RUN_ON_RIG(tests);
}

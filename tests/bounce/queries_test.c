/* Queries include bounce light, and agree with the picture from any number of threads. */
#include "levels.h"

enum {
    THREADS = 6,
    QUESTIONS = 120
};

static void assert_near(tl_color got, const uint8_t *pixel)
{
    assert_float_equal(got.r * 255, pixel[0], 2.5);
    assert_float_equal(got.g * 255, pixel[1], 2.5);
    assert_float_equal(got.b * 255, pixel[2], 2.5);
}

/* The pixel's neighbours are much as it is, so no shadow's edge is near. */
static bool is_smooth(mask m, int x, int y)
{
    return pixel_gap(mask_at(m, x - 1, y - 1), mask_at(m, x + 1, y + 1)) < 5 &&
           pixel_gap(mask_at(m, x + 1, y - 1), mask_at(m, x - 1, y + 1)) < 5 &&
           pixel_gap(mask_at(m, x, y), mask_at(m, x + 1, y + 1)) < 3;
}

static void points_and_sprites_agree_with_the_mask(void **state)
{
    (void)state;
    dice d = {7};
    const level l = random_level(&d, 50, 30, 32, WITH_LAVA | WITH_BODIES | WITH_SKY);
    const mask m = fresh_mask(l.world, NULL, 1600, 960);
    tl_view *view = open_view(l.world, 1, NULL);
    free(draw_mask(view, 800, 960).bytes); /* So half of the sprites are out of its sight. */
    for (int i = 0; i < 600; i++) {
        const tl_vec2 floor = random_floor_point(&l, &d);
        const int x = (int)floor.x, y = (int)floor.y;
        const tl_vec2 at = {(float)x + 0.5f, (float)y + 0.5f};
        if (!is_smooth(m, x, y))
            continue;
        tl_color corners[4];
        assert_ok(
            tl_view_light_sprites(view, &(tl_upright_quad){.position = at}, 1, corners, NULL));
        assert_near(corners[2], mask_at(m, x, y));
        assert_near(tl_world_get_light(l.world, at), mask_at(m, x, y));
        if (!i)
            free(draw_mask(view, 800, 960).bytes);
    }
    free(m.bytes);
    tl_destroy_view(view);
    tl_destroy_world(l.world);
}

static void a_thief_beside_lava_is_seen(void **state)
{
    (void)state;
    const level l = open_level(30, 10, 32, NULL);
    fill_tiles(&l, (tl_rect){10, 4, 3, 3}, LAVA);
    tl_viewer guard = tl_default_viewer();
    guard.position = (tl_vec2){500, 170};
    guard.least_light = 0.2f;
    const tl_vec2 thief = {13.5f * 32, 5.5f * 32};
    tl_bounce bounce = tl_world_get_bounce(l.world);
    for (int is_on = 1; is_on >= 0; is_on--) {
        bounce.enabled = is_on;
        assert_ok(tl_world_set_bounce(l.world, &bounce, NULL));
        bool tile_is_seen;
        tl_box_light box;
        assert_ok(
            tl_world_get_visible_tiles(l.world, &guard, 1, (tl_rect){13, 5, 1, 1}, &tile_is_seen));
        assert_ok(tl_world_measure_light(l.world, &(tl_frect){424, 168, 16, 16}, 1, &box));
        assert_int_equal(tl_viewer_sees(l.world, &guard, thief), is_on);
        assert_int_equal(tile_is_seen, is_on);
        assert_int_equal(box.darkest.r > 0.2f, is_on);
        assert_int_equal(tl_world_get_light_at_height(l.world, thief, 20).r > 0.2f, is_on);
        assert_false(tl_viewer_sees(l.world, &guard, (tl_vec2){800, 170}));
    }
    tl_destroy_world(l.world);
}

typedef struct asker {
    const tl_world *world;
    const tl_vec2 *points;
    int start;
    tl_color answers[QUESTIONS];
} asker;

static int SDLCALL ask(void *data)
{
    asker *a = data;
    for (int i = 0; i < QUESTIONS; i++) {
        const int question = (a->start + i) % QUESTIONS;
        a->answers[question] = tl_world_get_light(a->world, a->points[question]);
    }
    return 0;
}

/* The map has more blocks than a world keeps, and the lone asker has a world of its own. */
static void many_threads_answer_as_one(void **state)
{
    (void)state;
    dice d = {3}, same = d;
    const level shared = random_level(&d, 120, 100, 32, WITH_LAVA | WITH_BODIES);
    const level own = random_level(&same, 120, 100, 32, WITH_LAVA | WITH_BODIES);
    tl_vec2 points[QUESTIONS];
    for (int i = 0; i < QUESTIONS; i++)
        points[i] = random_floor_point(&shared, &d);
    static asker askers[THREADS], alone;
    for (int round = 0; round < 2; round++) {
        SDL_Thread *threads[THREADS];
        for (int i = 0; i < THREADS; i++) {
            askers[i] = (asker){shared.world, points, .start = i / 2 * 5};
            threads[i] = SDL_CreateThread(ask, "asker", &askers[i]);
        }
        alone = (asker){own.world, points, .start = 60};
        ask(&alone);
        for (int i = 0; i < THREADS; i++) {
            SDL_WaitThread(threads[i], NULL);
            assert_memory_equal(askers[i].answers, alone.answers, sizeof alone.answers);
        }
        add_lamp(&shared, points[0], 900, (tl_color){1, 1, 1});
        add_lamp(&own, points[0], 900, (tl_color){1, 1, 1});
    }
    tl_destroy_world(shared.world);
    tl_destroy_world(own.world);
}

static void an_answer_follows_each_edit(void **state)
{
    (void)state;
    level l = open_level(12, 3, 32, NULL);
    fill_tiles(&l, (tl_rect){0, 0, 3, 3}, LAVA);
    const tl_vec2 point = {150, 50};
    const float open = tl_world_get_light(l.world, point).r;
    assert_true(open > 0.2f);
    const tl_occluder_def door = door_between(&l, (tl_vec2){120, 0}, (tl_vec2){120, 96}, 2);
    add_occluder(&l, &door);
    assert_true(tl_world_get_light(l.world, point).r == 0);
    assert_ok(tl_destroy_occluder(l.world, l.occluders[0]));
    assert_true(tl_world_get_light(l.world, point).r == open);
    tl_destroy_world(l.world);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_and_sprites_agree_with_the_mask),
        cmocka_unit_test(a_thief_beside_lava_is_seen),
        cmocka_unit_test(many_threads_answer_as_one),
        cmocka_unit_test(an_answer_follows_each_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

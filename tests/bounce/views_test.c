/* Bounce light does not depend on the camera, the threads or earlier frames, and is found once. */
#include "levels.h"

#define ALL_FEATURES (WITH_LAVA | WITH_BODIES | WITH_GLASS)

static void remove_lamps(level *l)
{
    /* A map swapped into a new world leaves its lights behind. */
    const level bare = open_level(1, 1, l->tile, NULL);
    assert_ok(tl_world_swap_map(l->world, bare.world));
    tl_destroy_world(l->world);
    l->world = bare.world;
}

static void a_part_alone_is_as_in_the_whole(void **state)
{
    (void)state;
    int worst = 0;
    for (unsigned seed = 1; seed <= 8; seed++) {
        dice d = {seed};
        const level l = random_level(&d, 70, 60, 24, seed % 2 ? WITH_LAVA : 0);
        /* The worst case: open, dark floor, with a sea of light some way off. */
        if (seed == 4)
            fill_tiles(&l, (tl_rect){0, 0, 70, 60}, FLOOR);
        if (seed > 4) {
            fill_tiles(&l, (tl_rect){0, 0, 70, 60}, LAVA);
            fill_tiles(&l, (tl_rect){12, 12, 46, 36}, FLOOR);
            tl_tile_def lava = tl_world_get_tile_def(l.world, LAVA);
            lava.emission.r = (float)seed - 4;
            assert_ok(tl_world_define_tile(l.world, LAVA, &lava, NULL));
        }
        for (int i = 0; seed == 4 && i < 70; i++) /* The same, with a ring of bright lamps. */
            add_lamp(&l, (tl_vec2){840 + 640 * cosf((float)i), 720 + 640 * sinf((float)i)}, 150,
                     (tl_color){2, 2, 2});
        const mask whole = fresh_mask(l.world, NULL, 70 * 24, 60 * 24);
        for (int part = 0; part < 12; part++) {
            const int left = random_int(&d, 0, whole.width - 90);
            const int top = random_int(&d, 0, whole.height - 70);
            const mask alone =
                fresh_mask(l.world, &(tl_transform){1, 0, 0, 1, -left, -top}, 90, 70);
            for (int i = 0; i < 90 * 70; i++) {
                const int gap = pixel_gap(mask_at(alone, i % 90, i / 90),
                                          mask_at(whole, left + i % 90, top + i / 90));
                worst = SDL_max(worst, gap);
            }
            free(alone.bytes);
        }
        free(whole.bytes);
        tl_destroy_world(l.world);
    }
    print_message("a part differs by at most %d\n", worst);
    assert_in_range(worst, 0, 2);
}

/* With lava alone, so that there are no shadows' edges to fall differently. */
static void any_transform_shows_the_same(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 12; seed++) {
        dice d = {seed};
        level l = random_level(&d, 21, 17, 32, WITH_LAVA | WITH_BODIES);
        remove_lamps(&l);
        const double turn = seed % 3 ? random_float(&d, 0, 6.3f) : 0;
        const double zoom = random_float(&d, 0.3f, 3), squash = seed % 2 ? 0.5 : -1;
        tl_transform t = {zoom * cos(turn),
                          squash * zoom * sin(turn),
                          -zoom * sin(turn),
                          squash * zoom * cos(turn),
                          0,
                          0};
        t.x = 300 - 336 * t.a - 272 * t.c;
        t.y = 100 - 336 * t.b - 272 * t.d;
        const mask m = fresh_mask(l.world, &t, 600, 200);
        int wrong = 0;
        for (int i = 0; i < 1000; i++) {
            const int x = random_int(&d, 0, 599), y = random_int(&d, 0, 199);
            const double across = x + 0.5 - t.x, down = y + 0.5 - t.y, area = t.a * t.d - t.b * t.c;
            const tl_color light =
                tl_world_get_light(l.world, (tl_vec2){(float)((t.d * across - t.c * down) / area),
                                                      (float)((t.a * down - t.b * across) / area)});
            wrong += fabsf(light.r * 255 - (float)mask_at(m, x, y)[0]) > 2;
        }
        /* A few pixels are on the very edge of a wall or of the lava. */
        require(wrong <= 25, "seed %u: %d pixels differ", seed, wrong);
        free(m.bytes);
        tl_destroy_world(l.world);
    }
}

static void any_thread_count_gives_the_same(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 6; seed++) {
        dice d = {seed};
        const level l = random_level(&d, 40, 30, 16, ALL_FEATURES | WITH_ALL_LAMPS | WITH_SUN);
        tl_view *view = open_view(l.world, 1 + (int)seed, NULL);
        assert_int_equal(mask_gap(draw_mask(view, 600, 400), fresh_mask(l.world, NULL, 600, 400)),
                         0);
        tl_destroy_view(view);
        tl_destroy_world(l.world);
    }
}

static void edit(level *l, dice *d, tl_light_id lamp, tl_transform *camera)
{
    const tl_vec2 at = random_floor_point(l, d);
    tl_bounce bounce = tl_world_get_bounce(l->world);
    switch (random_int(d, 0, 6)) {
    case 0:
        assert_ok(tl_light_set_position(l->world, lamp, at));
        break;
    case 1:
        assert_ok(tl_occluder_move(l->world, l->occluders[3], at, 0));
        break;
    case 2:
        fill_tiles(l, (tl_rect){(int)(at.x / l->tile), (int)(at.y / l->tile), 3, 1},
                   (uint8_t)random_int(d, WALL, GLASS_WALL));
        break;
    case 3:
        bounce.bounces = random_int(d, 1, 3);
        bounce.enabled = random_int(d, 0, 3);
        assert_ok(tl_world_set_bounce(l->world, &bounce, NULL));
        break;
    case 4:
        assert_ok(tl_world_set_sun(l->world,
                                   &(tl_sun){at.x, 20, {1, 1, 1}, at.y > 300, .shadow = 1}, NULL));
        break;
    default:
        camera->x = -at.x / 8;
    }
}

static void earlier_frames_leave_no_trace(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 4; seed++) {
        dice d = {seed};
        level l = random_level(&d, 80, 40, 16, ALL_FEATURES);
        const tl_light_id lamp = add_lamp(&l, (tl_vec2){99, 99}, 500, (tl_color){1, 1, 1});
        tl_transform camera = {1, 0, 0, 1, 0, -100};
        tl_view *view = open_view(l.world, 2, NULL);
        for (int frame = 0; frame < 60; frame++) {
            edit(&l, &d, lamp, &camera);
            assert_ok(tl_view_set_transform(view, &camera, NULL));
            require(!mask_gap(draw_mask(view, 200, 120), fresh_mask(l.world, &camera, 200, 120)),
                    "seed %u, frame %d differs from a fresh one", seed, frame);
        }
        tl_destroy_view(view);
        tl_destroy_world(l.world);
    }
}

static bool bounces_anew(tl_view *view)
{
    free(draw_mask(view, 200, 120).bytes);
    return tl_view_get_stats(view).bounced;
}

static void only_what_matters_has_it_found_again(void **state)
{
    (void)state;
    const level l = open_level(300, 20, 32, NULL);
    const tl_light_id near = add_lamp(&l, (tl_vec2){400, 99}, 150, (tl_color){1, 1, 1});
    const tl_light_id far = add_lamp(&l, (tl_vec2){5000, 99}, 150, (tl_color){1, 1, 1});
    tl_view *view = open_view(l.world, 1, NULL);
    assert_true(bounces_anew(view));
    assert_false(bounces_anew(view));

    const tl_shadow_def shadow = tl_default_shadow_def();
    assert_int_not_equal(tl_create_shadow(l.world, &shadow, NULL).value, 0);
    assert_ok(tl_light_set_radius(l.world, far, 200));
    assert_ok(tl_world_set_tile(l.world, 200, 3, WALL));
    assert_ok(tl_world_set_ambient(l.world, (tl_color){0.1f, 0.1f, 0.1f}));
    assert_ok(tl_view_set_camera(view, (tl_vec2){5, 3}, 1));
    assert_ok(tl_view_set_pass(view, TL_PASS_LIGHT));
    assert_false(bounces_anew(view));

    assert_ok(tl_light_set_radius(l.world, near, 160));
    assert_true(bounces_anew(view));
    assert_ok(tl_world_set_tile(l.world, 10, 3, WALL));
    assert_true(bounces_anew(view));
    tl_destroy_view(view);
    tl_destroy_world(l.world);
}

static void the_two_passes_come_to_the_whole(void **state)
{
    (void)state;
    dice d = {1};
    const level l = random_level(&d, 21, 17, 16, WITH_SUN | WITH_SKY);
    tl_view *view = open_view(l.world, 1, NULL);
    assert_ok(tl_view_set_pass(view, TL_PASS_GROUND));
    const mask both = draw_mask(view, 336, 272);
    assert_ok(tl_view_set_pass(view, TL_PASS_LIGHT));
    assert_true(tl_view_light_pixels(view, both.bytes, 336, 272, 4 * 336, TL_PIXELS_RGBA, NULL));
    assert_false(tl_view_get_stats(view).bounced);
    assert_in_range(mask_gap(both, fresh_mask(l.world, NULL, 336, 272)), 0, 2);
    tl_destroy_view(view);
    tl_destroy_world(l.world);
}

/* The most that a pixel changes from frame to frame, among those that no lamp reaches in either. */
static int worst_flicker(const level *l, tl_light_id lamp, tl_vec2 start, bool moves_occluder)
{
    tl_view *view = open_view(l->world, 1, NULL);
    const int width = l->columns * (int)l->tile, height = l->rows * (int)l->tile;
    tl_bounce bounce = tl_world_get_bounce(l->world);
    mask last[2] = {{0}, {0}}, now[2];
    int worst = 0;
    for (int frame = 0; frame < 48; frame++) {
        const tl_vec2 at = {start.x + (float)frame / 8, start.y + (float)frame / 11};
        assert_ok(moves_occluder ? tl_occluder_move(l->world, l->occluders[0], at, 0)
                                 : tl_light_set_position(l->world, lamp, at));
        for (int is_on = 0; is_on < 2; is_on++) {
            bounce.enabled = is_on;
            assert_ok(tl_world_set_bounce(l->world, &bounce, NULL));
            now[is_on] = draw_mask(view, width, height);
        }
        for (int i = 0; frame && i < width * height; i++)
            if (!mask_at(now[0], i, 0)[1] && !mask_at(last[0], i, 0)[1])
                worst = SDL_max(worst, abs(mask_at(now[1], i, 0)[1] - mask_at(last[1], i, 0)[1]));
        for (int i = 0; i < 2; i++) {
            free(last[i].bytes);
            last[i] = now[i];
        }
    }
    free(last[0].bytes);
    free(last[1].bytes);
    tl_destroy_view(view);
    return worst;
}

static void slow_lamps_and_actors_do_not_flicker(void **state)
{
    (void)state;
    int worst[2] = {0, 0};
    for (unsigned seed = 1; seed <= 8; seed++) {
        dice d = {seed};
        level l = random_level(&d, 21, 9, 32, 0);
        remove_lamps(&l);
        fill_tiles(&l, (tl_rect){3, 2, 5, 5}, FLOOR);
        const tl_vec2 start = {random_float(&d, 170, 190), random_float(&d, 130, 150)};
        const tl_light_id lamp = add_lamp(&l, start, 400, (tl_color){1, 1, 1});
        const int by_lamp = worst_flicker(&l, lamp, start, false);
        tl_occluder_def actor = tl_default_occluder_def(l.world);
        actor.shape.radius = random_float(&d, 5, 14);
        add_occluder(&l, &actor);
        const int by_actor = worst_flicker(&l, lamp, (tl_vec2){start.x - 50, start.y - 30}, true);
        worst[0] = SDL_max(worst[0], by_lamp);
        worst[1] = SDL_max(worst[1], by_actor);
        tl_destroy_world(l.world);
    }
    print_message("a step changes a shadow by at most %d for a lamp, and %d for an actor\n",
                  worst[0], worst[1]);
    assert_in_range(worst[0], 0, 2);
    assert_in_range(worst[1], 0, 2);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_part_alone_is_as_in_the_whole),
        cmocka_unit_test(any_transform_shows_the_same),
        cmocka_unit_test(any_thread_count_gives_the_same),
        cmocka_unit_test(earlier_frames_leave_no_trace),
        cmocka_unit_test(only_what_matters_has_it_found_again),
        cmocka_unit_test(the_two_passes_come_to_the_whole),
        cmocka_unit_test(slow_lamps_and_actors_do_not_flicker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Animation, against values worked out by hand. */
#include "load/pack.h"

#include <math.h>

static tl_light_def light_when(tl_scene *scene, double seconds)
{
    assert_ok(tl_scene_set_time(scene, seconds));
    return light_at(scene, 0);
}

static void assert_near(tl_vec2 value, float x, float y)
{
    assert_float_equal(value.x, x, 1e-3);
    assert_float_equal(value.y, y, 1e-3);
}

static void each_animation_follows_its_formula(void **state)
{
    (void)state;
    enum {
        X,
        Y,
        RADIUS,
        INTENSITY,
        DIRECTION,
        GREEN
    };
    static const struct {
        const char *keys;
        double time;
        int field;
        float expected;
    } cases[] = {
        {"path = 0 0, 30 0, 30 40\nspeed = 10", 5, Y, 20},
        {"path = 0 0, 30 0, 30 40\nspeed = 10", 9.5, X, 15},
        {"path = 0 0, 30 0, 30 40\nspeed = 10", -2.5, Y, 20},
        {"path = 7 7, 7 7", 3, X, 7},
        {"orbit = 20 5\norbit_period = 8", 2, Y, 205},
        {"orbit = 20 5\norbit_period = -8", 2, Y, 195},
        {"orbit = 20\noffset = 3 0", 2, X, 83},
        {"spin = 45\ndirection = 10", 9, DIRECTION, 55},
        {"sweep = 40\nsweep_period = 12\ndirection = 90", 1, DIRECTION, 110},
        {"pulse = 0.5\npulse_period = 6\nintensity = 2", 1, INTENSITY, 1.75f},
        {"blink = 2\nblink_duty = 0.25", 4.4, INTENSITY, 1},
        {"blink = 2\nblink_duty = 0.25", 4.5, INTENSITY, 0},
        {"blink = 2\nphase = 1", 0, INTENSITY, 0},
        {"radius = 100\nradius@4 = 200", 1, RADIUS, 125},
        {"radius = 100\nradius@4 = 200", 7, RADIUS, 175},
        {"radius = 100\nradius@4 = 200\nloop = bounce", 7, RADIUS, 125},
        {"radius = 100\nradius@4 = 200\nloop = once", 7, RADIUS, 200},
        {"radius = 100\nradius@4 = 200\nloop = once", -7, RADIUS, 100},
        {"radius@4 = 200\nradius@0 = 100\nease = in", 1, RADIUS, 106.25f},
        {"radius@4 out = 200\nradius@0 = 100\nease = in", 1, RADIUS, 143.75f},
        {"radius@0 = 100\nradius @ 4 Smooth = 200", 1, RADIUS, 115.625f},
        {"radius@0 = 100\nradius@2 step = 200\nradius@4 = 0", 1.9, RADIUS, 100},
        {"radius@0 = 100\nradius@2 step = 200\nradius@4 = 0", 2, RADIUS, 200},
        {"color = red\ncolor@2 = lime", 0.5, GREEN, 0.25f},
        {"position@2 = 5 5 tiles", 1, X, 130},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tl_scene *scene =
            load_sections(format_text("[light]\nposition = 100 200\n%s", cases[i].keys));
        light_when(scene, 123.4); /* The way there must not matter. */
        const tl_light_def light = light_when(scene, cases[i].time);
        const float found =
            (float[]){light.position.x, light.position.y, light.radius,
                      light.intensity,  light.direction,  light.color.g}[cases[i].field];
        require(fabsf(found - cases[i].expected) < 1e-3f, "%s\nat %g gives %g, not %g",
                cases[i].keys, cases[i].time, found, cases[i].expected);
        tl_destroy_scene(scene);
    }
}

static void flicker_fills_its_range_and_can_be_replayed(void **state)
{
    (void)state;
    static const char text[] = "[light a]\nat = 0 0, 9 9\nflicker = 0.3";
    tl_scene *played = load_sections(text), *sought = load_sections(text);
    float least = 1, most = 0, last = light_when(played, 0).intensity;
    int alike = 0;
    for (int frame = 1; frame <= 6000; frame++) {
        const float now = light_when(played, frame / 100.0).intensity;
        /* A tenth of a step, of at most 0.3, on a curve whose slope is at most 1.5. */
        assert_float_equal(now, last, 0.0451);
        least = fminf(least, now);
        most = fmaxf(most, last = now);
        alike += now == light_at(played, 1).intensity;
    }
    assert_true(least >= 0.7f && least < 0.71f && most > 0.99f && most <= 1 && alike < 3);
    assert_true(light_when(sought, 60).intensity == last);
    tl_destroy_scene(played);
    tl_destroy_scene(sought);
}

static void the_hosts_edits_are_played_on(void **state)
{
    (void)state;
    tl_scene *scene = load_sections("[light]\npath = 0 0, 100 0\nspeed = 10\npulse = 0.5\n"
                                    "[light gone]\nposition = 0 0\nspin = 9");
    tl_world *world = tl_scene_get_world(scene);
    const tl_light_id id = tl_scene_get_light(scene, 0);
    light_when(scene, 1);
    assert_ok(tl_light_set_position(world, id, (tl_vec2){15, 7}));
    assert_ok(tl_light_set_radius(world, id, 33));
    assert_ok(tl_destroy_light(world, tl_scene_find_light(scene, "gone")));
    const tl_light_def light = light_when(scene, 2);
    assert_near(light.position, 25, 7);
    assert_near((tl_vec2){light.radius, light.intensity}, 33, 1);
    assert_ok(tl_light_set_intensity(world, id, 4));
    assert_float_equal(light_when(scene, 3).intensity, 2, 1e-6);
    tl_destroy_scene(scene);
}

static void anchors_move_their_followers_at_once(void **state)
{
    (void)state;
    tl_scene *scene = load_sections("[light]\nposition = 5 5\nfollow = Hero\noffset = 0 -8\n"
                                    "[shadow feet]\nfollow = hero");
    assert_vec2(light_at(scene, 0).position, 5, -3);
    assert_ok(tl_scene_set_anchor(scene, "HERO", (tl_vec2){40, 50}));
    assert_ok(tl_scene_set_anchor(scene, "nobody", (tl_vec2){1, 1}));
    assert_int_equal(tl_scene_set_anchor(scene, "hero", (tl_vec2){NAN, 1}), TL_BAD_POSITION);
    assert_int_equal(tl_scene_set_time(scene, NAN), TL_BAD_OPTION);
    assert_vec2(light_at(scene, 0).position, 40, 42);
    tl_shadow_def shadow;
    assert_ok(
        tl_shadow_get_def(tl_scene_get_world(scene), tl_scene_find_shadow(scene, "feet"), &shadow));
    assert_vec2(shadow.position, 40, 50);
    tl_destroy_scene(scene);
}

static void groups_fade_from_where_they_are(void **state)
{
    (void)state;
    tl_scene *scene = load_sections("[light]\nposition = 0 0\nintensity = 2\ngroup = street\n"
                                    "[group Street]\nlevel = 0\nlevel@10 = 1");
    assert_float_equal(light_when(scene, 5).intensity, 1, 1e-6);
    assert_ok(tl_scene_fade_group(scene, "street", 0, 2));
    assert_float_equal(light_when(scene, 6).intensity, 0.5, 1e-6);
    assert_float_equal(light_when(scene, 9).intensity, 0, 0);
    assert_ok(tl_scene_fade_group(scene, "street", 1, 0));
    assert_float_equal(light_at(scene, 0).intensity, 2, 0);
    assert_int_equal(tl_scene_fade_group(scene, "road", 1, 0), TL_BAD_OPTION);
    assert_int_equal(tl_scene_fade_group(scene, "street", 2, 0), TL_BAD_FRACTION);
    tl_destroy_scene(scene);
}

static void the_sky_follows_the_hour_and_leaves_the_rest(void **state)
{
    (void)state;
    tl_scene *scene = load_sections("[sun]\nhour@0 = 6\nhour@12 = 18\nshadow = 0.9");
    tl_world *world = tl_scene_get_world(scene);
    assert_ok(tl_scene_set_time(scene, 3));
    const tl_daylight morning = tl_daylight_at(9);
    tl_sun sun = tl_world_get_sun(world);
    assert_vec2((tl_vec2){sun.elevation, sun.shadow}, morning.sun.elevation, 0.9f);
    assert_float_equal(tl_world_get_def(world).ambient.b, morning.ambient.b, 0);
    tl_destroy_scene(scene);

    scene = load_sections("overbright@2 = 1\n[sun]\ndirection@2 = 145");
    world = tl_scene_get_world(scene);
    sun.elevation = 12;
    assert_ok(tl_world_set_sun(world, &sun, NULL));
    assert_ok(tl_world_set_ambient(world, (tl_color){1, 0, 0}));
    assert_ok(tl_scene_set_time(scene, 1));
    sun = tl_world_get_sun(world);
    assert_vec2((tl_vec2){sun.elevation, sun.direction}, 12, 95);
    assert_color(tl_world_get_def(world).ambient, 0xff0000);
    assert_float_equal(tl_world_get_look(world).overbright, 0.5, 0);
    tl_destroy_scene(scene);
}

static void shapes_turn_about_their_middle(void **state)
{
    (void)state;
    tl_scene *scene = load_sections("[occluder door]\npoints = 10 20, 50 20, 50 30\nspin = 30\n"
                                    "height@0 = 0\nheight@4 = 40\n"
                                    "[volume]\nposition = 1 2\nradius@0 = 5\nradius@4 = 9");
    for (int second = 1; second < 4; second++) {
        assert_ok(tl_scene_set_time(scene, second));
        tl_occluder_def door;
        tl_volume_def ball;
        assert_ok(tl_occluder_get_def(tl_scene_get_world(scene),
                                      tl_scene_find_occluder(scene, "door"), &door));
        assert_ok(
            tl_volume_get_def(tl_scene_get_world(scene), tl_scene_get_volume(scene, 0), &ball));
        assert_vec2(door.shape.position, 30, 25);
        assert_vec2(door.shape.points[0], -20, -5);
        assert_near((tl_vec2){door.shape.rotation, door.height}, 30 * (float)second,
                    10 * (float)second);
        assert_float_equal(ball.shape.radius, 5 + (float)second, 1e-5);
    }
    assert_int_equal(tl_scene_get_occluder(scene, 1).value, 0);
    tl_destroy_scene(scene);
}

static void what_stands_still_is_not_drawn_again(void **state)
{
    (void)state;
    tl_scene *scene =
        load_sections("[sun]\nhour = 9\n[light]\nposition = 40 9\nblink = 10\ngroup = g");
    const tl_view_def def = tl_default_view_def();
    tl_view *view = tl_create_view(tl_scene_get_world(scene), &def, NULL);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int second = 0; second < 7; second++) {
        assert_ok(tl_scene_set_time(scene, second));
        assert_true(tl_view_light_surface(view, picture, NULL));
        if (second > 1)
            assert_int_equal(tl_view_get_stats(view).lights_cast, 0);
    }
    SDL_FreeSurface(picture);
    tl_destroy_view(view);
    tl_destroy_scene(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_animation_follows_its_formula),
        cmocka_unit_test(flicker_fills_its_range_and_can_be_replayed),
        cmocka_unit_test(the_hosts_edits_are_played_on),
        cmocka_unit_test(anchors_move_their_followers_at_once),
        cmocka_unit_test(groups_fade_from_where_they_are),
        cmocka_unit_test(the_sky_follows_the_hour_and_leaves_the_rest),
        cmocka_unit_test(shapes_turn_about_their_middle),
        cmocka_unit_test(what_stands_still_is_not_drawn_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The calls that ask about the sun and heights must agree with the reference and the picture. */
#include "support/featured_scenes.h"
#include "support/rig.h"
#include "support/sky.h"

#include <math.h>

static tl_vec2 vec2_of(point at)
{
    return (tl_vec2){(float)at.x, (float)at.y};
}

/* Shade is 102 and sunlight 204, with nothing else to see. */
static scene sunny_scene(unsigned seed)
{
    const unsigned sometimes = WITH(ROOFS) | WITH(OCCLUDERS) | WITH(SHAPED_TILES) | WITH(GLASS);
    scene s = featured_scene(seed, WITH(HEIGHTS) | WITH(SUN) | some_features(seed, sometimes, 2));
    s.light_count = 0;
    /* The rules do not say whether a ray that runs exactly along an outline is stopped. */
    s.camera.x += 0.137f / s.zoom;
    s.camera.y += 0.059f / s.zoom;
    s.world.ambient = (tl_color){0, 0, 0};
    s.sun = (tl_sun){s.sun.direction, s.sun.elevation, {1, 1, 1}, 0.8f, .shadow = 0.5f};
    return s;
}

static bool reference_allows(const terrain *land, point at, double reach, bool shaded,
                             double height)
{
    bool shade_fits = false, height_fits = false;
    for (int i = -1; i < PROBE_COUNT && !(shade_fits && height_fits); i++) {
        const point near = i < 0 ? at : terrain_probe(land, at, reach, i);
        shade_fits |= sky_is_shaded(land, near) == shaded;
        height_fits |= terrain_height(land, near) == height;
    }
    return shade_fits && height_fits;
}

static bool picture_allows(const stage *st, const terrain *land, point at, int red)
{
    /* The finer probes find the sliver that a sun all but along a wall throws. */
    for (int i = -1; i < PROBE_COUNT + 64; i++) {
        const double pixel = 1 / st->scene->zoom;
        const point near = i < 0             ? at
                           : i < PROBE_COUNT ? terrain_probe(land, at, pixel, i)
                                             : point_along(at, (point){pixel, pixel},
                                                           (i - PROBE_COUNT - 32) / 2048.0);
        const int sunlight = tl_world_is_shaded(st->world, vec2_of(near)) ? 102 : 204;
        if (abs(red - (st->scene->sun.elevation > 0 ? sunlight : 0)) <= 2)
            return true;
    }
    return false;
}

static void check_row(const stage *st, const terrain *land, const SDL_Surface *picture, int y)
{
    const scene *s = st->scene;
    const framing frame = plain_framing(s);
    tl_vec2 points[RIG_WIDTH];
    bool shaded[RIG_WIDTH];
    for (int x = 0; x < s->width; x++)
        points[x] = vec2_of(point_shown(s, &frame, x, y));
    assert_ok(tl_world_test_shade(st->world, points, s->width, shaded));
    for (int x = 0; x < s->width; x++) {
        const point at = point_of(points[x]);
        const double height = tl_world_get_surface_height(st->world, points[x]);
        /* A call has no pixels, so it is allowed only the rounding of a float. */
        const bool is_right = shaded[x] == tl_world_is_shaded(st->world, points[x]) &&
                              reference_allows(land, at, 1e-3, shaded[x], height) &&
                              picture_allows(st, land, at, picture_red(picture, x, y));
        if (!is_right)
            scene_print(s);
        require(is_right, "(%.9g, %.9g): shaded %d, height %g, drawn %d; the reference has %d, %g",
                at.x, at.y, shaded[x], height, picture_red(picture, x, y), sky_is_shaded(land, at),
                terrain_height(land, at));
    }
}

static void shade_and_height_agree_with_the_picture(void **state)
{
    const seeds range = rig_seeds(*state, 120);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = sunny_scene(seed);
        stage st = stage_open(*state, &s, NULL);
        terrain land = terrain_of(&s);
        SDL_Surface *picture = stage_light(&st);
        for (int y = 0; y < s.height; y++)
            check_row(&st, &land, picture, y);
        SDL_FreeSurface(picture);
        terrain_free(&land);
        stage_close(&st);
        scene_free(&s);
    }
}

static void check_face(const rig *r, unsigned seed, tl_face face, bool indoors)
{
    scene s = scene_of_map("222/212/222");
    scene random = featured_scene(seed, WITH(SUN));
    s.sun = random.sun;
    s.world.ambient = random.world.ambient;
    scene_free(&random);
    scene_add_kind(&s, TL_TILE_WALL)->face = face;
    scene_add_kind(&s, TL_TILE_FLOOR)->roof = indoors ? 40 : 0;
    stage st = stage_open(r, &s, NULL);
    SDL_Surface *picture = stage_light(&st);
    const tl_color light = tl_world_get_face_light(st.world, (float)face_direction(face), indoors);
    const float channels[] = {light.r, light.g, light.b};
    for (int c = 0; c < 3; c++)
        assert_float_equal(channel_of(*picture_pixel(picture, 24, 24), c),
                           255 * fminf(channels[c], 1), 2);

    const float slant = 37.5f * (float)seed;
    const double sunlight = s.sun.intensity * sky_share_on_face(&s.sun, slant, indoors);
    assert_float_equal(fminf(tl_world_get_face_light(st.world, slant, indoors).g, 1),
                       fmin(s.world.ambient.g + s.sun.color.g * sunlight, 1), 1e-4);
    SDL_FreeSurface(picture);
    stage_close(&st);
    scene_free(&s);
}

static void face_light_agrees_with_the_picture(void **state)
{
    const seeds range = rig_seeds(*state, 96);
    for (unsigned seed = range.first; seed <= range.last; seed++)
        check_face(*state, seed, (tl_face)(TL_FACE_EAST + seed % 4), seed / 4 % 2);
}

static double brightness_at(float hour)
{
    const tl_daylight sky = tl_daylight_at(hour);
    return sky.ambient.g + (sky.sun.elevation > 0 ? sky.sun.color.g * sky.sun.intensity : 0);
}

static void daylight_follows_the_day(void **state)
{
    (void)state;
    scene s = scene_of_pillar();
    tl_world *world = scene_build_world(&s);
    for (int minute = 0; minute < 24 * 60; minute++) {
        const float hour = ((float)minute + 0.5f) / 60;
        const tl_daylight sky = tl_daylight_at(hour);
        assert_ok(tl_world_set_sun(world, &sky.sun, NULL));
        assert_ok(tl_world_set_ambient(world, sky.ambient));
        const bool is_day = hour > 6 && hour < 18;
        assert_int_equal(sky.sun.elevation > 0, is_day);
        assert_int_equal(tl_world_is_shaded(world, (tl_vec2){500, 500}), !is_day);
        if (is_day) {
            /* It rises on the right, so morning shadows fall to the left. */
            assert_int_equal(heading(sky.sun.direction).x < 0, hour < 12);
            assert_true(sky.sun.elevation <= tl_daylight_at(12).sun.elevation);
        }
        /* No jumps, at dawn and midnight either. */
        assert_float_equal(brightness_at(hour), brightness_at(hour + 1.0f / 60), 0.02);
        assert_float_equal(brightness_at(hour), brightness_at(hour - 48), 1e-3);
        assert_float_equal(sky.sun.elevation, tl_daylight_at(hour + 24).sun.elevation, 1e-2);
    }
    assert_true(brightness_at(12) > 2 * brightness_at(0));
    const tl_color dawn = tl_daylight_at(6.25f).sun.color, noon = tl_daylight_at(12).sun.color;
    assert_true(dawn.b / dawn.r < noon.b / noon.r);

    static const float wild_hours[] = {NAN, INFINITY, -INFINITY, 3e38f, -1e-30f};
    for (int i = 0; i < COUNT_OF(wild_hours); i++) {
        const tl_daylight sky = tl_daylight_at(wild_hours[i]);
        assert_ok(tl_world_set_sun(world, &sky.sun, NULL));
        assert_ok(tl_world_set_ambient(world, sky.ambient));
    }
    tl_destroy_world(world);
    scene_free(&s);
}

static void a_grazing_sun_casts_a_bounded_shadow(void **state)
{
    (void)state;
    scene s = scene_of_map("#");
    s.sun = (tl_sun){0, 1e-6f, {1, 1, 1}, 1, .shadow = 0.5f};
    tl_world *world = scene_build_world(&s);
    const float end = 16 + 16 * TL_MAX_SHADOW_STRETCH;
    assert_true(tl_world_is_shaded(world, (tl_vec2){end - 1, 8}));
    assert_false(tl_world_is_shaded(world, (tl_vec2){end + 1, 8}));
    tl_destroy_world(world);
    scene_free(&s);
}

static void a_jumpers_shadow_spills_down_but_never_up(void **state)
{
    scene s = scene_of_map(".12");
    s.world.ambient = (tl_color){0.8f, 0.8f, 0.8f};
    scene_add_kind(&s, TL_TILE_FLOOR)->height = 16;
    scene_add_kind(&s, TL_TILE_FLOOR)->height = 48;
    scene_add_shadow(&s, 24, 8, 30)->radius.x = 20;
    scene_add_shadow(&s, 20, 8, 30)->radius = (tl_vec2){3, 3};
    tl_shadow_def *later = scene_add_shadow(&s, 28, 8, 30);
    later->radius = (tl_vec2){3, 3};
    later->stage = 1;
    static const struct {
        int x, red;
    } expected[] = {{1, 204}, {10, 102}, {20, 102}, {28, 51}, {38, 204}};
    SDL_Surface *picture = light_scene(*state, &s, NULL);
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_float_equal(picture_red(picture, expected[i].x, 8), expected[i].red, 2);
    SDL_FreeSurface(picture);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(shade_and_height_agree_with_the_picture),
        cmocka_unit_test(face_light_agrees_with_the_picture),
        cmocka_unit_test(daylight_follows_the_day),
        cmocka_unit_test(a_grazing_sun_casts_a_bounded_shadow),
        cmocka_unit_test(a_jumpers_shadow_spills_down_but_never_up),
    };
    return RUN_ON_RIG(tests);
}

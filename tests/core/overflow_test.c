/* Light above the limit keeps its hue, in pictures, queries and sprites' tints alike. */
#include "support/look.h"
#include "support/random.h"
#include "support/rig.h"

#include <math.h>

static const tl_color torch = {1, 176 / 255.0f, 96 / 255.0f};
static const tl_vec2 middle = {24, 24};

static void add_flat_light(scene *s, tl_color color, float intensity)
{
    tl_light_def *light = scene_add_light(s, middle.x, middle.y, 100);
    light->falloff = TL_FALLOFF_NONE;
    light->color = color;
    light->intensity = intensity;
}

static Uint32 middle_pixel(const rig *r, scene *s)
{
    SDL_Surface *picture = light_scene(r, s, NULL);
    const Uint32 pixel = *picture_pixel(picture, (int)middle.x, (int)middle.y);
    SDL_FreeSurface(picture);
    return pixel & 0xffffff;
}

/* Their sum is (510, 352, 192), so green is 160/318 of the way from 192 to 255. */
static void two_torches_stay_orange(void **state)
{
    scene s = scene_of_floor(3, 3);
    s.world.ambient = (tl_color){0, 0, 0};
    add_flat_light(&s, torch, 1);
    add_flat_light(&s, torch, 1);
    assert_int_equal(middle_pixel(*state, &s), 0xffe0c0);
    s.look.overflow = TL_OVERFLOW_CLIP;
    assert_int_equal(middle_pixel(*state, &s), 0xffffc0);
    scene_free(&s);
}

/* A renderer may fill what no light reaches with a flat colour, which must pale too. */
static void a_bright_ambient_keeps_its_hue(void **state)
{
    scene s = scene_of_floor(3, 3);
    s.world.ambient = (tl_color){2, 1.2f, 0.2f};
    /* 0.2 + 0.8 / 1.8 of 255 is 164. */
    assert_int_equal(middle_pixel(*state, &s), 0xffa433);
    scene_free(&s);
}

static void assert_is_shade(unsigned seed, const char *what, tl_color got, shade expected)
{
    const float channels[3] = {got.r, got.g, got.b};
    for (int c = 0; c < 3; c++)
        require(fabs(channels[c] - expected.channels[c].low) < 0.25 / 255,
                "seed %u: channel %d of %s is %g, not %g", seed, c, what, channels[c],
                expected.channels[c].low);
}

static tl_color random_color(dice *d)
{
    return (tl_color){random_float(d, 0, 1), random_float(d, 0, 1), random_float(d, 0, 1)};
}

static void queries_and_tints_agree_with_the_picture(void **state)
{
    const rig *r = *state;
    const seeds range = rig_seeds(r, 300);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        dice d = {seed};
        scene s = scene_of_floor(3, 3);
        s.world.ambient = random_color(&d);
        add_flat_light(&s, random_color(&d), random_float(&d, 0, 3));
        s.look.overflow = seed % 4 ? TL_OVERFLOW_PALE : TL_OVERFLOW_CLIP;
        s.look.roll_off = seed % 3 ? 0 : random_float(&d, 0, 1);
        s.look.overbright = seed % 5 ? 0 : random_float(&d, 0, 0.9f);
        s.background = 0xff707070u;
        const shade lamp =
            shade_scaled(shade_of(s.lights[0].color), span_of(s.lights[0].intensity));
        const shade mask = look_apply(&s, shade_each(shade_of(s.world.ambient), span_sum, lamp), 0);

        stage st = stage_open(r, &s, NULL);
        stage_check(&st);
        assert_is_shade(seed, "a point", tl_world_get_light(st.world, middle), mask);
        assert_is_shade(seed, "the air", tl_world_get_light_at_height(st.world, middle, 5), mask);
        tl_box_light box;
        assert_ok(tl_world_measure_light(st.world, &(tl_frect){20, 20, 9, 9}, 1, &box));
        assert_is_shade(seed, "a box", box.mean, mask);
        tl_color corners[4];
        assert_ok(
            tl_view_light_sprites(st.view, &(tl_upright_quad){middle, 4, 0, 8}, 1, corners, NULL));
        assert_is_shade(seed, "a sprite", corners[seed % 4], mask);
        stage_close(&st);
        scene_free(&s);
    }
}

/* The least by which any channel rises as a lamp is turned up, step by step. */
static double least_gain(tl_color daylight, float roll_off, tl_color color)
{
    scene s = scene_of_floor(3, 3);
    s.world.ambient = daylight;
    s.look.roll_off = roll_off;
    add_flat_light(&s, color, 0);
    tl_world *world = scene_build_world(&s);
    const tl_color day = tl_world_get_light(world, middle);
    double least = 0;
    for (int step = 1; step <= 30; step++) {
        assert_ok(tl_light_set_intensity(world, s.ids[0], (float)step / 10));
        const tl_color lit = tl_world_get_light(world, middle);
        least = fmin(least, fminf(lit.r - day.r, fminf(lit.g - day.g, lit.b - day.b)));
    }
    tl_destroy_world(world);
    scene_free(&s);
    return least;
}

static void a_lamp_never_darkens_daylight(void **state)
{
    (void)state;
    static const float roll_offs[] = {0, 0.15f, 0.5f, 1};
    dice d = {1};
    for (int i = 0; i < COUNT_OF(roll_offs); i++) {
        for (int lamp = 0; lamp < 50; lamp++)
            assert_true(least_gain((tl_color){1, 1, 1}, roll_offs[i], random_color(&d)) >
                        -0.1 / 255);
        for (int hour = 7; hour <= 17; hour++) {
            const tl_daylight day = tl_daylight_at((float)hour);
            const tl_color sum = {day.ambient.r + day.sun.color.r, day.ambient.g + day.sun.color.g,
                                  day.ambient.b + day.sun.color.b};
            const double gain = least_gain(sum, roll_offs[i], torch);
            require(gain > -0.5 / 255, "at %d, with a roll-off of %g, a torch takes %g/255", hour,
                    roll_offs[i], -255 * gain);
        }
    }
}

/* Green is 1 in the shadow, and pales to 2/3 where the red sun adds to it. */
static void passes_keep_a_channel_that_is_brighter_in_shadow(void **state)
{
    const rig *r = *state;
    scene s = scene_of_map("..../.#../....");
    s.world.ambient = (tl_color){1, 1, 0};
    s.sun = (tl_sun){.elevation = 30, .color = {1, 0, 0}, .intensity = 0.5f, .shadow = 1};
    stage st = stage_open(r, &s, NULL);
    SDL_Surface *picture = stage_light_passes(&st, (tl_pass[]){TL_PASS_GROUND, TL_PASS_LIGHT}, 2);
    assert_int_equal(*picture_pixel(picture, 40, 24) & 0xffffff, 0xffff00);
    assert_int_equal(*picture_pixel(picture, 8, 24) & 0xffffff, 0xffaa00);
    SDL_FreeSurface(picture);
    stage_close(&st);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(two_torches_stay_orange),
        cmocka_unit_test(a_bright_ambient_keeps_its_hue),
        cmocka_unit_test(queries_and_tints_agree_with_the_picture),
        cmocka_unit_test(a_lamp_never_darkens_daylight),
        cmocka_unit_test(passes_keep_a_channel_that_is_brighter_in_shadow),
    };
    return RUN_ON_RIG(tests);
}

/* The light that queries report, against the picture that a view draws and against arithmetic. */
#include "support/picture.h"
#include "worlds.h"

#include <math.h>

enum {
    WIDTH = 340,
    HEIGHT = 230,
    EDGE = 32 /* 255ths across three pixels */
};

/* A pixel for each world pixel, from the map's corner. */
static SDL_Surface *draw_pass(const test_world *w, tl_pass pass)
{
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    tl_view *view = tl_create_view(w->world, &def, NULL);
    SDL_Surface *picture = picture_create(WIDTH, HEIGHT, WHITE);
    assert_ok(tl_view_set_camera(view, w->def.origin, 1));
    assert_ok(tl_view_set_pass(view, pass));
    assert_true(tl_view_light_surface(view, picture, NULL));
    tl_destroy_view(view);
    return picture;
}

static float channel(tl_color color, int index)
{
    return index == 0 ? color.r : index == 1 ? color.g : color.b;
}

/* Within 2/255 of the range of the pixels around, unless a shadow's edge runs among them. */
static bool agrees(const SDL_Surface *picture, SDL_Point at, tl_color color, int *exact_count)
{
    bool is_exact = true;
    for (int c = 0; c < 3; c++) {
        int low = 255, high = 0;
        for (int i = 0; i < 9; i++) {
            const int near =
                channel_of(*picture_pixel(picture, at.x + i % 3 - 1, at.y + i / 3 - 1), c);
            low = SDL_min(low, near);
            high = SDL_max(high, near);
        }
        const float level = 255 * channel(color, c);
        if (high - low < EDGE && (level < low - 2 || level > high + 2))
            return false;
        is_exact &= fabsf(level - channel_of(*picture_pixel(picture, at.x, at.y), c)) <= 2;
    }
    *exact_count += is_exact;
    return true;
}

static void samples_equal_the_picture(void **state)
{
    (void)state;
    int exact_count = 0, count = 0;
    for (unsigned seed = 1; seed <= 120; seed++) {
        test_world w = random_world(seed, ALL_FEATURES);
        SDL_Point pixels[150];
        tl_vec2 points[150];
        tl_light_sample samples[150];
        for (int i = 0; i < COUNT_OF(points); i++) {
            pixels[i].x = random_int(&w.dice, 1, COLUMNS * (int)w.def.tile_size.x);
            pixels[i].y = random_int(&w.dice, 1, ROWS * (int)w.def.tile_size.y);
            points[i] =
                (tl_vec2){w.def.origin.x + pixels[i].x + 0.5f, w.def.origin.y + pixels[i].y + 0.5f};
        }
        assert_ok(tl_world_sample_light(w.world, points, COUNT_OF(points), samples));
        const tl_color alone = tl_world_get_light(w.world, points[0]);
        assert_memory_equal(&alone, &samples[0].mask, sizeof alone);
        SDL_Surface *mask = draw_pass(&w, TL_PASS_ALL);
        assert_ok(tl_destroy_shadow(w.world, w.shadow));
        SDL_Surface *light = draw_pass(&w, TL_PASS_ALL), *ground = draw_pass(&w, TL_PASS_GROUND);
        for (int i = 0; i < COUNT_OF(points); i++, count += 3) {
            require(agrees(mask, pixels[i], samples[i].mask, &exact_count) &&
                        agrees(light, pixels[i], samples[i].light, &exact_count) &&
                        agrees(ground, pixels[i], samples[i].sprite, &exact_count),
                    "seed %u: pixel (%d, %d)", seed, pixels[i].x, pixels[i].y);
            assert_int_equal(samples[i].shaded, tl_world_is_shaded(w.world, points[i]));
        }
        SDL_FreeSurface(mask);
        SDL_FreeSurface(light);
        SDL_FreeSurface(ground);
        tl_destroy_world(w.world);
    }
    require(exact_count > 0.99 * count, "only %d of %d equal their own pixel", exact_count, count);
}

/* A box of 8 x 8 pixels has its samples at their centres. */
static void a_box_sums_up_its_pixels(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 120; seed++) {
        test_world w = random_world(seed, ALL_FEATURES);
        SDL_Surface *mask = draw_pass(&w, TL_PASS_ALL);
        const int x = random_int(&w.dice, 0, 160), y = random_int(&w.dice, 0, 120);
        const SDL_FRect box = {w.def.origin.x + x, w.def.origin.y + y, 8, 8};
        tl_box_light result;
        assert_ok(tl_world_measure_light(w.world, &box, 1, &result));
        for (int c = 0; c < 3; c++) {
            int low = 255, high = 0, sum = 0;
            for (int i = 0; i < 64; i++) {
                const int level = channel_of(*picture_pixel(mask, x + i % 8, y + i / 8), c);
                low = SDL_min(low, level);
                high = SDL_max(high, level);
                sum += level;
            }
            assert_near(255 * channel(result.mean, c), sum / 64.0, 2);
            assert_near(255 * channel(result.darkest, c), low, 2);
            assert_near(255 * channel(result.brightest, c), high, 2);
        }
        SDL_FreeSurface(mask);
        tl_destroy_world(w.world);
    }
}

static tl_light_id add_flat_light(tl_world *world, tl_vec2 position, float intensity)
{
    tl_light_def def = tl_default_light_def();
    def.position = position;
    def.falloff = TL_FALLOFF_NONE;
    def.intensity = intensity;
    return tl_create_light(world, &def, NULL);
}

static void boxes_of_any_shape(void **state)
{
    (void)state;
    tl_world *world = world_of_map(".#");
    assert_ok(tl_world_set_walls(world, TL_WALLS_DARK));
    add_flat_light(world, (tl_vec2){8, 8}, 1);
    const SDL_FRect boxes[] = {{4, 7, 16, 2}, {4, 4, 0, 0}, {0, 8, 32, 0}, {0, 0, 1e7f, 1e7f}};
    const float means[] = {0.75f, 1, 0.5f, 0};
    tl_box_light results[4];
    assert_ok(tl_world_measure_light(world, boxes, 4, results));
    for (int i = 0; i < 4; i++)
        assert_near(results[i].mean.g, means[i], 1e-3);
    tl_destroy_world(world);
}

/* Each share must be what the mask gains from that light alone. */
static void assert_shares(test_world *w, unsigned seed, tl_vec2 point, int *listed)
{
    tl_light_share shares[MOST_LIGHTS];
    int count = 0;
    assert_ok(tl_world_list_lights(w->world, point, shares, MOST_LIGHTS, &count));
    *listed += count;
    for (int i = 0; i < w->light_count; i++)
        assert_ok(tl_light_set_enabled(w->world, w->lights[i], false));
    const tl_color unlit = tl_world_get_light(w->world, point);
    for (int i = 0; i < w->light_count; i++) {
        tl_color share = {0, 0, 0};
        for (int j = 0; j < count; j++)
            share = shares[j].light.value == w->lights[i].value ? shares[j].color : share;
        assert_ok(tl_light_set_enabled(w->world, w->lights[i], true));
        const tl_color lit = tl_world_get_light(w->world, point);
        assert_ok(tl_light_set_enabled(w->world, w->lights[i], false));
        for (int c = 0; c < 3; c++)
            require(fabsf(channel(lit, c) - channel(unlit, c) - channel(share, c)) < 1 / 255.0f,
                    "seed %u: light %d", seed, i);
    }
    for (int i = 0; i < w->light_count; i++)
        assert_ok(tl_light_set_enabled(w->world, w->lights[i], true));
}

static void shares_are_what_each_light_adds(void **state)
{
    (void)state;
    int listed = 0;
    for (unsigned seed = 1; seed <= 100; seed++) {
        test_world w = random_world(seed, ALL_FEATURES);
        /* Room below for darkness and above for light, so that nothing is clamped. */
        assert_ok(tl_world_set_look(w.world, &(tl_look){.overbright = 1}, NULL));
        assert_ok(tl_world_set_ambient(w.world, (tl_color){0.7f, 0.7f, 0.7f}));
        assert_ok(tl_world_set_sun(w.world, &(tl_sun){0}, NULL));
        assert_ok(tl_destroy_shadow(w.world, w.shadow));
        for (int i = 0; i < 40; i++)
            assert_shares(&w, seed, random_place(&w, 0), &listed);
        tl_destroy_world(w.world);
    }
    assert_true(listed > 1000);
}

/* So many that the query outgrows the stack. */
static void the_strongest_of_many_lights_come_first(void **state)
{
    (void)state;
    tl_world *world = world_of_map("....");
    tl_light_id ids[1000];
    for (int i = 0; i < 1000; i++)
        ids[i * 7 % 1000] = add_flat_light(world, (tl_vec2){8, 8}, (float)(1000 - i * 7 % 1000));
    tl_light_share shares[3];
    int count = 0;
    assert_ok(tl_world_list_lights(world, (tl_vec2){40, 9}, shares, 3, &count));
    assert_int_equal(count, 1000);
    for (int i = 0; i < 3; i++) {
        assert_true(shares[i].light.value == ids[i].value);
        assert_near(shares[i].color.b, 1000 - i, 0.1);
    }
    tl_destroy_world(world);
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    tl_world *world = world_of_map("..");
    const tl_vec2 points[] = {{1, 1}, {NAN, 1}};
    tl_light_sample samples[2] = {{.mask = {7, 7, 7}}};
    tl_box_light result;
    int count = -1;
    assert_int_equal(tl_world_sample_light(world, points, 2, samples), TL_BAD_POSITION);
    assert_int_equal(tl_world_sample_light(world, points, -1, samples), TL_BAD_OPTION);
    assert_int_equal(tl_world_sample_light(world, points, 1, NULL), TL_NULL_ARGUMENT);
    assert_ok(tl_world_sample_light(world, NULL, 0, NULL));
    assert_int_equal(tl_world_measure_light(world, &(SDL_FRect){0, 0, -1, 1}, 1, &result),
                     TL_BAD_LENGTH);
    assert_int_equal(tl_world_list_lights(world, points[1], NULL, 0, &count), TL_BAD_POSITION);
    assert_int_equal(tl_world_list_lights(world, points[0], NULL, 0, NULL), TL_NULL_ARGUMENT);
    assert_true(samples[0].mask.r == 7 && count == -1);
    assert_true(tl_world_get_light(NULL, points[0]).r == 0);
    tl_destroy_world(world);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_equal_the_picture),
        cmocka_unit_test(a_box_sums_up_its_pixels),
        cmocka_unit_test(boxes_of_any_shape),
        cmocka_unit_test(shares_are_what_each_light_adds),
        cmocka_unit_test(the_strongest_of_many_lights_come_first),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

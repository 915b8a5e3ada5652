/* Billboards as games have them: a character in parts on one foot, and a wisp of smoke. */
#include "brute_force.h"
#include "support/plane.h"

enum {
    SIDE = 96,
    WIDTH = 16,
    HEIGHT = 24
};

typedef uint8_t frame[SIDE][SIDE][4];

/* A solid figure in the middle, cut into slices from its feet up. */
static void draw(frame pixels, int slices, float direction, bool is_sun)
{
    tl_world_def map = tl_default_world_def();
    map.columns = map.rows = 3;
    tl_world *world = tl_create_world(&map, NULL);
    uint32_t white = UINT32_MAX;
    tl_billboard_def part = tl_default_billboard_def();
    part.image =
        tl_create_image_from_pixels(world, &(tl_pixels){&white, 1, 1, 4, TL_PIXELS_RGBA}, NULL);
    part.position = (tl_vec2){SIDE / 2.0f, SIDE / 2.0f};
    part.size = (tl_vec2){WIDTH, (float)HEIGHT / (float)slices};
    for (int i = 0; i < slices; i++) {
        part.offset.y = -part.size.y * (float)i;
        assert_true(tl_create_billboard(world, &part, NULL).value);
    }

    tl_sun sun = tl_default_sun();
    sun.direction = direction;
    tl_light_def lamp = tl_default_light_def();
    const point way = heading(direction);
    lamp.position =
        (tl_vec2){part.position.x - 30 * (float)way.x, part.position.y - 30 * (float)way.y};
    lamp.height = 2 * HEIGHT;
    if (is_sun)
        assert_ok(tl_world_set_sun(world, &sun, NULL));
    else
        assert_true(tl_create_light(world, &lamp, NULL).value);

    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    tl_view *view = tl_create_view(world, &def, NULL);
    SDL_memset(pixels, 255, sizeof(frame));
    assert_true(tl_view_light_pixels(view, pixels, SIDE, SIDE, 4 * SIDE, TL_PIXELS_RGBA, NULL));
    tl_destroy_view(view);
    tl_destroy_world(world);
}

static void assert_parts_match_the_whole(bool is_sun)
{
    static frame whole, parts;
    for (int direction = 7; direction < 360; direction += 45) {
        draw(whole, 1, (float)direction, is_sun);
        draw(parts, 3, (float)direction, is_sun);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                if (SDL_abs(whole[y][x][0] - parts[y][x][0]) > 1)
                    fail_msg("toward %d, pixel (%d, %d) is %d, and %d when whole", direction, x, y,
                             parts[y][x][0], whole[y][x][0]);
    }
}

static void parts_take_and_block_a_lamp_as_the_whole_does(void **state)
{
    (void)state;
    assert_parts_match_the_whole(false);
}

static void parts_take_and_block_the_sun_as_the_whole_does(void **state)
{
    (void)state;
    assert_parts_match_the_whole(true);
}

static void smoke_keeps_the_hue_of_light_that_rolls_off(void **state)
{
    (void)state;
    tl_world_def map = tl_default_world_def();
    map.columns = map.rows = 3;
    map.ambient = (tl_color){3, 1.5f, 0.75f};
    tl_world *world = tl_create_world(&map, NULL);
    assert_ok(tl_world_set_look(world, &(tl_look){.roll_off = 0.5f}, NULL));
    uint8_t faint[] = {255, 255, 255, 4};
    tl_billboard_def smoke = tl_default_billboard_def();
    smoke.image =
        tl_create_image_from_pixels(world, &(tl_pixels){faint, 1, 1, 4, TL_PIXELS_RGBA}, NULL);
    smoke.position = smoke.size = (tl_vec2){40, 40};
    assert_true(tl_create_billboard(world, &smoke, NULL).value);

    /* Red is 2.5 over the knee and blue 0.25, with 0.5 of room. Green is a third of the way up. */
    const double red = 0.5 + 2.5 * 0.5 / (2.5 + 0.5), blue = 0.5 + 0.25 * 0.5 / (0.25 + 0.5);
    const tl_color light = tl_world_get_light(world, (tl_vec2){40, 20});
    assert_float_equal(light.r, red, 0.004);
    assert_float_equal(light.g, blue + (red - blue) / 3, 0.004);
    assert_float_equal(light.b, blue, 0.004);
    tl_destroy_world(world);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_take_and_block_a_lamp_as_the_whole_does),
        cmocka_unit_test(parts_take_and_block_the_sun_as_the_whole_does),
        cmocka_unit_test(smoke_keeps_the_hue_of_light_that_rolls_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

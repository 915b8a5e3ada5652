/* Sprites' corners against the pictures of billboards that stand in their place. */
#include "support/ledger.h"
#include "support/picture.h"
#include "worlds.h"

#include <math.h>

enum {
    SPRITES = 12,
    SIDE = 256
};

static tl_view *view_of(tl_world *world, tl_vec2 camera)
{
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    tl_view *view = tl_create_view(world, &def, NULL);
    assert_ok(tl_view_set_camera(view, camera, 1));
    return view;
}

static Uint32 draw_pixel(tl_view *view, int side)
{
    static Uint32 pixels[SIDE * SIDE];
    SDL_memset(pixels, 0xff, sizeof *pixels * side * side);
    assert_true(tl_view_light_pixels(view, pixels, side, side, 4 * side, TL_PIXELS_BGRA, NULL));
    return SDL_SwapLE32(pixels[0]);
}

/* The pixel of a solid billboard that is so high above a foot. */
static Uint32 shown_above(tl_world *world, const tl_sight *sight, tl_vec2 foot, float height)
{
    Uint32 white = WHITE;
    tl_billboard_def def = tl_default_billboard_def();
    def.image =
        tl_create_image_from_pixels(world, &(tl_pixels){&white, 1, 1, 4, TL_PIXELS_RGBA}, NULL);
    def.position = foot;
    def.size = (tl_vec2){4, height + 4};
    def.offset.y = 2;
    def.base = def.shadow = 0;
    const tl_billboard_id id = tl_create_billboard(world, &def, NULL);
    tl_view *view = view_of(world, foot);
    assert_ok(tl_view_set_camera(view, (tl_vec2){foot.x - 0.125f, foot.y - height - 0.125f}, 4));
    assert_ok(tl_view_set_sight(view, sight, NULL));
    const Uint32 pixel = draw_pixel(view, 1);
    tl_destroy_view(view);
    assert_ok(tl_destroy_billboard(world, id));
    assert_ok(tl_destroy_image(world, def.image));
    return pixel;
}

static bool is_close(tl_color color, Uint32 pixel)
{
    const float levels[3] = {color.r, color.g, color.b};
    bool close = true;
    for (int c = 0; c < 3; c++)
        close &= fabsf(255 * levels[c] - (float)channel_of(pixel, c)) <= 3;
    return close;
}

/* Where a shadow's edge is within a tenth of a pixel, either side of it will do. */
static bool matches(tl_world *world, const tl_sight *sight, tl_vec2 foot, float height,
                    tl_color color)
{
    static const float steps[][3] = {{0, 0, 0},  {1, 0, 0}, {-1, 0, 0}, {0, 1, 0},
                                     {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const tl_vec2 near = {foot.x + steps[i][0] / 10, foot.y + steps[i][1] / 10};
        if (is_close(color, shown_above(world, sight, near, height + steps[i][2] / 10)))
            return true;
    }
    return false;
}

static void turn_off_glows(const test_world *w)
{
    for (int i = 0; i < w->light_count; i++) {
        tl_light_def def;
        assert_ok(tl_light_get_def(w->world, w->lights[i], &def));
        assert_ok(tl_light_set_enabled(w->world, w->lights[i], def.mode != TL_LIGHT_GLOW));
    }
}

static void corners_are_as_a_billboard_is_drawn(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 150; seed++) {
        test_world w = random_world(seed, ALL_FEATURES);
        turn_off_glows(&w);
        const tl_viewer viewer = random_viewer(&w);
        const tl_sight own = {.viewers = &viewer, .viewer_count = 1},
                       *sight = seed % 4 ? NULL : &own;
        tl_upright_quad sprites[SPRITES];
        for (int i = 0; i < SPRITES; i++)
            sprites[i] =
                (tl_upright_quad){random_place(&w, 1), random_float(&w.dice, 0, 20),
                                  random_float(&w.dice, 0, 8), random_float(&w.dice, 8, 50)};
        tl_view *view = view_of(w.world, w.def.origin);
        assert_ok(tl_view_set_sight(view, sight, NULL));
        tl_color corners[2][4 * SPRITES]; /* cast for the call, and then kept from a frame */
        assert_ok(tl_view_light_sprites(view, sprites, SPRITES, corners[0], NULL));
        draw_pixel(view, 160);
        assert_ok(tl_view_light_sprites(view, sprites, SPRITES, corners[1], NULL));
        for (int i = 0; i < 8 * SPRITES; i++) {
            const tl_upright_quad s = sprites[i / 8];
            const int corner = i % 4;
            const tl_vec2 foot = {s.position.x + (corner % 3 ? s.base : -s.base) / 2, s.position.y};
            const tl_color color = corners[i / 4 % 2][i / 8 * 4 + corner];
            require(matches(w.world, sight, foot, corner < 2 ? s.top : s.bottom, color),
                    "seed %u: corner %d of sprite %d is %.0f %.0f %.0f", seed, corner, i / 8,
                    255 * color.r, 255 * color.g, 255 * color.b);
        }
        tl_destroy_view(view);
        tl_destroy_world(w.world);
    }
}

static void a_crowd_on_several_threads_is_lit_as_each_is_alone(void **state)
{
    (void)state;
    enum {
        CROWD = 1500
    };
    static tl_upright_quad sprites[CROWD];
    static tl_color corners[4 * CROWD];
    for (unsigned seed = 1; seed <= 6; seed++) {
        test_world w = random_world(seed, ALL_FEATURES);
        for (int i = 0; i < CROWD; i++)
            sprites[i] = (tl_upright_quad){random_place(&w, 0), 10, 0, 30};
        tl_view_def def = tl_default_view_def();
        def.threads = 3;
        tl_view *view = tl_create_view(w.world, &def, NULL);
        assert_ok(tl_view_set_camera(view, w.def.origin, 0.5f));
        assert_ok(tl_view_light_sprites(view, sprites, 1, corners, NULL));
        draw_pixel(view, SIDE);
        assert_ok(tl_view_light_sprites(view, sprites, CROWD, corners, NULL));
        for (size_t i = 0; i < CROWD; i++) {
            tl_color alone[4];
            assert_ok(tl_view_light_sprites(view, &sprites[i], 1, alone, NULL));
            for (int corner = 0; corner < 4; corner++)
                assert_near(corners[4 * i + corner].g, alone[corner].g, 0.002);
        }
        tl_destroy_view(view);
        tl_destroy_world(w.world);
    }
}

static void corners_fade_upward_and_obey_the_fog(void **state)
{
    (void)state;
    tl_world *world = world_of_map("......#.../......#.../......#...");
    tl_light_def light = tl_default_light_def();
    light.position = (tl_vec2){10, 20};
    light.radius = 100;
    assert_true(tl_create_light(world, &light, NULL).value);
    tl_view *view = view_of(world, (tl_vec2){0, 0});
    const tl_upright_quad sprites[] = {{{50, 20}, 20, 0, 40}, {{128, 24}, 8, 0, 40}};
    tl_color corners[8];
    assert_ok(tl_view_light_sprites(view, sprites, 2, corners, NULL));
    /* The feet are 30 and 50 from the light, and the top is 40 higher. */
    const double squares[] = {0.09 + 0.16, 0.25 + 0.16, 0.25, 0.09};
    for (int i = 0; i < 4; i++) {
        assert_near(corners[i].g, pow(1 - squares[i], 2), 0.6 / 255);
        assert_near(corners[4 + i].g, 0, 0.5 / 255);
    }

    tl_fog *fog = tl_create_fog(world, NULL);
    assert_ok(tl_fog_reveal(fog, &(SDL_Rect){7, 0, 3, 3}));
    assert_ok(
        tl_view_set_sight(view, &(tl_sight){.fog = fog, .remembered = {0.2f, 0.2f, 0.2f}}, NULL));
    assert_ok(tl_view_light_sprites(view, sprites, 2, corners, NULL));
    assert_near(corners[3].g, 0, 0.5 / 255);
    assert_near(corners[4].g, 0.2, 0.5 / 255);
    tl_destroy_fog(fog);
    tl_destroy_view(view);
    tl_destroy_world(world);
}

static void a_failed_call_writes_nothing_and_a_steady_one_allocates_nothing(void **state)
{
    (void)state;
    static ledger book;
    tl_world_def def = tl_default_world_def();
    def.columns = def.rows = 8;
    def.ambient = (tl_color){0.5f, 0.5f, 0.5f};
    def.allocator = ledger_allocator(&book);
    tl_world *world = tl_create_world(&def, NULL);
    tl_view *view = view_of(world, (tl_vec2){0, 0});
    tl_upright_quad sprites[] = {{{50, 20}, 20, 0, 40}, {{60, 20}, 20, 0, NAN}};
    tl_color corners[8] = {{9, 9, 9}};
    tl_error error;
    assert_int_equal(tl_view_light_sprites(view, sprites, 2, corners, &error), TL_BAD_HEIGHT);
    assert_non_null(SDL_strstr(error.message, "top"));
    assert_int_equal(tl_view_light_sprites(view, sprites, -1, corners, NULL), TL_BAD_OPTION);
    assert_int_equal(tl_view_light_sprites(view, NULL, 1, corners, NULL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_view_light_sprites(NULL, sprites, 1, corners, NULL), TL_NULL_ARGUMENT);
    book.refuse = book.requests + 1;
    assert_int_equal(tl_view_light_sprites(view, sprites, 1, corners, NULL), TL_OUT_OF_MEMORY);
    assert_true(corners[0].r == 9);
    assert_ok(tl_view_light_sprites(view, sprites, 1, corners, NULL));
    const int requests = book.requests;
    assert_ok(tl_view_light_sprites(view, sprites, 1, corners, NULL));
    assert_int_equal(book.requests, requests);
    assert_true(corners[0].r == 0.5f);
    tl_destroy_view(view);
    tl_destroy_world(world);
    assert_int_equal(book.bytes, 0);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_are_as_a_billboard_is_drawn),
        cmocka_unit_test(a_crowd_on_several_threads_is_lit_as_each_is_alone),
        cmocka_unit_test(corners_fade_upward_and_obey_the_fog),
        cmocka_unit_test(a_failed_call_writes_nothing_and_a_steady_one_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

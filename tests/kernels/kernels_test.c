/* Every SIMD build of the kernels must give the very same pixels as the plain C one. */
#include "render/view.h"
#include "support/check.h"
#include "support/random.h"

#define SCENES 400
#define SIDE 10
#define TILE 12

static bool one_in(dice *d, int chances)
{
    return random_int(d, 1, chances) == 1;
}

static float perhaps(dice *d, int chances, float low, float high)
{
    return one_in(d, chances) ? random_float(d, low, high) : 0;
}

static tl_vec2 random_place(dice *d)
{
    return (tl_vec2){random_float(d, -10, SIDE * TILE + 10),
                     random_float(d, -10, SIDE * TILE + 10)};
}

static tl_color random_color(dice *d, float most)
{
    return (tl_color){random_float(d, 0, most), random_float(d, 0, most), random_float(d, 0, most)};
}

static SDL_Surface *noise(dice *d, int width, int height, Uint32 format, bool is_grey)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format);
    require(surface, "%s", SDL_GetError());
    Uint8 *bytes = surface->pixels;
    for (int i = 0; i < surface->pitch * height; i++)
        bytes[i] = is_grey && i % 4 ? bytes[i - 1] : (Uint8)random_int(d, 0, 255);
    return surface;
}

static void add_light(dice *d, tl_world *world, float brightest)
{
    tl_light_def light = tl_default_light_def();
    light.position = random_place(d);
    light.radius = random_float(d, 1, 150);
    light.color = random_color(d, brightest);
    light.falloff =
        one_in(d, 2) ? TL_FALLOFF_SMOOTH : (tl_falloff)random_int(d, 0, TL_FALLOFF_CURVE);
    light.curve = (tl_curve){4, {1, random_float(d, 0, 1), random_float(d, 0, 1), 0.2f}};
    light.height = perhaps(d, 3, 0, 40);
    light.source_radius = perhaps(d, 3, 0, 10);
    light.length = perhaps(d, 6, 0, 40);
    light.direction = random_float(d, 0, 360);
    light.cone = 360 - perhaps(d, 4, 0, 350);
    light.cone_fade = perhaps(d, 2, 0, 60);
    light.mode = one_in(d, 5) ? (tl_light_mode)random_int(d, 0, TL_LIGHT_GLOW) : TL_LIGHT_SHINE;
    if (one_in(d, 4)) {
        const int size = random_int(d, 1, 40);
        SDL_Surface *cookie = noise(d, size, size + 1, SDL_PIXELFORMAT_ARGB8888, one_in(d, 2));
        light.cookie = tl_create_image(world, cookie, NULL);
        SDL_FreeSurface(cookie);
    }
    assert_int_not_equal(tl_create_light(world, &light, NULL).value, 0);
}

static void add_sun_and_shadows(dice *d, tl_world *world)
{
    const tl_sun sun = {
        random_float(d, 0, 360), random_float(d, 10, 80), random_color(d, 0.6f), 1, 0.7f,
        perhaps(d, 2, 0, 30)};
    assert_ok(tl_world_set_sun(world, &sun, NULL));
    for (int i = 0; i < 4; i++) {
        const tl_shadow_def shadow = {
            random_place(d), {20, 12}, 5, random_float(d, 0, 1), .stage = i % 2};
        assert_int_not_equal(tl_create_shadow(world, &shadow, NULL).value, 0);
        const tl_volume_def volume = {{.radius = 9, .position = random_place(d)},
                                      random_color(d, 1),
                                      random_float(d, 0, 1),
                                      50,
                                      false};
        assert_int_not_equal(tl_create_volume(world, &volume, NULL).value, 0);
    }
}

static void add_glass_and_canopies(dice *d, tl_world *world)
{
    for (int i = 0; i < 6; i++) {
        tl_occluder_def def = tl_default_occluder_def(world);
        def.shape = (tl_shape){.radius = random_float(d, 2, 15), .position = random_place(d)};
        def.tint = random_color(d, (float)(i % 2));
        def.bottom = i % 2 ? 0 : perhaps(d, 2, 1, TILE);
        assert_int_not_equal(tl_create_occluder(world, &def, NULL).value, 0);
    }
}

static void add_upright_things(dice *d, tl_world *world)
{
    tl_tile_def wall = tl_default_tile_def(world, TL_TILE_WALL);
    wall.height = random_float(d, 2, 30);
    wall.rise = perhaps(d, 2, 1, 30);
    wall.face = wall.rise > 0 ? TL_FACE_NONE : (tl_face)random_int(d, 0, TL_FACE_NORTH);
    assert_ok(tl_world_define_tile(world, 2, &wall, NULL));
    assert_ok(tl_world_set_face_height(world, perhaps(d, 2, 1, 40)));
    SDL_Surface *atlas = noise(d, 24, 24, SDL_PIXELFORMAT_ARGB8888, false);
    tl_billboard_def def = tl_default_billboard_def();
    def.image = tl_create_image(world, atlas, NULL);
    SDL_FreeSurface(atlas);
    for (int i = random_int(d, 0, 8); i > 0; i--) {
        def.position = random_place(d);
        def.source = (SDL_Rect){i, 8 - i, random_int(d, 1, 16), 16};
        def.size.x = perhaps(d, 2, 3, 60);
        def.offset.y = perhaps(d, 3, -20, 5);
        def.flipped = i % 2;
        def.kind = (tl_billboard_kind)random_int(d, 0, TL_BILLBOARD_UNLIT);
        def.shadow = 1 - perhaps(d, 2, 0, 1);
        assert_int_not_equal(tl_create_billboard(world, &def, NULL).value, 0);
    }
}

static void add_bounce(dice *d, tl_world *world)
{
    const tl_bounce bounce = {true, random_float(d, 5, 80), random_int(d, 1, TL_MAX_BOUNCES),
                              random_float(d, 0.5f, 3), random_color(d, 0.3f)};
    assert_ok(tl_world_set_bounce(world, &bounce, NULL));
    tl_occluder_def door = tl_default_occluder_def(world);
    door.shape = (tl_shape){(tl_vec2[]){random_place(d), random_place(d)}, .point_count = 2};
    assert_int_not_equal(tl_create_occluder(world, &door, NULL).value, 0);
}

static tl_world *random_world(dice *d)
{
    uint8_t tiles[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        tiles[i] = one_in(d, 7) ? (uint8_t)(1 + i % 2) : 0;
    const tl_world_def def = {
        SIDE, SIDE, {TILE, TILE}, .tiles = tiles, .ambient = random_color(d, 0.2f)};
    tl_world *world = tl_create_world(&def, NULL);
    assert_non_null(world);
    const tl_look look = {perhaps(d, 4, 0, 1),
                          perhaps(d, 4, 0, 1),
                          (int)perhaps(d, 4, 1, 9),
                          one_in(d, 4),
                          .overflow = one_in(d, 4) ? TL_OVERFLOW_CLIP : TL_OVERFLOW_PALE,
                          one_in(d, 4)};
    assert_ok(tl_world_set_look(world, &look, NULL));
    const bool is_crowd = one_in(d, 25);
    for (int i = is_crowd ? 150 : random_int(d, 1, 6); i > 0; i--)
        add_light(d, world, is_crowd ? 0.05f : one_in(d, 5) ? 6 : 1);
    if (one_in(d, 2))
        add_sun_and_shadows(d, world);
    if (one_in(d, 2))
        add_glass_and_canopies(d, world);
    if (one_in(d, 2))
        add_upright_things(d, world);
    if (one_in(d, 3))
        add_bounce(d, world);
    return world;
}

/* The dice are a copy, so that every build gets the same view and the same pixels to light. */
static SDL_Surface *light_with(const tl_kernels *kernels, tl_world *world, dice d)
{
    static const Uint32 formats[] = {SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_BGRA8888};
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    def.mask_scale = one_in(&d, 3) ? 2 * random_int(&d, 1, 2) : 1;
    tl_view *view = tl_create_view(world, &def, NULL);
    require(view, "no view");
    view->cpu.kernels = kernels;
    assert_ok(
        tl_view_set_camera(view, (tl_vec2){random_float(&d, -9, 9), 3}, random_float(&d, 0.7f, 2)));
    const double turn = random_float(&d, 0, 6.3f), squash = 1 - perhaps(&d, 2, 0, 0.6f);
    tl_transform turned = {
        SDL_cos(turn), squash * SDL_sin(turn), -SDL_sin(turn), squash * SDL_cos(turn), 0, 0};
    turned.x = 60 * (1 - turned.a - turned.c);
    turned.y = 60 * (0.7 - turned.b - turned.d);
    if (one_in(&d, 3))
        assert_ok(tl_view_set_transform(view, &turned, NULL));
    assert_ok(tl_view_set_pass(view, one_in(&d, 4) ? TL_PASS_GROUND : TL_PASS_ALL));
    SDL_Surface *normals = noise(&d, 50, 50, SDL_PIXELFORMAT_ABGR8888, false);
    assert_ok(
        tl_view_set_normals(view, one_in(&d, 3) ? normals : NULL, (SDL_FRect){5, 5, 100, 100}));
    SDL_FreeSurface(normals);
    const tl_viewer viewer = {random_place(&d), 90, .cone = 270, .layers = TL_ALL_LAYERS,
                              .least_light = one_in(&d, 2) ? 0.4f : 0};
    if (one_in(&d, 5))
        assert_ok(
            tl_view_set_sight(view, &(tl_sight){.viewers = &viewer, .viewer_count = 1}, NULL));

    const int width = random_int(&d, 1, 170), height = random_int(&d, 1, 90);
    SDL_Surface *picture = noise(&d, width, height, formats[random_int(&d, 0, 1)], false);
    SDL_SetClipRect(picture, &(SDL_Rect){random_int(&d, 0, 3), 0, width, height});
    assert_true(tl_view_light_surface(view, picture, NULL));
    assert_string_equal(tl_view_get_stats(view).simd, kernels->name);
    tl_destroy_view(view);
    return picture;
}

static void every_build_matches_plain_c(void **state)
{
    (void)state;
    const tl_kernels *builds[TL_MAX_KERNEL_BUILDS];
    const int count = tl_list_kernels(builds);
    assert_string_equal(builds[0]->name, "plain");
    for (int i = 1; i < count; i++)
        print_message("comparing %s\n", builds[i]->name);
    for (unsigned seed = 1; seed <= SCENES; seed++) {
        dice d = {seed};
        tl_world *world = random_world(&d);
        SDL_Surface *plain = light_with(builds[0], world, d);
        for (int i = 1; i < count; i++) {
            SDL_Surface *fast = light_with(builds[i], world, d);
            const Uint32 *expected = plain->pixels, *got = fast->pixels;
            for (int k = 0; k < plain->w * plain->h; k++)
                require(got[k] == expected[k], "seed %u, %s: pixel (%d, %d) is %08x, not %08x",
                        seed, builds[i]->name, k % plain->w, k / plain->w, got[k], expected[k]);
            SDL_FreeSurface(fast);
        }
        SDL_FreeSurface(plain);
        tl_destroy_world(world);
    }
}

static void set_variable(const char *name, const char *value)
{
#ifdef _WIN32
    /* There, SDL_setenv leaves out the C library's copy, which is what getenv reads. */
    assert_int_equal(_putenv_s(name, value), 0);
#else
    assert_sdl(SDL_setenv(name, value, 1));
#endif
}

static void the_environment_can_choose_plain_c(void **state)
{
    (void)state;
    const tl_kernels *builds[TL_MAX_KERNEL_BUILDS];
    const int count = tl_list_kernels(builds);
    for (int plain = 1; plain >= 0; plain--) {
        set_variable("TILELIGHT_PLAIN_C", plain ? "1" : "0");
        tl_world *world = random_world(&(dice){1});
        const tl_view_def def = tl_default_view_def();
        tl_view *view = tl_create_view(world, &def, NULL);
        Uint32 pixel = 0;
        assert_true(tl_view_light_pixels(view, &pixel, 1, 1, 4, TL_PIXELS_RGBA, NULL));
        assert_string_equal(tl_view_get_stats(view).simd, builds[plain ? 0 : count - 1]->name);
        tl_destroy_view(view);
        tl_destroy_world(world);
    }
}

static void storing_past_the_cache_writes_the_same_bytes(void **state)
{
    (void)state;
    enum {
        WIDTH = 3 * TL_MAX_LANES
    };
    const tl_kernels *builds[TL_MAX_KERNEL_BUILDS];
    const int count = tl_list_kernels(builds);
    for (unsigned seed = 1; seed <= 200; seed++) {
        dice d = {seed};
        uint16_t light[WIDTH + 2];
        for (int i = 0; i < COUNT_OF(light); i++)
            light[i] = (uint16_t)random_int(&d, 0, 2 * TL_FULL_LIGHT);
        tl_lines lines = {
            {light, light + 1, light + 2}, .limit = {.level = TL_FULL_LIGHT}, .twice_white = 510};
        const int width = random_int(&d, 0, WIDTH), start = 4 * random_int(&d, 0, 7);
        uint32_t expected[WIDTH + 8] = {0}, got[WIDTH + 8] = {0};
        builds[0]->store(&lines, (uint8_t *)expected + start, width);
        lines.bypasses_cache = true;
        builds[seed % (unsigned)count]->store(&lines, (uint8_t *)got + start, width);
        require(!memcmp(expected, got, sizeof got), "seed %u", seed);
    }
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_build_matches_plain_c),
        cmocka_unit_test(storing_past_the_cache_writes_the_same_bytes),
        cmocka_unit_test(the_environment_can_choose_plain_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Sight that needs light: points, tiles, the fog and the picture, against brute force. */
#include "brute_force.h"
#include "support/ledger.h"

#include <math.h>

enum {
    LAMPS = 2,
    WIDTH = 168,
    HEIGHT = 132
};

typedef struct cellar {
    test_world w;
    tl_viewer viewer, lamps[LAMPS]; /* each lamp lights what it would see */
} cellar;

static tl_vec2 clear_place(test_world *w)
{
    for (;;) {
        const tl_vec2 place = random_place(w, 0);
        if (brute_is_clear(w, place))
            return place;
    }
}

static cellar make_cellar(unsigned seed)
{
    cellar c = {.w = random_world(seed, WALLS_ALONE)};
    for (int i = 0; i < LAMPS; i++) {
        tl_light_def def = tl_default_light_def();
        def.position = clear_place(&c.w);
        def.radius = random_float(&c.w.dice, 40, 160);
        def.color = (tl_color){0, 0, 1};
        assert_true(tl_create_light(c.w.world, &def, NULL).value);
        c.lamps[i] = viewer_at(def.position.x, def.position.y, def.radius);
    }
    /* A drop shadow hides nothing. */
    tl_shadow_def shadow = tl_default_shadow_def();
    shadow.position = c.lamps[0].position;
    shadow.radius = (tl_vec2){40, 40};
    shadow.opacity = 0.9f;
    assert_true(tl_create_shadow(c.w.world, &shadow, NULL).value);
    const tl_vec2 eye = clear_place(&c.w);
    c.viewer = viewer_at(eye.x, eye.y, 2000);
    c.viewer.least_light = random_float(&c.w.dice, 0.02f, 0.6f);
    return c;
}

static double light_at(const cellar *c, tl_vec2 point)
{
    double sum = 0;
    for (const tl_viewer *lamp = c->lamps; lamp < c->lamps + LAMPS; lamp++) {
        const double d =
            hypotf(point.x - lamp->position.x, point.y - lamp->position.y) / lamp->range;
        sum += brute_sees(&c->w, lamp, point) ? pow(1 - d * d, 2) : 0;
    }
    return sum;
}

/* Three-valued, so that `min` is "and" and `max` is "or". */
enum {
    NO,
    UNSURE,
    YES
};

/* Whether the floor all round a point has light enough, and is in view if that is asked. */
static int is_lit(const cellar *c, tl_vec2 point, bool and_in_view, double fade)
{
    int low = YES, high = NO;
    for (int k = 0; k < 4; k++) {
        const tl_vec2 near = {point.x + (k % 2 ? 0.6f : -0.6f), point.y + (k / 2 ? 0.6f : -0.6f)};
        const double light = light_at(c, near), least = c->viewer.least_light;
        const int lit = !brute_is_clear(&c->w, near)                          ? UNSURE
                        : and_in_view && !brute_sees(&c->w, &c->viewer, near) ? NO
                        : light > least + 0.008                               ? YES
                        : light < least * (1 - fade) - 0.008                  ? NO
                                                                              : UNSURE;
        low = SDL_min(low, lit);
        high = SDL_max(high, lit);
    }
    return low == high ? low : UNSURE;
}

static bool is_floor(const cellar *c, int x, int y)
{
    return tl_world_get_tile(c->w.world, x, y) == FLOOR;
}

static int is_floor_lit(const cellar *c, int x, int y)
{
    const tl_world_def *def = &c->w.def;
    const tl_vec2 centre = {def->origin.x + ((float)x + 0.5f) * def->tile_size.x,
                            def->origin.y + ((float)y + 0.5f) * def->tile_size.y};
    return is_floor(c, x, y) ? is_lit(c, centre, false, 0) : NO;
}

static int is_tile_lit(const cellar *c, int x, int y)
{
    if (is_floor(c, x, y))
        return is_floor_lit(c, x, y);
    const tl_world_def *def = &c->w.def;
    const int eye_x = (int)((c->viewer.position.x - def->origin.x) / def->tile_size.x);
    const int eye_y = (int)((c->viewer.position.y - def->origin.y) / def->tile_size.y);
    const int near_x = SDL_clamp(eye_x, x - 1, x + 1), near_y = SDL_clamp(eye_y, y - 1, y + 1);
    if (!is_floor(c, near_x, y) && !is_floor(c, x, near_y))
        return is_floor_lit(c, near_x, near_y);
    const int beside = is_floor_lit(c, near_x, y), before = is_floor_lit(c, x, near_y);
    return SDL_max(beside, before);
}

static void tiles_and_the_fog_need_light(void **state)
{
    (void)state;
    int counts[3] = {0};
    for (unsigned seed = 1; seed <= 100; seed++) {
        const cellar c = make_cellar(seed);
        bool seen[ROWS][COLUMNS], in_view[ROWS][COLUMNS];
        const SDL_Rect map = {0, 0, COLUMNS, ROWS};
        assert_ok(tl_world_get_visible_tiles(c.w.world, &c.viewer, 1, map, *seen));
        brute_tiles(&c.w, &c.viewer, in_view);
        tl_fog *fog = tl_create_fog(c.w.world, NULL);
        assert_ok(tl_fog_update(fog, &c.viewer, 1, NULL));
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            const int x = i % COLUMNS, y = i / COLUMNS;
            const int expected = in_view[y][x] ? is_tile_lit(&c, x, y) : NO;
            require(expected == UNSURE || seen[y][x] == (expected == YES), "seed %u: tile (%d, %d)",
                    seed, x, y);
            assert_int_equal(tl_fog_get_state(fog, x, y),
                             seen[y][x] ? TL_FOG_VISIBLE : TL_FOG_UNSEEN);
            counts[expected] += in_view[y][x];
        }
        tl_destroy_fog(fog);
        tl_destroy_world(c.w.world);
    }
    assert_true(counts[NO] > 1000 && counts[YES] > 1000 && counts[UNSURE] < 1000);
}

static uint8_t picture[HEIGHT][WIDTH][4];

/* All that is seen or remembered has some red, which no lamp gives. */
static void draw(tl_world *world, const tl_viewer *viewers, int count, const tl_fog *fog)
{
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    tl_view *view = tl_create_view(world, &def, NULL);
    assert_ok(tl_view_set_camera(view, tl_world_get_def(world).origin, 1));
    assert_ok(tl_view_set_sight(view, &(tl_sight){viewers, count, fog, {1, 0, 0}}, NULL));
    SDL_memset(picture, 255, sizeof picture);
    assert_true(
        tl_view_light_pixels(view, picture, WIDTH, HEIGHT, 4 * WIDTH, TL_PIXELS_RGBA, NULL));
    tl_destroy_view(view);
}

static void points_and_the_picture_need_light(void **state)
{
    (void)state;
    int counts[3] = {0};
    for (unsigned seed = 1; seed <= 100; seed++) {
        cellar c = make_cellar(seed);
        tl_fog *fog = tl_create_fog(c.w.world, NULL);
        draw(c.w.world, &c.viewer, 1, fog);
        for (int i = 0; i < 80; i++) {
            const int x = random_int(&c.w.dice, 0, WIDTH - 1),
                      y = random_int(&c.w.dice, 0, HEIGHT - 1);
            const tl_vec2 point = {c.w.def.origin.x + (float)x + 0.5f,
                                   c.w.def.origin.y + (float)y + 0.5f};
            const int expected = is_lit(&c, point, true, 1.0 / 8);
            require(expected == UNSURE ||
                        (tl_viewer_sees(c.w.world, &c.viewer, point) == (expected == YES) &&
                         picture[y][x][0] == (expected == YES ? 255 : 0)),
                    "seed %u: (%d, %d) is drawn %d", seed, x, y, picture[y][x][0]);
            counts[expected]++;
        }
        tl_destroy_fog(fog);
        tl_destroy_world(c.w.world);
    }
    assert_true(counts[NO] > 1000 && counts[YES] > 500);
}

/* The second viewer needs no light, and so is what can be felt in the dark. */
static void a_black_map_shows_only_what_is_felt(void **state)
{
    (void)state;
    tl_world *world = world_of_map("........../........../..........");
    tl_fog *fog = tl_create_fog(world, NULL);
    tl_viewer viewers[] = {viewer_at(24, 24, 500), viewer_at(24, 24, 20)};
    viewers[0].least_light = 1e-9f;
    for (int count = 1; count <= 2; count++) {
        assert_ok(tl_fog_update(fog, viewers, count, NULL));
        draw(world, viewers, count, fog);
        for (int x = 0; x < 10; x++)
            assert_int_equal(tl_fog_get_state(fog, x, 1) != TL_FOG_UNSEEN, count == 2 && x < 3);
        assert_int_equal(picture[24][24][0], count == 2 ? 255 : 0);
        assert_int_equal(picture[24][100][0], 0);
    }
    viewers[0].least_light = NAN;
    tl_error error;
    assert_int_equal(tl_fog_update(fog, viewers, 1, &error), TL_BAD_FRACTION);
    assert_non_null(SDL_strstr(error.message, "least_light"));
    tl_destroy_fog(fog);
    tl_destroy_world(world);
}

static void sprites_and_billboards_need_light(void **state)
{
    (void)state;
    tl_world *world = world_of_map("..........");
    tl_fog *fog = tl_create_fog(world, NULL);
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    tl_view *view = tl_create_view(world, &def, NULL);
    tl_viewer viewer = viewer_at(8, 8, 500);
    viewer.least_light = 0.25f;
    assert_ok(tl_view_set_sight(view, &(tl_sight){&viewer, 1, fog, {1, 0, 0}}, NULL));
    uint32_t white = UINT32_MAX;
    tl_billboard_def hero = tl_default_billboard_def();
    hero.image = tl_create_image_from_pixels(world, &(tl_pixels){&white, 1, 1, 4, 0}, NULL);
    hero.position = (tl_vec2){40, 40};
    hero.size = (tl_vec2){10, 20};
    assert_true(tl_create_billboard(world, &hero, NULL).value);
    for (int is_lit = 0; is_lit < 2; is_lit++) {
        assert_ok(tl_world_set_ambient(world, (tl_color){0, is_lit ? 0.25f : 0.2f, 0}));
        tl_color corners[4];
        assert_ok(tl_view_light_sprites(view, &(tl_upright_quad){hero.position, 5, 0, 20}, 1,
                                        corners, NULL));
        assert_near(corners[0].r, is_lit, 0.002);
        draw(world, &viewer, 1, fog);
        assert_int_equal(picture[30][40][0], 255 * is_lit);
        assert_int_equal(tl_viewer_sees(world, &viewer, hero.position), is_lit);
    }
    tl_destroy_view(view);
    tl_destroy_fog(fog);
    tl_destroy_world(world);
}

static void a_face_needs_light_at_its_foot(void **state)
{
    (void)state;
    tl_world *world = world_of_map("...../#####/#####/...../.....");
    assert_ok(tl_world_set_face_height(world, 32));
    tl_viewer viewer = viewer_at(40, 72, 500);
    viewer.least_light = 0.5f;
    tl_light_def lamp = tl_default_light_def();
    lamp.radius = 12;
    for (int in_front = 0; in_front < 2; in_front++) {
        lamp.position = (tl_vec2){40, in_front ? 56 : 14};
        assert_true(tl_create_light(world, &lamp, NULL).value);
        bool seen[2][5];
        assert_ok(tl_world_get_visible_tiles(world, &viewer, 1, (SDL_Rect){0, 1, 5, 2}, *seen));
        for (int i = 0; i < 10; i++)
            assert_int_equal(seen[i / 5][i % 5], in_front && i % 5 == 2);
    }
    tl_destroy_world(world);
}

static void a_steady_fog_allocates_nothing_among_many_lights(void **state)
{
    (void)state;
    static ledger book;
    tl_world_def def = tl_default_world_def();
    def.columns = def.rows = 64;
    def.allocator = ledger_allocator(&book);
    tl_world *world = tl_create_world(&def, NULL);
    dice d = {1};
    for (int i = 0; i < 400; i++) {
        tl_light_def lamp = tl_default_light_def();
        lamp.position.x = random_float(&d, 0, 2048);
        lamp.position.y = random_float(&d, 0, 2048);
        assert_true(tl_create_light(world, &lamp, NULL).value);
    }
    tl_viewer viewer = viewer_at(1000, 1000, 900);
    viewer.least_light = 0.1f;
    tl_fog *fog = tl_create_fog(world, NULL);
    assert_ok(tl_fog_update(fog, &viewer, 1, NULL));
    const int requests = book.requests;
    assert_ok(tl_fog_update(fog, &viewer, 1, NULL));
    assert_int_equal(book.requests, requests);
    tl_destroy_fog(fog);
    tl_destroy_world(world);
    assert_int_equal(book.block_count, 0);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_and_the_fog_need_light),
        cmocka_unit_test(points_and_the_picture_need_light),
        cmocka_unit_test(a_black_map_shows_only_what_is_felt),
        cmocka_unit_test(sprites_and_billboards_need_light),
        cmocka_unit_test(a_face_needs_light_at_its_foot),
        cmocka_unit_test(a_steady_fog_allocates_nothing_among_many_lights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

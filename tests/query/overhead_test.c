/* Occluders that start above the floor or are no surface, and light at a height, by ray and prism.
 */
#include "worlds.h"

#include <math.h>

#define DEGREE (3.14159265358979323846 / 180)

enum {
    SIDE = 192,
    PRISMS = 3,
    PLATFORM = 2, /* a tile value */
    PLATFORM_HEIGHT = 12,
    FACE_HEIGHT = 64
};

typedef struct spot {
    double x, y, z;
} spot;

typedef struct yard {
    tl_world *world;
    dice dice;
    tl_occluder_def prisms[PRISMS];
    tl_light_def lamp;
    tl_light_id lamp_id;
} yard;

/* ---- The reference ---- */

/* In the shape's own space. */
static spot local_of(const tl_shape *shape, spot p)
{
    const double c = cos(shape->rotation * DEGREE), s = sin(shape->rotation * DEGREE);
    const double x = p.x - shape->position.x, y = p.y - shape->position.y;
    return (spot){x * c + y * s, y * c - x * s, p.z};
}

static bool holds(const tl_shape *shape, spot p)
{
    double turned = 0;
    for (int i = 0; i < shape->point_count; i++) {
        const tl_vec2 a = shape->points[i], b = shape->points[(i + 1) % shape->point_count];
        turned +=
            remainder(atan2(b.y - p.y, b.x - p.x) - atan2(a.y - p.y, a.x - p.x), 360 * DEGREE);
    }
    return shape->point_count ? fabs(turned) > 1 : hypot(p.x, p.y) < shape->radius;
}

static spot between(spot a, spot b, double share)
{
    return (spot){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share};
}

/* Cuts the line to the prism's heights, and asks whether what is left touches its shape. */
static bool meets(const tl_occluder_def *prism, spot from, spot to)
{
    const double low = (prism->bottom - from.z) / (to.z - from.z),
                 high = (prism->height - from.z) / (to.z - from.z);
    const double first = fmax(fmin(low, high), 0), last = fmin(fmax(low, high), 1);
    if (first > last)
        return false;
    const tl_shape *shape = &prism->shape;
    const spot a = local_of(shape, between(from, to, first)),
               b = local_of(shape, between(from, to, last));
    const double dx = b.x - a.x, dy = b.y - a.y;
    for (int i = 0; i < shape->point_count; i++) {
        const tl_vec2 c = shape->points[i], d = shape->points[(i + 1) % shape->point_count];
        const double ex = d.x - c.x, ey = d.y - c.y, turn = dx * ey - dy * ex;
        if (fabs(((c.x - a.x) * ey - (c.y - a.y) * ex) / turn - 0.5) <= 0.5 &&
            fabs(((c.x - a.x) * dy - (c.y - a.y) * dx) / turn - 0.5) <= 0.5)
            return true;
    }
    const double nearest = -(a.x * dx + a.y * dy) / (dx * dx + dy * dy + 1e-30);
    return holds(shape, between(a, b, SDL_clamp(nearest, 0, 1)));
}

/* 1 if the way from `source` is clear, 0 if not, and -1 if the point is too near an edge to say. */
static int is_reached(const yard *y, spot source, spot point)
{
    int clear = 0;
    for (int k = 0; k < 9; k++) {
        const double by = k < 8 ? 0.4 : 0;
        const spot near = {point.x + (k & 1 ? by : -by), point.y + (k & 2 ? by : -by),
                           point.z + (k & 4 ? by : -by)};
        bool is_met = false;
        for (int i = 0; i < PRISMS; i++)
            is_met |= !meets(&y->prisms[i], source, (spot){source.x, source.y, source.z + 1e-9}) &&
                      meets(&y->prisms[i], source, near);
        clear += !is_met;
    }
    return clear % 9 ? -1 : clear / 9;
}

/* The same for the lamp. A point in the penumbra of a soft one counts as near an edge. */
static int is_reached_by_lamp(const yard *y, spot point)
{
    const spot centre = {y->lamp.position.x, y->lamp.position.y, y->lamp.height};
    const double radius = y->lamp.source_radius;
    const int reached = is_reached(y, centre, point);
    for (int i = 0; i < 16 && radius > 0; i++) {
        const spot rim = {centre.x + radius * cos(22.5 * i * DEGREE),
                          centre.y + radius * sin(22.5 * i * DEGREE), centre.z};
        if (is_reached(y, rim, point) != reached)
            return -1;
    }
    return reached;
}

/* ---- Yards ---- */

static tl_vec2 place_in(yard *y, float top)
{
    const float x = random_float(&y->dice, 1, SIDE - 1);
    return (tl_vec2){x, random_float(&y->dice, top, SIDE - 1)};
}

static tl_world *open_world(void)
{
    tl_world_def def = tl_default_world_def();
    def.columns = def.rows = SIDE / 16;
    def.tile_size = (tl_vec2){16, 16};
    return tl_create_world(&def, NULL);
}

/* A platform that fills the left third, three things overhead and a lamp with no falloff. */
static yard make_yard(unsigned seed, bool has_platform)
{
    static const tl_vec2 hook[] = {{-20, -20}, {20, -20}, {20, 20}, {8, 20},
                                   {8, -8},    {-8, -8},  {-8, 14}, {-20, 14}};
    static const int point_counts[] = {0, 2, 3, 8};
    yard y = {open_world(), {seed}, .lamp = tl_default_light_def()};
    tl_tile_def platform = tl_default_tile_def(y.world, TL_TILE_FLOOR);
    platform.height = PLATFORM_HEIGHT;
    assert_ok(tl_world_define_tile(y.world, PLATFORM, &platform, NULL));
    for (int i = 0; has_platform && i < 4 * SIDE / 16; i++)
        assert_ok(tl_world_set_tile(y.world, i % 4, i / 4, PLATFORM));
    for (tl_occluder_def *def = y.prisms; def < y.prisms + PRISMS; def++) {
        *def = tl_default_occluder_def(y.world);
        def->shape = (tl_shape){hook, point_counts[random_int(&y.dice, 0, 3)], 18,
                                .position = place_in(&y, 1)};
        def->shape.rotation = random_float(&y.dice, 0, 360);
        def->bottom = random_float(&y.dice, 4, 40);
        def->height = def->bottom + (random_int(&y.dice, 0, 4) ? random_float(&y.dice, 1, 30) : 0);
        assert_true(tl_create_occluder(y.world, def, NULL).value);
    }
    y.lamp.position = place_in(&y, FACE_HEIGHT + 4);
    if (seed % 4 == 0 && y.prisms->shape.position.y > FACE_HEIGHT + 4)
        y.lamp.position = (tl_vec2){y.prisms->shape.position.x + 5, y.prisms->shape.position.y - 3};
    y.lamp.height = seed % 5 ? random_float(&y.dice, 0, 100) : 0;
    y.lamp.radius = 1000;
    y.lamp.falloff = TL_FALLOFF_NONE;
    y.lamp.source_radius = seed % 7 ? 0 : 3;
    y.lamp_id = tl_create_light(y.world, &y.lamp, NULL);
    return y;
}

static uint8_t picture[SIDE][SIDE][4];

static void draw(tl_world *world)
{
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    tl_view *view = tl_create_view(world, &def, NULL);
    SDL_memset(picture, 255, sizeof picture);
    assert_true(tl_view_light_pixels(view, picture, SIDE, SIDE, 4 * SIDE, TL_PIXELS_RGBA, NULL));
    tl_destroy_view(view);
}

static tl_vec2 random_pixel(yard *y, int left, int top, int right, int bottom)
{
    const int x = random_int(&y->dice, left, right - 1);
    return (tl_vec2){(float)x + 0.5f, (float)random_int(&y->dice, top, bottom - 1) + 0.5f};
}

/* Returns whether it was a shadow. */
static bool check_pixel(const yard *y, unsigned seed, tl_vec2 pixel, int expected)
{
    const bool drawn = picture[(int)pixel.y][(int)pixel.x][0] > 127;
    const bool asked = tl_world_get_light(y->world, pixel).r > 0.5f;
    require(expected < 0 || (drawn == expected && asked == expected),
            "seed %u: (%g, %g) is drawn %d and answered %d, not %d", seed, pixel.x, pixel.y, drawn,
            asked, expected);
    return !expected;
}

/* ---- Tests ---- */

static void lamps_shade_floors_by_true_geometry(void **state)
{
    (void)state;
    int shaded = 0;
    for (unsigned seed = 1; seed <= 400; seed++) {
        yard y = make_yard(seed, true);
        draw(y.world);
        for (int i = 0; i < 150; i++) {
            const tl_vec2 p = random_pixel(&y, 0, 0, SIDE, SIDE);
            const spot point = {p.x, p.y, p.x < 64 ? PLATFORM_HEIGHT : 0};
            assert_near(tl_world_get_surface_height(y.world, p), point.z, 0);
            /* A raised floor is lit by lamps that are below it. */
            const int expected = y.lamp.height <= point.z ? 1 : is_reached_by_lamp(&y, point);
            shaded += check_pixel(&y, seed, p, expected);
        }
        tl_destroy_world(y.world);
    }
    assert_true(shaded > 2000);
}

static void the_sun_shades_floors_and_the_air_by_true_geometry(void **state)
{
    (void)state;
    int shaded = 0;
    for (unsigned seed = 1; seed <= 300; seed++) {
        yard y = make_yard(seed, true);
        assert_ok(tl_destroy_light(y.world, y.lamp_id));
        /* From the right, so that the platform casts nothing on the yard. */
        const float direction = random_float(&y.dice, 100, 260);
        const tl_sun sun = {
            direction, seed % 10 ? random_float(&y.dice, 15, 85) : 90, {1, 1, 1}, 1, .shadow = 1};
        assert_ok(tl_world_set_sun(y.world, &sun, NULL));
        draw(y.world);
        const double run = 1e6 / tan(sun.elevation * DEGREE);
        for (int i = 0; i < 150; i++) {
            const tl_vec2 p = random_pixel(&y, 0, 0, SIDE, SIDE);
            const float height =
                i % 3 ? (p.x < 64) * PLATFORM_HEIGHT : random_float(&y.dice, 12, 70);
            const spot source = {p.x - run * cos(direction * DEGREE),
                                 p.y - run * sin(direction * DEGREE), height + 1e6};
            const int expected = is_reached(&y, source, (spot){p.x, p.y, height});
            const bool in_air = tl_world_get_light_at_height(y.world, p, height).r > 0.5f;
            require(expected < 0 || in_air == expected, "seed %u: (%g, %g, %g) is not %d", seed,
                    p.x, p.y, height, expected);
            if (i % 3 == 0)
                continue;
            shaded += check_pixel(&y, seed, p, expected);
            assert_true(expected < 0 || tl_world_is_shaded(y.world, p) == !expected);
        }
        tl_destroy_world(y.world);
    }
    assert_true(shaded > 1000);
}

static void lamps_shade_faces_billboards_and_the_air_along_straight_lines(void **state)
{
    (void)state;
    int shaded[3] = {0};
    for (unsigned seed = 1; seed <= 500; seed++) {
        yard y = make_yard(seed, false);
        tl_tile_def face = tl_default_tile_def(y.world, TL_TILE_WALL);
        face.face = TL_FACE_SOUTH;
        face.height = 200;
        assert_ok(tl_world_define_tile(y.world, 1, &face, NULL));
        for (int i = 0; i < 4 * SIDE / 16; i++)
            assert_ok(tl_world_set_tile(y.world, i / 4, i % 4, 1));
        uint32_t white = UINT32_MAX;
        tl_billboard_def tree = tl_default_billboard_def();
        tree.image = tl_create_image_from_pixels(y.world, &(tl_pixels){&white, 1, 1, 4, 0}, NULL);
        tree.position =
            (tl_vec2){96, seed % 3 || y.lamp.position.y < 140 ? 150 : y.lamp.position.y};
        tree.size = (tl_vec2){60, 70};
        tree.base = 30;
        tree.shadow = 0;
        assert_true(tl_create_billboard(y.world, &tree, NULL).value);
        draw(y.world);
        for (int i = 0; i < 50; i++) {
            tl_vec2 p = random_pixel(&y, 0, 0, SIDE, FACE_HEIGHT);
            spot point = {p.x, FACE_HEIGHT + 0.125, FACE_HEIGHT - p.y};
            shaded[0] += check_pixel(&y, seed, p, is_reached_by_lamp(&y, point));

            p = random_pixel(&y, 67, (int)tree.position.y - 68, 125, (int)tree.position.y - 1);
            point = (spot){96 + (p.x - 96) / 2, tree.position.y, tree.position.y - p.y};
            shaded[1] += check_pixel(&y, seed, p, is_reached_by_lamp(&y, point));

            p = place_in(&y, FACE_HEIGHT + 1);
            const float height = random_float(&y.dice, 0, 90);
            const int expected = is_reached_by_lamp(&y, (spot){p.x, p.y, height});
            require(expected < 0 ||
                        (tl_world_get_light_at_height(y.world, p, height).r > 0.5f) == expected,
                    "seed %u: point %d in the air", seed, i);
            shaded[2] += !expected;
        }
        tl_destroy_world(y.world);
    }
    assert_true(shaded[0] > 1000 && shaded[1] > 1000 && shaded[2] > 1000);
}

static void the_corners_of_sprites_are_shaded_along_straight_lines(void **state)
{
    (void)state;
    int shaded = 0;
    for (unsigned seed = 1; seed <= 300; seed++) {
        yard y = make_yard(seed, false);
        tl_view_def def = tl_default_view_def();
        def.threads = 1;
        tl_view *view = tl_create_view(y.world, &def, NULL);
        for (int i = 0; i < 40; i++) {
            tl_upright_quad quad = {.position = place_in(&y, 1)};
            quad.top = random_float(&y.dice, 0, 90);
            tl_color corners[4];
            assert_ok(tl_view_light_sprites(view, &quad, 1, corners, NULL));
            const int expected =
                is_reached_by_lamp(&y, (spot){quad.position.x, quad.position.y, quad.top});
            require(expected < 0 || (corners[0].r > 0.5f) == expected, "seed %u: sprite %d", seed,
                    i);
            shaded += !expected;
        }
        tl_destroy_view(view);
        tl_destroy_world(y.world);
    }
    assert_true(shaded > 500);
}

static void sight_and_rays_pass_beneath(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 30; seed++) {
        yard y = make_yard(seed, false);
        const tl_viewer viewer = viewer_at(y.lamp.position.x, y.lamp.position.y, 1000);
        tl_fog *fog = tl_create_fog(y.world, NULL);
        assert_ok(tl_fog_update(fog, &viewer, 1, NULL));
        for (int i = 0; i < 100; i++) {
            const tl_vec2 p = place_in(&y, 1);
            assert_true(tl_viewer_sees(y.world, &viewer, p));
            assert_true(tl_world_has_line_of_sight(y.world, viewer.position, p));
            assert_int_equal(tl_fog_get_state(fog, (int)p.x / 16, (int)p.y / 16), TL_FOG_VISIBLE);
        }
        tl_destroy_fog(fog);
        tl_destroy_world(y.world);
    }
}

static void one_that_only_casts_leaves_no_hole_in_its_drop_shadow(void **state)
{
    (void)state;
    static const tl_vec2 square[] = {{-6, -6}, {6, -6}, {6, 6}, {-6, 6}};
    const tl_vec2 feet = {96.5f, 96.5f}, behind = {116.5f, 96.5f};
    for (int i = 0; i < 4; i++) {
        tl_world *world = open_world();
        tl_occluder_def body = tl_default_occluder_def(world);
        body.shape = (tl_shape){square, i / 2 * 4, 6, feet, 0};
        body.height = 30;
        body.only_casts = i % 2;
        tl_shadow_def shadow = tl_default_shadow_def();
        shadow.position = feet;
        tl_light_def lamp = tl_default_light_def();
        lamp.position = (tl_vec2){20, 96};
        lamp.falloff = TL_FALLOFF_NONE;
        lamp.color = (tl_color){1, 0, 0};
        assert_true(tl_create_occluder(world, &body, NULL).value &&
                    tl_create_shadow(world, &shadow, NULL).value &&
                    tl_create_light(world, &lamp, NULL).value);
        assert_ok(tl_world_set_sun(world, &(tl_sun){0, 45, {0, 1, 0}, 1, .shadow = 1}, NULL));
        draw(world);
        for (int channel = 0; channel < 2; channel++) {
            assert_near(picture[96][96][channel], body.only_casts ? 127.5 : 255, 1);
            assert_int_equal(picture[96][116][channel], 0);
        }
        assert_near(tl_world_get_surface_height(world, feet), body.only_casts ? 0 : 30, 0);
        assert_true(!tl_world_is_shaded(world, feet) && tl_world_is_shaded(world, behind));
        assert_false(tl_world_has_line_of_sight(world, lamp.position, behind));
        tl_destroy_world(world);
    }
}

static void the_top_of_a_roof_takes_the_sun_and_higher_lamps_alone(void **state)
{
    (void)state;
    tl_world *world = open_world();
    tl_tile_def indoors = tl_default_tile_def(world, TL_TILE_FLOOR);
    indoors.roof = 40;
    indoors.emission = (tl_color){0.1f, 0.1f, 0.1f};
    assert_ok(tl_world_define_tile(world, 2, &indoors, NULL));
    assert_ok(tl_world_set_tiles(world, (SDL_Rect){4, 4, 3, 3}, (const uint8_t[]){2, 2, 2}, 0));
    assert_ok(tl_world_set_sun(world, &(tl_sun){45, 45, {0, 0, 1}, 1, .shadow = 1}, NULL));
    tl_light_def candle = tl_default_light_def(), street = candle;
    candle.position = (tl_vec2){80, 88};
    candle.height = 10;
    candle.color = (tl_color){1, 0, 0};
    street.position = (tl_vec2){24, 88};
    street.height = 60;
    street.color = (tl_color){0, 1, 0};
    assert_true(tl_create_light(world, &candle, NULL).value &&
                tl_create_light(world, &street, NULL).value);
    static const struct {
        float height;
        double candle_squared, street_squared; /* distances, or the radius if it is blocked */
        double sun;
    } cases[] = {
        {0, 8 * 8, 256 * 256, 0},
        {39, 8 * 8 + 29 * 29, 256 * 256, 0},
        {40, 256 * 256, 64 * 64, 1},
        {160, 256 * 256, 64 * 64 + 100 * 100, 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const tl_color light =
            tl_world_get_light_at_height(world, (tl_vec2){88, 88}, cases[i].height);
        assert_near(light.r, pow(1 - cases[i].candle_squared / (256 * 256), 2), 0.004);
        assert_near(light.g, pow(1 - cases[i].street_squared / (256 * 256), 2), 0.004);
        assert_near(light.b, cases[i].sun, 0.004);
    }
    assert_near(tl_world_get_light_at_height(world, (tl_vec2){8, 8}, NAN).b, 0, 0);
    assert_near(tl_world_get_light_at_height(NULL, (tl_vec2){8, 8}, 0).b, 0, 0);
    tl_destroy_world(world);
}

static void a_bad_bottom_is_refused_by_name(void **state)
{
    (void)state;
    tl_world *world = open_world();
    for (int i = 0; i < 5; i++) {
        tl_occluder_def def = tl_default_occluder_def(world);
        def.shape.radius = 4;
        def.bottom = (const float[]){NAN, -1, 17, 8, 8}[i];
        def.is_wall = i == 3;
        def.tint.r = i == 4;
        tl_error error;
        assert_false(tl_create_occluder(world, &def, &error).value);
        assert_non_null(SDL_strstr(error.message, "bottom"));
    }
    tl_destroy_world(world);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lamps_shade_floors_by_true_geometry),
        cmocka_unit_test(the_sun_shades_floors_and_the_air_by_true_geometry),
        cmocka_unit_test(lamps_shade_faces_billboards_and_the_air_along_straight_lines),
        cmocka_unit_test(the_corners_of_sprites_are_shaded_along_straight_lines),
        cmocka_unit_test(sight_and_rays_pass_beneath),
        cmocka_unit_test(one_that_only_casts_leaves_no_hole_in_its_drop_shadow),
        cmocka_unit_test(the_top_of_a_roof_takes_the_sun_and_higher_lamps_alone),
        cmocka_unit_test(a_bad_bottom_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* No bounce light gets into a sealed room, however thin its walls. */
#include "levels.h"

enum {
    SIDE = 11, /* tiles */
    PIXELS = 176,
    SCENES = 1000,
    MOST_CORNERS = 8
};

/* The floor that must stay black: a convex polygon, clockwise on the screen. */
typedef struct room {
    tl_vec2 corners[MOST_CORNERS];
    int count;
    float clearance; /* from the polygon's sides to the floor */
    /* Or, with no corners, the floor tiles within this many steps of the middle one. */
    int steps;
    bool is_of_tiles;
} room;

/* How far a point is inside it. */
static double depth_in(const level *l, const room *r, double x, double y)
{
    double depth = INFINITY;
    for (int i = 0; i < r->count; i++) {
        const tl_vec2 a = r->corners[i], b = r->corners[(i + 1) % r->count];
        depth = fmin(depth, ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) /
                                hypotf(b.x - a.x, b.y - a.y));
    }
    const double steps =
        fabs(floor(x / l->tile) - floor(SIDE / 2.0)) + fabs(floor(y / l->tile) - floor(SIDE / 2.0));
    return r->count ? depth - r->clearance : r->steps + 0.5 - steps;
}

static room box_room(float left, float top, float right, float bottom)
{
    return (room){{{left, top}, {right, top}, {right, bottom}, {left, bottom}}, .count = 4};
}

/* One tile thick, with its corners left out, so that it has diagonal joints too. */
static room build_box(level *l, dice *d)
{
    const int left = random_int(d, 2, 4), top = random_int(d, 2, 4);
    const int width = random_int(d, 1, 5), height = random_int(d, 1, 5);
    fill_tiles(l, (tl_rect){left - 1, top, width + 2, height}, WALL);
    fill_tiles(l, (tl_rect){left, top - 1, width, height + 2}, RED_WALL);
    fill_tiles(l, (tl_rect){left, top, width, height}, ROOFED);
    const float t = l->tile;
    room r = box_room((float)left * t, (float)top * t, (float)(left + width) * t,
                      (float)(top + height) * t);
    r.is_of_tiles = true;
    return r;
}

static room build_diamond(level *l, dice *d)
{
    const int steps = random_int(d, 0, 3);
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            const int away = abs(column - SIDE / 2) + abs(row - SIDE / 2);
            if (away <= steps + 1)
                fill_tiles(l, (tl_rect){column, row, 1, 1}, away > steps ? WALL : ROOFED);
        }
    }
    return (room){.steps = steps, .is_of_tiles = true};
}

/* A corridor that a door shuts anywhere along it: straight, or at a slant. */
static room build_corridor(level *l, dice *d)
{
    const float t = l->tile, thickness = random_int(d, 0, 2) ? 2 : 0;
    fill_tiles(l, (tl_rect){2, 3, 8, 4}, WALL);
    fill_tiles(l, (tl_rect){2, 4, 7, 2}, ROOFED);
    /* Often just on the side of a cell, or on its centre. */
    const float top = random_int(d, 0, 1) ? random_float(d, 2.2f, 5) * t
                                          : (float)random_int(d, 9, 20) * t / 4 +
                                                (float)random_int(d, -1, 1) * thickness / 2;
    const float bottom = random_int(d, 0, 1) ? top : random_float(d, 2.2f, 5) * t;
    /* A slanted one must go on into the walls for its ends to be sealed. */
    const float past = top == bottom ? 0 : 3, lean = (bottom - top) / (2 * t);
    const tl_occluder_def door =
        door_between(l, (tl_vec2){top - lean * past, 4 * t - past},
                     (tl_vec2){bottom + lean * past, 6 * t + past}, thickness);
    add_occluder(l, &door);
    const float clear = thickness / 2 * hypotf(1, lean);
    room r = box_room(top + clear, 4 * t, 9 * t, 6 * t);
    r.corners[3].x = bottom + clear;
    return r;
}

/* Thin walls alone, at any angles, which share their ends. */
static room build_fence(level *l, dice *d)
{
    fill_tiles(l, (tl_rect){2, 2, 7, 7}, ROOFED);
    room r = {.count = random_int(d, 3, MOST_CORNERS), .clearance = (float)random_int(d, 0, 1)};
    const float radius = random_float(d, 0.3f, 3) * l->tile, turn = random_float(d, 0, 6.3f);
    const float middle = random_float(d, 5.2f, 5.8f) * l->tile;
    for (int i = 0; i < r.count; i++) {
        const float angle = turn + 6.2831853f * (float)i / (float)r.count;
        r.corners[i] = (tl_vec2){middle + radius * cosf(angle), middle + radius * sinf(angle)};
    }
    for (int i = 0; i < r.count; i++) {
        const tl_occluder_def side =
            door_between(l, r.corners[i], r.corners[(i + 1) % r.count], 2 * r.clearance);
        add_occluder(l, &side);
    }
    return r;
}

/* A triangle, whose long side is of shaped tiles that touch only at their tips. */
static room build_slopes(level *l, dice *d)
{
    const int size = random_int(d, 1, 5);
    const float t = l->tile, end = (float)(3 + size) * t;
    fill_tiles(l, (tl_rect){3, 2, size + 1, size + 1}, WALL);
    fill_tiles(l, (tl_rect){3, 3, size, size}, ROOFED);
    for (int i = 3; i < 3 + size; i++)
        fill_tiles(l, (tl_rect){i, i, 1, 1}, SLOPE);
    tl_tile_def slope = tl_world_get_tile_def(l->world, SLOPE);
    slope.roof = 2 * t;
    assert_ok(tl_world_define_tile(l->world, SLOPE, &slope, NULL));
    return (room){{{3 * t, 3 * t}, {end, 3 * t}, {end, end}}, .count = 3};
}

/* Lamps stay on the outer ring, which is open floor or lava. */
static void light_surroundings(const level *l, dice *d)
{
    const tl_bounce bounce = {
        true, random_float(d, 0.5f, 6) * l->tile, random_int(d, 1, 4), 2, {0.5f, 1, 2}};
    assert_ok(tl_world_set_bounce(l->world, &bounce, NULL));
    assert_ok(tl_world_set_walls(l->world, random_int(d, 0, 3) ? TL_WALLS_LIT : TL_WALLS_DARK));
    const tl_look look = {.overflow = TL_OVERFLOW_CLIP, .aliased = random_int(d, 0, 1)};
    assert_ok(tl_world_set_look(l->world, &look, NULL));
    for (int i = 0; i < 4; i++) {
        const float along = random_float(d, 0.1f, SIDE - 0.1f), out = i / 2 ? SIDE - 0.5f : 0.5f;
        const tl_vec2 at = {(i % 2 ? along : out) * l->tile, (i % 2 ? out : along) * l->tile};
        const tl_light_id id = add_lamp(l, at, 12 * l->tile, (tl_color){3, 3, 1});
        assert_ok(tl_light_set_source_radius(l->world, id, i ? 0 : l->tile / 4));
    }
}

static tl_transform random_camera(const level *l, dice *d)
{
    const double zoom = PIXELS / (SIDE * l->tile) * random_float(d, 0.9f, 2);
    const double turn = random_int(d, 0, 2) ? 0 : random_float(d, 0, 6.3f);
    const double middle = random_float(d, 5, 6) * l->tile, a = zoom * cos(turn),
                 b = zoom * sin(turn);
    return (tl_transform){
        a, b, -b, a, PIXELS / 2.0 - (a - b) * middle, PIXELS / 2.0 - (a + b) * middle};
}

static bool is_brighter(const uint8_t *a, const uint8_t *b)
{
    return a[0] > b[0] || a[1] > b[1] || a[2] > b[2];
}

/* Returns how many pixels have bounce light. */
static int check_room(const level *l, const room *r, dice *d, unsigned seed)
{
    const tl_transform t = random_camera(l, d);
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    /* A smooth mask blurs all light across a thin thing, but not across a tile. */
    def.mask_scale = r->is_of_tiles ? 1 << random_int(d, 0, 2) : 1;
    tl_view *view = tl_create_view(l->world, &def, NULL);
    assert_ok(tl_view_set_transform(view, &t, NULL));
    const mask m = draw_mask(view, PIXELS, PIXELS);
    tl_bounce off = tl_world_get_bounce(l->world);
    off.enabled = false;
    assert_ok(tl_world_set_bounce(l->world, &off, NULL));
    const mask direct = draw_mask(view, PIXELS, PIXELS);
    tl_destroy_view(view);
    const double scale = t.a * t.a + t.b * t.b;
    int lit = 0;
    for (int i = 0; i < PIXELS * PIXELS; i++) {
        const int column = i % PIXELS, row = i / PIXELS;
        const double across = column + 0.5 - t.x, down = row + 0.5 - t.y;
        const double x = (t.a * across + t.b * down) / scale,
                     y = (t.a * down - t.b * across) / scale;
        if (!is_brighter(mask_at(m, column, row), mask_at(direct, column, row)))
            continue;
        lit++;
        /* Shapes are drawn a seventieth of a pixel off their place. */
        const double hair = 0.02 / sqrt(scale);
        require(depth_in(l, r, x - hair, y - hair) < 0 || depth_in(l, r, x + hair, y + hair) < 0 ||
                    depth_in(l, r, x - hair, y + hair) < 0 ||
                    depth_in(l, r, x + hair, y - hair) < 0,
                "seed %u: bounce light at (%g, %g), with tiles of %g", seed, x, y, l->tile);
    }
    free(m.bytes);
    free(direct.bytes);
    return lit;
}

static void check_rooms(room (*build)(level *l, dice *d))
{
    static const float tiles[] = {8, 16, 32, 32, 21.5f, 64};
    int lit_scenes = 0;
    for (unsigned seed = 1; seed <= SCENES; seed++) {
        dice d = {seed};
        level l = open_level(SIDE, SIDE, tiles[seed % SDL_arraysize(tiles)], NULL);
        fill_tiles(&l, (tl_rect){0, 0, SIDE, random_int(&d, 0, SIDE)}, LAVA);
        const room r = build(&l, &d);
        light_surroundings(&l, &d);
        lit_scenes += check_room(&l, &r, &d, seed) > 100;
        tl_destroy_world(l.world);
    }
    /* In the others, lamps and lava leave it no room. */
    assert_in_range(lit_scenes, SCENES / 2, SCENES);
}

#define ROOM_TEST(name, build)                                                                     \
    static void name(void **state)                                                                 \
    {                                                                                              \
        (void)state;                                                                               \
        check_rooms(build);                                                                        \
    }

ROOM_TEST(walls_of_one_tile_are_tight, build_box)
ROOM_TEST(diagonals_are_tight, build_diamond)
ROOM_TEST(thin_doors_are_tight, build_corridor)
ROOM_TEST(fences_are_tight, build_fence)
ROOM_TEST(shaped_tiles_are_tight, build_slopes)

/* So many tiles are in view that a cell spans several. */
static void a_far_view_is_tight(void **state)
{
    (void)state;
    const level l = open_level(700, 500, 1, NULL);
    fill_tiles(&l, (tl_rect){0, 0, 700, 500}, LAVA);
    fill_tiles(&l, (tl_rect){301, 203, 63, 42}, WALL);
    fill_tiles(&l, (tl_rect){302, 204, 61, 40}, FLOOR);
    fill_tiles(&l, (tl_rect){100, 100, 8, 8}, FLOOR);
    const mask m = fresh_mask(l.world, NULL, 700, 500);
    assert_true(mask_at(m, 104, 104)[0] > 40);
    for (int y = 204; y < 244; y++)
        for (int x = 302; x < 363; x++)
            assert_int_equal(mask_at(m, x, y)[0], 0);
    free(m.bytes);
    tl_destroy_world(l.world);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_of_one_tile_are_tight), cmocka_unit_test(diagonals_are_tight),
        cmocka_unit_test(thin_doors_are_tight),        cmocka_unit_test(fences_are_tight),
        cmocka_unit_test(shaped_tiles_are_tight),      cmocka_unit_test(a_far_view_is_tight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

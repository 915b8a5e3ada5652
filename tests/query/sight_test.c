/* Rays, seen points, polygons and tiles, against brute force, the mask and arithmetic. */
#include "brute_force.h"
#include "support/ledger.h"

#include <math.h>

enum {
    MOST_CORNERS = 2048
};

static const SDL_Rect whole_map = {0, 0, COLUMNS, ROWS};

static tl_vec2 clear_place(test_world *w)
{
    for (;;) {
        const tl_vec2 place = random_place(w, 1);
        if (brute_is_clear(w, place))
            return place;
    }
}

static tl_viewer clear_viewer(test_world *w)
{
    tl_viewer viewer = random_viewer(w);
    viewer.position = clear_place(w);
    return viewer;
}

static tl_hit cast(const tl_world *world, float x, float y, float to_x, float to_y)
{
    tl_hit hit;
    assert_ok(tl_world_cast_rays(world, &(tl_ray){{x, y}, {to_x, to_y}}, 1, TL_ALL_LAYERS, &hit));
    return hit;
}

static void rays_hit_what_brute_force_hits(void **state)
{
    (void)state;
    int kinds[3] = {0};
    for (unsigned seed = 1; seed <= 200; seed++) {
        test_world w = random_world(seed, ALL_SOLIDS);
        const uint32_t layers = seed % 4 ? TL_ALL_LAYERS : 1;
        tl_ray rays[40];
        tl_hit hits[40];
        for (int i = 0; i < COUNT_OF(rays); i++) {
            rays[i].from = clear_place(&w);
            rays[i].to = random_place(&w, i % 4 ? 1 : 100);
        }
        assert_ok(tl_world_cast_rays(w.world, rays, COUNT_OF(rays), layers, hits));
        for (int i = 0; i < COUNT_OF(rays); i++) {
            const tl_hit hit = hits[i], expected = brute_hit(&w, rays[i], layers);
            require(hit.kind == expected.kind && hit.tile.x == expected.tile.x &&
                        hit.tile.y == expected.tile.y &&
                        hit.occluder.value == expected.occluder.value,
                    "seed %u: ray %d hits the wrong thing", seed, i);
            assert_near(hit.distance, expected.distance, 1e-3);
            assert_near(hit.position.x, expected.position.x, 1e-3);
            assert_near(hit.position.y, expected.position.y, 1e-3);
            assert_near(hit.normal.x, expected.normal.x, 1e-4);
            assert_near(hit.normal.y, expected.normal.y, 1e-4);
            kinds[hit.kind]++;
        }
        tl_destroy_world(w.world);
    }
    assert_true(kinds[TL_HIT_NOTHING] > 100 && kinds[TL_HIT_TILE] > 100 &&
                kinds[TL_HIT_OCCLUDER] > 100);
}

static void a_joint_seals_and_a_lone_corner_does_not(void **state)
{
    (void)state;
    static const struct {
        const char *map;
        tl_vec2 from, to;
        bool is_open;
    } cases[] = {
        {".#/#.", {8, 8}, {24, 24}, false}, {"#./.#", {24, 8}, {8, 24}, false},
        {".#/..", {8, 8}, {24, 24}, true},  {"../#.", {8, 8}, {24, 24}, true},
        {"#./..", {24, 8}, {8, 24}, true},  {"../.#", {24, 8}, {8, 24}, true},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        tl_world *world = world_of_map(cases[i / 2].map);
        const tl_vec2 ends[] = {cases[i / 2].from, cases[i / 2].to};
        const tl_vec2 from = ends[i % 2], to = ends[1 - i % 2];
        const tl_viewer viewer = viewer_at(from.x, from.y, 100);
        bool seen[2][2];
        assert_ok(tl_world_get_visible_tiles(world, &viewer, 1, (SDL_Rect){0, 0, 2, 2}, *seen));
        assert_int_equal(tl_world_has_line_of_sight(world, from, to), cases[i / 2].is_open);
        assert_int_equal(tl_viewer_sees(world, &viewer, to), cases[i / 2].is_open);
        assert_int_equal(seen[(int)to.y / 16][(int)to.x / 16], cases[i / 2].is_open);
        tl_destroy_world(world);
    }
}

static void rays_that_start_or_end_at_a_wall(void **state)
{
    (void)state;
    tl_world *world = world_of_map(".#.");
    assert_int_equal(cast(world, 0, 8, 16, 8).kind, TL_HIT_NOTHING);
    assert_int_equal(cast(world, 16, 8, 0, 8).kind, TL_HIT_NOTHING);
    assert_int_equal(cast(world, 8, 8, 8, 8).kind, TL_HIT_NOTHING);
    const tl_hit onward = cast(world, 32, 8, 0, 8), within = cast(world, 20, 8, 40, 8);
    assert_true(onward.kind == TL_HIT_TILE && onward.distance == 0 && onward.normal.x == 1);
    assert_true(within.kind == TL_HIT_TILE && within.distance == 0 && within.normal.x == 0);
    tl_destroy_world(world);
}

static int polygon_of(const tl_world *world, const tl_viewer *viewer, tl_vec2 *corners)
{
    int count = -1;
    assert_ok(tl_world_get_visible_polygon(world, viewer, corners, MOST_CORNERS, &count));
    assert_in_range(count, 0, MOST_CORNERS);
    return count;
}

/* 1 inside a polygon that runs clockwise, and 0 outside. */
static long winding(const tl_vec2 *corners, int count, tl_vec2 point)
{
    double turned = 0;
    for (int i = 0; i < count; i++) {
        const tl_vec2 a = corners[i], b = corners[(i + 1) % count];
        const double ax = (double)a.x - point.x, ay = (double)a.y - point.y;
        const double bx = (double)b.x - point.x, by = (double)b.y - point.y;
        turned += atan2(ax * by - ay * bx, ax * bx + ay * by);
    }
    return lround(turned / (2 * acos(-1)));
}

/* Whether the answer changes within the error of the polygon's arcs. */
static bool is_near_an_edge(const tl_world *world, const tl_viewer *viewer, tl_vec2 point)
{
    for (int i = 0; i < 4; i++) {
        const tl_vec2 near = {point.x + (i % 2 ? 0.3f : -0.3f), point.y + (i / 2 ? 0.3f : -0.3f)};
        if (tl_viewer_sees(world, viewer, near) != tl_viewer_sees(world, viewer, point))
            return true;
    }
    return false;
}

static void points_polygons_and_tiles_agree_with_brute_force(void **state)
{
    (void)state;
    int seen_count = 0;
    for (unsigned seed = 1; seed <= 300; seed++) {
        test_world w = random_world(seed, ALL_SOLIDS);
        const tl_viewer viewer = clear_viewer(&w);
        tl_vec2 corners[MOST_CORNERS], points[60];
        bool seen[60], tiles[ROWS + 2][COLUMNS + 2];
        const int count = polygon_of(w.world, &viewer, corners);
        for (int i = 0; i < COUNT_OF(points); i++)
            points[i] = clear_place(&w);
        assert_ok(tl_world_test_sight(w.world, &viewer, points, COUNT_OF(points), seen));
        assert_ok(tl_world_get_visible_tiles(w.world, &viewer, 1,
                                             (SDL_Rect){-1, -1, COLUMNS + 2, ROWS + 2}, *tiles));
        for (int i = 0; i < COUNT_OF(points); i++) {
            require(seen[i] == brute_sees(&w, &viewer, points[i]), "seed %u: point %d", seed, i);
            require(winding(corners, count, points[i]) == seen[i] ||
                        is_near_an_edge(w.world, &viewer, points[i]),
                    "seed %u: the polygon is wrong at point %d", seed, i);
            const SDL_Point at = {(int)floorf((points[i].x - w.def.origin.x) / w.def.tile_size.x),
                                  (int)floorf((points[i].y - w.def.origin.y) / w.def.tile_size.y)};
            require(!seen[i] || tiles[at.y + 1][at.x + 1] == SDL_PointInRect(&at, &whole_map),
                    "seed %u: the tile of point %d", seed, i);
            seen_count += seen[i];
        }
        tl_destroy_world(w.world);
    }
    assert_true(seen_count > 1000);
}

/* This takes in viewers and points that are inside walls and occluders. */
static void a_viewer_sees_what_a_light_reaches(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 300; seed++) {
        test_world w = random_world(seed, ALL_SOLIDS);
        const tl_tile_def plain_wall = tl_default_tile_def(w.world, TL_TILE_WALL);
        assert_ok(tl_world_define_tile(w.world, FACE, &plain_wall, NULL));
        assert_ok(tl_world_define_tile(w.world, EMBERS, &plain_wall, NULL));
        const tl_viewer viewer = random_viewer(&w);
        tl_light_def light = tl_default_light_def();
        light.position = viewer.position;
        light.radius = SDL_min(viewer.range, 1000);
        light.falloff = TL_FALLOFF_NONE;
        light.color = (tl_color){1000, 1000, 1000}; /* so that glass does not dim it */
        light.direction = viewer.direction;
        light.cone = viewer.cone;
        light.layers = viewer.layers;
        assert_true(tl_create_light(w.world, &light, NULL).value);
        tl_vec2 corners[MOST_CORNERS];
        const int count = polygon_of(w.world, &viewer, corners);
        for (int i = 0; i < 60; i++) {
            const tl_vec2 point = random_place(&w, 1);
            const bool is_lit = tl_world_get_light(w.world, point).r > 0.5f;
            require((tl_viewer_sees(w.world, &viewer, point) == is_lit &&
                     winding(corners, count, point) == is_lit) ||
                        is_near_an_edge(w.world, &viewer, point),
                    "seed %u: point %d", seed, i);
        }
        tl_destroy_world(w.world);
    }
}

static void a_rooms_polygon_is_its_floor(void **state)
{
    (void)state;
    tl_world *world = world_of_map("#####/#...#/#...#/#####");
    assert_ok(tl_world_set_walls(world, TL_WALLS_DARK));
    const tl_viewer viewer = viewer_at(30, 27, TL_UNLIMITED_RANGE);
    tl_vec2 corners[MOST_CORNERS], few[3] = {{0, 0}, {0, 0}, {-1, -1}};
    const int count = polygon_of(world, &viewer, corners);
    double area = 0;
    for (int i = 0, before = count - 1; i < count; before = i++)
        area += (corners[before].x * corners[i].y - corners[before].y * corners[i].x) / 2;
    assert_near(area, 48 * 32, 1e-2);
    int full_count = 0;
    assert_ok(tl_world_get_visible_polygon(world, &viewer, few, 2, &full_count));
    assert_int_equal(full_count, count);
    assert_memory_equal(few, corners, 2 * sizeof *few);
    assert_true(few[2].x == -1);
    tl_destroy_world(world);
}

static void assert_tiles(const test_world *w, unsigned seed, const tl_viewer *viewer,
                         bool expected[ROWS][COLUMNS], const char *way)
{
    bool seen[ROWS][COLUMNS];
    assert_ok(tl_world_get_visible_tiles(w->world, viewer, 1, whole_map, *seen));
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            require(seen[row][column] == expected[row][column],
                    "seed %u, %s: tile (%d, %d) is %s from (%g, %g)", seed, way, column, row,
                    seen[row][column] ? "seen" : "hidden", viewer->position.x, viewer->position.y);
}

static void tiles_equal_brute_force(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 1500; seed++) {
        test_world w = random_world(seed, WALLS_ALONE);
        tl_viewer viewer = clear_viewer(&w);
        /* From a tile's centre, many rays run exactly through corners. */
        const tl_vec2 size = w.def.tile_size, origin = w.def.origin, at = viewer.position;
        if (seed % 4 < 2)
            viewer.position =
                (tl_vec2){origin.x + (floorf((at.x - origin.x) / size.x) + 0.5f) * size.x,
                          origin.y + (floorf((at.y - origin.y) / size.y) + 0.5f) * size.y};
        bool expected[ROWS][COLUMNS];
        brute_tiles(&w, &viewer, expected);
        assert_tiles(&w, seed, &viewer, expected, "among walls");
        /* Glass hides nothing, but it takes the query off its fast path. */
        tl_occluder_def pane = tl_default_occluder_def(w.world);
        pane.shape = (tl_shape){.radius = 4, .position = viewer.position};
        pane.tint = (tl_color){1, 1, 1};
        assert_true(tl_create_occluder(w.world, &pane, NULL).value);
        assert_tiles(&w, seed, &viewer, expected, "with glass");
        tl_destroy_world(w.world);
    }
}

static void square_occluders_hide_the_floor_that_walls_would(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 200; seed++) {
        test_world w = random_world(seed, WALLS_ALONE);
        tl_viewer viewer = clear_viewer(&w);
        viewer.layers = TL_ALL_LAYERS;
        bool expected[ROWS][COLUMNS], was_wall[ROWS * COLUMNS], seen[ROWS * COLUMNS];
        brute_tiles(&w, &viewer, expected);
        const tl_vec2 size = w.def.tile_size, square[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            const int column = i % COLUMNS, row = i / COLUMNS;
            tl_occluder_def def = tl_default_occluder_def(w.world);
            def.shape = (tl_shape){
                .points = square,
                .point_count = 4,
                .position = {w.def.origin.x + column * size.x, w.def.origin.y + row * size.y}};
            was_wall[i] = tl_world_get_tile(w.world, column, row);
            assert_ok(tl_world_set_tile(w.world, column, row, FLOOR));
            assert_true(!was_wall[i] || tl_create_occluder(w.world, &def, NULL).value);
        }
        assert_ok(tl_world_get_visible_tiles(w.world, &viewer, 1, whole_map, seen));
        for (int i = 0; i < ROWS * COLUMNS; i++)
            require(was_wall[i] || seen[i] == expected[i / COLUMNS][i % COLUMNS],
                    "seed %u: tile %d", seed, i);
        tl_destroy_world(w.world);
    }
}

static void a_sealed_room_is_seen_whole_from_its_walls_and_corners(void **state)
{
    (void)state;
    tl_world *world = world_of_map("....../.####./.#..#./.#..#./.####./......");
    for (int i = 0; i < 25; i++) {
        const int across = i % 5, down = i / 5;
        const tl_viewer viewer = viewer_at(32 + across * 8, 32 + down * 8, TL_UNLIMITED_RANGE);
        bool seen[6][6];
        assert_ok(tl_world_get_visible_tiles(world, &viewer, 1, (SDL_Rect){0, 0, 6, 6}, *seen));
        for (int row = 0; row < 6; row++)
            for (int column = 0; column < 6; column++)
                require(seen[row][column] == (row % 5 && column % 5), "viewer %d, tile (%d, %d)", i,
                        column, row);
    }
    tl_destroy_world(world);
}

/* Slivers may go either way from a grid line, so this holds the sweep only to what is plain. */
static void from_grid_lines_tiles_are_seen_if_their_middles_are(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 600; seed++) {
        test_world w = random_world(seed, WALLS_ALONE);
        assert_ok(tl_world_set_walls(w.world, TL_WALLS_DARK));
        const tl_vec2 size = w.def.tile_size, origin = w.def.origin;
        tl_viewer viewer = random_viewer(&w);
        viewer.position.x = origin.x + random_int(&w.dice, 0, 2 * COLUMNS) * size.x / 2;
        viewer.position.y = origin.y + random_int(&w.dice, 0, 2 * ROWS) * size.y / 2;
        bool seen[ROWS][COLUMNS];
        assert_ok(tl_world_get_visible_tiles(w.world, &viewer, 1, whole_map, *seen));
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                const tl_vec2 middle = {origin.x + (column + 0.4871f) * size.x,
                                        origin.y + (row + 0.5173f) * size.y};
                require(seen[row][column] || !tl_viewer_sees(w.world, &viewer, middle),
                        "seed %u: tile (%d, %d)", seed, column, row);
            }
        }
        tl_destroy_world(w.world);
    }
}

/* The sanitizers would catch a look at a neighbour beyond the map's side. */
static void a_map_one_tile_wide_is_seen_from_its_corner(void **state)
{
    (void)state;
    static const char *const maps[] = {"./.", "./#"};
    for (int i = 0; i < 2; i++) {
        tl_world *world = world_of_map(maps[i]);
        tl_viewer viewer = viewer_at(0, 0, 85);
        viewer.direction = 116;
        viewer.cone = 238;
        bool seen[2];
        assert_ok(tl_world_get_visible_tiles(world, &viewer, 1, (SDL_Rect){0, 0, 1, 2}, seen));
        assert_true(seen[0] && seen[1]);
        tl_destroy_world(world);
    }
}

static void ordinary_queries_allocate_nothing_in_a_huge_world(void **state)
{
    (void)state;
    static ledger book;
    tl_world_def def = tl_default_world_def();
    def.columns = def.rows = 2048;
    def.allocator = ledger_allocator(&book);
    tl_world *world = tl_create_world(&def, NULL);
    dice d = {7};
    for (int i = 0; i < 400; i++) {
        const int column = random_int(&d, 1960, 2040);
        assert_ok(tl_world_set_tile(world, column, random_int(&d, 1960, 2040), WALL));
    }
    const tl_viewer viewer = viewer_at(64010, 64010, 960);
    tl_light_def light = tl_default_light_def();
    light.position = viewer.position;
    light.source_radius = 6;
    assert_true(tl_create_light(world, &light, NULL).value);
    const int requests = book.requests;
    bool seen[16];
    int count = 0;
    tl_box_light box;
    assert_ok(tl_world_get_visible_polygon(world, &viewer, NULL, 0, &count));
    assert_ok(tl_world_get_visible_tiles(world, &viewer, 1, (SDL_Rect){2000, 2000, 4, 4}, seen));
    assert_ok(tl_world_measure_light(world, &(SDL_FRect){64000, 64000, 32, 48}, 1, &box));
    assert_true(count > 100 && seen[0] && box.brightest.r > 0.9f);
    assert_true(tl_viewer_sees(world, &viewer, (tl_vec2){64020, 64020}));
    assert_int_equal(book.requests, requests);
    tl_destroy_world(world);
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    tl_world *world = world_of_map("..");
    const tl_viewer good = viewer_at(8, 8, 50);
    tl_viewer wide = good;
    wide.cone = 361;
    const tl_viewer bad[] = {viewer_at(NAN, 0, 5), viewer_at(0, 0, -1), wide};
    const tl_status statuses[] = {TL_BAD_POSITION, TL_BAD_RADIUS, TL_BAD_ANGLE};
    const SDL_Rect one = {0, 0, 1, 1};
    int count = -1;
    bool seen = true;
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(tl_world_get_visible_polygon(world, &bad[i], NULL, 0, &count),
                         statuses[i]);
        assert_int_equal(tl_world_get_visible_tiles(world, &bad[i], 1, one, &seen), statuses[i]);
        assert_int_equal(tl_world_test_sight(world, &bad[i], &good.position, 1, &seen),
                         statuses[i]);
    }
    assert_int_equal(tl_world_get_visible_polygon(world, &good, NULL, 4, &count), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_get_visible_polygon(NULL, &good, NULL, 0, &count), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_get_visible_tiles(world, NULL, 1, one, &seen), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_get_visible_tiles(world, &good, -1, one, &seen), TL_BAD_OPTION);
    assert_int_equal(
        tl_world_get_visible_tiles(world, &good, 1, (SDL_Rect){INT32_MAX, 0, 1, 1}, &seen),
        TL_BAD_OPTION);
    assert_true(seen && count == -1);
    assert_false(tl_viewer_sees(world, NULL, good.position));
    assert_false(tl_world_has_line_of_sight(world, good.position, (tl_vec2){INFINITY, 0}));
    tl_destroy_world(world);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_hit_what_brute_force_hits),
        cmocka_unit_test(a_joint_seals_and_a_lone_corner_does_not),
        cmocka_unit_test(rays_that_start_or_end_at_a_wall),
        cmocka_unit_test(points_polygons_and_tiles_agree_with_brute_force),
        cmocka_unit_test(a_viewer_sees_what_a_light_reaches),
        cmocka_unit_test(a_rooms_polygon_is_its_floor),
        cmocka_unit_test(tiles_equal_brute_force),
        cmocka_unit_test(square_occluders_hide_the_floor_that_walls_would),
        cmocka_unit_test(a_sealed_room_is_seen_whole_from_its_walls_and_corners),
        cmocka_unit_test(from_grid_lines_tiles_are_seen_if_their_middles_are),
        cmocka_unit_test(a_map_one_tile_wide_is_seen_from_its_corner),
        cmocka_unit_test(ordinary_queries_allocate_nothing_in_a_huge_world),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Faces that are seen with their foot, and the symmetric rule, against brute force. */
#include "brute_force.h"

#include <math.h>

typedef bool tile_set[ROWS][COLUMNS];

/* By tl_face. */
static const SDL_Point steps[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static void visible_tiles(const test_world *w, const tl_viewer *viewer, tile_set seen)
{
    const SDL_Rect map = {0, 0, COLUMNS, ROWS};
    assert_ok(tl_world_get_visible_tiles(w->world, viewer, 1, map, *seen));
}

static tl_vec2 place_of(const test_world *w, double column, double row)
{
    return (tl_vec2){(float)(w->def.origin.x + column * w->def.tile_size.x),
                     (float)(w->def.origin.y + row * w->def.tile_size.y)};
}

static bool is_wall(const test_world *w, int column, int row)
{
    return tl_world_get_tile(w->world, column, row) != FLOOR;
}

/* ---- Faces ---- */

/* Thick walls, in which the values from 10 up look each way. */
static test_world world_with_faces(unsigned seed)
{
    test_world w = random_world(seed, WALLS_ALONE);
    for (int side = TL_FACE_EAST; side <= TL_FACE_NORTH; side++) {
        tl_tile_def def = tl_default_tile_def(w.world, TL_TILE_WALL);
        def.face = (tl_face)side;
        assert_ok(tl_world_define_tile(w.world, (uint8_t)(9 + side), &def, NULL));
    }
    for (int i = 0; i < 8; i++) {
        const int column = random_int(&w.dice, 0, COLUMNS - 2),
                  row = random_int(&w.dice, 0, ROWS - 3);
        const uint8_t value =
            (uint8_t)(i % 2 || seed % 4 == 1 ? WALL : random_int(&w.dice, 10, 13));
        assert_ok(tl_world_set_tiles(w.world, (SDL_Rect){column, row, 2, 3},
                                     (const uint8_t[]){value, value}, 0));
    }
    w.def.face_height = (float)(seed % 4) * 0.75f * w.def.tile_size.y;
    assert_ok(tl_world_set_face_height(w.world, w.def.face_height));
    return w;
}

typedef struct face {
    SDL_Point step, last_wall;
    double share; /* of the tile that is face, from its bottom */
} face;

static face face_of(const test_world *w, int column, int row)
{
    const int value = tl_world_get_tile(w->world, column, row);
    face f = {steps[value >= 10 ? value - 9 : TL_FACE_SOUTH], {column, row}, value >= 10};
    while (value && is_wall(w, f.last_wall.x + f.step.x, f.last_wall.y + f.step.y))
        f.last_wall = (SDL_Point){f.last_wall.x + f.step.x, f.last_wall.y + f.step.y};
    if (value && value < 10)
        f.share = w->def.face_height / w->def.tile_size.y - (float)(f.last_wall.y - row);
    return f;
}

/* `along` runs from 0 to 1, and `out` is in tiles. */
static tl_vec2 foot_of(const test_world *w, face f, double along, double out)
{
    return place_of(w, f.last_wall.x + (f.step.x ? 0.5 + f.step.x * (0.5 + out) : along),
                    f.last_wall.y + (f.step.y ? 0.5 + f.step.y * (0.5 + out) : along));
}

static bool sees_foot(const test_world *w, const tl_viewer *viewer, face f, int samples)
{
    const tl_vec2 middle = foot_of(w, f, 0.5, 0), eye = viewer->position;
    if ((eye.x - middle.x) * (float)f.step.x + (eye.y - middle.y) * (float)f.step.y <= 0)
        return false;
    for (int i = 0; i < samples; i++)
        if (brute_sees(w, viewer, foot_of(w, f, (i + 0.5) / samples, 2e-5)))
            return true;
    return false;
}

static tl_viewer viewer_on_floor(test_world *w)
{
    tl_viewer viewer = random_viewer(w);
    viewer.layers = TL_ALL_LAYERS;
    while (!brute_is_clear(w, viewer.position))
        viewer.position = random_place(w, 1);
    return viewer;
}

static void face_tiles_are_seen_with_their_foot(void **state)
{
    (void)state;
    int only_by_foot = 0, only_from_behind = 0;
    for (unsigned seed = 1; seed <= 200; seed++) {
        test_world w = world_with_faces(seed);
        tl_viewer viewer = viewer_on_floor(&w);
        viewer.range = TL_UNLIMITED_RANGE;
        tile_set seen, as_walls;
        visible_tiles(&w, &viewer, seen);
        brute_tiles(&w, &viewer, as_walls);
        tl_fog *fog = tl_create_fog(w.world, NULL);
        assert_ok(tl_fog_update(fog, &viewer, 1, NULL));
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            const int x = i % COLUMNS, y = i / COLUMNS;
            const face f = face_of(&w, x, y);
            /* A sliver of foot takes many samples to find. */
            const bool expected =
                (f.share < 1 && as_walls[y][x]) ||
                (f.share > 0 &&
                 (sees_foot(&w, &viewer, f, 8) || (seen[y][x] && sees_foot(&w, &viewer, f, 4000))));
            require(seen[y][x] == expected, "seed %u: tile (%d, %d)", seed, x, y);
            assert_int_equal(tl_fog_get_state(fog, x, y),
                             expected ? TL_FOG_VISIBLE : TL_FOG_UNSEEN);
            only_by_foot += expected && !as_walls[y][x];
            only_from_behind += !expected && as_walls[y][x];
        }
        tl_destroy_fog(fog);
        tl_destroy_world(w.world);
    }
    assert_true(only_by_foot > 100 && only_from_behind > 100);
}

static void points_on_faces_are_seen_with_their_foot(void **state)
{
    (void)state;
    int seen_count = 0;
    for (unsigned seed = 1; seed <= 300; seed++) {
        test_world w = world_with_faces(seed);
        const tl_viewer viewer = viewer_on_floor(&w);
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            const int x = i % COLUMNS, y = i / COLUMNS;
            const face f = face_of(&w, x, y);
            const double across = random_float(&w.dice, 0.01f, 0.99f),
                         down = random_float(&w.dice, 0.01f, 0.99f);
            if (f.share < 1 - down)
                continue;
            const tl_vec2 foot = foot_of(&w, f, f.step.x ? down : across, 1.0 / 128);
            const bool seen = tl_viewer_sees(w.world, &viewer, place_of(&w, x + across, y + down));
            require(seen == brute_sees(&w, &viewer, foot), "seed %u: tile (%d, %d)", seed, x, y);
            seen_count += seen;
        }
        tl_destroy_world(w.world);
    }
    assert_true(seen_count > 300);
}

static void a_face_is_seen_whole_if_its_foot_is_in_range(void **state)
{
    (void)state;
    tl_world *world = world_of_map("#/#/#/./.");
    assert_ok(tl_world_set_face_height(world, 48));
    for (int range = 23; range <= 25; range += 2) {
        const tl_viewer viewer = viewer_at(8, 72, (float)range);
        bool seen[3];
        assert_ok(tl_world_get_visible_tiles(world, &viewer, 1, (SDL_Rect){0, 0, 1, 3}, seen));
        assert_int_equal(seen[0] + seen[1] + seen[2], range > 24 ? 3 : 0);
    }
    tl_destroy_world(world);
}

/* ---- The symmetric rule ---- */

/* In whole numbers of half tiles: the line may not cross a wall, or touch walls on both sides. */
static bool centres_are_joined(const test_world *w, SDL_Point a, SDL_Point b)
{
    unsigned touched = 0;
    for (int y = SDL_min(a.y, b.y); y <= SDL_max(a.y, b.y); y++) {
        for (int x = SDL_min(a.x, b.x); x <= SDL_max(a.x, b.x); x++) {
            int low = INT32_MAX, high = INT32_MIN;
            for (int i = 0; i < 4; i++) {
                const int side = (b.x - a.x) * (2 * (y + i / 2 - a.y) - 1) -
                                 (b.y - a.y) * (2 * (x + i % 2 - a.x) - 1);
                low = SDL_min(low, side);
                high = SDL_max(high, side);
            }
            if (is_wall(w, x, y) && low <= 0 && high >= 0)
                touched |= (low < 0 ? 1u : 0) | (high > 0 ? 2u : 0);
        }
    }
    return touched != 3;
}

static tl_viewer symmetric_viewer(const test_world *w, int tile, float range)
{
    const SDL_Point at = {tile % COLUMNS, tile / COLUMNS};
    const tl_vec2 centre = place_of(w, at.x + 0.5, at.y + 0.5);
    tl_viewer viewer = viewer_at(centre.x, centre.y, range);
    viewer.is_symmetric = true;
    return viewer;
}

static void the_symmetric_rule_joins_centres_and_keeps_walls(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 150; seed++) {
        test_world w = random_world(seed, WALLS_ALONE);
        const float range = seed % 4 ? TL_UNLIMITED_RANGE : 120;
        for (int a = 0; a < ROWS * COLUMNS; a++) {
            const SDL_Point from = {a % COLUMNS, a / COLUMNS};
            if (is_wall(&w, from.x, from.y))
                continue;
            tl_viewer viewer = symmetric_viewer(&w, a, range);
            tile_set seen, generous;
            visible_tiles(&w, &viewer, seen);
            viewer.is_symmetric = false;
            visible_tiles(&w, &viewer, generous);
            for (int b = 0; b < ROWS * COLUMNS; b++) {
                const SDL_Point to = {b % COLUMNS, b / COLUMNS};
                const double distance = hypot((to.x - from.x) * (double)w.def.tile_size.x,
                                              (to.y - from.y) * (double)w.def.tile_size.y);
                const bool expected = is_wall(&w, to.x, to.y)
                                          ? generous[to.y][to.x]
                                          : distance <= range && centres_are_joined(&w, from, to);
                require(seen[to.y][to.x] == expected, "seed %u: from %d to %d", seed, a, b);
            }
        }
        tl_destroy_world(w.world);
    }
}

/* Among every kind of solid, and on grids whose centres no float can hold. */
static void every_pair_sees_both_ways_or_neither(void **state)
{
    (void)state;
    static tile_set seen[ROWS * COLUMNS];
    int pairs = 0;
    for (unsigned seed = 1; seed <= 200; seed++) {
        test_world w = random_world(seed, seed % 2 ? ALL_SOLIDS : WALLS_ALONE);
        if (seed % 4 == 0) {
            w.def = tl_world_get_def(w.world);
            w.def.tile_size = (tl_vec2){10.1f, 7.3f};
            w.def.origin = (tl_vec2){1234.56f, -0.7f};
            assert_ok(tl_world_set_map(w.world, &w.def, NULL));
        }
        bool is_free[ROWS * COLUMNS];
        for (int a = 0; a < ROWS * COLUMNS; a++) {
            const tl_viewer viewer = symmetric_viewer(&w, a, seed % 3 ? 1000 : 80);
            is_free[a] = tl_world_get_tile(w.world, a % COLUMNS, a / COLUMNS) != WEDGE &&
                         brute_is_clear(&w, viewer.position);
            visible_tiles(&w, &viewer, seen[a]);
            for (int b = 0; is_free[a] && b < a; b++) {
                const bool sees = seen[a][b / COLUMNS][b % COLUMNS];
                require(!is_free[b] || sees == seen[b][a / COLUMNS][a % COLUMNS],
                        "seed %u: tiles %d and %d", seed, a, b);
                pairs += is_free[b] && sees;
            }
        }
        tl_destroy_world(w.world);
    }
    assert_true(pairs > 100000);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(face_tiles_are_seen_with_their_foot),
        cmocka_unit_test(points_on_faces_are_seen_with_their_foot),
        cmocka_unit_test(a_face_is_seen_whole_if_its_foot_is_in_range),
        cmocka_unit_test(the_symmetric_rule_joins_centres_and_keeps_walls),
        cmocka_unit_test(every_pair_sees_both_ways_or_neither),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

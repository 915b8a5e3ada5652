/* Checks the checker: it must follow the stated rules, catch faults and raise no false alarms. */
#include "support/compare.h"
#include "support/sample_scenes.h"

#include <math.h>

static source source_at(scene *s, tl_vec2 position)
{
    return reference_source(s, scene_add_light(s, position.x, position.y, 256));
}

/* `expected` is the map again, with `o` on each tile whose centre is lit and `-` on the rest. */
static void assert_lit_tiles(const char *map, tl_walls walls, tl_vec2 light, const char *expected)
{
    scene s = scene_of_map(map);
    s.world.walls = walls;
    const source from = source_at(&s, light);
    char lit[128] = {0};
    for (int i = 0; map[i]; i++) {
        const div_t tile = div(i, s.world.columns + 1);
        const bool seen = reference_sees(&from, (point){tile.rem * 16 + 8, tile.quot * 16 + 8});
        lit[i] = (char)(map[i] == '/' ? '/' : seen ? 'o' : '-');
    }
    assert_string_equal(lit, expected);
    scene_free(&s);
}

static void a_room_is_lit_one_tile_deep(void **state)
{
    (void)state;
    const char *room = "######/#...##/#...##/######/######";
    assert_lit_tiles(room, TL_WALLS_LIT, (tl_vec2){37, 29}, "ooooo-/ooooo-/ooooo-/ooooo-/------");
    assert_lit_tiles(room, TL_WALLS_DARK, (tl_vec2){37, 29}, "------/-ooo--/-ooo--/------/------");
}

static void a_wall_seen_end_on_is_lit_one_tile_deep(void **state)
{
    (void)state;
    assert_lit_tiles(".###.", TL_WALLS_LIT, (tl_vec2){8, 8}, "oo---");
}

static void a_diagonal_joint_is_shut(void **state)
{
    (void)state;
    assert_lit_tiles(".#/#.", TL_WALLS_LIT, (tl_vec2){8, 8}, "oo/o-");
    assert_lit_tiles(".#/#.", TL_WALLS_DARK, (tl_vec2){16, 16}, "--/-o");
    assert_lit_tiles("#./.#", TL_WALLS_DARK, (tl_vec2){16, 16}, "--/o-");
    assert_lit_tiles(".#/..", TL_WALLS_DARK, (tl_vec2){16, 16}, "o-/oo");
}

static void a_light_in_a_wall_moves_to_a_face(void **state)
{
    (void)state;
    static const struct {
        const char *map;
        tl_vec2 light, moved;
    } cases[] = {
        {".../.#./...", {24, 24}, {24, 32}},
        {".../.#./.#.", {24, 24}, {32, 24}},
        {".../.##/.#.", {24, 24}, {16, 24}},
        {".../.#./...", {25, 18}, {25, 16}},
        {"#.", {1, 8}, {16, 8}},
        {"##", {1, 8}, {0, 8}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scene s = scene_of_map(cases[i].map);
        const source from = source_at(&s, cases[i].light);
        assert_true(reference_distance(&from, (point){cases[i].moved.x, cases[i].moved.y}) == 0);
        scene_free(&s);
    }
    assert_lit_tiles("###/###/###", TL_WALLS_LIT, (tl_vec2){24, 24}, "---/---/---");
}

static void falloffs_follow_their_formulas(void **state)
{
    (void)state;
    static const double halfway[] = {9.0 / 16, 0.5, 1};
    for (int falloff = 0; falloff < COUNT_OF(halfway); falloff++) {
        const tl_light_def light = {.radius = 64, .falloff = (tl_falloff)falloff};
        assert_true(reference_falloff(&light, 32) == halfway[falloff]);
        assert_true(reference_falloff(&light, 65) == 0);
    }
}

/* Paints a scene's first light in white, with its shadows alone moved by `slip` pixels. */
static SDL_Surface *paint(const scene *s, point slip)
{
    const framing frame = plain_framing(s);
    const source from = reference_source(s, s->lights);
    SDL_Surface *picture = picture_create(s->width, s->height, WHITE);
    for (int y = 0; y < s->height; y++) {
        for (int x = 0; x < s->width; x++) {
            const point at = point_shown(s, &frame, x, y);
            const point slipped = {at.x + slip.x / s->zoom, at.y + slip.y / s->zoom};
            const double value = reference_sees(&from, slipped) *
                                 reference_falloff(s->lights, reference_distance(&from, at));
            *picture_pixel(picture, x, y) = 0xff000000u | 0x010101u * (Uint32)lround(255 * value);
        }
    }
    return picture;
}

static bool is_caught(const scene *s, SDL_Surface *picture)
{
    const framing frame = plain_framing(s);
    const bool caught = find_mismatch(s, &frame, picture).found;
    SDL_FreeSurface(picture);
    return caught;
}

static void faults_are_caught(void **state)
{
    (void)state;
    const point none = {0, 0};
    scene s = scene_of_map("...#./..#../.#.../#....");
    scene_add_light(&s, 8, 8, 80);
    assert_false(is_caught(&s, paint(&s, none)));

    SDL_Surface *leak = paint(&s, none);
    *picture_pixel(leak, 34, 34) = 0xff030303u;
    assert_true(is_caught(&s, leak));

    SDL_Surface *crack = paint(&s, none);
    *picture_pixel(crack, 20, 20) = 0xff000000u;
    assert_true(is_caught(&s, crack));

    scene without_slabs = s;
    without_slabs.world.walls = TL_WALLS_DARK;
    assert_true(is_caught(&s, paint(&without_slabs, none)));

    scene shifted = s;
    shifted.camera.x += 0.5f;
    assert_true(is_caught(&s, paint(&shifted, none)));

    assert_true(is_caught(&s, paint(&s, (point){2, 0})));
    scene_free(&s);
}

static void edges_may_slip_by_less_than_a_pixel(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 200; seed++) {
        scene s = random_scene(seed);
        const tl_light_def first = s.lights[0];
        s.light_count = 0;
        s.world.ambient = (tl_color){0, 0, 0};
        scene_add_light(&s, first.position.x, first.position.y, first.radius);
        const framing frame = plain_framing(&s);
        const double slip = seed % 3 ? 0.9 : 0.01;
        assert_matches_and_free(&s, &frame, paint(&s, (point){slip * cos(seed), slip * sin(seed)}));
        scene_free(&s);
    }
}

static void a_sliver_excuses_only_its_neighbours(void **state)
{
    (void)state;
    /* The two walls leave a beam under 1/100 of a pixel wide, along y = 16. */
    scene s = scene_of_map(".#..../...#..");
    const source from = source_at(&s, (tl_vec2){8, 16.002f});
    assert_true(reference_sees(&from, (point){80, 15.997}));
    assert_false(reference_sees(&from, (point){80, 16.3}));
    assert_true(reference_edge_is_near(&from, (point){80, 16.3}, 1));
    assert_false(reference_edge_is_near(&from, (point){80, 17.1}, 1));
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_lit_one_tile_deep),
        cmocka_unit_test(a_wall_seen_end_on_is_lit_one_tile_deep),
        cmocka_unit_test(a_diagonal_joint_is_shut),
        cmocka_unit_test(a_light_in_a_wall_moves_to_a_face),
        cmocka_unit_test(falloffs_follow_their_formulas),
        cmocka_unit_test(faults_are_caught),
        cmocka_unit_test(edges_may_slip_by_less_than_a_pixel),
        cmocka_unit_test(a_sliver_excuses_only_its_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

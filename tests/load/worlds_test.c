/* Tiled worlds: several maps on one grid, named by a list or by patterns. */
#include "load/probe.h"

#include <stdio.h>

#define SQUARE(size, body)                                                                         \
    "<map width='2' height='2' tilewidth='" #size "' tileheight='" #size "'>" body "</map>"
#define CORNER(size) SQUARE(size, LAYER("name='walls'", "1,0,0,0"))
#define AT(name, x, y) "{\"fileName\":\"" name "\",\"x\":" #x ",\"y\":" #y "}"
#define WORLD(maps) FILE_OF("w.world", "{\"type\":\"world\",\"maps\":[" maps "]}")
#define PAIR(x, y, first, second)                                                                  \
    PACK(WORLD(AT("a", 0, 0) "," AT("b", x, y)), FILE_OF("a", first), FILE_OF("b", second))

static void maps_share_the_grid_of_the_finest(void **state)
{
    (void)state;
    assert_grid(PAIR(-16, 8, CORNER(8), CORNER(8)), "..#./#.../....");
    assert_grid(PAIR(32, 0, CORNER(16), CORNER(8)), "##..#./##..../....../......");
    assert_grid(PAIR(16, 0, CORNER(8),
                     SQUARE(8, "<objectgroup><object type='wall' y='8' width='16' height='8'/>"
                               "</objectgroup>")),
                "#.../..##");
}

static void walls_off_the_grid_block_where_they_are_drawn(void **state)
{
    (void)state;
    tl_scene *scene = must_load(PAIR(19, 2, CORNER(8), CORNER(8)));
    assert_vec2(shoot(scene, 12, 5, 40, 5).position, 19, 5);
    assert_vec2(shoot(scene, 22, 17, 22, 0).position, 22, 10);
    tl_destroy_scene(scene);
    scene = must_load(PAIR(16, 0, CORNER(8), CORNER(12)));
    assert_vec2(shoot(scene, 39, 5, 0, 5).position, 28, 5);
    assert_vec2(shoot(scene, 22, 20, 22, 0).position, 22, 12);
    tl_destroy_scene(scene);
}

static void a_coarse_maps_tiles_keep_their_shapes_and_properties(void **state)
{
    (void)state;
    tl_scene *scene = must_load(
        PAIR(16, 0, CORNER(8),
             SQUARE(16, "<tileset tilewidth='16' tileheight='16'>" SHAPED(
                            0, "<object width='8' height='8'/>")
                            TILE(1, PROPERTY(kind, "floor") PROPERTY(roof, "5")) "</tileset>" LAYER(
                                "name='walls'", "1,0,0,2"))));
    assert_scene_grid(scene, "#.##../..##../....##/....##");
    assert_vec2(shoot(scene, 40, 4, 0, 4).position, 24, 4);
    assert_true(def_at(scene, 5, 3).kind == TL_TILE_FLOOR && def_at(scene, 5, 3).roof == 5);
    tl_destroy_scene(scene);
}

static void maps_share_a_tileset_with_shapes(void **state)
{
    (void)state;
    static const char map[] = SQUARE(8, "<tileset source='t'/>" LAYER("", "1,0,0,0"));
    tl_scene *scene = must_load(PACK(
        WORLD(AT("a", 0, 0) "," AT("a", 16, 0)), FILE_OF("a", map),
        FILE_OF("t", "<tileset>" SHAPED(0, "<object x='3' width='2' height='8'/>") "</tileset>")));
    assert_vec2(shoot(scene, 10, 4, 0, 4).position, 5, 4);
    assert_vec2(shoot(scene, 10, 4, 30, 4).position, 19, 4);
    tl_destroy_scene(scene);
}

static void lights_move_with_their_map_and_have_its_name_in_their_id(void **state)
{
    (void)state;
    static const char map[] = SQUARE(8, WALL_OBJECTS("<object id='1' type='light' x='3' y='4'/>"));
    tl_scene *scene = must_load(
        PACK(FILE_OF("s.ini", "[scene]\nmap = w.world\n[change it]\nid = 1 in b\nradius = 7"),
             WORLD(AT("a", 0, 0) "," AT("b", -40, 16)), FILE_OF("a", map), FILE_OF("b", map)));
    assert_vec2(light_at(scene, 1).position, -37, 20);
    assert_true(light_at(scene, 0).radius != 7 && light_at(scene, 1).radius == 7);
    tl_destroy_scene(scene);
}

static void isometric_maps_join_edge_to_edge(void **state)
{
    (void)state;
    static const char map[] = "<map orientation='isometric' width='2' height='2' tilewidth='16' "
                              "tileheight='8'>" LAYER("name='walls'", "1,0,0,0") "</map>";
    assert_grid(PAIR(16, 8, map, map), "#.#./....");
    assert_refused(PAIR(16, 8, map, CORNER(8)), "a", "another angle");
}

static void a_chosen_layer_need_only_be_in_one_map(void **state)
{
    (void)state;
    tl_load_def def = PAIR(16, 0, CORNER(8), SQUARE(8, LAYER("name='rocks'", "0,0,0,1")));
    def.wall_layer = "rocks";
    assert_grid(def, "..../...#");
    def.wall_layer = "trees";
    assert_refused(def, "w.world", "no layer \"trees\"");
}

static void a_missing_map_is_left_out_until_it_appears(void **state)
{
    (void)state;
    packed_file files[] = {
        WORLD(AT("a", 0, 0) "," AT("b", 16, 0)), FILE_OF("a", CORNER(8)), {0}, {0}};
    tl_scene *scene = must_load(pack_def(files));
    assert_non_null(strstr(tl_scene_get_wall_rule(scene), "cannot be read: \"b\""));
    files[2] = FILE_OF("b", CORNER(8));
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_scene_grid(scene, "#.#./....");
    tl_destroy_scene(scene);
}

static tl_load_def pattern_def(const char *regexp)
{
    write_file("worlds.world", format_text("{\"patterns\":[{\"regexp\":\"%s\",\"multiplierX\":16,"
                                           "\"multiplierY\":-16,\"offsetX\":100}]}",
                                           regexp));
    return (tl_load_def){.path = "worlds.world"};
}

#define FIRST_PART "part_0_00.tmx"
#define SECOND_PART "part_-1_01.tmx"
#define PLAIN_PATTERN "part_(-?\\\\d+)_(\\\\d+)\\\\.tmx"

static int remove_files(void **state)
{
    (void)state;
    remove("worlds.world");
    remove(FIRST_PART);
    remove(SECOND_PART);
    return 0;
}

static void patterns_place_maps_by_their_names(void **state)
{
    (void)state;
    static const char *const patterns[] = {
        PLAIN_PATTERN,
        "^par[s-u]_([-0-9]+)_0*([0-9]+).tmx$",
        "art_([^_]*)_(\\\\w{2})",
        "part.*?(-?\\\\d{1,3})\\\\D(\\\\d{1,})",
    };
    write_file(FIRST_PART, CORNER(8));
    write_file(SECOND_PART, CORNER(8));
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        tl_scene *scene = must_load(pattern_def(patterns[i]));
        assert_scene_grid(scene, "#.../..../..#./....");
        assert_vec2(tl_world_get_def(tl_scene_get_world(scene)).origin, 84, -16);
        tl_destroy_scene(scene);
    }
}

static void a_new_map_that_matches_reloads_the_world(void **state)
{
    (void)state;
    write_file(FIRST_PART, CORNER(8));
    tl_scene *scene = must_load(pattern_def(PLAIN_PATTERN));
    write_file(SECOND_PART, CORNER(8));
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_scene_grid(scene, "#.../..../..#./....");
    tl_destroy_scene(scene);
}

static void patterns_that_cannot_be_used_are_refused(void **state)
{
    (void)state;
    static const char *const patterns[] = {"(a)",        "(a)(b)(c)", "(a|b)(c)",
                                           "((a)b)",     "(a)+(b)",   "(a)([b",
                                           "(a)(b)\\\\", "(a{2)(b)",  "(a)(\\\\b)"};
    write_file(FIRST_PART, CORNER(8));
    for (int i = 0; i < COUNT_OF(patterns); i++)
        assert_refused(pattern_def(patterns[i]), "worlds.world", "cannot use the regexp");
    assert_refused(pattern_def("^art_(\\\\d)_(\\\\d)"), "worlds.world", "has no maps");
    assert_refused(pattern_def("().*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*(!)"),
                   "worlds.world", "too long");
}

static void faults_are_named(void **state)
{
    (void)state;
    assert_refused(PACK(WORLD("")), "w.world", "has no maps");
    assert_refused(PACK(WORLD("{\"x\":1}")), "w.world", "no fileName");
    assert_refused(PACK(WORLD(AT("gone", 0, 0))), "w.world", "can be read: \"gone\"");
    assert_refused(PACK(WORLD(AT("w.world", 0, 0))), "w.world", "expected a Tiled map");
    assert_refused(PAIR(0, 0, CORNER(8), "<map"), "b:1", "XML");
    assert_refused(PAIR(1e9, 0, CORNER(8), CORNER(8)), "w.world", "too large");
    assert_refused(ONE_FILE("w", "{\"patterns\":[{\"regexp\":\"()()\"}]}"), "w", "list the maps");
}

static void a_world_has_at_most_16384_maps(void **state)
{
    (void)state;
    static const char entry[] = AT("a", 0, 0) ",";
    static char text[16386 * sizeof entry];
    for (int count = 16384; count <= 16385; count++) {
        char *end = text + sprintf(text, "{\"maps\":[");
        for (int i = 0; i < count; i++)
            end += sprintf(end, "%s", entry);
        sprintf(end - 1, "]}");
        const tl_load_def def = PACK(FILE_OF("w", text), FILE_OF("a", CORNER(8)));
        if (count == 16384)
            assert_grid(def, "#./..");
        else
            assert_refused(def, "w", "the limit is 16384");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_share_the_grid_of_the_finest),
        cmocka_unit_test(walls_off_the_grid_block_where_they_are_drawn),
        cmocka_unit_test(a_coarse_maps_tiles_keep_their_shapes_and_properties),
        cmocka_unit_test(maps_share_a_tileset_with_shapes),
        cmocka_unit_test(lights_move_with_their_map_and_have_its_name_in_their_id),
        cmocka_unit_test(isometric_maps_join_edge_to_edge),
        cmocka_unit_test(a_chosen_layer_need_only_be_in_one_map),
        cmocka_unit_test(a_missing_map_is_left_out_until_it_appears),
        cmocka_unit_test_teardown(patterns_place_maps_by_their_names, remove_files),
        cmocka_unit_test_teardown(a_new_map_that_matches_reloads_the_world, remove_files),
        cmocka_unit_test_teardown(patterns_that_cannot_be_used_are_refused, remove_files),
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(a_world_has_at_most_16384_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

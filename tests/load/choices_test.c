/* Saves from scenes that were opened with the host's own choice of level or tile size. */
#include "load/pack.h"

#include <stdio.h>
#include <string.h>

#define MAP "choices.ldtk"
#define OWN "choices.ini"
#define OF_SCENE "choices@cellar.ini"
#define OF_MAP "choices.ldtk@cellar.ini"
#define HEAD "[scene]\nmap = " MAP "\n"
#define GATE "[light gate] ; kept\nposition = 1 2\n"
#define ADDED "\n[light added]\nposition = 12 20\nradius = 40\n"
#define LEVEL(name, columns, cells)                                                                \
    "{\"identifier\":\"" name "\",\"layerInstances\":[{\"__identifier\":\"Walls\",\"__type\":"     \
    "\"IntGrid\",\"__cWid\":" #columns ",\"__cHei\":1,\"__gridSize\":32,\"intGridCsv\":[" cells    \
    "]}]}"

static int remove_files(void **state)
{
    (void)state;
    static const char *const names[] = {MAP, OWN, OF_SCENE, OF_MAP, "choices@%2e%2e%2fup.ini"};
    for (int i = 0; i < COUNT_OF(names); i++)
        remove(names[i]);
    return 0;
}

static int write_map(void **state)
{
    remove_files(state);
    write_file(MAP,
               "{\"jsonVersion\":\"1.5.3\",\"defs\":{},\"levels\":[" LEVEL(
                   "Hall", 1, "1") "," LEVEL("Cellar", 2, "0,1") "," LEVEL("../up", 1, "1") "]}");
    return 0;
}

/* Adds a light, saves it to the file expected, and finds it again by the same def. */
static void add_and_save(tl_load_def def, const char *path)
{
    tl_scene *scene = must_load(def);
    tl_light_def light = tl_default_light_def();
    light.position = (tl_vec2){12, 20};
    light.radius = 40;
    assert_true(tl_scene_add_light(scene, "added", &light, NULL).value);
    for (int pass = 0; pass < 2; pass++) {
        tl_error error;
        require(tl_scene_save(scene, &error), "%s", error.message);
        assert_string_equal(tl_scene_get_path(scene), path);
        assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_UNCHANGED);
    }
    tl_destroy_scene(scene);
    scene = must_load(def);
    assert_string_equal(tl_scene_get_path(scene), path);
    assert_ok(
        tl_light_get_def(tl_scene_get_world(scene), tl_scene_find_light(scene, "added"), &light));
    /* At another size of tile it is saved in tiles, to four decimal places. */
    assert_true(fabsf(light.position.x - 12) <= def.tile_size.x * 0.00005f);
    assert_true(fabsf(light.position.y - 20) <= def.tile_size.y * 0.00005f);
    tl_destroy_scene(scene);
}

static void another_level_is_saved_to_a_copy_of_the_scene(void **state)
{
    (void)state;
    static const char *const texts[][2] = {
        {HEAD GATE, HEAD "level = CELLAR\n" GATE ADDED},
        {GATE HEAD "Level: 'hall' ; why\n", GATE HEAD "Level: 'CELLAR' ; why\n" ADDED}};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        remove(OF_SCENE);
        write_file(OWN, texts[i][0]);
        add_and_save((tl_load_def){.path = OWN, .level = "CELLAR"}, OF_SCENE);
        assert_file(OWN, texts[i][0]);
        assert_file(OF_SCENE, texts[i][1]);
        assert_grid((tl_load_def){.path = OF_SCENE}, ".#");
        assert_grid((tl_load_def){.path = OWN}, "#");
    }
    add_and_save((tl_load_def){.path = OWN, .level = "../up"}, "choices@%2e%2e%2fup.ini");
}

static void the_scenes_own_level_is_saved_to_the_scene(void **state)
{
    (void)state;
    write_file(OWN, HEAD);
    add_and_save((tl_load_def){.path = OWN, .level = "hall", .wall_layer = "Walls"}, OWN);
    assert_file(OWN, HEAD ADDED);
    write_file(OWN, HEAD "level = Cellar\n");
    add_and_save((tl_load_def){.path = OWN, .level = "cellar"}, OWN);
}

static void a_level_of_a_bare_map_finds_its_scene_again(void **state)
{
    (void)state;
    add_and_save((tl_load_def){.path = MAP, .level = "Cellar"}, OF_MAP);
    assert_file(OF_MAP, HEAD "level = Cellar\n" ADDED);
    tl_scene *hall = must_load((tl_load_def){.path = MAP, .level = "Hall"});
    assert_true(tl_scene_is_bare_map(hall));
    tl_destroy_scene(hall);
}

static void a_levels_file_that_appears_is_loaded_and_not_saved_over(void **state)
{
    (void)state;
    write_file(OWN, HEAD);
    tl_scene *scene = must_load((tl_load_def){.path = OWN, .level = "Cellar"});
    write_file(OF_SCENE, HEAD "level = Cellar\n" GATE);
    assert_false(tl_scene_save(scene, NULL));
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_string_equal(tl_scene_get_path(scene), OF_SCENE);
    assert_int_equal(tl_scene_get_light_count(scene), 1);
    tl_destroy_scene(scene);
}

static void lengths_at_another_tile_size_are_saved_in_tiles(void **state)
{
    (void)state;
    write_file(OWN, HEAD);
    add_and_save((tl_load_def){.path = OWN, .tile_size = {8, 16}}, OWN);
    assert_file(OWN, HEAD "\n[light added]\nposition = 1.5 1.25 tiles\nradius = 5 tiles\n");
    write_file(OWN, HEAD);
    add_and_save((tl_load_def){.path = OWN, .tile_size = {7, 0.3f}}, OWN);
    write_file(OWN, HEAD);
    add_and_save((tl_load_def){.path = OWN, .tile_size = {32, 32}}, OWN);
    assert_file(OWN, HEAD ADDED);
}

int main(void)
{
#define FILE_TEST(name) cmocka_unit_test_setup_teardown(name, write_map, remove_files)
    const struct CMUnitTest tests[] = {
        FILE_TEST(another_level_is_saved_to_a_copy_of_the_scene),
        FILE_TEST(the_scenes_own_level_is_saved_to_the_scene),
        FILE_TEST(a_level_of_a_bare_map_finds_its_scene_again),
        FILE_TEST(a_levels_file_that_appears_is_loaded_and_not_saved_over),
        FILE_TEST(lengths_at_another_tile_size_are_saved_in_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

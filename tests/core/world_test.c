/* A world must start from the stated defaults, and give back what was put into it. */
#include "support/sample_scenes.h"

static void defaults_are_as_documented(void **state)
{
    (void)state;
    const tl_world_def world = tl_default_world_def();
    assert_true(world.tile_size.x == 32 && world.tile_size.y == 32);
    assert_true(world.origin.x == 0 && world.origin.y == 0);
    assert_true(world.ambient.r == 0 && world.ambient.g == 0 && world.ambient.b == 0);
    assert_int_equal(world.walls, TL_WALLS_LIT);

    const tl_light_def light = tl_default_light_def();
    assert_true(light.radius == 256 && light.intensity == 1 && light.enabled);
    assert_true(light.color.r == 1 && light.color.g == 1 && light.color.b == 1);
    assert_int_equal(light.falloff, TL_FALLOFF_SMOOTH);

    const tl_view_def view = tl_default_view_def();
    assert_true(view.threads == 0 && view.mask_scale == 1 && view.pixel_size == 0);
    assert_int_equal(view.backend, TL_BACKEND_AUTO);
}

static void tiles_are_copied_and_read_back(void **state)
{
    (void)state;
    scene s = random_scene(11);
    const int last_column = s.world.columns - 1, last_row = s.world.rows - 1;
    *scene_tile(&s, last_column, last_row) = 200;
    tl_world *world = scene_build_world(&s);
    const tl_world_def def = tl_world_get_def(world);
    assert_int_equal(def.columns, s.world.columns);
    assert_int_equal(def.rows, s.world.rows);
    assert_int_equal(def.walls, s.world.walls);
    assert_memory_equal(&def.tile_size, &s.world.tile_size, sizeof def.tile_size);
    assert_memory_equal(&def.origin, &s.world.origin, sizeof def.origin);
    assert_memory_equal(&def.ambient, &s.world.ambient, sizeof def.ambient);

    *scene_tile(&s, last_column, last_row) = 7;
    assert_int_equal(tl_world_get_tile(world, last_column, last_row), 200);
    assert_ok(tl_world_set_tile(world, last_column, last_row, 7));
    assert_memory_equal(def.tiles, s.tiles, (size_t)def.columns * (size_t)def.rows);
    tl_destroy_world(world);
    scene_free(&s);
}

static void a_world_with_no_tiles_is_all_floor(void **state)
{
    (void)state;
    scene s = scene_of_map("##/##");
    s.world.tiles = NULL;
    tl_world *world = scene_build_world(&s);
    for (int i = 0; i < 4; i++)
        assert_int_equal(tl_world_get_tile(world, i % 2, i / 2), 0);
    tl_destroy_world(world);
    scene_free(&s);
}

static void ids_keep_to_their_lights_as_others_come_and_go(void **state)
{
    (void)state;
    dice d = {5};
    scene s = crowded_scene(640, 480, 5000);
    tl_world *world = scene_build_world(&s);
    /* In the scene's record, `enabled` stands for being alive. */
    for (int turn = 0; turn < 20000; turn++) {
        const int i = random_int(&d, 0, s.light_count - 1);
        s.lights[i].enabled = !s.lights[i].enabled;
        if (s.lights[i].enabled)
            s.ids[i] = tl_create_light(world, &s.lights[i], NULL);
        else
            assert_ok(tl_destroy_light(world, s.ids[i]));
    }
    for (int i = 0; i < s.light_count; i++) {
        tl_light_def def;
        const tl_status status = tl_light_get_def(world, s.ids[i], &def);
        assert_int_equal(status, s.lights[i].enabled ? TL_OK : TL_STALE_ID);
        if (status == TL_OK)
            assert_memory_equal(&def.position, &s.lights[i].position, sizeof def.position);
    }
    tl_destroy_world(world);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_are_as_documented),
        cmocka_unit_test(tiles_are_copied_and_read_back),
        cmocka_unit_test(a_world_with_no_tiles_is_all_floor),
        cmocka_unit_test(ids_keep_to_their_lights_as_others_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

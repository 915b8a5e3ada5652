/* Nothing of one level may show in the next. */
#include "support/check.h"

#include <tilelight/query.h>

static tl_world_def square_map(int side)
{
    return (tl_world_def){side, side, .tile_size = {16, 16}};
}

static void a_new_world_refuses_the_ids_of_a_destroyed_one(void **state)
{
    (void)state;
    const tl_world_def map = square_map(4);
    const tl_light_def light = tl_default_light_def();
    tl_light_id old = {0};
    for (int level = 0; level < 10; level++) {
        tl_world *world = tl_create_world(&map, NULL);
        const tl_light_id id = tl_create_light(world, &light, NULL);
        assert_int_equal(tl_destroy_light(world, old), TL_STALE_ID);
        tl_destroy_world(world);
        old = id;
        SDL_Delay(2); /* A browser's clock is no finer. */
    }
}

static void fog_does_not_come_back_with_an_earlier_size(void **state)
{
    (void)state;
    const tl_world_def small = square_map(20), large = square_map(30);
    tl_world *world = tl_create_world(&small, NULL);
    tl_fog *fog = tl_create_fog(world, NULL);
    assert_ok(tl_fog_reveal(fog, NULL));
    assert_ok(tl_world_set_map(world, &small, NULL));
    assert_int_equal(tl_fog_get_state(fog, 3, 3), TL_FOG_REMEMBERED);
    assert_ok(tl_world_set_map(world, &large, NULL));
    assert_ok(tl_world_set_map(world, &small, NULL));
    assert_int_equal(tl_fog_get_state(fog, 3, 3), TL_FOG_UNSEEN);
    tl_destroy_fog(fog);
    tl_destroy_world(world);
}

static void lights_are_still_found_when_the_tile_size_changes(void **state)
{
    (void)state;
    tl_world_def map = square_map(4);
    tl_world *world = tl_create_world(&map, NULL);
    tl_light_def light = tl_default_light_def();
    light.radius = 3;
    light.falloff = TL_FALLOFF_NONE;
    for (int i = 0; i < 2000; i++) {
        light.position.x = 10 * (float)i;
        tl_create_light(world, &light, NULL);
    }
    map.tile_size = (tl_vec2){1, 1};
    assert_ok(tl_world_set_map(world, &map, NULL));
    for (int x = 0; x < 20000; x += 35)
        assert_float_equal(tl_world_get_light(world, (tl_vec2){(float)x, 1}).r, (x % 10 == 0),
                           0.01);
    tl_destroy_world(world);
}

static void a_map_scrolls_from_its_own_tiles(void **state)
{
    (void)state;
    const tl_world_def column = {1, 4, {16, 16}, .tiles = (const uint8_t[]){1, 2, 3, 4}};
    tl_world *world = tl_create_world(&column, NULL);
    const uint8_t *own = tl_world_get_def(world).tiles;
    assert_ok(tl_world_set_tiles(world, (SDL_Rect){0, 1, 1, 3}, own, 1));
    assert_memory_equal(own, ((uint8_t[]){1, 1, 2, 3}), 4);
    assert_ok(tl_world_set_tiles(world, (SDL_Rect){0, 0, 1, 3}, own + 1, 1));
    assert_memory_equal(own, ((uint8_t[]){1, 2, 3, 3}), 4);
    tl_destroy_world(world);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_world_refuses_the_ids_of_a_destroyed_one),
        cmocka_unit_test(fog_does_not_come_back_with_an_earlier_size),
        cmocka_unit_test(lights_are_still_found_when_the_tile_size_changes),
        cmocka_unit_test(a_map_scrolls_from_its_own_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A wall of tiles that fill only part of their cells seals as a whole one does. */
#include "support/check.h"

#include <tilelight/query.h>

/* A thin wall from y = 10 to 15, across a map of tiles 10 wide and 20 high. */
static int build_wall(void **state)
{
    static const uint8_t tiles[] = {2, 2, 2, 2};
    static const tl_vec2 strip[] = {{0, 10}, {10, 10}, {10, 15}, {0, 15}};
    tl_world *world = tl_create_world(&(tl_world_def){4, 1, {10, 20}, .tiles = tiles}, NULL);
    tl_tile_def wall = tl_default_tile_def(world, TL_TILE_WALL);
    wall.points = strip;
    wall.point_count = COUNT_OF(strip);
    *state = world;
    return (int)tl_world_define_tile(world, 2, &wall, NULL);
}

static int destroy_wall(void **state)
{
    tl_destroy_world(*state);
    return 0;
}

static void no_ray_slips_along_a_seam(void **state)
{
    for (int x = 10; x <= 30; x += 5) {
        assert_false(tl_world_has_line_of_sight(*state, (tl_vec2){x, -5}, (tl_vec2){x, 50}));
        assert_false(tl_world_has_line_of_sight(*state, (tl_vec2){x, 50}, (tl_vec2){x, -5}));
        assert_true(tl_world_has_line_of_sight(*state, (tl_vec2){x, -5}, (tl_vec2){x, 9}));
    }
}

static void a_torch_in_the_wall_lights_only_the_nearer_side(void **state)
{
    tl_light_def torch = tl_default_light_def();
    torch.falloff = TL_FALLOFF_NONE;
    const tl_light_id id = tl_create_light(*state, &torch, NULL);
    for (int i = 0; i < 4; i++) {
        /* At x = 20.5 the seam is nearer than either side, but it is not open. */
        const bool is_north = i % 2;
        assert_ok(
            tl_light_set_position(*state, id, (tl_vec2){i < 2 ? 15 : 20.5f, is_north ? 12 : 13}));
        assert_float_equal(tl_world_get_light(*state, (tl_vec2){18, 2}).r, is_north, 0.01);
        assert_float_equal(tl_world_get_light(*state, (tl_vec2){18, 22}).r, !is_north, 0.01);
    }
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_ray_slips_along_a_seam),
        cmocka_unit_test(a_torch_in_the_wall_lights_only_the_nearer_side),
    };
    return cmocka_run_group_tests(tests, build_wall, destroy_wall);
}

/* The calls for upright things and transforms must refuse bad input, and change nothing. */
#include "core/abuse.h"

static scene subject_scene(void)
{
    scene s = scene_of_map("#..../#.1../.....");
    scene_add_light(&s, 24, 40, 96);
    scene_add_kind(&s, TL_TILE_WALL)->rise = 10;
    s.world.face_height = 20;
    s.atlas = picture_create(8, 6, WHITE);
    scene_add_billboard(&s, 60, 40, 10, 20);
    s.transform = (tl_transform){1, 0.1, -0.2, 0.9, 4, 0};
    return s;
}

DEFINE_REFUSAL(billboard, subject.scene.billboard_ids[0])

#define SPOIL_BILLBOARD(...) SPOIL(billboard, subject.scene.billboards[0], __VA_ARGS__)

static void assert_bad_as_a_height(float bad)
{
    tl_tile_def tile = tl_default_tile_def(world, TL_TILE_WALL);
    tile.rise = bad;
    assert_refused(tl_world_define_tile(world, 1, &tile, &error) == TL_OK, TL_BAD_HEIGHT, "rise");
    tl_world_def map = subject.scene.world;
    map.face_height = bad;
    assert_refused(tl_create_world(&map, &error), TL_BAD_HEIGHT, "face_height");
    assert_refused(tl_world_set_map(world, &map, &error) == TL_OK, TL_BAD_HEIGHT, "face_height");
    assert_int_equal(tl_world_set_face_height(world, bad), TL_BAD_HEIGHT);
}

static void assert_bad_as_a_size(float bad)
{
    SPOIL_BILLBOARD(size, .x, bad, TL_BAD_LENGTH);
    SPOIL_BILLBOARD(size, .y, bad, TL_BAD_LENGTH);
    SPOIL_BILLBOARD(base, , bad, TL_BAD_LENGTH);
    SPOIL_BILLBOARD(shadow, , bad, TL_BAD_FRACTION);
    assert_bad_as_a_height(bad);
}

static void numbers_out_of_range(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(wild_numbers); i++) {
        const float bad = wild_numbers[i];
        SPOIL_BILLBOARD(position, .y, bad, TL_BAD_POSITION);
        SPOIL_BILLBOARD(offset, .x, bad, TL_BAD_POSITION);
        assert_int_equal(
            tl_billboard_move(world, subject.scene.billboard_ids[0], (tl_vec2){bad, 5}),
            TL_BAD_POSITION);
        assert_bad_as_a_size(bad);
    }
    assert_bad_as_a_size(-0.5f);
    SPOIL_BILLBOARD(shadow, , 1.01f, TL_BAD_FRACTION);
    SPOIL_BILLBOARD(kind, , (tl_billboard_kind)-1, TL_BAD_OPTION);
    SPOIL_BILLBOARD(kind, , (tl_billboard_kind)(TL_BILLBOARD_UNLIT + 1), TL_BAD_OPTION);
}

static void sources_outside_the_image(void **state)
{
    (void)state;
    static const SDL_Rect sources[] = {
        {-1, 0, 4, 4}, {0, -1, 4, 4}, {5, 0, 4, 4},  {0, 3, 4, 4},       {0, 0, 0, 4},
        {0, 0, 4, 0},  {1, 1, 0, 0},  {4, 4, -2, 1}, {INT_MAX, 0, 1, 1}, {1, 1, INT_MAX, INT_MAX},
    };
    for (int i = 0; i < COUNT_OF(sources); i++)
        SPOIL_BILLBOARD(source, , sources[i], TL_BAD_OPTION);
}

static void stale_images_and_billboards(void **state)
{
    (void)state;
    tl_billboard_def passing = subject.scene.billboards[0];
    passing.image = tl_create_image(world, subject.scene.atlas, NULL);
    passing.position.x = 20;
    /* This one is left in view: without its image it does nothing. */
    assert_true(tl_create_billboard(world, &passing, NULL).value);
    const tl_billboard_id gone = tl_create_billboard(world, &passing, NULL);
    assert_ok(tl_destroy_billboard(world, gone));
    assert_ok(tl_destroy_image(world, passing.image));
    SPOIL_BILLBOARD(image, , passing.image, TL_STALE_ID);
    SPOIL_BILLBOARD(image, .value, 0, TL_STALE_ID);

    const tl_billboard_id ids[] = {gone, {0}, {UINT64_MAX}, {light.value}};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        assert_int_equal(tl_billboard_get_def(world, ids[i], &passing), TL_STALE_ID);
        assert_int_equal(tl_billboard_set_def(world, ids[i], subject.scene.billboards, NULL),
                         TL_STALE_ID);
        assert_int_equal(tl_billboard_move(world, ids[i], (tl_vec2){5, 5}), TL_STALE_ID);
        assert_int_equal(tl_destroy_billboard(world, ids[i]), TL_STALE_ID);
    }
}

static void assert_transform_refused(tl_transform transform, tl_status status)
{
    assert_refused(tl_view_set_transform(view, &transform, &error) == TL_OK, status, "transform");
}

static void transforms_that_show_nothing(void **state)
{
    (void)state;
    assert_transform_refused((tl_transform){0}, TL_BAD_ZOOM);
    assert_transform_refused((tl_transform){1, 2, 2, 4, 0, 0}, TL_BAD_ZOOM);
    assert_transform_refused((tl_transform){1, 1, 1, 1.00001, 0, 0}, TL_BAD_ZOOM);
    assert_transform_refused((tl_transform){5000, 0, 0, 0.01, 0, 0}, TL_BAD_ZOOM);
    for (int i = 0; i < COUNT_OF(wild_numbers); i++) {
        assert_transform_refused((tl_transform){wild_numbers[i], 0, 0, 1, 0, 0}, TL_BAD_ZOOM);
        assert_transform_refused((tl_transform){1, 0, wild_numbers[i], 1, 0, 0}, TL_BAD_ZOOM);
        assert_transform_refused((tl_transform){1, 0, 0, 1, 0, wild_numbers[i]}, TL_BAD_POSITION);
    }
}

static void null_arguments(void **state)
{
    (void)state;
    const tl_billboard_id id = subject.scene.billboard_ids[0];
    tl_billboard_def def = subject.scene.billboards[0];
    assert_refused(tl_create_billboard(NULL, &def, &error).value, TL_NULL_ARGUMENT, "world");
    assert_billboard_refused(NULL, TL_NULL_ARGUMENT, "def");
    assert_int_equal(tl_billboard_get_def(world, id, NULL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_billboard_get_def(NULL, id, &def), TL_NULL_ARGUMENT);
    assert_int_equal(tl_billboard_set_def(NULL, id, &def, NULL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_billboard_move(NULL, id, def.position), TL_NULL_ARGUMENT);
    assert_int_equal(tl_destroy_billboard(NULL, id), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_set_face_height(NULL, 1), TL_NULL_ARGUMENT);
    assert_int_equal(tl_view_set_transform(NULL, &subject.scene.transform, NULL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_view_set_transform(view, NULL, NULL), TL_NULL_ARGUMENT);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        ABUSE(numbers_out_of_range),
        ABUSE(sources_outside_the_image),
        ABUSE(stale_images_and_billboards),
        ABUSE(transforms_that_show_nothing),
        ABUSE(null_arguments),
    };
    return RUN_ON_RIG(tests);
}

/* The calls for heights and the features of light must refuse bad input, and change nothing. */
#include "core/abuse.h"

static const tl_vec2 bow_tie[] = {{0, 0}, {9, 9}, {9, 0}, {0, 9}};

/* One of each thing, all in view. */
static scene subject_scene(void)
{
    scene s = scene_of_map("...../..1../.....");
    scene_add_light(&s, 8, 24, 96)->intensity = 0.5f;
    s.sun.intensity = 0.5f;
    scene_add_kind(&s, TL_TILE_WALL)->height = 10;
    scene_add_occluder(&s, scene_box(&s, 20, 4, 26, 10));
    scene_add_shadow(&s, 60, 10, 0);
    scene_add_volume(&s, scene_box(&s, 10, 30, 16, 36));
    return s;
}

DEFINE_REFUSAL(light, light)
DEFINE_REFUSAL(occluder, subject.scene.occluder_ids[0])
DEFINE_REFUSAL(shadow, subject.scene.shadow_ids[0])
DEFINE_REFUSAL(volume, subject.scene.volume_ids[0])

static void assert_tile_refused(const tl_tile_def *def, tl_status status, const char *word)
{
    assert_refused(tl_world_define_tile(world, 1, def, &error) == TL_OK, status, word);
}

/* So that SPOIL can name them. */
typedef tl_sun tl_sun_def;
typedef tl_look tl_look_def;

static void assert_sun_refused(const tl_sun *sun, tl_status status, const char *word)
{
    assert_refused(tl_world_set_sun(world, sun, &error) == TL_OK, status, word);
}

static void assert_look_refused(const tl_look *look, tl_status status, const char *word)
{
    assert_refused(tl_world_set_look(world, look, &error) == TL_OK, status, word);
}

#define SPOIL_LIGHT(...) SPOIL(light, tl_default_light_def(), __VA_ARGS__)
#define SPOIL_TILE(...) SPOIL(tile, tl_default_tile_def(world, TL_TILE_WALL), __VA_ARGS__)
#define SPOIL_OCCLUDER(...) SPOIL(occluder, subject.scene.occluders[0], __VA_ARGS__)
#define SPOIL_SHADOW(...) SPOIL(shadow, tl_default_shadow_def(), __VA_ARGS__)
#define SPOIL_VOLUME(...) SPOIL(volume, subject.scene.volumes[0], __VA_ARGS__)
#define SPOIL_SUN(...) SPOIL(sun, tl_default_sun(), __VA_ARGS__)
#define SPOIL_LOOK(...) SPOIL(look, ((tl_look){.bands = 2}), __VA_ARGS__)

static void assert_shape_refused(tl_shape shape, tl_status status, const char *word)
{
    tl_occluder_def occluder = tl_default_occluder_def(world);
    tl_volume_def volume = tl_default_volume_def();
    occluder.shape = volume.shape = shape;
    assert_occluder_refused(&occluder, status, word);
    assert_volume_refused(&volume, status, word);
}

static void assert_move_refused(tl_vec2 position, float rotation, tl_status status)
{
    assert_int_equal(tl_occluder_move(world, subject.scene.occluder_ids[0], position, rotation),
                     status);
    assert_int_equal(tl_volume_move(world, subject.scene.volume_ids[0], position, rotation),
                     status);
}

static void assert_bad_as_a_position(float bad)
{
    const tl_vec2 at = {5, bad}, corners[] = {{0, 0}, {9, 0}, at};
    SPOIL_SHADOW(position, .x, bad, TL_BAD_POSITION);
    assert_shape_refused((tl_shape){.radius = 5, .position = at}, TL_BAD_POSITION, "position");
    assert_shape_refused((tl_shape){.points = corners, .point_count = 3}, TL_BAD_POSITION, "point");
    assert_move_refused(at, 0, TL_BAD_POSITION);
    assert_int_equal(tl_shadow_move(world, subject.scene.shadow_ids[0], at, 0), TL_BAD_POSITION);
    assert_int_equal(tl_view_set_normals(view, subject.before, (SDL_FRect){bad, 0, 9, 9}),
                     TL_BAD_POSITION);
}

static void assert_bad_as_a_height(float bad)
{
    SPOIL_LIGHT(height, , bad, TL_BAD_HEIGHT);
    SPOIL_TILE(height, , bad, TL_BAD_HEIGHT);
    SPOIL_TILE(roof, , bad, TL_BAD_HEIGHT);
    SPOIL_OCCLUDER(height, , bad, TL_BAD_HEIGHT);
    SPOIL_SHADOW(height, , bad, TL_BAD_HEIGHT);
    assert_int_equal(tl_light_set_height(world, light, bad), TL_BAD_HEIGHT);
    assert_int_equal(tl_shadow_move(world, subject.scene.shadow_ids[0], (tl_vec2){5, 5}, bad),
                     TL_BAD_HEIGHT);
}

static void assert_bad_as_a_length(float bad)
{
    SPOIL_LIGHT(source_radius, , bad, TL_BAD_RADIUS);
    SPOIL_LIGHT(length, , bad, TL_BAD_LENGTH);
    SPOIL_LIGHT(cookie_size, .y, bad, TL_BAD_LENGTH);
    SPOIL_SHADOW(radius, .y, bad, TL_BAD_RADIUS);
    SPOIL_VOLUME(length, , bad, TL_BAD_LENGTH);
    assert_shape_refused((tl_shape){.radius = bad}, TL_BAD_RADIUS, "radius");
    assert_int_equal(tl_light_set_source_radius(world, light, bad), TL_BAD_RADIUS);
    assert_int_equal(tl_light_set_length(world, light, bad), TL_BAD_LENGTH);
    assert_int_equal(tl_light_set_cookie(world, light, (tl_image_id){0}, (tl_vec2){bad, 5}),
                     TL_BAD_LENGTH);
    assert_int_equal(tl_view_set_normals(view, subject.before, (SDL_FRect){0, 0, 9, bad}),
                     TL_BAD_LENGTH);
}

static void assert_bad_as_a_brightness(float bad)
{
    SPOIL_TILE(emission, .r, bad, TL_BAD_COLOR);
    SPOIL_SUN(color, .g, bad, TL_BAD_COLOR);
    SPOIL_SUN(intensity, , bad, TL_BAD_INTENSITY);
}

static void assert_bad_as_a_fraction(float bad)
{
    SPOIL_TILE(tint, .r, bad, TL_BAD_FRACTION);
    SPOIL_OCCLUDER(tint, .g, bad, TL_BAD_FRACTION);
    SPOIL_VOLUME(color, .b, bad, TL_BAD_FRACTION);
    SPOIL_VOLUME(intensity, , bad, TL_BAD_FRACTION);
    SPOIL_SHADOW(opacity, , bad, TL_BAD_FRACTION);
    SPOIL_SUN(shadow, , bad, TL_BAD_FRACTION);
    SPOIL_LOOK(overbright, , bad, TL_BAD_FRACTION);
    SPOIL_LOOK(roll_off, , bad, TL_BAD_FRACTION);
    SPOIL_LIGHT(curve, .values[1], bad, TL_BAD_FRACTION);
    assert_int_equal(tl_light_set_curve(world, light, (tl_curve){3, {1, 1, bad}}), TL_BAD_FRACTION);
}

static void assert_bad_as_a_cone(float bad)
{
    SPOIL_LIGHT(cone, , bad, TL_BAD_ANGLE);
    SPOIL_LIGHT(cone_fade, , bad, TL_BAD_ANGLE);
    SPOIL_SUN(size, , bad, TL_BAD_ANGLE);
    assert_int_equal(tl_light_set_cone(world, light, bad, 5), TL_BAD_ANGLE);
    assert_int_equal(tl_light_set_cone(world, light, 50, bad), TL_BAD_ANGLE);
}

static void assert_bad_as_a_direction(float bad)
{
    SPOIL_LIGHT(direction, , bad, TL_BAD_ANGLE);
    SPOIL_SUN(direction, , bad, TL_BAD_ANGLE);
    assert_int_equal(tl_light_set_direction(world, light, bad), TL_BAD_ANGLE);
    assert_shape_refused((tl_shape){.radius = 5, .rotation = bad}, TL_BAD_ANGLE, "rotation");
    assert_move_refused((tl_vec2){5, 5}, bad, TL_BAD_ANGLE);
}

static void numbers_out_of_range(void **state)
{
    (void)state;
    for (int i = 0; i <= COUNT_OF(wild_numbers); i++) {
        const float bad = i < COUNT_OF(wild_numbers) ? wild_numbers[i] : -1e-9f;
        assert_bad_as_a_height(bad);
        assert_bad_as_a_length(bad);
        assert_bad_as_a_brightness(bad);
        assert_bad_as_a_fraction(bad);
        assert_bad_as_a_cone(bad);
    }
    for (int i = 0; i < COUNT_OF(wild_numbers); i++) {
        assert_bad_as_a_position(wild_numbers[i]);
        SPOIL_SUN(elevation, , wild_numbers[i], TL_BAD_ANGLE);
        if (!isfinite(wild_numbers[i]))
            assert_bad_as_a_direction(wild_numbers[i]);
    }
    assert_bad_as_a_fraction(nextafterf(1, 2));
    assert_bad_as_a_cone(nextafterf(360, 361));
    SPOIL_SUN(elevation, , 90.001f, TL_BAD_ANGLE);
    SPOIL_SUN(elevation, , -90.001f, TL_BAD_ANGLE);
}

static void options_out_of_range(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(wild_options); i++) {
        const int bad = wild_options[i], not_a_byte = bad == (uint8_t)bad ? 256 : bad;
        SPOIL_TILE(kind, , (tl_tile_kind)bad, TL_BAD_OPTION);
        SPOIL_TILE(face, , (tl_face)bad, TL_BAD_OPTION);
        SPOIL_LIGHT(mode, , (tl_light_mode)bad, TL_BAD_OPTION);
        SPOIL_LIGHT(curve, .count, bad, TL_BAD_OPTION);
        SPOIL_SHADOW(stage, , not_a_byte, TL_BAD_OPTION);
        SPOIL_LOOK(overflow, , (tl_overflow)bad, TL_BAD_OPTION);
        SPOIL_LOOK(bands, , not_a_byte, TL_BAD_OPTION);
        assert_int_equal(tl_light_set_mode(world, light, (tl_light_mode)bad), TL_BAD_OPTION);
        assert_int_equal(tl_view_set_pass(view, (tl_pass)bad), TL_BAD_OPTION);
    }
    SPOIL_LIGHT(curve, .count, 1, TL_BAD_OPTION);
    SPOIL_LIGHT(curve, .count, TL_MAX_CURVE_POINTS + 1, TL_BAD_OPTION);
    const tl_tile_def wall = tl_default_tile_def(world, TL_TILE_WALL);
    assert_refused(tl_world_define_tile(world, 0, &wall, &error) == TL_OK, TL_BAD_OPTION, "0");
}

static void outlines_that_make_no_sense(void **state)
{
    (void)state;
    static const int counts[] = {1, -1, TL_MAX_POINTS + 1, INT_MAX, INT_MIN};
    tl_tile_def tile = tl_default_tile_def(world, TL_TILE_WALL);
    tile.points = bow_tie;
    for (int i = 0; i < COUNT_OF(counts); i++) {
        assert_shape_refused((tl_shape){.points = bow_tie, .point_count = counts[i]},
                             TL_BAD_OUTLINE, "point");
        tile.point_count = counts[i];
        assert_tile_refused(&tile, TL_BAD_OUTLINE, "point");
    }
    assert_shape_refused((tl_shape){.points = bow_tie, .point_count = 4}, TL_BAD_OUTLINE, "cross");
    tile.point_count = 4;
    assert_tile_refused(&tile, TL_BAD_OUTLINE, "cross");
    tile.point_count = 2;
    assert_tile_refused(&tile, TL_BAD_OUTLINE, "point");
    assert_shape_refused((tl_shape){.point_count = 3}, TL_BAD_OUTLINE, "point");
}

/* Tries every call on a thing with an id that was destroyed, is null, or is another world's. */
#define DEFINE_ID_TEST(kind)                                                                       \
    static void assert_every_##kind##_call_gives(tl_world *in, tl_##kind##_id id,                  \
                                                 tl_status status)                                 \
    {                                                                                              \
        tl_##kind##_def def = subject.scene.kind##s[0];                                            \
        assert_int_equal(tl_##kind##_set_def(in, id, &def, NULL), status);                         \
        assert_int_equal(tl_##kind##_get_def(in, id, &def), status);                               \
        assert_int_equal(tl_##kind##_move(in, id, (tl_vec2){5, 5}, 5), status);                    \
        assert_int_equal(tl_destroy_##kind(in, id), status);                                       \
    }                                                                                              \
    static void stale_##kind##_ids(void **state)                                                   \
    {                                                                                              \
        (void)state;                                                                               \
        const tl_##kind##_def *def = subject.scene.kind##s;                                        \
        const tl_##kind##_id own = subject.scene.kind##_ids[0],                                    \
                             old = tl_create_##kind(world, def, NULL);                             \
        assert_every_##kind##_call_gives(world, old, TL_OK);                                       \
        const tl_##kind##_id heir = tl_create_##kind(world, def, NULL);                            \
        const uint64_t values[] = {old.value, 0, UINT64_MAX, light.value};                         \
        for (int i = 0; i < COUNT_OF(values); i++)                                                 \
            assert_every_##kind##_call_gives(world, (tl_##kind##_id){values[i]}, TL_STALE_ID);     \
        assert_every_##kind##_call_gives(world, heir, TL_OK);                                      \
        assert_every_##kind##_call_gives(NULL, own, TL_NULL_ARGUMENT);                             \
        assert_int_equal(tl_##kind##_get_def(world, own, NULL), TL_NULL_ARGUMENT);                 \
        assert_refused(tl_create_##kind(NULL, def, &error).value, TL_NULL_ARGUMENT, "world");      \
        assert_##kind##_refused(NULL, TL_NULL_ARGUMENT, "def");                                    \
        tl_world *twin = scene_build_world(&subject.scene);                                        \
        assert_every_##kind##_call_gives(twin, own, TL_STALE_ID);                                  \
        tl_destroy_world(twin);                                                                    \
    }
DEFINE_ID_TEST(occluder)
DEFINE_ID_TEST(shadow)
DEFINE_ID_TEST(volume)

static void bad_and_stale_images(void **state)
{
    (void)state;
    SDL_Surface *wide = picture_create(TL_MAX_IMAGE_SIDE + 1, 1, WHITE),
                *black = picture_create(2, 2, 0);
    assert_refused(tl_create_image(world, wide, &error).value, TL_BAD_OPTION, "4096");
    assert_refused(tl_create_image(world, NULL, &error).value, TL_NULL_ARGUMENT, "surface");
    assert_refused(tl_create_image(NULL, black, &error).value, TL_NULL_ARGUMENT, "world");

    /* The light must go on as it was once its cookie is gone. */
    const tl_image_id image = tl_create_image(world, black, NULL);
    assert_ok(tl_light_set_cookie(world, light, image, (tl_vec2){0, 0}));
    assert_int_equal(tl_destroy_image(NULL, image), TL_NULL_ARGUMENT);
    assert_ok(tl_destroy_image(world, image));
    assert_int_not_equal(tl_create_image(world, black, NULL).value, 0);
    assert_ok(tl_light_set_height(world, light, 0));
    assert_int_equal(tl_destroy_image(world, image), TL_STALE_ID);
    assert_int_equal(tl_destroy_image(world, (tl_image_id){0}), TL_STALE_ID);
    tl_light_def def = tl_default_light_def();
    def.cookie = (tl_image_id){UINT64_MAX};
    assert_light_refused(&def, TL_STALE_ID, "stale");
    def.cookie = image;
    assert_refused(tl_create_light(world, &def, &error).value, TL_STALE_ID, "stale");
    SDL_FreeSurface(wide);
    SDL_FreeSurface(black);
}

static void normals_that_cannot_be_read(void **state)
{
    (void)state;
    const SDL_FRect area = {0, 0, 9, 9};
    SDL_Surface *narrow = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 24, SDL_PIXELFORMAT_RGB24);
    assert_int_equal(tl_view_set_normals(view, narrow, area), TL_BAD_OPTION);
    assert_int_equal(tl_view_set_normals(view, subject.before, (SDL_FRect){0}), TL_BAD_LENGTH);
    assert_int_equal(tl_view_set_normals(NULL, subject.before, area), TL_NULL_ARGUMENT);
    assert_int_equal(subject.before->refcount, 1);
    SDL_FreeSurface(narrow);
}

static void null_arguments_and_wild_questions(void **state)
{
    (void)state;
    const tl_tile_def tile = tl_default_tile_def(NULL, TL_TILE_WALL);
    const tl_vec2 at = {40, 24};
    bool shaded;
    assert_tile_refused(NULL, TL_NULL_ARGUMENT, "NULL");
    assert_sun_refused(NULL, TL_NULL_ARGUMENT, "NULL");
    assert_look_refused(NULL, TL_NULL_ARGUMENT, "NULL");
    assert_light_refused(NULL, TL_NULL_ARGUMENT, "NULL");
    assert_int_equal(tl_world_define_tile(NULL, 1, &tile, NULL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_set_sun(NULL, &subject.scene.sun, NULL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_set_look(NULL, &subject.scene.look, NULL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_view_set_pass(NULL, TL_PASS_ALL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_test_shade(NULL, &at, 1, &shaded), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_test_shade(world, NULL, 1, &shaded), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_test_shade(world, &at, 1, NULL), TL_NULL_ARGUMENT);
    assert_int_not_equal(tl_world_test_shade(world, &at, -1, &shaded), TL_OK);
    assert_ok(tl_world_test_shade(world, NULL, 0, NULL));

    assert_true(tl_world_get_sun(NULL).shadow == tl_default_sun().shadow);
    assert_int_equal(tl_world_get_look(NULL).bands, 0);
    assert_int_equal(tl_world_get_tile_def(NULL, 1).point_count, 0);
    assert_int_equal(tl_default_occluder_def(NULL).layers, TL_ALL_LAYERS);
    assert_true(tl_world_get_surface_height(NULL, at) == 0);
    assert_true(tl_world_get_face_light(NULL, 0, false).r == 0);
    for (int i = 0; i < COUNT_OF(wild_numbers); i++) {
        const tl_vec2 nowhere = {wild_numbers[i], 24};
        assert_true(tl_world_get_surface_height(world, nowhere) == 0);
        assert_int_equal(tl_world_is_shaded(world, nowhere), tl_world_is_shaded(NULL, at));
        assert_true(isfinite(tl_world_get_face_light(world, wild_numbers[i], false).r));
    }
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        ABUSE(numbers_out_of_range),
        ABUSE(options_out_of_range),
        ABUSE(outlines_that_make_no_sense),
        ABUSE(stale_occluder_ids),
        ABUSE(stale_shadow_ids),
        ABUSE(stale_volume_ids),
        ABUSE(bad_and_stale_images),
        ABUSE(normals_that_cannot_be_read),
        ABUSE(null_arguments_and_wild_questions),
    };
    return RUN_ON_RIG(tests);
}

/* Billboards, three-quarter view and walls that rise, as files give them. */
#include "load/probe.h"

#include <stdio.h>

#define HEAD "[scene]\nmap = m.txt\n"
#define SCENE(text) PACK(FILE_OF("s.ini", HEAD text), FILE_OF("m.txt", "#.\n.#"))
#define PILLAR "image = " FIXTURES "/pillar.png\n"
#define TILES "image = " FIXTURES "/tiles.png\n" /* 20 x 20 */

#define OWN "upright.ini"
#define OWN_HEAD "[scene]\nmap = upright.txt\n"

static tl_billboard_def billboard_named(const tl_scene *scene, const char *name)
{
    tl_billboard_def def;
    assert_ok(tl_billboard_get_def(tl_scene_get_world(scene), tl_scene_find_billboard(scene, name),
                                   &def));
    return def;
}

static float face_height_of(tl_load_def def, tl_map_view view)
{
    def.view = view;
    tl_scene *scene = must_load(def);
    const float height = tl_world_get_def(tl_scene_get_world(scene)).face_height;
    tl_destroy_scene(scene);
    return height;
}

static tl_scene *load_own(const char *text)
{
    write_file("upright.txt", "...\n.#.\n...\n");
    write_file(OWN, text);
    return must_load((tl_load_def){.path = OWN});
}

static int remove_files(void **state)
{
    (void)state;
    remove(OWN);
    remove("upright.txt");
    return 0;
}

static void the_view_sets_the_height_of_faces(void **state)
{
    (void)state;
    const tl_map_view own = TL_MAP_VIEW_AS_IN_SCENE;
    assert_true(face_height_of(SCENE("face_height = 9"), own) == 0);
    assert_true(face_height_of(SCENE("view = three_quarter\ntile_size = 16 12"), own) == 48);
    assert_true(face_height_of(SCENE("view = three_quarter\nface_height = 2 tiles"), own) == 64);
    assert_true(face_height_of(SCENE("view = three_quarter"), TL_MAP_VIEW_OVERHEAD) == 0);
    assert_true(face_height_of(SCENE("face_height = 9"), TL_MAP_VIEW_THREE_QUARTER) == 9);
    assert_true(face_height_of(ONE_FILE("m.txt", "#."), TL_MAP_VIEW_THREE_QUARTER) == 128);
}

static void every_key_reaches_the_billboard(void **state)
{
    (void)state;
    tl_scene *scene = load_own(
        OWN_HEAD "[billboard plain]\nposition = 1 2\n" TILES "[billboard Hero]\n" TILES
                 "source = 10 2 8 16\nflip = yes\nsize = 1 2 tiles\nposition = 0.5 1 tiles\n"
                 "image_offset = -3 4\noffset = 100 0\nbase = 12\nshadow = 0.25\nlayers = 2\n"
                 "kind = overhead\n");
    const tl_billboard_def plain = billboard_named(scene, "plain"),
                           hero = billboard_named(scene, "hero");
    assert_true(plain.base == TL_HALF_WIDTH && plain.shadow == 1 && !plain.source.w);
    assert_memory_equal(&hero.source, (&(tl_rect){10, 2, 8, 16}), sizeof(tl_rect));
    assert_true(plain.kind == TL_BILLBOARD_STANDING && hero.kind == TL_BILLBOARD_OVERHEAD);
    assert_vec2(hero.size, 32, 64);
    assert_vec2(hero.position, 116, 32);
    assert_vec2(hero.offset, -3, 4);
    assert_true(hero.flipped && hero.base == 12 && hero.shadow == 0.25f && hero.layers == 2);
    assert_true(tl_scene_get_billboard(scene, 1).value ==
                tl_scene_find_billboard(scene, "HERO").value);
    assert_false(tl_scene_get_billboard(scene, 2).value);
    assert_false(tl_scene_find_billboard(scene, "villain").value);

    const tl_art_image image = tl_scene_get_image(scene, hero.image);
    assert_true(image.pixels.width == 20 && image.surface->pixels == image.pixels.data);
    assert_null(tl_scene_get_image(scene, (tl_image_id){0}).path);
    assert_null(tl_scene_get_image(NULL, hero.image).path);
    tl_destroy_scene(scene);
}

static SDL_RWops *count_images(void *count, const char *path)
{
    *(int *)count += strstr(path, ".png") != NULL;
    return SDL_RWFromFile(path, "rb");
}

static void many_billboards_share_one_image(void **state)
{
    (void)state;
    write_file("upright.txt", "T..\n..T\n");
    write_file(OWN, OWN_HEAD "[billboard tree]\non = T\n" PILLAR
                             "[billboard post]\nat = 1 2, 3 4\n" PILLAR);
    int opened = 0;
    tl_scene *scene =
        must_load((tl_load_def){.path = OWN, .open = count_images, .open_user = &opened});
    assert_int_equal(opened, 1);
    assert_scene_grid(scene, ".../...");
    assert_vec2(billboard_named(scene, "tree.2").position, 80, 48);
    assert_vec2(billboard_named(scene, "post.2").position, 3, 4);
    assert_true(billboard_named(scene, "tree").image.value ==
                billboard_named(scene, "post").image.value);
    tl_destroy_scene(scene);
}

static void billboards_move_and_keep_the_hosts_frame(void **state)
{
    (void)state;
    tl_scene *scene = load_own(OWN_HEAD "[billboard a]\npath = 0 0, 100 0\nspeed = 10\n" TILES
                                        "shadow@4 = 0\n[billboard b]\nfollow = hero\n" TILES);
    tl_billboard_def def = billboard_named(scene, "a");
    def.source = (tl_rect){10, 0, 10, 20};
    assert_ok(tl_billboard_set_def(tl_scene_get_world(scene), tl_scene_get_billboard(scene, 0),
                                   &def, NULL));
    assert_ok(tl_scene_set_time(scene, 3));
    assert_ok(tl_scene_set_anchor(scene, "hero", (tl_vec2){7, 8}));
    def = billboard_named(scene, "a");
    assert_vec2(def.position, 30, 0);
    assert_true(def.shadow == 0.25f && def.source.x == 10);
    assert_vec2(billboard_named(scene, "b").position, 7, 8);
    tl_destroy_scene(scene);
}

static void a_reload_keeps_ids_and_changes_images(void **state)
{
    (void)state;
    tl_scene *scene = load_own(OWN_HEAD "[billboard gone]\nposition = 1 1\n" PILLAR
                                        "[billboard kept]\nposition = 2 2\norbit = 1\n" PILLAR);
    tl_world *world = tl_scene_get_world(scene);
    const tl_billboard_id gone = tl_scene_get_billboard(scene, 0),
                          kept = tl_scene_get_billboard(scene, 1);
    write_file(OWN, OWN_HEAD "view = three_quarter\n[billboard new]\nposition = 3 3\n" TILES
                             "[billboard kept]\nposition = 9 9\norbit = 1\n" TILES);
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_ok(tl_scene_set_time(scene, 2));
    assert_true(tl_scene_find_billboard(scene, "kept").value == kept.value);
    assert_int_equal(tl_billboard_get_def(world, gone, &(tl_billboard_def){0}), TL_STALE_ID);
    assert_vec2(billboard_named(scene, "kept").position, 8, 9);
    assert_string_equal(tl_scene_get_image(scene, billboard_named(scene, "kept").image).path,
                        FIXTURES "/tiles.png");
    assert_true(tl_world_get_def(world).face_height == 128);

    write_file(OWN, OWN_HEAD "[billboard kept]\nposition = 5 5\nsource = 0 0 99 99\n" TILES);
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_FAILED);
    assert_vec2(billboard_named(scene, "kept").position, 8, 9);
    tl_destroy_scene(scene);
}

static void a_save_leaves_billboards_alone(void **state)
{
    (void)state;
    tl_scene *scene =
        load_own(OWN_HEAD "[billboard a]\npath = 0 0, 100 0\n" TILES "[light]\nposition = 1 1\n");
    const tl_billboard_id id = tl_scene_get_billboard(scene, 0);
    assert_ok(tl_light_set_position(tl_scene_get_world(scene), tl_scene_get_light(scene, 0),
                                    (tl_vec2){5, 6}));
    assert_true(tl_scene_save(scene, NULL));
    assert_file(OWN,
                OWN_HEAD "[billboard a]\npath = 0 0, 100 0\n" TILES "[light]\nposition = 5 6\n");
    assert_ok(tl_scene_set_time(scene, 1));
    assert_true(tl_scene_get_billboard(scene, 0).value == id.value);
    assert_vec2(billboard_named(scene, "a").position, 60, 0);
    assert_non_null(tl_scene_get_image(scene, billboard_named(scene, "a").image).surface);
    tl_destroy_scene(scene);
}

static void a_bare_maps_new_scene_records_the_view(void **state)
{
    (void)state;
    write_file("upright.txt", "#.\n");
    tl_scene *scene =
        must_load((tl_load_def){.path = "upright.txt", .view = TL_MAP_VIEW_THREE_QUARTER});
    assert_true(tl_scene_save(scene, NULL));
    tl_destroy_scene(scene);
    assert_true(face_height_of((tl_load_def){.path = OWN}, TL_MAP_VIEW_AS_IN_SCENE) == 128);
}

static void overhead_occluders_and_carried_lights_have_keys(void **state)
{
    (void)state;
    tl_scene *scene =
        load_own(OWN_HEAD "[occluder]\ncircle = 5 5 5\nheight = 90\nbottom = 2 tiles\n"
                          "only_casts = yes\n[light]\nposition = 1 1\nsource_offset = -3 4\n");
    tl_world *world = tl_scene_get_world(scene);
    tl_occluder_def canopy;
    assert_ok(tl_occluder_get_def(world, tl_scene_get_occluder(scene, 0), &canopy));
    assert_true(canopy.bottom == 64 && canopy.only_casts);
    tl_light_def light = light_at(scene, 0);
    assert_vec2(light.offset, -3, 4);
    light.offset.x = 7;
    assert_ok(tl_light_set_def(world, tl_scene_get_light(scene, 0), &light, NULL));
    assert_true(tl_scene_save(scene, NULL));
    tl_destroy_scene(scene);
    scene = must_load((tl_load_def){.path = OWN});
    assert_vec2(light_at(scene, 0).offset, 7, 4);
    assert_vec2(light_at(scene, 0).position, 1, 1);
    tl_destroy_scene(scene);
}

static void count_problem(void *count, const char *message)
{
    (void)message;
    ++*(int *)count;
}

static void bad_input_is_refused_by_name(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"view = side\n", ":3:", "view is \"side\""},
        {"face_height = -1\n", ":3:", "face_height is \"-1\""},
        {"[tile #]\nrise = nan\n", ":4:", "rise is \"nan\""},
        {"[tile #]\nrise = 4\nface = south\n", ":3:", "cannot have a face too"},
        {"[tile .]\nrise = 4\n", ":3:", "only a wall"},
        {"[occluder]\ncircle = 1 1 1\nbottom = 9\nwall = yes\n", ":3:", "wall"},
        {"[billboard]\nposition = 1 1\n", ":3:", "[billboard] needs an image"},
        {"[billboard]\nposition = 1 1\nimage = none\n", ":3:", "[billboard] needs an image"},
        {"[billboard]\n" TILES, ":3:", "needs a position, or at, on"},
        {"[billboard a]\nat = 1 1\nposition = 1 1\n" TILES, ":3:", "[billboard] takes only one"},
        {"[billboard a]\nat = 1 1, 2 2\nimage = no.png\n[billboard]\nposition = 1 1\nimage = "
         "no.png\n",
         ":5:", "no.png"},
        {"[billboard]\nsource = 0 0 8\nposition = 1 1\n" TILES, ":4:", "x, y, width and height"},
        {"[billboard]\nsource = 0 0 8 1.5\nposition = 1 1\n" TILES, ":4:", "a whole x"},
        {"[billboard]\nsource = 0 0 0 0\nposition = 1 1\n" TILES, ":4:", "must be above 0"},
        {"[billboard]\nsource = 15 0 6 6\nposition = 1 1\n" TILES, ":3:", "which is 20 x 20"},
        {"[billboard a]\nsource = 15 0 6 6\nat = 1 1, 2 2\n" TILES, ":3:", "which is 20 x 20"},
        {"[billboard]\nshadow = 2\nposition = 1 1\n" TILES, ":4:", "shadow is \"2\""},
        {"[billboard]\nkind = roof\nposition = 1 1\n" TILES, ":4:", "kind is \"roof\""},
        {"[billboard]\nbase = -1\nposition = 1 1\n" TILES, ":4:", "base is \"-1\""},
    };
    write_file("upright.txt", "#.\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file(OWN, format_text(OWN_HEAD "%s", cases[i][0]));
        tl_load_def def = {.path = OWN};
        assert_refused(def, format_text(OWN "%s", cases[i][1]), cases[i][2]);
        int count = 0;
        def.report = count_problem;
        def.report_user = &count;
        assert_null(tl_load_scene(&def, NULL));
        require(count == 1, "case %d gave %d problems", i, count);
    }
    tl_error error;
    assert_null(tl_load_scene(&(tl_load_def){.path = OWN, .view = (tl_map_view)4}, &error));
    assert_non_null(strstr(error.message, "view is 4"));
}

static void billboards_count_against_the_limit(void **state)
{
    (void)state;
    enum {
        SIDE = 513 /* whose square is just over the limit */
    };
    static char map[SIDE * (SIDE + 1) + 1];
    for (int i = 0; i < SIDE * (SIDE + 1); i++)
        map[i] = i % (SIDE + 1) == SIDE ? '\n' : 'T';
    write_file("upright.txt", map);
    write_file(OWN, OWN_HEAD "[billboard tree]\non = T\n" PILLAR);
    assert_refused((tl_load_def){.path = OWN}, OWN ":3:", "billboards");
}

#define TILE_WITH(id, properties)                                                                  \
    "<tile id='" #id "'><properties>" properties "</properties></tile>"
#define KEY(name, value) "<property name='" name "' value='" value "'/>"
#define RISEN_TILES                                                                                \
    TILE_WITH(0, KEY("rise", "5") KEY("face", "south"))                                            \
    TILE_WITH(1, KEY("face", "south")) TILE_WITH(2, KEY("rise", "5") KEY("kind", "glass"))

static void rise_is_a_key_and_an_editors_property(void **state)
{
    (void)state;
    tl_scene *scene = must_load(
        PACK(FILE_OF("s.ini", "[scene]\nmap = m.tmx\ntile_size = 20 40\n[tile #]\nrise = 1 tile"),
             FILE_OF("m.tmx", TMX("<tileset firstgid='1'>" RISEN_TILES
                                  "</tileset>" LAYER("name='walls'", FIRST_ROW("1,2,3,4"))))));
    const float rises[] = {10, 0, 0, 40}; /* The map's own tiles are 20 high. */
    const tl_world *world = tl_scene_get_world(scene);
    for (int column = 0; column < 4; column++) {
        const tl_tile_def def = tl_world_get_tile_def(world, tl_world_get_tile(world, column, 0));
        assert_float_equal(def.rise, rises[column], 0);
        assert_int_equal(def.face, column == 1 ? TL_FACE_SOUTH : TL_FACE_NONE);
    }
    tl_destroy_scene(scene);
}

#define FILE_TEST(test) cmocka_unit_test_setup_teardown(test, remove_files, remove_files)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_sets_the_height_of_faces),
        cmocka_unit_test(rise_is_a_key_and_an_editors_property),
        FILE_TEST(every_key_reaches_the_billboard),
        FILE_TEST(many_billboards_share_one_image),
        FILE_TEST(billboards_move_and_keep_the_hosts_frame),
        FILE_TEST(a_reload_keeps_ids_and_changes_images),
        FILE_TEST(a_save_leaves_billboards_alone),
        FILE_TEST(a_bare_maps_new_scene_records_the_view),
        FILE_TEST(overhead_occluders_and_carried_lights_have_keys),
        FILE_TEST(bad_input_is_refused_by_name),
        FILE_TEST(billboards_count_against_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Editing a scene through its text, with real files in the working folder. */
#include "load/pack.h"
#include "support/ledger.h"
#include "support/random.h"

#include <stdio.h>
#include <string.h>

#define MAP "edit.txt"
#define PIXEL "edit.bmp"
#define OWN "edit.ini"
#define HEAD "[scene]\nmap = " MAP "\n"
#define ROW "[light row]\nat = 16 16, 80 16\nradius = 2 tiles\ncolor@0 = red\ncolor@2 in = blue\n"

#define EDIT(scene, ...)                                                                           \
    tl_scene_edit(scene, (const tl_edit[]){__VA_ARGS__},                                           \
                  COUNT_OF(((const tl_edit[]){__VA_ARGS__})), &error)

static tl_error error;

static int remove_files(void **state)
{
    (void)state;
    remove(MAP);
    remove(OWN);
    remove(PIXEL);
    return 0;
}

static tl_scene *start(const char *text)
{
    write_file(MAP, "...\n.#.\n...\n");
    write_file(OWN, text);
    return must_load((tl_load_def){.path = OWN});
}

static void assert_text(tl_scene *scene, const char *expected)
{
    assert_string_equal(tl_scene_get_text(scene).text, expected);
}

static void must_save(tl_scene *scene)
{
    require(tl_scene_save(scene, &error), "%s", error.message);
    assert_false(tl_scene_get_text(scene).has_edits);
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_UNCHANGED);
}

static void edits_read_as_typed_and_leave_no_comment_behind(void **state)
{
    (void)state;
    static const char text[] =
        "\xef\xbb\xbf[scene]\r\nmap = " MAP "\r\n\r\n; the door\r\n[light a] ; east\r\n"
        "  radius: '2 tiles' ; wide\r\n  ; a spot\r\n  cone = 90 ; narrow\r\n  position=1,2\r\n\r\n"
        "; the well\r\n[light b]\r\nposition = 3 4 ; why\r\n; radius = 9\r\n\r\n[sun]";
    tl_scene *scene = start(text);
    assert_int_equal(EDIT(scene, {"light", "A", "Radius", "3 tiles"}, {"light", "a", "cone", NULL},
                          {"light", "a", "group", "x;y"}, {"light", "b", NULL, NULL},
                          {"bounce", NULL, NULL, ""}, {"sun", NULL, "color", "#ff0000"}),
                     TL_RELOAD_DONE);
    static const char edited[] =
        "\xef\xbb\xbf[scene]\r\nmap = " MAP "\r\n\r\n; the door\r\n[light a] ; east\r\n"
        "  radius: '3 tiles' ; wide\r\n  position=1,2\r\n  group = \"x;y\"\r\n\r\n"
        "[sun]\r\ncolor = #ff0000\r\n\r\n[bounce]\r\n";
    assert_text(scene, edited);
    assert_float_equal(light_at(scene, 0).radius, 96, 0);
    assert_file(OWN, text);
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_UNCHANGED);
    must_save(scene);
    assert_file(OWN, edited);

    assert_int_equal(tl_scene_set_text(scene, text, NULL), TL_RELOAD_DONE);
    assert_true(tl_scene_get_text(scene).has_edits);
    assert_float_equal(light_at(scene, 0).radius, 64, 0);
    must_save(scene);
    assert_file(OWN, text);
    tl_destroy_scene(scene);
}

static void a_light_from_elsewhere_is_changed_copied_and_removed(void **state)
{
    (void)state;
    tl_scene *scene = start(HEAD ROW);
    EDIT(scene, {"light", "row.2", "cone", "30"});
    assert_text(scene, HEAD ROW "\n[change row.2]\nid = light row at 80 16\ncone = 30\n");
    EDIT(scene, {"light", "row.2", "cone", NULL});
    assert_text(scene, HEAD ROW);
    EDIT(scene, {"light", "copy", NULL, "row.2"}, {"light", "copy", "position", "5 6"},
         {"light", "row", NULL, NULL});
    assert_text(scene, HEAD ROW "\n[light copy]\nradius = 2 tiles\ncolor = #ffffff\n"
                                "color@0 = #ff0000\ncolor@2 in = #0000ff\nposition = 5 6\n"
                                "\n[change row]\nid = light row at 16 16\nremove = true\n");
    assert_int_equal(tl_scene_get_light_count(scene), 2);
    tl_destroy_scene(scene);
}

static void a_refused_edit_says_why_and_changes_nothing(void **state)
{
    (void)state;
    static const char text[] = HEAD ROW "[light a]\nposition = 1 1\n";
    static const struct {
        tl_edit edit;
        const char *reason;
    } refusals[] = {
        {{"light", "row", "color", "teal"}, "keyframes"},
        {{"light", "a", "radius", "-1"}, "from 0 to"},
        {{"light", "a", "radius", "1\ncone = 2"}, "line break"},
        {{"light", "a", "radius", ""}, "no value"},
        {{"light", "a", "radus", "1"}, "unknown key"},
        {{"light", "a", "position", NULL}, "needs a position"},
        {{"light", "a", NULL, "row"}, "cannot copy"},
        {{"light", "new", "preset", "torch"}, "needs a position"},
        {{"lamp", "a", "radius", "1"}, "unknown section"},
        {{"scene", NULL, "map", "absent.txt"}, "cannot read"},
        {{NULL, NULL, NULL, NULL}, "NULL"},
    };
    tl_scene *scene = start(text);
    for (int i = 0; i < 2 * COUNT_OF(refusals); i++) {
        /* Alone it may take the quick way. After another edit, that one must not be made. */
        const tl_edit edits[] = {{"sun", NULL, "hour", "3"}, refusals[i / 2].edit};
        assert_int_equal(tl_scene_edit(scene, edits + i % 2, 2 - i % 2, &error), TL_RELOAD_FAILED);
        require(strstr(error.message, refusals[i / 2].reason), "%s", error.message);
        assert_text(scene, text);
        assert_float_equal(light_at(scene, 2).radius, 256, 0);
    }
    assert_int_equal(tl_scene_set_text(scene, "nonsense", NULL), TL_RELOAD_FAILED);
    assert_text(scene, text);
    tl_destroy_scene(scene);
}

typedef struct key_list {
    tl_key_info items[64];
    char values[64][64];
    int count;
} key_list;

static void keep_key(void *user, const tl_key_info *key)
{
    key_list *keys = user;
    keys->items[keys->count] = *key;
    keys->items[keys->count].value = keys->values[keys->count];
    SDL_strlcpy(keys->values[keys->count++], key->value, sizeof *keys->values);
}

static const key_list *keys_of(tl_scene *scene, const char *section, const char *name)
{
    static key_list keys;
    keys.count = 0;
    assert_true(tl_scene_visit_keys(scene, section, name, keep_key, &keys, NULL));
    return &keys;
}

static tl_key_info key_of(tl_scene *scene, const char *section, const char *name, const char *key)
{
    const key_list *keys = keys_of(scene, section, name);
    int index = 0;
    while (strcmp(keys->items[index].name, key) != 0)
        assert_true(++index < keys->count);
    return keys->items[index];
}

static void keys_show_what_is_typed_or_inherited(void **state)
{
    (void)state;
    tl_scene *scene = start(HEAD ROW "[preset mine]\n[preset lamp]\n"
                                     "[light a]\npreset = torch\nposition = 1 1\ncolor = Teal\n");
    tl_key_info key = key_of(scene, "light", "a", "radius");
    assert_string_equal(key.value, "7 tiles");
    assert_true(key.numbers[0] == 224 && key.tile == 32 && !key.is_written);
    key = key_of(scene, "light", "a", "color");
    assert_string_equal(key.value, "Teal");
    assert_true(key.form == TL_KEY_COLOR && key.is_written && key.numbers[1] == 128 / 255.0f);
    key = key_of(scene, "light", "a", "preset");
    assert_string_equal(key.choices[4], "mine");
    assert_string_equal(key.choices[5], "lamp");
    assert_null(key.choices[6]);
    assert_true(key_of(scene, "light", "row.2", "color").is_keyframed);
    assert_string_equal(key_of(scene, "light", "row.2", "position").value, "2.5 0.5 tiles");
    assert_string_equal(key_of(scene, "bounce", NULL, "enabled").value, "false");
    assert_string_equal(key_of(scene, "scene", NULL, "antialias").value, "true");
    assert_false(tl_scene_visit_keys(scene, "lamp", NULL, keep_key, NULL, NULL));
    tl_destroy_scene(scene);
}

/* As text, so that padding does not count. */
static const char *describe_world(tl_scene *scene, char text[1024])
{
    const tl_world *world = tl_scene_get_world(scene);
    assert_ok(tl_scene_set_time(scene, 1.3));
    const tl_light_def a = light_at(scene, 0);
    const tl_sun sun = tl_world_get_sun(world);
    const tl_bounce bounce = tl_world_get_bounce(world);
    const tl_look look = tl_world_get_look(world);
    const float numbers[] = {a.position.x,
                             a.position.y,
                             a.radius,
                             a.color.r,
                             a.intensity,
                             a.height,
                             a.source_radius,
                             a.length,
                             a.direction,
                             a.cone,
                             a.cone_fade,
                             a.cookie_size.y,
                             a.offset.x,
                             sun.direction,
                             sun.elevation,
                             sun.color.g,
                             sun.intensity,
                             sun.shadow,
                             sun.size,
                             bounce.reach,
                             bounce.intensity,
                             bounce.sky.b,
                             look.roll_off,
                             look.overbright,
                             tl_world_get_def(world).ambient.r};
    *text = '\0';
    for (int i = 0; i < COUNT_OF(numbers); i++)
        SDL_strlcat(text, format_text("%.9g ", numbers[i]), 1024);
    return text;
}

static void quick_edits_give_what_a_load_of_their_text_does(void **state)
{
    (void)state;
    static const char *const sections[] = {"light", "light", "light", "scene", "sun", "bounce"};
    int quick = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        dice d = {seed};
        tl_scene *scene = start(HEAD "[sun]\n[bounce]\n[light a]\nposition = 9 9\n");
        tl_scene *twin = must_load((tl_load_def){.path = OWN});
        for (int step = 0; step < 40; step++) {
            const char *section = sections[random_int(&d, 0, COUNT_OF(sections) - 1)];
            const char *name = *section == 'l' ? "a" : NULL;
            const key_list *keys = keys_of(scene, section, name);
            const tl_key_info *key = &keys->items[random_int(&d, 0, keys->count - 1)];
            const char *value =
                key->form == TL_KEY_COLOR  ? format_text("#%06x", random_int(&d, 0, 0xffffff))
                : key->form == TL_KEY_PAIR ? format_text("%d 2 tiles", random_int(&d, 1, 3))
                : key->form == TL_KEY_NUMBER
                    ? format_text("%.3f", random_float(&d, key->low, key->high))
                    : NULL;
            const tl_reload result = EDIT(scene, {section, name, key->name, value});
            quick += value && result == TL_RELOAD_UNCHANGED;
            assert_int_equal(tl_scene_set_text(twin, tl_scene_get_text(scene).text, NULL),
                             TL_RELOAD_DONE);
            assert_string_equal(describe_world(scene, (char[1024]){0}),
                                describe_world(twin, (char[1024]){0}));
        }
        must_save(scene);
        assert_file(OWN, tl_scene_get_text(twin).text);
        tl_destroy_scene(twin);
        tl_destroy_scene(scene);
    }
    assert_true(quick > 200);
}

#define LAMP(name, keys) "\n[light " name "]\nposition = 1 1\n" keys

static void edits_outlast_a_reload_unless_the_file_changes_the_same_key(void **state)
{
    (void)state;
    tl_scene *scene = start(HEAD LAMP("a", "radius = 1\ncone = 1\n") LAMP("b", ""));
    EDIT(scene, {"light", "a", "radius", "2"}, {"light", "a", "cone", NULL},
         {"light", "b", NULL, NULL}, {"light", "c", "position", "1 1"});
    write_file(OWN, HEAD "nonsense\n");
    assert_int_equal(tl_scene_poll_now(scene, &error), TL_RELOAD_FAILED);
    assert_non_null(strstr(error.message, OWN ":3"));
    assert_int_equal(EDIT(scene, {"light", "c", "mode", "glow"}), TL_RELOAD_DONE);
    assert_false(tl_scene_save(scene, NULL));

    write_file(OWN, "; new\n" HEAD LAMP("b", "") LAMP("a", "radius = 1\ncone = 1\nlength = 5\n"));
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_text(scene,
                "; new\n" HEAD LAMP("a", "radius = 2\nlength = 5\n") LAMP("c", "mode = glow\n"));
    assert_false(tl_scene_get_text(scene).lost_edits);

    write_file(OWN, HEAD LAMP("b", "cone = 4\n") LAMP("a", "radius = 3\ncone = 1\n"));
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_true(tl_scene_get_text(scene).lost_edits);
    must_save(scene);
    assert_file(OWN,
                HEAD LAMP("b", "cone = 4\n") LAMP("a", "radius = 3\n") LAMP("c", "mode = glow\n"));
    tl_destroy_scene(scene);
}

static void edits_that_no_longer_load_give_way_to_the_file(void **state)
{
    (void)state;
    tl_scene *scene = start(HEAD "[preset mine]\n");
    EDIT(scene, {"light", "a", "position", "1 1"}, {"light", "a", "preset", "mine"});
    write_file(OWN, HEAD);
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_true(tl_scene_get_text(scene).lost_edits);
    assert_text(scene, HEAD);
    tl_destroy_scene(scene);
}

static void a_bare_map_is_edited_before_it_has_a_file(void **state)
{
    (void)state;
    write_file(MAP, "#.\n");
    tl_scene *scene = must_load((tl_load_def){.path = MAP});
    assert_text(scene, HEAD);
    assert_int_equal(EDIT(scene, {"light", "a", "position", "1 1"}), TL_RELOAD_DONE);
    write_file(MAP, "\t");
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_FAILED);
    write_file(MAP, ".#.\n");
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_scene_grid(scene, ".#.");
    assert_text(scene, HEAD LAMP("a", ""));
    assert_null(fopen(OWN, "r"));
    assert_int_equal(tl_scene_set_text(scene, HEAD, NULL), TL_RELOAD_DONE);
    assert_false(tl_scene_get_text(scene).has_edits);
    must_save(scene);
    assert_file(OWN, HEAD);
    tl_destroy_scene(scene);
}

static void a_hosts_changes_are_saved_as_typed_and_take_effect(void **state)
{
    (void)state;
    tl_scene *scene = start(HEAD ROW LAMP("a", "radius = 6 tiles\nheight@0 = 1\nheight@1 = 2\n"));
    tl_world *world = tl_scene_get_world(scene);
    tl_light_def def = light_at(scene, 2);
    def.radius = 208;
    def.height = 7;
    def.position = (tl_vec2){117.91072f, 100.125f};
    assert_ok(tl_light_set_def(world, tl_scene_get_light(scene, 2), &def, NULL));
    assert_ok(tl_light_set_color(world, tl_scene_get_light(scene, 0), (tl_color){0, 1, 0}));
    must_save(scene);
    assert_file(OWN,
                HEAD ROW "\n[light a]\nposition = 117.91 100.125\nradius = 6.5 tiles\n"
                         "height@0 = 7\nheight@1 = 2\n\n[change row]\nid = light row at 16 16\n"
                         "color@0 = #00ff00\ncolor@2 in = #0000ff\n");
    assert_ok(tl_scene_set_time(scene, 0));
    assert_float_equal(light_at(scene, 2).height, 7, 0);
    assert_color(light_at(scene, 0).color, 0x00ff00);
    tl_destroy_scene(scene);
}

static void a_save_rounds_only_the_numbers_that_the_host_changed(void **state)
{
    (void)state;
#define LONG_ROW "[light row]\nat = 1 1\nradius@0 = 50\nradius@1 = 117.91072\n"
    tl_scene *scene = start(HEAD LONG_ROW "[light a]\nposition = 117.91072 5\ncone = 33.333333\n"
                                          "[light b]\nposition = 1 1.2345678 tiles\n");
    tl_world *world = tl_scene_get_world(scene);
    tl_light_set_radius(world, tl_scene_get_light(scene, 0), 60);
    tl_light_set_position(world, tl_scene_get_light(scene, 1), (tl_vec2){117.91072f, 20.123456f});
    tl_light_set_position(world, tl_scene_get_light(scene, 2),
                          (tl_vec2){64, light_at(scene, 2).position.y});
    must_save(scene);
    assert_file(OWN, HEAD LONG_ROW "[light a]\nposition = 117.91072 20.123\ncone = 33.333333\n"
                                   "[light b]\nposition = 2 1.2345678 tiles\n\n[change row]\n"
                                   "id = light row at 1 1\nradius@0 = 60\nradius@1 = 117.91072\n");
    tl_destroy_scene(scene);
}

/* A BMP file of one pixel, whose last byte but one is its red. */
static void write_pixel(uint8_t red)
{
    const uint8_t bytes[58] = {
        'B', 'M', 58, [10] = 54, [14] = 40, [18] = 1, [22] = 1, [26] = 1, [28] = 24, [56] = red};
    FILE *file = fopen(PIXEL, "wb");
    assert_int_equal(fwrite(bytes, sizeof bytes, 1, file), 1);
    fclose(file);
}

static int red_of_cookie(const tl_scene *scene)
{
    return ((const tl_rgba *)tl_scene_get_image(scene, light_at(scene, 0).cookie).pixels.data)->r;
}

static void an_edit_keeps_an_image_only_while_its_file_is_the_same(void **state)
{
    (void)state;
    write_pixel(10);
    tl_scene *scene = start(HEAD "[light a]\nposition = 1 1\ncookie = " PIXEL "\n");
    assert_int_equal(EDIT(scene, {"light", "a", "mode", "glow"}), TL_RELOAD_DONE);
    assert_int_equal(red_of_cookie(scene), 10);
    write_pixel(200);
    assert_int_equal(EDIT(scene, {"light", "a", "mode", "shine"}), TL_RELOAD_DONE);
    assert_int_equal(red_of_cookie(scene), 200);
    tl_destroy_scene(scene);
}

static void only_the_first_thing_of_a_named_section_has_its_name(void **state)
{
    (void)state;
    write_pixel(0);
    tl_scene *scene = start(HEAD "[occluder]\ncircle = 9 9 1\n[occluder post]\ncircle = 19 9 1\n"
                                 "[billboard row]\nat = 1 1, 2 2\nimage = " PIXEL "\n");
    for (int index = -1; index < 4; index++)
        assert_int_equal(tl_scene_get_section_name(scene, "occluder", index) != NULL, index == 1);
    assert_string_equal(tl_scene_get_section_name(scene, "Occluder", 1), "post");
    assert_string_equal(tl_scene_get_section_name(scene, "billboard", 0), "row");
    assert_null(tl_scene_get_section_name(scene, "billboard", 1));
    assert_null(tl_scene_get_section_name(scene, "sun", 0));
    assert_null(tl_scene_get_section_name(scene, NULL, 0));
    assert_null(tl_scene_get_section_name(NULL, "occluder", 1));
    tl_destroy_scene(scene);
}

static void an_area_has_many_rectangles_and_leaves_characters_alone(void **state)
{
    (void)state;
    write_file(MAP, "g..#\n#..g\n");
    write_file(OWN, HEAD "[tile g]\nkind = glass\n[area]\ncorners = 1 0, 2 1, 2 1, 3 2 tiles\n"
                         "kind = wall\nheight = 5\nsolid = true\n"
                         "[area]\ncorners = 3 0, 4 1 tiles\nkind = floor\nsolid = false\n");
    tl_scene *scene = must_load((tl_load_def){.path = OWN});
    const tl_world *world = tl_scene_get_world(scene);
    assert_scene_grid(scene, "##../#.##");
    assert_int_equal(tl_world_get_tile_def(world, tl_world_get_tile(world, 0, 0)).kind,
                     TL_TILE_GLASS);
    assert_float_equal(tl_world_get_tile_def(world, tl_world_get_tile(world, 2, 1)).height, 5, 0);
    tl_destroy_scene(scene);
}

enum {
    TWEAK,
    BATCH,
    SET_TEXT,
    VISIT,
    MERGE,
    CALL_COUNT
};

static bool try_call(tl_scene *scene, int call)
{
    if (call == TWEAK)
        return EDIT(scene, {"light", "a", "radius", "9"}) != TL_RELOAD_FAILED;
    if (call == BATCH)
        return EDIT(scene, {"light", "b", NULL, "row"}, {"light", "a", NULL, NULL}) !=
               TL_RELOAD_FAILED;
    if (call == SET_TEXT)
        return tl_scene_set_text(scene, HEAD, &error) != TL_RELOAD_FAILED;
    if (call == VISIT)
        return tl_scene_visit_keys(scene, "light", "row", keep_key, &(key_list){0}, &error);
    return tl_scene_poll_now(scene, &error) == TL_RELOAD_DONE;
}

static void running_out_of_memory_loses_no_edit(void **state)
{
    (void)state;
    static ledger book;
    static const char text[] = HEAD ROW "path = 0 0, 9 9\n" LAMP("a", "");
    for (int refused = 1, call = 0; call < CALL_COUNT; refused++) {
        tl_destroy_scene(start(text));
        book.refuse = 0;
        tl_scene *scene =
            must_load((tl_load_def){.path = OWN, .allocator = ledger_allocator(&book)});
        EDIT(scene, {"light", "a", "radius", "5"});
        if (call == MERGE)
            write_file(OWN, format_text("%s[sun]\n", text));
        book.refuse = book.requests + refused;
        if (try_call(scene, call)) {
            require(book.requests < book.refuse, "call %d hid failure %d", call, refused);
            refused = 0;
            call++;
        } else {
            require(error.status == TL_OUT_OF_MEMORY, "allocation %d: %s", refused, error.message);
            assert_text(scene, format_text("%sradius = 5\n", text));
            assert_float_equal(light_at(scene, 2).radius, 5, 0);
            assert_true(try_call(scene, call));
        }
        tl_destroy_scene(scene);
        assert_int_equal(book.block_count, 0);
    }
}

int main(void)
{
#define FILE_TEST(name) cmocka_unit_test_setup_teardown(name, remove_files, remove_files)
    const struct CMUnitTest tests[] = {
        FILE_TEST(edits_read_as_typed_and_leave_no_comment_behind),
        FILE_TEST(a_light_from_elsewhere_is_changed_copied_and_removed),
        FILE_TEST(a_refused_edit_says_why_and_changes_nothing),
        FILE_TEST(keys_show_what_is_typed_or_inherited),
        FILE_TEST(quick_edits_give_what_a_load_of_their_text_does),
        FILE_TEST(edits_outlast_a_reload_unless_the_file_changes_the_same_key),
        FILE_TEST(edits_that_no_longer_load_give_way_to_the_file),
        FILE_TEST(a_bare_map_is_edited_before_it_has_a_file),
        FILE_TEST(a_hosts_changes_are_saved_as_typed_and_take_effect),
        FILE_TEST(a_save_rounds_only_the_numbers_that_the_host_changed),
        FILE_TEST(an_edit_keeps_an_image_only_while_its_file_is_the_same),
        FILE_TEST(only_the_first_thing_of_a_named_section_has_its_name),
        FILE_TEST(an_area_has_many_rectangles_and_leaves_characters_alone),
        FILE_TEST(running_out_of_memory_loses_no_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

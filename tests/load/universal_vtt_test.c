/* Universal VTT exports, and JSON that is no map. */
#include "load/probe.h"

#define RESOLUTION "\"resolution\":{\"map_size\":{\"x\":4,\"y\":2.5},\"pixels_per_grid\":10}"
#define VTT(members) ONE_FILE("m.uvtt", "{" RESOLUTION "," members "}")

static tl_hit_kind hit_kind(const tl_scene *scene, float x, float y, float to_x, float to_y)
{
    return shoot(scene, x, y, to_x, to_y).kind;
}

static void lines_and_closed_doors_stop_light(void **state)
{
    (void)state;
    tl_scene *scene = must_load(fixture_def("crypt.dd2vtt"));
    assert_vec2(shoot(scene, 40, 60, 120, 60).position, 80, 60);
    assert_vec2(shoot(scene, 40, 30, 120, 30).position, 80, 30);
    assert_int_equal(hit_kind(scene, 50, 90, 120, 90), TL_HIT_NOTHING);
    assert_int_equal(tl_scene_get_art(scene).occluder_count, 7);

    tl_world *world = tl_scene_get_world(scene);
    const tl_occluder_id open_door = tl_scene_find_occluder(scene, "door.2");
    tl_occluder_def def;
    assert_ok(tl_occluder_get_def(world, open_door, &def));
    def.layers = TL_ALL_LAYERS;
    def.height = 20;
    assert_ok(tl_occluder_set_def(world, open_door, &def, NULL));
    assert_int_equal(hit_kind(scene, 50, 90, 120, 90), TL_HIT_OCCLUDER);
    tl_destroy_scene(scene);
}

static void an_object_is_lit_and_lets_its_own_light_out(void **state)
{
    (void)state;
    tl_scene *scene = must_load(fixture_def("crypt.dd2vtt"));
    tl_world *world = tl_scene_get_world(scene);
    tl_destroy_light(world, tl_scene_get_light(scene, 0));
    const tl_light_id outside = add_lamp(scene, 30, 60);
    assert_true(light_on(scene, 30, 90) > 0.99f);
    assert_true(light_on(scene, 30, 110) == 0);
    tl_destroy_light(world, outside);
    add_lamp(scene, 30, 90);
    assert_true(light_on(scene, 30, 110) > 0.99f && light_on(scene, 30, 60) > 0.99f);
    tl_destroy_scene(scene);
}

static void lights_are_measured_in_cells_from_the_origin(void **state)
{
    (void)state;
    tl_load_def def = fixture_def("crypt.dd2vtt");
    def.tile_size = (tl_vec2){10, 10};
    tl_scene *scene = must_load(def);
    const tl_light_def first = light_at(scene, 0), second = light_at(scene, 1);
    assert_vec2(first.position, 20, 30);
    assert_vec2((tl_vec2){first.radius, first.intensity}, 60, 0.5f);
    assert_color(first.color, 0xff8000);
    assert_true(first.layers == TL_ALL_LAYERS && second.layers == 0);
    assert_color(tl_world_get_def(tl_scene_get_world(scene)).ambient, 0x000033);
    tl_destroy_scene(scene);
}

static void a_scene_overrides_the_ambient(void **state)
{
    (void)state;
    tl_scene *scene = load_text("[scene]\nambient = #102030\nmap = " FIXTURES "/crypt.dd2vtt");
    assert_color(tl_world_get_def(tl_scene_get_world(scene)).ambient, 0x102030);
    tl_destroy_scene(scene);
}

static void the_picture_covers_the_map(void **state)
{
    (void)state;
    tl_load_def def = fixture_def("crypt.dd2vtt");
    def.art = true;
    tl_scene *scene = must_load(def);
    const sprite_list sprites = sprites_in(scene, (SDL_FRect){0, 0, 1, 1});
    assert_int_equal(sprites.count, 1);
    assert_place(sprites.first[0].place, 0, 0, 160, 120);
    const uint8_t *bytes = tl_scene_get_art(scene).images[0].pixels.data;
    assert_memory_equal(bytes + 4, "\x0a\x14\x1e\xff", 4);
    tl_destroy_scene(scene);
}

static void a_broken_picture_counts_as_missing(void **state)
{
    (void)state;
    tl_load_def def = VTT("\"image\":\"iVBORw0KGgo?\"");
    def.art = true;
    tl_scene *scene = must_load(def);
    assert_scene_grid(scene, "..../..../....");
    assert_null(tl_scene_get_art(scene).images[0].pixels.data);
    tl_destroy_scene(scene);
}

static void faults_are_named(void **state)
{
    (void)state;
    assert_refused(VTT("\"lights\":[{\"range\":1}]"), "m.uvtt", "has no position");
    assert_refused(VTT("\"line_of_sight\":[[{\"x\":1}]]"), "m.uvtt", "needs an x and a y");
    assert_refused(ONE_FILE("m.df2vtt", "{\"resolution\":{\"map_size\":{\"x\":1,\"y\":1}}}"),
                   "m.df2vtt", "has no pixels_per_grid");
    assert_refused(ONE_FILE("m", "{\"resolution\":{\"map_size\":{\"x\":1e5,\"y\":1e5},"
                                 "\"pixels_per_grid\":1}}"),
                   "m", "too large");
    tl_load_def def = fixture_def("crypt.dd2vtt");
    def.wall_layer = "Rocks";
    assert_refused(def, FIXTURES, "has no layers or levels");
}

static void other_kinds_of_json_are_refused_as_such(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "{}",
        "[{\"x\":1}]",
        "{\"name\":\"game\",\"type\":\"module\"}",
        "{\"ogmoVersion\":\"3.4\",\"width\":8,\"height\":8,\"layers\":[{\"name\":\"walls\"}]}",
        "{\"width\":2,\"height\":1,\"tilesetId\":1,\"data\":[1,2]}",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_refused(ONE_FILE("m.json", texts[i]), "m.json", "this kind of JSON is not read");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_and_closed_doors_stop_light),
        cmocka_unit_test(an_object_is_lit_and_lets_its_own_light_out),
        cmocka_unit_test(lights_are_measured_in_cells_from_the_origin),
        cmocka_unit_test(a_scene_overrides_the_ambient),
        cmocka_unit_test(the_picture_covers_the_map),
        cmocka_unit_test(a_broken_picture_counts_as_missing),
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(other_kinds_of_json_are_refused_as_such),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

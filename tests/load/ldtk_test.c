/* LDtk projects: levels, the rules that find walls, lights and tiles. */
#include "load/pack.h"

static tl_load_def tower(const char *level, const char *wall_layer)
{
    tl_load_def def = fixture_def("tower.ldtk");
    def.level = level;
    def.wall_layer = wall_layer;
    def.art = true;
    return def;
}

static void walls_are_found_or_chosen(void **state)
{
    (void)state;
    assert_grid(tower(NULL, NULL), "#../..#");
    assert_grid(tower(NULL, "terrain"), "##./..#");
    assert_grid(tower(NULL, "Rugs"), ".../.#.");
    assert_grid(tower("roof", NULL), ".##./.###");
    assert_grid(tower("Old", NULL), "..#");
}

static void a_refusal_lists_the_choices(void **state)
{
    (void)state;
    tl_scene *sky = must_load(tower("Sky", NULL));
    assert_non_null(strstr(tl_scene_get_wall_rule(sky), "The layers are \"Clouds\""));
    assert_non_null(strstr(tl_scene_get_wall_rule(sky), "--level NAME"));
    tl_destroy_scene(sky);
    assert_refused(tower("Cellar", NULL), FIXTURES, "\"Ground\", \"Roof\", \"Old\", \"Sky\"");
    assert_refused(tower(NULL, "Things"), FIXTURES, "the layers are \"Rugs\", \"Terrain\"");
    assert_refused(fixture_def("tower-roof.ldtkl"), FIXTURES, "open its project");
}

static void a_light_shines_from_the_middle_of_its_entity(void **state)
{
    (void)state;
    tl_scene *scene = must_load(tower(NULL, NULL));
    assert_int_equal(tl_scene_get_light_count(scene), 1);
    const tl_light_def light = light_at(scene, 0);
    assert_vec2(light.position, 1 + 8 + 4, 16 - 2);
    assert_vec2((tl_vec2){light.radius, light.intensity}, 20.5f, 1);
    assert_color(light.color, 0xffc880);
    assert_false(light.enabled);
    assert_int_not_equal(tl_scene_find_light(scene, "candle").value, 0);
    tl_destroy_scene(scene);
}

static void tiles_come_back_to_front(void **state)
{
    (void)state;
    tl_scene *scene = must_load(tower(NULL, NULL));
    const sprite_list sprites = sprites_in(scene, (SDL_FRect){0, 0, 24, 16});
    assert_int_equal(sprites.count, 2);
    const tl_sprite wall = sprites.first[0], rug = sprites.first[1];
    assert_true(wall.flip_x && !wall.flip_y && !rug.flip_x && rug.flip_y);
    assert_place(rug.place, 8, 10, 8, 8);
    assert_true(SDL_RectEquals(&rug.source, &(SDL_Rect){11, 1, 8, 8}));
    assert_int_equal(rug.tint.a, 255 / 5);
    assert_int_equal(tl_scene_get_art(scene).image_count, 1);
    assert_int_equal(tl_scene_get_art(scene).background.g, 0x20);
    tl_destroy_scene(scene);
}

#define ONE_WALL                                                                                   \
    "{\"__identifier\":\"Walls\",\"__type\":\"IntGrid\",\"__cWid\":1,\"__cHei\":1,"                \
    "\"__gridSize\":8,\"intGridCsv\":[1]}"
#define LAYER_OF(members) "{\"__cWid\":9,\"__cHei\":9,\"__gridSize\":8," members "}"
#define LEVEL_OF(layer) "{\"layerInstances\":[" layer "," ONE_WALL "]}"

static void a_larger_tile_is_placed_by_its_layers_pivot(void **state)
{
    (void)state;
    tl_load_def def = ONE_FILE(
        "m.ldtk",
        "{\"defs\":{\"layers\":[{\"uid\":1,\"tilePivotX\":0.5,\"tilePivotY\":1}],\"tilesets\":[{"
        "\"uid\":2,\"tileGridSize\":20,\"relPath\":\"" FIXTURES
        "/tiles.png\"}]},\"levels\":[" LEVEL_OF(
            LAYER_OF("\"layerDefUid\":1,\"__tilesetDefUid\":2,\"gridTiles\":[{\"px\":[16,24]},"
                     "{\"px\":[16,24],\"f\":3}]")) "]}");
    def.art = true;
    tl_scene *scene = must_load(def);
    const sprite_list sprites = sprites_in(scene, (SDL_FRect){0, 0, 99, 99});
    assert_place(sprites.first[0].place, 20 - 10, 32 - 20, 20, 20);
    assert_place(sprites.first[1].place, 20 - 10, 24, 20, 20);
    tl_destroy_scene(scene);
}

static void a_level_in_its_own_file_goes_by_its_project(void **state)
{
    (void)state;
    size_t size;
    char *png = SDL_LoadFile(FIXTURES "/tiles.png", &size);
    tl_scene *scene = must_load(PACK(
        FILE_OF("a/m.ldtk",
                "{\"defs\":{\"entities\":[{\"uid\":5,\"width\":6,\"height\":10,\"pivotX\":0,"
                "\"pivotY\":1}]},\"levels\":[{\"externalRelPath\":\"m/one.ldtkl\"}]}"),
        FILE_OF("a/m/one.ldtkl",
                LEVEL_OF(LAYER_OF("\"entityInstances\":[{\"__identifier\":\"Light\",\"defUid\":5,"
                                  "\"px\":[20,30],\"fieldInstances\":[{\"__identifier\":\"Cookie\","
                                  "\"__value\":\"art/c.png\"}]}]"))),
        {"a/art/c.png", png, size}));
    assert_int_not_equal(light_at(scene, 0).cookie.value, 0);
    assert_vec2(light_at(scene, 0).position, 23, 25);
    tl_destroy_scene(scene);
    SDL_free(png);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_are_found_or_chosen),
        cmocka_unit_test(a_refusal_lists_the_choices),
        cmocka_unit_test(a_light_shines_from_the_middle_of_its_entity),
        cmocka_unit_test(tiles_come_back_to_front),
        cmocka_unit_test(a_larger_tile_is_placed_by_its_layers_pivot),
        cmocka_unit_test(a_level_in_its_own_file_goes_by_its_project),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Lights that tilesets' tiles carry, and those that `on` puts on layers and tiles. */
#include "load/tmx.h"

#include <stdio.h>

#define PROPERTY(name, value) "<property name='" #name "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define TILESET(tiles) "<tileset name='Old Keep' tilewidth='10' tileheight='20'>" tiles "</tileset>"
#define TORCH(properties) "<tile id='1' type='light'>" PROPERTIES(properties) "</tile>"
#define MARKS(objects) "<objectgroup>" objects "</objectgroup>"
#define NO_WALLS WALL_OBJECTS("")
#define MAP "tile-lights.tmx"
#define SCENE "tile-lights.ini"

static tl_scene *load_map(const char *text)
{
    return must_load(ONE_FILE("m.tmx", text));
}

/* Compares "x y, x y" with where the lights are, and destroys the scene. */
static void assert_places(tl_scene *scene, const char *expected)
{
    char found[512] = "";
    for (int i = 0; i < tl_scene_get_light_count(scene); i++) {
        const tl_vec2 at = light_at(scene, i).position;
        SDL_strlcat(found, format_text("%s%g %g", i ? ", " : "", at.x, at.y), sizeof found);
    }
    tl_destroy_scene(scene);
    assert_string_equal(found, expected);
}

static void every_painted_torch_shines(void **state)
{
    (void)state;
    static const char *const tiles[] = {
        TORCH(PROPERTY(radius, "7") PROPERTY(height, "5")),
        "<tile id='1'>" PROPERTIES(
            PROPERTY(radius, "1") "<property name='a' type='class' "
                                  "propertytype='light'>" PROPERTIES(PROPERTY(radius, "7") PROPERTY(
                                      height, "5")) "</property>") "</tile>",
        "<tile id='1'>" MARKS("<object type='light' width='10' height='20'>" PROPERTIES(
            PROPERTY(radius, "7") PROPERTY(height, "5")) "</object>") "</tile>",
    };
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        tl_scene *scene = load_map(format_text(
            TMX(TILESET("%s") NO_WALLS LAYER("offsetx='1'", "2,1,0,2,0,0,0,0,0,3,2,0")), tiles[i]));
        assert_vec2((tl_vec2){light_at(scene, 2).radius, light_at(scene, 2).height}, 7, 5);
        assert_string_equal(tl_scene_get_light_name(scene, 1), "Old Keep:1.2");
        /* The light's height does not raise the floor. */
        assert_int_equal(tl_world_get_tile(tl_scene_get_world(scene), 0, 0), 0);
        assert_places(scene, "6 10, 36 10, 26 50");
    }
}

static void a_mark_follows_its_tiles_flips_and_size(void **state)
{
    (void)state;
    /* A tile of 20 x 40 reaches up and right from its cell. The flips are x, y and transpose. */
    tl_scene *scene =
        load_map(TMX("<tileset tilewidth='20' tileheight='40'><tile id='0'>" MARKS(
            "<object type='light' name='wick' x='2' y='3'>" PROPERTIES(
                PROPERTY(direction, "30")) "<point/></object>") "</tile></tileset>" NO_WALLS
                         LAYER("", "0,0,0,0,1,2147483649,1073741825,536870913,0,0,0,0")));
    static const float directions[] = {30, 150, -30, 60};
    for (int i = 0; i < COUNT_OF(directions); i++)
        assert_float_equal(light_at(scene, i).direction, directions[i], 0);
    assert_string_equal(tl_scene_get_light_name(scene, 0), "wick");
    assert_places(scene, "2 3, 28 3, 22 37, 33 22");
}

static void marks_place_a_tile_objects_lights_and_are_no_walls(void **state)
{
    (void)state;
    tl_scene *scene = load_map(TMX(
        TILESET("<tile id='0'>" MARKS(
            "<object width='10' height='20'/>") "</tile>"
                                                "<tile id='1' type='light'>" PROPERTIES(
                                                    PROPERTY(radius, "7") PROPERTY(cone, "9"))
                                                    MARKS(
                                                        "<object type='light' x='1' y='2'/>"
                                                        "<object type='light' x='6' y='2' "
                                                        "width='4' height='4'>" PROPERTIES(
                                                            PROPERTY(radius, "8") PROPERTY(
                                                                cone, "8")) "</object>") "</tile>")
            LAYER("", FIRST_ROW("1,2,0,0")) "<objectgroup><object id='4' gid='2' x='20' y='60' "
                                            "width='20' height='40'>" PROPERTIES(
                                                PROPERTY(cone, "3")) "</object></objectgroup>"));
    assert_scene_grid(scene, "#.../..../....");
    static const tl_vec2 radii_and_cones[] = {{7, 9}, {8, 8}, {7, 3}, {8, 3}};
    for (int i = 0; i < COUNT_OF(radii_and_cones); i++)
        assert_vec2((tl_vec2){light_at(scene, i).radius, light_at(scene, i).cone},
                    radii_and_cones[i].x, radii_and_cones[i].y);
    assert_places(scene, "11 2, 18 4, 22 24, 36 28");
}

static void torches_flicker_apart(void **state)
{
    (void)state;
    tl_scene *scene = load_map(
        TMX(TILESET(TORCH(PROPERTY(preset, "torch"))) NO_WALLS LAYER("", FIRST_ROW("2,2,2,2"))));
    assert_ok(tl_scene_set_time(scene, 1.25));
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < i; j++)
            assert_true(light_at(scene, i).intensity != light_at(scene, j).intensity);
    tl_destroy_scene(scene);
}

static void paint(const char *tile, const char *first_row)
{
    write_file(MAP, format_text(TMX(TILESET("%s") NO_WALLS LAYER("name='a'", FIRST_ROW("%s"))),
                                tile, first_row));
}

static void ids_and_changes_stay_with_their_cells(void **state)
{
    (void)state;
    static const char *const ways[][3] = {
        {TORCH(""), "", "[change Old Keep:1.2]\nid = tile Old Keep:1 at 25 10"},
        {"", "[light t]\non = old keep:1\n", "[change t.2]\nid = light t at 2.5 0.5"}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        paint(ways[i][0], "0,2,2,0");
        write_file(SCENE, format_text("[scene]\nmap = " MAP "\n%s", ways[i][1]));
        tl_scene *scene = must_load((tl_load_def){.path = SCENE});
        const tl_light_id second = tl_scene_get_light(scene, 1);
        assert_ok(tl_light_set_radius(tl_scene_get_world(scene), second, 7));
        assert_true(tl_scene_save(scene, NULL));
        assert_file(SCENE, format_text("[scene]\nmap = " MAP "\n%s\n%s\nradius = 7\n", ways[i][1],
                                       ways[i][2]));
        paint(ways[i][0], "2,2,2,2");
        assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
        assert_int_equal(tl_scene_get_light(scene, 2).value, second.value);
        for (int j = 0; j < 4; j++)
            assert_int_equal(light_at(scene, j).radius == 7, j == 2);
        tl_destroy_scene(scene);
    }
    remove(MAP);
    remove(SCENE);
}

static const char keep[] =
    TMX(TILESET("") "<tileset firstgid='9' name='a:b'/>" NO_WALLS LAYER(
        "name='Floor'", "1,2,3,4,0,0,0,0,0,0,0,2147483650")
            LAYER("name='7' visible='0'", FIRST_ROW("0,0,0,10")) //
        "<objectgroup name='Wall lamps' offsety='1'><object x='1' y='2'><point/></object>"
        "<object gid='3' x='10' y='40'/></objectgroup>");

static tl_load_def def_with_on(const char *map, const char *on)
{
    static packed_file files[3];
    files[0] = FILE_OF("s.ini", format_text("[scene]\nmap = m\n[light a]\non = %s\n", on));
    files[1] = FILE_OF("m", map);
    return pack_def(files);
}

static void on_takes_layers_and_tiles(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"wall LAMPS", "1 3, 15 31"},
        {"7", "35 10"},
        {"Old Keep:1", "15 10, 35 50"},
        {"Old Keep:2-3", "25 10, 35 10, 15 31"},
        {"Old Keep: 0 3", "5 10, 35 10"},
        {"a:b:1, old keep:0,99", "5 10, 35 10"},
        {"a:b:5", ""},
        {"walls", ""},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        tl_load_def def = def_with_on(keep, cases[i / 2][0]);
        def.art = i % 2;
        assert_places(must_load(def), cases[i / 2][1]);
    }
    tl_load_def def = def_with_on(keep, "7");
    def.tile_size = (tl_vec2){20, 10};
    assert_places(must_load(def), "70 5");
}

static void on_is_refused_with_the_choices(void **state)
{
    (void)state;
    static const char *const malformed[] = {"Flor",        "Old Keep:",   ":1",  "Old Keep:3-2",
                                            "Old Keep:1,", "Old Keep:1x", "1-2", "a:b:9999999999"};
    for (int i = 0; i < COUNT_OF(malformed); i++)
        assert_refused(def_with_on(keep, malformed[i]), "s.ini:4", "\"Floor\", \"7\"");
    assert_refused(def_with_on(keep, "a:b:1, Keep:1"), "s.ini:4",
                   "no tileset \"Keep\"; the tilesets are \"Old Keep\", \"a:b\"");
    assert_refused(def_with_on("#.\n", "Floor"), "s.ini:4", "one ASCII character");
    assert_refused(def_with_on("1,0\n0,1\n", "Floor"), "s.ini:4", "one with layers");
}

static void too_many_are_refused_as_they_are_found(void **state)
{
    (void)state;
    const size_t cells = (size_t)1024 * 257, size = 2 * cells + 1024;
    char *map = SDL_malloc(size);
    for (int is_lit = 0; is_lit < 2; is_lit++) {
        char *out = map + SDL_snprintf(map, size,
                                       "<map width='1024' height='257' tilewidth='1' tileheight="
                                       "'1'>" TILESET("%s") NO_WALLS
                                       "<layer name='a'><data encoding='csv'>2",
                                       is_lit ? TORCH("") : "");
        for (size_t i = 1; i < cells; i++, out += 2)
            SDL_memcpy(out, ",2", 2);
        SDL_strlcpy(out, "</data></layer></map>", 32);
        assert_refused(def_with_on(map, is_lit ? "walls" : "a"), is_lit ? "m:" : "s.ini:4",
                       "262144");
    }
    SDL_free(map);
}

static void a_missing_template_matters_only_to_walls_and_lights(void **state)
{
    (void)state;
    static const char map[] = TMX(LAYER("name='walls'", FIRST_ROW("0,1,0,0")) //
                                  "<objectgroup><object template='bat.tx' %s/></objectgroup>");
    assert_grid(ONE_FILE("m.tmx", format_text(map, "")), ".#../..../....");
    static const char *const needs[] = {"type='light'", "name='wall'"};
    for (int i = 0; i < COUNT_OF(needs); i++)
        assert_refused(ONE_FILE("m.tmx", format_text(map, needs[i])), "m.tmx:1",
                       "cannot read bat.tx");
}

#define LDTK_GRID "'__cWid':2,'__cHei':2,'__gridSize':16,"

/* JSON is easier to read here with single quotes. */
static const char *ldtk_with(const char *custom_data)
{
    static char text[2048];
    SDL_snprintf(
        text, sizeof text,
        "{'jsonVersion':'1.5.3','defs':{'tilesets':[{'uid':3,'identifier':'Keep',"
        "'enumTags':[{'enumValueId':'Bush','tileIds':[0]},{'enumValueId':'Light','tileIds':[1,2]}],"
        "'customData':[{'tileId':0,'data':'[lighter]'},{'tileId':2,'data':'%s'}]}]},"
        "'levels':[{'layerInstances':["
        "{'__identifier':'Things','__type':'Entities'," LDTK_GRID "'entityInstances':["
        "{'__identifier':'Post','px':[4,9],'__pivot':[0.5,1],'width':2,'height':4}]},"
        "{'__identifier':'Walls','__type':'IntGrid'," LDTK_GRID "'intGridCsv':[0,0,1,0],"
        "'__tilesetDefUid':3,'autoLayerTiles':[{'px':[0,16],'t':0},{'px':[0,0],'t':5}]},"
        "{'__identifier':'Decor','__type':'Tiles'," LDTK_GRID "'__tilesetDefUid':3,"
        "'gridTiles':[{'px':[0,0],'t':1},{'px':[16,16],'t':2,'f':1}]}]}]}",
        custom_data);
    for (char *c = text; *c; c++)
        *c = (char)(*c == '\'' ? '"' : *c);
    return text;
}

static void ldtk_tiles_shine_by_tag_or_custom_data(void **state)
{
    (void)state;
    assert_places(must_load(ONE_FILE("m", ldtk_with("anything"))), "8 8, 24 24");
    tl_scene *scene = must_load(
        ONE_FILE("m", ldtk_with("[light wick]\\nradius = 2 tiles\\nposition = 2 3\\n[light]")));
    assert_string_equal(tl_scene_get_light_name(scene, 0), "Keep:1");
    assert_string_equal(tl_scene_get_light_name(scene, 1), "wick");
    assert_vec2((tl_vec2){light_at(scene, 1).radius, light_at(scene, 1).direction}, 32, 180);
    assert_places(scene, "8 8, 30 19, 24 24");
    static const char *const faults[][2] = {{"[light]\\nradus = 2", "did you mean radius"},
                                            {"[light]\\nat = 2 2", "cannot take this at"},
                                            {"[light]\\nposition@1 = 2 2", "cannot take"},
                                            {"[light]\\n[sun]", "only [light]"}};
    for (int i = 0; i < COUNT_OF(faults); i++)
        assert_refused(ONE_FILE("m", ldtk_with(faults[i][0])), "m:2", faults[i][1]);
}

static void on_takes_ldtk_layers_and_tiles(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"things", "4 7"}, {"Walls", "8 24"}, {"Decor", "8 8, 24 24"}, {"keep:2-9", "8 8, 24 24"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tl_scene *scene = must_load(def_with_on(ldtk_with(""), cases[i][0]));
        char expected[64];
        SDL_snprintf(expected, sizeof expected, "8 8, 24 24, %s", cases[i][1]);
        assert_places(scene, expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_painted_torch_shines),
        cmocka_unit_test(a_mark_follows_its_tiles_flips_and_size),
        cmocka_unit_test(marks_place_a_tile_objects_lights_and_are_no_walls),
        cmocka_unit_test(torches_flicker_apart),
        cmocka_unit_test(ids_and_changes_stay_with_their_cells),
        cmocka_unit_test(on_takes_layers_and_tiles),
        cmocka_unit_test(on_is_refused_with_the_choices),
        cmocka_unit_test(too_many_are_refused_as_they_are_found),
        cmocka_unit_test(a_missing_template_matters_only_to_walls_and_lights),
        cmocka_unit_test(ldtk_tiles_shine_by_tag_or_custom_data),
        cmocka_unit_test(on_takes_ldtk_layers_and_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

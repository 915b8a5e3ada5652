/* Tiled maps: encodings, the rules that find walls, objects and lights. */
#include "load/probe.h"
#include "support/random.h"

#include <jansson.h>
#include <string.h>

static void assert_hall(const char *name)
{
    static const char *const rows[] = {"########", "#.......", "#.#.....",
                                       "....###.", "##..##..", "##..#..."};
    tl_scene *scene = must_load(fixture_def(name));
    const tl_world *world = tl_scene_get_world(scene);
    const bool is_infinite = strstr(name, "infinite"); /* and so one chunk of 16 x 16 */
    assert_int_equal(tl_world_get_def(world).columns, is_infinite ? 16 : 8);
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 16; x++)
            assert_int_equal(tl_scene_is_solid(scene, x, y), y < 6 && x < 8 && rows[y][x] == '#');
    const tl_light_def light = light_at(scene, 0);
    assert_vec2(light.position, 12.5f, 20);
    assert_true(light.radius == 30.25f && light.falloff == TL_FALLOFF_LINEAR);
    assert_color(light.color, 0xff3300);
    assert_int_not_equal(tl_scene_find_light(scene, "lamp").value, 0);
    tl_destroy_scene(scene);
}

static void every_encoding_that_tiled_saves_gives_one_grid(void **state)
{
    (void)state;
    static const char *const encodings[] = {"csv",  "base64",       "zlib",         "gzip",
                                            "zstd", "csv-infinite", "zstd-infinite"};
    assert_hall("hall-xml.tmx");
    for (int i = 0; i < COUNT_OF(encodings); i++) {
        assert_hall(format_text("hall-%s.tmx", encodings[i]));
        assert_hall(format_text("hall-%s.tmj", encodings[i]));
    }
}

static void sure_walls_add_up_and_guesses_give_way(void **state)
{
    (void)state;
    static const char *const tiers[][3] = {
        {"<tileset firstgid='10'><tile id='1'><objectgroup><object/></objectgroup></tile>"
         "<tile id='0'><properties><property name='Solid' value='1'/></properties></tile>"
         "<tile id='2'><properties><property name='solid' value='false'/></properties></tile>"
         "</tileset>" LAYER("name='CaveWall'", FIRST_ROW("11,12,9,0")),
         "#.../..../....", "collision shape"},
        {LAYER("name='NonColliders'", FIRST_ROW("0,2147483658,0,0")), ".#../..../....", "property"},
        {"<objectgroup><object class='Blocker' x='20' width='10' height='20'/>"
         "<object name='door' y='20' width='10' height='20'/></objectgroup>",
         ".##./..../....", "blocker; tiles or objects with"},
        {"<group name='collision'>" LAYER(
             "name='wall_top' visible='0'",
             FIRST_ROW("0,0,0,1")) "</group>" LAYER("name='Obstacles2'", FIRST_ROW("1,0,0,0")),
         "####/..../....", "\"wall_top\", \"Obstacles2\""},
        {"<objectgroup name='COLLISIONS'/>", ".##./..../....", "named collision"},
        {"<layer name='Rocks'>" PROPERTIES(PROPERTY(
             solid, "true")) "<data encoding='csv'>" FIRST_ROW("0,0,0,1") "</data></layer>",
         ".###/..../....", "solid: \"Rocks\""},
    };
    const char *body = "";
    for (int i = 0; i < COUNT_OF(tiers); i++) {
        body = format_text("%s%s", body, tiers[i][0]);
        tl_scene *scene = must_load(ONE_FILE("m.tmx", format_text(TMX("%s"), body)));
        assert_scene_grid(scene, tiers[i][1]);
        assert_non_null(strstr(tl_scene_get_wall_rule(scene), tiers[i][2]));
        tl_destroy_scene(scene);
    }
    tl_load_def def = ONE_FILE("m.tmx", format_text(TMX("%s"), body));
    def.wall_layer = "cavewall";
    assert_grid(def, "###./..../....");
    def.wall_layer = "cave";
    assert_refused(def, "m.tmx: ", "the layers are \"CaveWall\", \"NonColliders\"");
    tl_scene *open = must_load(ONE_FILE("m.tmx", TMX(LAYER("name='Grass'", FIRST_ROW("1,1,1,1")))));
    assert_scene_grid(open, "..../..../....");
    assert_non_null(
        strstr(tl_scene_get_wall_rule(open), "no walls found; choose a layer with --walls"));
    tl_destroy_scene(open);
}

static void tile_objects_are_wall_as_their_tiles_are(void **state)
{
#define OBJECT(gid, x, rest) "<object gid='" #gid "' x='" #x "' y='20' " rest "</object>"
    (void)state;
    static const char *const cases[][2] = {
        {OBJECT(1, 0, ">") OBJECT(1, 10, "type='door'>") OBJECT(3, 20, ">"), "#.../..../...."},
        {OBJECT(2, 0, ">") OBJECT(2, 10, ">" PROPERTIES(PROPERTY(collides, "false")))
             OBJECT(3, 20, ">") OBJECT(4, 30, ">" PROPERTIES(PROPERTY(solid, "true"))),
         "#..#/..../...."},
        {OBJECT(3, 0, ">") OBJECT(3, 10, "type='light'>") OBJECT(4, 20, ">"), "#.../..../...."},
        {"<object template='t.tx' x='10' y='20'/>", ".#../..../...."},
        {OBJECT(3, 0, ">") "<object x='10' width='10' height='20'>" PROPERTIES(
             PROPERTY(collides, "true")) "</object>",
         "##../..../...."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *map =
            format_text(TMX("<tileset source='t.tsx'/><objectgroup>%s</objectgroup>"), cases[i][0]);
        assert_grid(PACK(FILE_OF("m.tmx", map),
                         FILE_OF("t.tsx", TILESET("<tile id='0' type='Wall'/>" TILE(
                                              1, PROPERTY(collides, "true"))
                                                      SHAPED(2, "<object width='3' height='3'/>"))),
                         FILE_OF("t.tx", "<template><tileset firstgid='7' source='t.tsx'/>"
                                         "<object gid='7'/></template>")),
                    cases[i][1]);
    }
}

static void old_json_gives_tiles_their_properties(void **state)
{
    (void)state;
    assert_grid(ONE_FILE("m.json", TMJ("\"tilesets\":[{\"firstgid\":1,\"tiles\":{\"1\":{}},"
                                       "\"tileproperties\":{\"1\":{\"collides\":\"true\"}}}],"
                                       "\"layers\":[{\"data\":[" FIRST_ROW("1, 2.0 ,3,2") "]}]")),
                ".#.#/..../....");
    tl_scene *scene = must_load(ONE_FILE(
        "m.json", TMJ("\"tilesets\":[{\"tileproperties\":{\"0\":{\"layers\":\"1 3\"}}}],"
                      "\"layers\":[{\"name\":\"walls\",\"data\":[" FIRST_ROW(
                          "1,0,0,0") "]},"
                                     "{\"type\":\"objectgroup\",\"objects\":[{\"type\":\"light\","
                                     "\"properties\":{\"layers\":\"2\"}}]}]")));
    const tl_world *world = tl_scene_get_world(scene);
    assert_int_equal(tl_world_get_tile_def(world, tl_world_get_tile(world, 0, 0)).layers, 5);
    assert_int_equal(light_at(scene, 0).layers, 2);
    tl_destroy_scene(scene);
}

static void offset_tiles_are_solid_in_the_nearest_cell(void **state)
{
    (void)state;
    assert_grid(
        ONE_FILE("m.tmx", TMX("<group offsetx='3' offsety='30'>" LAYER(
                              "name='walls' offsetx='3'", FIRST_ROW("1,0,1,1")) "</group>")),
        "..../.#.#/....");
    assert_grid(ONE_FILE("m.tmx", TMX(LAYER("name='walls' offsetx='-5'", FIRST_ROW("1,0,1,1")))),
                ".##./..../....");
}

static void an_infinite_map_keeps_the_editors_coordinates(void **state)
{
    (void)state;
    tl_scene *scene = must_load(
        ONE_FILE("m.tmx", MAP_OPEN("infinite='1'") LAYER("name='walls'", CHUNK(-2, -1, "0,1"))
                              LAYER("name='grass'", CHUNK(0, 0, "1,1"))
                                  WALL_OBJECTS("<object x='-20' width='10' height='20'/>"
                                               "<object type='Light' x='-15' y='-7'/>") "</map>"));
    assert_scene_grid(scene, ".#../#...");
    assert_vec2(tl_world_get_def(tl_scene_get_world(scene)).origin, -20, -20);
    assert_vec2(light_at(scene, 0).position, -15, -7);
    tl_destroy_scene(scene);
}

static void objects_cover_the_centres_inside_them(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"x='5' y='10' width='20' height='20'>", "##../..../...."},
        {"x='25' y='10' width='40' height='10' rotation='90'>", ".#../.#../...."},
        {"x='5' y='-10' width='20' height='80'><ellipse/>", ".#../.#../.#.."},
        {"width='40' height='60'><ellipse/>", ".##./####/.##."},
        {"y='20' width='40' height='20'><capsule/>", "..../####/...."},
        {"width='40' height='60'><text>hello</text>", "..../..../...."},
        {"><polyline points='0,0 40,0 40,60 0,0'/>", "..../..../...."},
        {"gid='1' x='10' y='40'>", "..../.##./...."},
        {"gid='5' x='10' y='40'>", "..../..../##.."},
        {"template='t/box.tj' y='40' width='30'>", "..../..../###."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *map = format_text(
            TMX("<tileset firstgid='1' tilewidth='20' tileheight='20'/>"
                "<tileset firstgid='5' source='t/top.tsx'/>" WALL_OBJECTS("<object %s</object>")),
            cases[i][0]);
        assert_grid(PACK(FILE_OF("m.tmx", map),
                         FILE_OF("t/top.tsx",
                                 "<tileset tilewidth='20' tileheight='20' objectalignment='top'/>"),
                         FILE_OF("t/box.tj", "{\"object\":{\"width\":10,\"height\":20}}")),
                    cases[i][1]);
    }
}

static bool crosses_an_odd_number(const tl_vec2 *corners, int count, double x, double y)
{
    bool inside = false;
    for (int i = 0; i < count; i++) {
        const tl_vec2 a = corners[i], b = corners[(i + 1) % count];
        if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

static void polygons_agree_with_a_test_of_each_cell(void **state)
{
    (void)state;
    dice d = {11};
    for (int round = 0; round < 3000; round++) {
        tl_vec2 corners[7];
        const int count = random_int(&d, 3, COUNT_OF(corners));
        const char *points = "";
        for (int i = 0; i < count; i++) { /* on a lattice through the centres, to make ties */
            corners[i] =
                (tl_vec2){5 * (float)random_int(&d, -3, 11), 10 * (float)random_int(&d, -2, 8)};
            points = format_text("%s %g,%g", points, corners[i].x, corners[i].y);
        }
        char grid[] = "..../..../....";
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < 4; column++)
                if (crosses_an_odd_number(corners, count, column * 10 + 5, row * 20 + 10))
                    grid[row * 5 + column] = '#';
        assert_grid(
            ONE_FILE(
                "m.tmx",
                format_text(TMX(WALL_OBJECTS("<object><polygon points='%s'/></object>")), points)),
            grid);
    }
}

static void a_tile_of_class_light_shines_from_its_middle(void **state)
{
    (void)state;
    tl_scene *scene = must_load(ONE_FILE(
        "m.tmx",
        TMX("<tileset firstgid='1' tilewidth='10' tileheight='20'><tile id='0' type='light'>"
            "<properties><property name='Radius' value='7'/><property name='color' value=''/>"
            "</properties></tile></tileset>" WALL_OBJECTS("<object gid='1' x='10' y='40'/>"))));
    const tl_light_def light = light_at(scene, 0);
    assert_vec2(light.position, 15, 30);
    assert_true(light.radius == 7);
    assert_color(light.color, 0xffffff);
    tl_destroy_scene(scene);
}

static void a_light_is_in_the_middle_of_what_the_editor_shows(void **state)
{
    (void)state;
    static const struct {
        const char *object;
        float x, y;
    } cases[] = {
        {"><polygon points='0,0 40,-10 10,30'/>", 120, 110},
        {"rotation='90'><polyline points='0,0 40,-10 10,30'/>", 90, 120},
        {"gid='1'>", 105 + 4, 90 - 6},
        {"gid='1' width='20' height='60'>", 110 + 2 * 4, 70 - 3 * 6},
        {"gid='5' width='20' height='60'>", 110 + 2 * 4, 70 - 2 * 6},
        {"gid='9'>", 115, 75},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tl_scene *scene = load_text(format_text(
            TMX(TILESET(
                "<tileoffset x='4' y='-6'/>") "<tileset firstgid='5' tilewidth='10' "
                                              "tileheight='20' fillmode='preserve-aspect-fit'>"
                                              "<tileoffset x='4' y='-6'/></tileset><tileset "
                                              "firstgid='9' tilewidth='99' tileheight='99'>"
                                              "<tile id='0'><image width='30' "
                                              "height='50'/></tile></tileset>" WALL_OBJECTS(
                                                  "<object type='light' x='100' y='100' "
                                                  "%s</object>")),
            cases[i].object));
        assert_vec2(light_at(scene, 0).position, cases[i].x, cases[i].y);
        tl_destroy_scene(scene);
    }
}

/* Tiled leaves out a property that is at its class's default. */
static void the_custom_types_have_the_librarys_defaults(void **state)
{
    (void)state;
    json_t *types = json_load_file(FIXTURES "/../../../maps/tiled-types.json", 0, NULL);
    json_t *members = json_object_get(json_array_get(types, json_array_size(types) - 1), "members");
    assert_int_equal(json_array_size(members), 38);
    char *properties = json_dumps(members, 0);
    assert_non_null(properties);
    tl_scene *scene = must_load(ONE_FILE(
        "m.tmj", format_text(TMJ("\"layers\":[{\"type\":\"objectgroup\",\"name\":\"walls\","
                                 "\"objects\":[{\"type\":\"light\",\"properties\":%s}]}]"),
                             properties)));
    const tl_light_def light = light_at(scene, 0), standard = tl_default_light_def();
    assert_vec2((tl_vec2){light.radius, light.intensity}, standard.radius, standard.intensity);
    assert_memory_equal(&light.color, &standard.color, sizeof light.color);
    assert_true(light.falloff == standard.falloff && light.enabled == standard.enabled);
    tl_destroy_scene(scene);
    free(properties);
    json_decref(types);
}

static void a_missing_tileset_matters_only_when_it_is_needed(void **state)
{
    (void)state;
    const char *map =
        TMX("<tileset firstgid='1' source='lost.tsx'/>" LAYER("name='%s'", FIRST_ROW("1,0,0,0")));
    assert_grid(ONE_FILE("m.tmx", format_text(map, "walls")), "#.../..../....");
    assert_refused(ONE_FILE("m.tmx", format_text(map, "grass")),
                   "m.tmx:1: ", "cannot read lost.tsx");
}

static void faults_are_placed_and_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {MAP_OPEN("orientation='oblique'") "</map>", "is oblique"},
        {"<tileset/>", "expected a Tiled map"},
        {"<map width='1' height='1' tilewidth='0'/>", "tilewidth is 0"},
        {TMX(LAYER("name='walls'", "1,2,3")), "fewer than its 4 x 3"},
        {TMX(LAYER("name='grass'", FIRST_ROW("1,2,3,4,5"))), "more than its 4 x 3"},
        {TMX(LAYER("name='walls'", FIRST_ROW("1,x,3,4"))), "at: x,3"},
        {TMX(LAYER("name='walls'", FIRST_ROW("4294967296,0,0,0"))), "at: 4294967296"},
        {TMX("<layer><data encoding='hex'>00</data></layer>"), "unknown encoding: hex"},
        {TMX("<layer><data encoding='base64'>AA*A</data></layer>"), "not base64"},
        {TMX("<layer><data encoding='base64' compression='lz4'>AA</data></layer>"), "lz4"},
        {TMX("<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>"), "corrupt"},
        {TMX("<layer name='walls'/>"), "has no data"},
        {TMX(WALL_OBJECTS("<object x='nan'/>")), "x is \"nan\""},
        {TMX(WALL_OBJECTS("<object type='light' x='1e9'/>")), "a position must be"},
        {TMX(WALL_OBJECTS("<object template='lost.tx'/>")), "cannot read lost.tx"},
        {TMX(WALL_OBJECTS("<object type='light'><properties><property name='radius' value='-1'/>"
                          "</properties></object>")),
         "radius is \"-1\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(ONE_FILE("m", cases[i][0]), "m:", cases[i][1]);
    assert_refused(ONE_FILE("m.tmj", "{\"data\":[1,\n2,\n3],\n?"), "m.tmj:4: ", "invalid JSON");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_that_tiled_saves_gives_one_grid),
        cmocka_unit_test(sure_walls_add_up_and_guesses_give_way),
        cmocka_unit_test(tile_objects_are_wall_as_their_tiles_are),
        cmocka_unit_test(old_json_gives_tiles_their_properties),
        cmocka_unit_test(offset_tiles_are_solid_in_the_nearest_cell),
        cmocka_unit_test(an_infinite_map_keeps_the_editors_coordinates),
        cmocka_unit_test(objects_cover_the_centres_inside_them),
        cmocka_unit_test(polygons_agree_with_a_test_of_each_cell),
        cmocka_unit_test(a_tile_of_class_light_shines_from_its_middle),
        cmocka_unit_test(a_light_is_in_the_middle_of_what_the_editor_shows),
        cmocka_unit_test(the_custom_types_have_the_librarys_defaults),
        cmocka_unit_test(a_missing_tileset_matters_only_when_it_is_needed),
        cmocka_unit_test(faults_are_placed_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

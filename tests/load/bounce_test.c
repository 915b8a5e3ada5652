/* Bounce light in scene files, and the albedos that a map's art gives. */
#include "load/pack.h"

static void an_empty_section_switches_it_on(void **state)
{
    (void)state;
    tl_scene *scene = load_sections("tile_size = 20\n[bounce]\n");
    const tl_bounce bounce = tl_world_get_bounce(tl_scene_get_world(scene));
    assert_true(bounce.enabled && bounce.reach == 60 && bounce.intensity == 1);
    assert_int_equal(bounce.bounces, 2);
    assert_color(bounce.sky, 0x000000);
    tl_destroy_scene(scene);

    scene = load_sections("");
    assert_false(tl_world_get_bounce(tl_scene_get_world(scene)).enabled);
    tl_destroy_scene(scene);
}

static void its_keys_are_read_and_animated(void **state)
{
    (void)state;
    tl_scene *scene = load_sections("[bounce]\nreach = 2 tiles\nbounces = 4\nintensity@0 = 1\n"
                                    "intensity@4 = 3\nsky = #204060\n[tile #]\nalbedo = #ff0000\n"
                                    "[tile .]\nroof = 9\n");
    tl_world *world = tl_scene_get_world(scene);
    tl_scene_set_time(scene, 2);
    const tl_bounce bounce = tl_world_get_bounce(world);
    assert_true(bounce.reach == 64 && bounce.bounces == 4 && bounce.intensity == 2);
    assert_color(bounce.sky, 0x204060);
    assert_color(tl_world_get_tile_def(world, tl_world_get_tile(world, 0, 0)).albedo, 0xff0000);
    assert_color(tl_world_get_tile_def(world, tl_world_get_tile(world, 1, 0)).albedo, 0x808080);
    tl_destroy_scene(scene);
}

static void bad_values_are_refused_by_name(void **state)
{
    (void)state;
    static const char *const lines[][2] = {{"[bounce]\nreach = 0", "reach"},
                                           {"[bounce]\nbounces = 5", "bounces"},
                                           {"[bounce]\nintensity = -1", "intensity"},
                                           {"[tile #]\nalbedo = rgb(300, 0, 0)", "albedo"}};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_refused(
            PACK(FILE_OF("s.ini", format_text("[scene]\nmap = m.txt\n%s\n", lines[i][0])),
                 FILE_OF("m.txt", "#.\n")),
            "s.ini:4", lines[i][1]);
}

/* A BMP of two pixels, which are the tiles: red, and blue. */
static const char two_tiles[] = "BM\x3e\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\2\0\0\0\1\0\0\0\1\0\x18\0"
                                "\0\0\0\0\x08\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                "\0\0\xff\xff\0\0\0\0";

/* A red floor, with a blue wall at its end. */
static const char corridor[] =
    "<map orientation='orthogonal' width='4' height='1' tilewidth='1' tileheight='1'>"
    "<tileset firstgid='1' tilewidth='1' tileheight='1' tilecount='2' columns='2'>"
    "<image source='t.bmp' width='2' height='1'/></tileset>"
    "<layer name='Floor' width='4' height='1'><data encoding='csv'>1,1,1,1</data></layer>"
    "<layer name='Walls' width='4' height='1'><data encoding='csv'>0,0,0,2</data></layer></map>";

/* What bounces to the corridor's near end, from a white lamp at its far one. */
static tl_color bounced(const char *sections)
{
    const char *text = format_text("[scene]\nmap = m.tmx\ntile_size = 32\n[bounce]\nbounces = 1\n"
                                   "[light]\nposition = 90 16\nradius = 40\n%s",
                                   sections);
    tl_scene *scene = must_load(PACK(FILE_OF("s.ini", text), FILE_OF("m.tmx", corridor),
                                     {"t.bmp", two_tiles, sizeof two_tiles - 1}));
    const tl_color light = tl_world_get_light(tl_scene_get_world(scene), (tl_vec2){40, 16});
    tl_destroy_scene(scene);
    return light;
}

static void art_gives_albedos_unless_they_are_told(void **state)
{
    (void)state;
    const tl_color own = bounced("");
    assert_true(own.r > 0.05f && own.g == 0 && own.b > 0.05f);
    const tl_color green_wall = bounced("[tile #]\nalbedo = #00ff00\n");
    assert_true(green_wall.r == own.r && green_wall.g == own.b && green_wall.b == 0);
    assert_true(bounced("[layer Floor]\nalbedo = #000000\n").r == 0);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_section_switches_it_on),
        cmocka_unit_test(its_keys_are_read_and_animated),
        cmocka_unit_test(bad_values_are_refused_by_name),
        cmocka_unit_test(art_gives_albedos_unless_they_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

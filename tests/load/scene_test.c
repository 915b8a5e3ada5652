/* Scene files, and the ways that a host can hand files over. */
#include "load/pack.h"
#include "support/random.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

#define SCENE(text) PACK(FILE_OF("levels/s.ini", text), FILE_OF("maps/a b.txt", "#.\n.#\n"))
#define HEAD "[scene]\nmap = ../maps/a b.txt\n"

static void assert_torch_scene(const char *text)
{
    tl_scene *scene = must_load(SCENE(text));
    assert_scene_grid(scene, "#./.#");
    const tl_world_def world = tl_world_get_def(tl_scene_get_world(scene));
    assert_vec2(world.tile_size, 24, 16);
    assert_color(world.ambient, 0x112233);
    assert_int_equal(world.walls, TL_WALLS_DARK);
    assert_int_equal(tl_scene_get_light_count(scene), 1);
    const tl_light_def light = light_at(scene, 0);
    assert_vec2(light.position, -1.5f, 200);
    assert_vec2((tl_vec2){light.radius, light.intensity}, 60.5f, 0.25f);
    assert_color(light.color, 0xffc880);
    assert_int_equal(light.falloff, TL_FALLOFF_LINEAR);
    assert_false(light.enabled);
    assert_int_equal(tl_scene_find_light(scene, "Wall torch").value,
                     tl_scene_get_light(scene, 0).value);
    assert_int_equal(tl_scene_find_light(scene, "wall").value, 0);
    assert_int_equal(tl_scene_get_light(scene, 1).value, 0);
    tl_destroy_scene(scene);
}

static void every_spelling_gives_one_scene(void **state)
{
    (void)state;
    assert_torch_scene(HEAD
                       "tile_size = 24 16\nambient = #112233\nwalls = dark\n"
                       "[light wall torch]\nposition = -1.5 200\nradius = 60.5\n"
                       "color = #ffc880\nintensity = 0.25\nfalloff = linear\nenabled = false\n");
    assert_torch_scene(format_text(
        "\xef\xbb\xbf# %0300d\r\n\r\n  [ Light \"WALL TORCH\" ] ; by the door\r\n"
        "\tPosition=(-1.5,+2e2)\r\n\tRADIUS: 60.50 # wide\r\n  color = #FFC880 ; warm\r\n"
        "intensity =\xc2\xa0.25\r\nfalloff = \"Linear\"\r\nenabled = No\r\n[SCENE]\r\n"
        "map = '..\\maps\\.\\a b.txt'\r\ntile_size = 24x16\r\nambient = #123\r\nwalls = DARK",
        0));
}

static void numbers_ignore_the_locale(void **state)
{
    require(setlocale(LC_ALL, "de_DE"), "this test needs the locale de_DE");
    every_spelling_gives_one_scene(state);
    for (int i = 0; i < 2; i++) {
        tl_scene *scene = must_load(fixture_def(i ? "hall-csv.tmj" : "hall-csv.tmx"));
        const tl_light_def light = light_at(scene, 0);
        assert_vec2((tl_vec2){light.position.x, light.radius}, 12.5f, 30.25f);
        tl_destroy_scene(scene);
    }
    setlocale(LC_ALL, "C");
}

static void numbers_agree_with_strtod(void **state)
{
    (void)state;
    dice d = {7};
    for (int i = 0; i < 2000; i++) {
        const char *number = format_text(i % 2 ? "%.*f" : "%.*e", random_int(&d, 0, 50),
                                         random_float(&d, -1e4f, 1e4f) / random_float(&d, 1, 1e4f));
        tl_scene *scene = must_load(SCENE(format_text(HEAD "[light]\nposition = %s 0", number)));
        assert_vec2(light_at(scene, 0).position, (float)strtod(number, NULL), 0);
        tl_destroy_scene(scene);
    }
}

static void faults_are_placed_and_named(void **state)
{
    (void)state;
    static const char *const fifth_lines[][2] = {
        {"radus = 3", "unknown key \"radus\""},
        {"radius = 60,5", "decimals with a point"},
        {"radius = nan", "must be a number"},
        {"radius = 1e999", "must be a number"},
        {"radius = 0x10", "must be a number"},
        {"radius = 5px", "must be a number"},
        {"radius = %s%n", "\"%s%n\""},
        {"radius = -1", "from 0 to 16777216"},
        {"radius =", "no value"},
        {"radius 5", "expected key = value"},
        {"intensity = 1001", "from 0 to 1000"},
        {"Position = 3 4", "first is on line 4"},
        {"color = 255", "#rrggbb"},
        {"color = #ff000080", "#rrggbb"},
        {"color = \"#fff", "closing quote"},
        {"falloff = soft", "\"smooth\", \"linear\", \"none\""},
        {"enabled = 2", "true or false"},
        {"[lamp b]", "unknown section [lamp]"},
        {"[light A]", "first is on line 3"},
        {"[light b]", "needs a position"},
        {"[light b", "must end with ]"},
        {"[scene]", "first is on line 1"},
    };
    for (int i = 0; i < COUNT_OF(fifth_lines); i++)
        assert_refused(
            SCENE(format_text(HEAD "[light a]\nposition = 1 2\n%s\n", fifth_lines[i][0])),
            "levels/s.ini:5: ", fifth_lines[i][1]);
    assert_refused(SCENE(HEAD "tile_size = 32,5"), "levels/s.ini:3: ", "decimals");
    assert_refused(SCENE(HEAD "[light]\nposition = 1,5 2,5"), "levels/s.ini:4: ", "decimals");
    assert_refused(SCENE(HEAD "[light]\nposition = 1-2"), "levels/s.ini:4: ", "two numbers");
    assert_refused(SCENE("map = a"), "levels/s.ini:1: ", "before any section");
    assert_refused(SCENE("; nothing"), "levels/s.ini: ", "no [scene]");
    assert_refused(SCENE("[scene]\nmap = b.txt"), "levels/s.ini:2: ", "cannot read levels/b.txt");
    assert_refused(SCENE("[scene]\nmap = s.ini"), "levels/s.ini:2: ", "not a map");
}

static void every_one_of_many_lights_is_found(void **state)
{
    (void)state;
    enum {
        LIGHTS = 10000
    };
    static char text[LIGHTS * 48] = HEAD;
    char *end = text + strlen(text);
    for (int i = 0; i < LIGHTS; i++)
        end += sprintf(end, "[light n%d]\nposition = %d 0\n", i, i);
    tl_scene *scene = must_load(SCENE(text));
    for (int i = 0; i < LIGHTS; i++) {
        assert_vec2(light_at(scene, i).position, (float)i, 0);
        assert_int_equal(tl_scene_find_light(scene, format_text("N%d", i)).value,
                         tl_scene_get_light(scene, i).value);
    }
    tl_destroy_scene(scene);
}

static void the_callers_tile_size_wins_and_moves_the_maps_lights(void **state)
{
    (void)state;
    tl_load_def def = ONE_FILE("s.ini", "[scene]\ntile_size = 4\nmap = " FIXTURES "/hall.tmx\n"
                                        "[light own]\nposition = 3 5\n");
    def.tile_size = (tl_vec2){16, 32};
    tl_scene *scene = must_load(def);
    assert_vec2(tl_world_get_def(tl_scene_get_world(scene)).tile_size, 16, 32);
    assert_vec2(light_at(scene, 0).position, 12.5f * 2, 20 * 4);
    assert_vec2(light_at(scene, 1).position, 3, 5);
    tl_destroy_scene(scene);
}

static Sint64 unknown_size(SDL_RWops *stream)
{
    (void)stream;
    return -1;
}

static void a_stream_is_read_from_where_it_stands_and_left_open(void **state)
{
    (void)state;
    tl_load_def def = tl_default_load_def();
    def.stream = SDL_RWFromConstMem("junk#.#", 7);
    for (int pass = 0; pass < 2; pass++, def.stream->size = unknown_size) {
        assert_int_equal(SDL_RWseek(def.stream, 4, RW_SEEK_SET), 4);
        assert_grid(def, "#.#");
    }
    assert_refused(def, "stream: ", "empty");
    SDL_RWclose(def.stream);
}

static void what_cannot_be_read_is_named(void **state)
{
    (void)state;
    tl_error error;
    const tl_load_def absent = fixture_def("absent.tmx");
    assert_null(tl_load_scene(&absent, &error));
    assert_int_equal(error.status, TL_CANNOT_READ);
    assert_null(tl_load_scene(&absent, NULL));
    assert_null(tl_load_scene(NULL, &error));
    assert_int_equal(error.status, TL_NULL_ARGUMENT);
    assert_refused(fixture_def("."), FIXTURES, "cannot read");
}

int main(int argc, char *argv[])
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_one_scene),
        cmocka_unit_test(numbers_agree_with_strtod),
        cmocka_unit_test(faults_are_placed_and_named),
        cmocka_unit_test(every_one_of_many_lights_is_found),
        cmocka_unit_test(the_callers_tile_size_wins_and_moves_the_maps_lights),
        cmocka_unit_test(a_stream_is_read_from_where_it_stands_and_left_open),
        cmocka_unit_test(what_cannot_be_read_is_named),
    };
    const struct CMUnitTest locale_tests[] = {cmocka_unit_test(numbers_ignore_the_locale)};
    if (argc > 1 && !strcmp(argv[1], "locale"))
        return cmocka_run_group_tests(locale_tests, NULL, NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

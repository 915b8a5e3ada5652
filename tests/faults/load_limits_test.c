/* Each of the loader's limits is refused just past its value, in capped memory. */
#include "faults/budget.h"
#include "load/pack.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#define MEGABYTE ((size_t)1 << 20)
#define MAP_OF(columns, rows)                                                                      \
    "<map width='" #columns "' height='" #rows "' tilewidth='8' tileheight='8'>"
#define NO_WALLS "<objectgroup name='walls'/></map>"

/* Loads under a cap. With `words`, the load must be refused in them. */
static void check_load(tl_load_def def, size_t most_bytes, const char *words)
{
    static budget memory;
    def.allocator = budget_open(&memory, most_bytes);
    if (words)
        assert_refused(def, "", words);
    else
        tl_destroy_scene(must_load(def));
    budget_close(&memory);
}

/* `middle` is a format that is given each number from 0 and the next. Lasts until the next call. */
static const char *repeat(const char *start, const char *middle, int times, const char *end)
{
    static char text[12 * MEGABYTE];
    char *out = text + sprintf(text, "%s", start);
    for (int i = 0; i < times; i++)
        out += sprintf(out, middle, i, i + 1);
    sprintf(out, "%s", end);
    return text;
}

static void columns_and_tiles(void **state)
{
    (void)state;
    check_load(ONE_FILE("m.txt", repeat("", "#", TL_MAX_MAP_SIDE, "")), MEGABYTE, NULL);
    check_load(ONE_FILE("m.txt", repeat("", "#", TL_MAX_MAP_SIDE + 1, "")), MEGABYTE, "32768");
    check_load(ONE_FILE("m.csv", repeat("", "1,0\n", TL_MAX_MAP_SIDE, "")), MEGABYTE, NULL);
    check_load(ONE_FILE("m.csv", repeat("", "1,0\n", TL_MAX_MAP_SIDE + 1, "")), MEGABYTE, "32768");
    check_load(ONE_FILE("m.tmx", MAP_OF(16385, 16384) NO_WALLS), MEGABYTE, "268435456");
    check_load(ONE_FILE("m.map", "type octile\nheight 16385\nwidth 16384\nmap\n"), MEGABYTE,
               "268435456");
}

static void cells_under_wall_objects(void **state)
{
    (void)state;
    const int maps_worth = TL_MAX_LOAD_CELLS / (1024 * 1024);
    const char *map = repeat(MAP_OF(1024, 1024) "<objectgroup name='walls'>",
                             "<object width='8192' height='8192'/>", maps_worth,
                             "<object width='8' height='8'/></objectgroup></map>");
    check_load(ONE_FILE("m.tmx", map), 8 * MEGABYTE, "1073741824 cells");
}

static Sint64 SDLCALL one_byte_too_many(SDL_RWops *stream)
{
    (void)stream;
    return TL_MAX_LOAD_BYTES + 1;
}

static void bytes_in_a_file(void **state)
{
    (void)state;
    tl_load_def def = ONE_FILE("m.txt", "");
    def.stream = SDL_RWFromConstMem("#", 1);
    def.stream->size = one_byte_too_many;
    check_load(def, MEGABYTE, "1073741824 bytes");
    SDL_RWclose(def.stream);
}

static void pixels_in_an_image(void **state)
{
    (void)state;
    /* A signature, a header for 16385 x 16384 grey pixels, and the start of their data. */
    char png[] = "\x89PNG\r\n\x1a\n"
                 "\0\0\0\x0dIHDR\0\0\x40\x01\0\0\x40\0\x08\0\0\0\0"
                 "crc."
                 "\0\0\0\0IDAT";
    const Uint32 checksum = SDL_SwapBE32((Uint32)crc32(0, (const Bytef *)png + 12, 17));
    memcpy(png + 29, &checksum, sizeof checksum);
    check_load(PACK({"m.png", png, sizeof png - 1}), MEGABYTE, "268435456");
}

/* The innermost holds a 1, which in JSON is a level of its own. */
static const char *nest(const char *start, const char *open, const char *close, int depth,
                        const char *end)
{
    char *closing;
    assert_true(SDL_asprintf(&closing, "%s", repeat("1", close, depth, end)) > 0);
    const char *text = repeat(start, open, depth, closing);
    SDL_free(closing);
    return text;
}

static void nesting(void **state)
{
    (void)state;
    for (int depth = TL_MAX_LOAD_DEPTH; depth <= TL_MAX_LOAD_DEPTH + 1; depth++) {
        const char *words = depth > TL_MAX_LOAD_DEPTH ? "deeper" : NULL;
        check_load(ONE_FILE("m.tmx", nest(MAP_OF(1, 1), "<a>", "</a>", depth - 1, NO_WALLS)),
                   MEGABYTE, words);
        const char *json = nest("{\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8,"
                                "\"layers\":[{\"type\":\"objectgroup\",\"name\":\"walls\"}],\"a\":",
                                "{\"a\":", "}", depth - 2, "}");
        check_load(ONE_FILE("m.tmj", json), MEGABYTE, words);
    }
}

#define LDTK_LAYER                                                                                 \
    "{\"__identifier\":\"Walls\",\"__type\":\"IntGrid\",\"__cWid\":1,\"__cHei\":1,"                \
    "\"__gridSize\":8,\"intGridCsv\":[1]}"

static void layers_of_an_ldtk_level(void **state)
{
    (void)state;
    for (int layers = 1024; layers <= 1025; layers++) {
        const char *project = repeat("{\"levels\":[{\"pxWid\":8,\"pxHei\":8,\"layerInstances\":[",
                                     LDTK_LAYER ",", layers - 1, LDTK_LAYER "]}]}");
        check_load(ONE_FILE("m.ldtk", project), 8 * MEGABYTE, layers > 1024 ? "1024 layers" : NULL);
    }
}

#define SCENE "[scene]\nmap = m.txt\n"
#define SCENE_OF(text) PACK(FILE_OF("s.ini", text), FILE_OF("m.txt", "#"))

static void things_in_a_scene(void **state)
{
    (void)state;
    /* One section places a light on each L, which keeps the files small. */
    char *row;
    assert_true(SDL_asprintf(&row, "%s", repeat("", "L", 512, "\n")) > 0);
    for (int extra = 0; extra <= 1; extra++) {
        const char *map = repeat("", row, TL_MAX_LOAD_ITEMS / 512, extra ? "L" : "");
        check_load(PACK(FILE_OF("s.ini", SCENE "[tile L]\nkind = floor\n[light a]\non = L"),
                        FILE_OF("m.txt", map)),
                   448 * MEGABYTE, extra ? "262144" : NULL);
    }
    SDL_free(row);
}

/* File N includes file N - 1, and file 1 names the map. */
static SDL_RWops *open_chain(void *user, const char *path)
{
    (void)user;
    const int number = SDL_atoi(path);
    const char *text = number > 1    ? format_text("[scene]\ninclude = %d.ini", number - 1)
                       : number == 1 ? SCENE
                                     : "#";
    return SDL_RWFromConstMem(text, (int)strlen(text));
}

static void included_files(void **state)
{
    (void)state;
    tl_load_def def = tl_default_load_def();
    def.open = open_chain;
    def.path = "256.ini";
    check_load(def, 8 * MEGABYTE, NULL);
    def.path = "257.ini";
    check_load(def, 8 * MEGABYTE, "256");
}

static void presets_in_a_chain(void **state)
{
    (void)state;
    for (int presets = 32; presets <= 33; presets++) {
        const char *text =
            repeat(SCENE "[light]\nposition = 1 1\npreset = p0\n", "[preset p%d]\npreset = p%d\n",
                   presets - 1, format_text("[preset p%d]\nradius = 9", presets - 1));
        check_load(SCENE_OF(text), MEGABYTE, presets > 32 ? "32" : NULL);
    }
}

static void count_problem(void *user, const char *message)
{
    *(int *)user += strstr(message, "unknown key") != NULL;
}

static void problems_reported(void **state)
{
    (void)state;
    int problems = 0;
    tl_load_def def = SCENE_OF(repeat(SCENE, "key%d = 1\n", TL_MAX_LOAD_PROBLEMS + 1, ""));
    def.report = count_problem;
    def.report_user = &problems;
    check_load(def, MEGABYTE, "key0");
    assert_int_equal(problems, TL_MAX_LOAD_PROBLEMS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_and_tiles), cmocka_unit_test(cells_under_wall_objects),
        cmocka_unit_test(bytes_in_a_file),   cmocka_unit_test(pixels_in_an_image),
        cmocka_unit_test(nesting),           cmocka_unit_test(things_in_a_scene),
        cmocka_unit_test(included_files),    cmocka_unit_test(presets_in_a_chain),
        cmocka_unit_test(problems_reported), cmocka_unit_test(layers_of_an_ldtk_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

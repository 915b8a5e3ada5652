/* Damaged files, files made to exhaust the loader, and hosts that run out of memory. */
#include "load/probe.h"
#include "support/ledger.h"
#include "support/random.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

static const char *const samples[] = {
    "hall-xml.tmx", "hall-csv.tmj", "hall-zlib.tmx", "hall-zstd-infinite.tmj",
    "tower.ldtk",   "tiles.png",    "isometric.tmx", "hexagonal-columns.tmx",
    "estate.world", "crypt.dd2vtt"};

/* Loads bytes in place of a fixture. Any refusal must name a file, and nothing may leak. */
static bool loads_as(const char *fixture, const char *bytes, size_t size)
{
    static ledger book;
    tl_load_def def = fixture_def(fixture);
    def.stream = SDL_RWFromConstMem(bytes, (int)size);
    def.allocator = ledger_allocator(&book);
    def.art = true;
    tl_error error;
    tl_scene *scene = tl_load_scene(&def, &error);
    const bool loaded = scene;
    require(loaded || (error.status != TL_OUT_OF_MEMORY && strstr(error.message, FIXTURES)), "%s",
            error.message);
    sprites_in(scene, (SDL_FRect){-100, -100, 400, 400});
    tl_destroy_scene(scene);
    SDL_RWclose(def.stream);
    assert_int_equal(book.block_count, 0);
    return loaded;
}

static char *read_fixture(const char *name, size_t *size)
{
    char *bytes = SDL_LoadFile(fixture_def(name).path, size);
    require(bytes, "%s", SDL_GetError());
    return bytes;
}

static void a_file_cut_short_is_refused(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        size_t size;
        char *bytes = read_fixture(samples[i], &size);
        assert_true(loads_as(samples[i], bytes, size));
        /* A last line end may go, and so may the 12 bytes that only mark the end of a PNG. */
        const size_t spare = strstr(samples[i], ".png") ? 12 : 1;
        for (size_t kept = 1; kept < size - spare; kept++)
            require(!loads_as(samples[i], bytes, kept), "%s cut to %zu bytes", samples[i], kept);
        SDL_free(bytes);
    }
}

static void a_damaged_file_loads_or_is_refused(void **state)
{
    (void)state;
    dice d = {3};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        int refusals = 0;
        for (int round = 0; round < 1500; round++) {
            size_t size;
            char *bytes = read_fixture(samples[i], &size);
            bytes[random_int(&d, 0, (int)size - 1)] = "0159-.e,\"[]{} xA"[random_int(&d, 0, 15)];
            refusals += !loads_as(samples[i], bytes, size);
            SDL_free(bytes);
        }
        assert_int_not_equal(refusals, 0);
    }
}

static void running_out_of_memory_is_reported(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(samples); i++)
        assert_survives_each_failed_allocation(fixture_def(samples[i]));
    assert_survives_each_failed_allocation(
        PACK(FILE_OF("s.ini", "[scene]\nmap = m.csv\n[light a]\nposition = 1 2"),
             FILE_OF("m.csv", "1,0")));
    assert_survives_each_failed_allocation(fixture_def("outlines.tmx"));
    assert_survives_each_failed_allocation(fixture_def("patterns.json"));
    assert_survives_each_failed_allocation(fixture_def("../../fuzz/seeds/lamps.ldtk"));
    assert_survives_each_failed_allocation(
        PACK(FILE_OF("s.ini", "[scene]\nmap = m.tmx\n[light a]\non = keep:0"),
             FILE_OF("m.tmx",
                     TMX("<tileset name='keep'><tile id='0' type='light'><properties/><objectgroup>"
                         "<object type='light'/></objectgroup></tile></tileset><objectgroup>"
                         "<object template='lost.tx'/></objectgroup>" LAYER(
                             "name='walls'", FIRST_ROW("1,0,0,1"))))));
    write_file("beside.txt", "#.");
    write_file("beside.ini", "[scene]\nmap = beside.txt\n");
    assert_survives_each_failed_allocation(
        (tl_load_def){.path = "beside.txt", .finds_saved_scene = true});
    remove("beside.txt");
    remove("beside.ini");
    assert_survives_each_failed_allocation(ONE_FILE(
        "m.ldtk",
        "{\"levels\":[{\"layerInstances\":[{\"__identifier\":\"Walls\",\"__type\":\"IntGrid\","
        "\"__cWid\":2,\"__cHei\":1,\"__gridSize\":8,\"__pxTotalOffsetX\":5,\"intGridCsv\":[1,1]}]}]"
        "}"));
}

/* A map of `columns` x `rows` whose one layer holds the packed bytes. Free it with free(). */
static char *wrap_in_map(int columns, int rows, const char *compression, const uint8_t *packed,
                         size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = malloc(2 * size + 256);
    require(text, "out of memory");
    char *out = text + sprintf(text,
                               "<map width='%d' height='%d' tilewidth='8' tileheight='8'>"
                               "<layer name='walls'><data encoding='base64' compression='%s'>",
                               columns, rows, compression);
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        const unsigned pair =
            (unsigned)packed[bit / 8] << 8 | (bit / 8 + 1 < size ? packed[bit / 8 + 1] : 0);
        *out++ = digits[pair >> (10 - bit % 8) & 63];
    }
    sprintf(out, "</data></layer></map>");
    return text;
}

static void assert_packed_refused(int columns, const char *compression, const uint8_t *packed,
                                  size_t size, const char *words)
{
    static ledger book;
    char *text = wrap_in_map(columns, 4096, compression, packed, size);
    tl_load_def def = ONE_FILE("m.tmx", text);
    def.allocator = ledger_allocator(&book);
    book.peak_bytes = 0;
    assert_refused(def, "m.tmx:1: ", words);
    assert_in_range(book.peak_bytes, 0, (size_t)columns * 4096 + (1 << 20));
    free(text);
}

static void compressed_data_must_fit_its_layer(void **state)
{
    (void)state;
    enum {
        UNPACKED = 1024 * 4096 * 4
    };
    static uint8_t zeros[UNPACKED], packed[1 << 16];
    for (int is_zstd = 0; is_zstd < 2; is_zstd++) {
        uLongf size = sizeof packed;
        if (is_zstd)
            size = ZSTD_compress(packed, size, zeros, UNPACKED, 1);
        else
            assert_int_equal(compress(packed, &size, zeros, UNPACKED), Z_OK);
        const char *compression = is_zstd ? "zstd" : "zlib";
        assert_packed_refused(1, compression, packed, size, "more than");
        assert_packed_refused(1025, compression, packed, size, "fewer than");
        assert_packed_refused(1024, compression, packed, size - 1,
                              is_zstd ? "fewer than" : "cut short");
    }
}

static void a_png_that_claims_too_much_is_refused_from_its_header(void **state)
{
    (void)state;
    size_t size;
    char *bytes = read_fixture("tiles.png", &size);
    const Uint32 side = SDL_SwapBE32(20000);
    memcpy(bytes + 16, &side, 4);
    memcpy(bytes + 20, &side, 4);
    const Uint32 checksum = SDL_SwapBE32((Uint32)crc32(0, (const Bytef *)bytes + 12, 17));
    memcpy(bytes + 29, &checksum, 4);
    assert_refused(PACK({"m.png", bytes, size}), "m.png: ", "20000 x 20000");
    SDL_free(bytes);
}

static void entities_and_cycles_are_refused(void **state)
{
    (void)state;
    assert_refused(
        ONE_FILE("m.tmx", "<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>" TMX("&b;")),
        "m.tmx:1: ", "entity");
    assert_grid(ONE_FILE("m.tmx", "<!DOCTYPE map SYSTEM 'map.dtd'>" TMX(WALL_OBJECTS(""))),
                "..../..../....");
    assert_refused(PACK(FILE_OF("m.tmx", TMX("<tileset source='t.tsx'/>")),
                        FILE_OF("t.tsx", "<tileset source='t.tsx'/>")),
                   "t.tsx:1: ", "cycle");
    assert_refused(PACK(FILE_OF("m.tmx", TMX(WALL_OBJECTS("<object template='t.tx'/>"))),
                        FILE_OF("t.tx", "<template><object template='t.tx'/></template>")),
                   "t.tx:1: ", "cycle");
    assert_refused(ONE_FILE("m.tmx", TMX("<tileset source='m.tmx'/>")),
                   "m.tmx:1: ", "expected a Tiled tileset");
    assert_refused(ONE_FILE("m.ldtk", "{\"levels\":[{\"externalRelPath\":\"m.ldtk\"}]}"),
                   "m.ldtk: ", "no layerInstances");
}

/* The parts in order, with the second and fourth repeated. It lasts until the next call. */
static const char *nest(int depth, const char *const parts[5])
{
    static char text[1 << 21];
    char *out = text;
    for (int part = 0; part < 5; part++)
        for (int i = 0; i < (part % 2 ? depth : 1); i++)
            out += sprintf(out, "%s", parts[part]);
    return text;
}

static void nesting_stops_at_its_limit(void **state)
{
    (void)state;
    const char *const groups[] = {MAP_OPEN(""), "<group>", WALL_OBJECTS(""), "</group>", "</map>"};
    assert_grid(ONE_FILE("m.tmx", nest(TL_MAX_LOAD_DEPTH - 2, groups)), "..../..../....");
    assert_refused(ONE_FILE("m.tmx", nest(TL_MAX_LOAD_DEPTH - 1, groups)), "m.tmx:1: ", "deeper");
    assert_refused(ONE_FILE("m.tmx", nest(100000, groups)), "m.tmx:1: ", "deeper");
    const char *const arrays[] = {"{\"a\":", "[", "1", "]", "}"};
    assert_refused(ONE_FILE("m.tmj", nest(1000, arrays)), "m.tmj: ", "deeper");
    assert_refused(ONE_FILE("m.tmj", nest(100000, arrays)), "m.tmj:1: ", "depth");
}

static void sizes_stop_at_their_limits(void **state)
{
    (void)state;
#define LARGEST "<map width='16384' height='16384' tilewidth='8' tileheight='8'>"
    tl_scene *scene = must_load(ONE_FILE(
        "m.tmx",
        LARGEST WALL_OBJECTS("<object x='131064' y='131064' width='8' height='8'/>") "</map>"));
    assert_int_equal(tl_world_get_tile(tl_scene_get_world(scene), 16383, 16383), 1);
    tl_destroy_scene(scene);
    const char *const objects[] = {(LARGEST "<objectgroup name='walls'>"),
                                   "<object width='1e6' height='1e6'/>", "", "",
                                   "</objectgroup></map>"};
    assert_refused(ONE_FILE("m.tmx", nest(5, objects)), "m.tmx:1: ", "limit of 1073741824 cells");
    const char *const layers[] = {LARGEST, LAYER("", "1"), "", "", "</map>"};
    assert_refused(ONE_FILE("m.tmx", nest(5, layers)), "m.tmx:1: ", "limit of 1073741824 cells");
    assert_refused(ONE_FILE("m.tmx", MAP_OPEN("infinite='1'")
                                         LAYER("", CHUNK(-500000000, 0, "1,1")
                                                       CHUNK(500000000, 0, "1,1")) "</map>"),
                   "m.tmx:1: ", "too large");
}

static void walls_that_find_no_room_are_refused(void **state)
{
    (void)state;
#define WIDE "<map width='16384' height='1' tilewidth='8' tileheight='8'>"
    static char start[2048] =
        WIDE "<tileset><tile id='0'><objectgroup><object><polyline points='0,0";
    for (int i = 1; i <= 65; i++)
        sprintf(start + strlen(start), " %d,%d", i % 2 * 8, i % 7);
    sprintf(start + strlen(start), "'/></object></objectgroup></tile></tileset>"
                                   "<layer><data encoding='csv'>1");
    const char *const lines[] = {start, ",1", "", "", "</data></layer></map>"};
    assert_refused(ONE_FILE("m.tmx", nest(16383, lines)), "m.tmx:1: ", "1048576 occluders");

    const char *const layers[] = {MAP_OPEN("") TILESET(TILE(0, PROPERTY(height, "3"))),
                                  LAYER("name='walls'", FIRST_ROW("1,0,0,0")), "", "", "</map>"};
    assert_grid(ONE_FILE("m.tmx", nest(16, layers)), "#.../..../....");
    assert_refused(ONE_FILE("m.tmx", nest(17, layers)), "m.tmx:1: ", "16 in a cell");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_short_is_refused),
        cmocka_unit_test(a_damaged_file_loads_or_is_refused),
        cmocka_unit_test(running_out_of_memory_is_reported),
        cmocka_unit_test(compressed_data_must_fit_its_layer),
        cmocka_unit_test(a_png_that_claims_too_much_is_refused_from_its_header),
        cmocka_unit_test(entities_and_cycles_are_refused),
        cmocka_unit_test(nesting_stops_at_its_limit),
        cmocka_unit_test(sizes_stop_at_their_limits),
        cmocka_unit_test(walls_that_find_no_room_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Reloading and saving, with real files in the working folder. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "load/pack.h"
#include "support/ledger.h"
#include "support/picture.h"
#include "support/random.h"

#include <stdio.h>
#include <string.h>

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#define OWN "live-own.ini"
#define HEAD "[scene]\nmap = live.txt\n"
#define COOKIE "cookie = " FIXTURES "/pillar.png\n"

static int remove_files(void **state)
{
    (void)state;
    static const char *const names[] = {OWN, "live.txt", "live.ini", "live-2.ini", "live-more.ini"};
    for (int i = 0; i < COUNT_OF(names); i++)
        remove(names[i]);
    return 0;
}

static tl_scene *load_path(const char *path)
{
    return must_load((tl_load_def){.path = path});
}

static tl_scene *start(const char *text)
{
    write_file("live.txt", "...\n.#.\n...\n");
    write_file(OWN, text);
    return load_path(OWN);
}

static void must_save(tl_scene *scene)
{
    tl_error error;
    require(tl_scene_save(scene, &error), "%s", error.message);
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_UNCHANGED);
}

static void assert_polls(tl_scene *scene, tl_reload expected)
{
    tl_error error = {0};
    require(tl_scene_poll_now(scene, &error) == expected, "unexpected result; %s", error.message);
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_UNCHANGED);
}

static SDL_Surface *picture_of(tl_scene *scene, double seconds)
{
    assert_ok(tl_scene_set_time(scene, seconds));
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    tl_view *view = tl_create_view(tl_scene_get_world(scene), &def, NULL);
    SDL_Surface *picture = picture_create(96, 96, WHITE);
    assert_true(tl_view_light_surface(view, picture, NULL));
    tl_destroy_view(view);
    return picture;
}

static void assert_looks_like_its_file(tl_scene *scene, double seconds)
{
    tl_scene *loaded = load_path(tl_scene_get_path(scene));
    assert_same_and_free(picture_of(scene, seconds), picture_of(loaded, seconds));
    tl_destroy_scene(loaded);
}

static void a_reload_keeps_what_the_host_holds(void **state)
{
    (void)state;
    tl_scene *scene =
        start(HEAD "[light gone]\nposition = 1 1\n[light kept]\nfollow = hero\n" COOKIE);
    tl_world *world = tl_scene_get_world(scene);
    tl_light_def def = tl_default_light_def();
    const tl_light_id gone = tl_scene_get_light(scene, 0), kept = tl_scene_get_light(scene, 1);
    const tl_light_id own = tl_create_light(world, &def, NULL);
    const tl_light_id added = tl_scene_add_light(scene, "added", &def, NULL);
    const tl_image_id cookie = light_at(scene, 1).cookie;
    assert_ok(tl_scene_set_anchor(scene, "hero", (tl_vec2){7, 8}));
    assert_ok(tl_scene_set_time(scene, 2));
    assert_polls(scene, TL_RELOAD_UNCHANGED);

    write_file("live.ini", HEAD "[light kept]\nfollow = hero\nspin = 10\n" COOKIE);
    assert_true(!remove(OWN) && !rename("live.ini", OWN));
    assert_polls(scene, TL_RELOAD_DONE);
    assert_ptr_equal(tl_scene_get_world(scene), world);
    assert_int_equal(tl_scene_get_light(scene, 0).value, kept.value);
    assert_int_equal(tl_scene_find_light(scene, "added").value, added.value);
    assert_int_equal(light_at(scene, 0).cookie.value, cookie.value);
    assert_vec2(light_at(scene, 0).position, 7, 8);
    assert_float_equal(light_at(scene, 0).direction, 20, 0);
    assert_ok(tl_light_get_def(world, own, &def));
    assert_int_equal(tl_light_get_def(world, gone, &def), TL_STALE_ID);
    tl_destroy_scene(scene);
}

static void any_file_reloads_and_a_broken_one_changes_nothing(void **state)
{
    (void)state;
    tl_scene *scene = start(HEAD "[light a]\nposition = 9 9\n");
    write_file("live.txt", "#..\n.#.\n..#\n"); /* the same size, within the same second */
    assert_polls(scene, TL_RELOAD_DONE);
    assert_scene_grid(scene, "#../.#./..#");

    write_file(OWN, HEAD "include = live-more.ini\n[light a]\nposition = 50 9\n");
    tl_error error;
    assert_int_equal(tl_scene_poll_now(scene, &error), TL_RELOAD_FAILED);
    assert_non_null(strstr(error.message, OWN ":3: cannot read"));
    assert_polls(scene, TL_RELOAD_UNCHANGED);
    assert_vec2(light_at(scene, 0).position, 9, 9);
    assert_false(tl_scene_save(scene, NULL));

    write_file(
        "live-more.ini",
        "[tile #]\npoints = 0 0, 32 0, 0 32\n[sun]\n[occluder]\npoints = 70 9, 80 30\nspin = 9");
    assert_polls(scene, TL_RELOAD_DONE);
    assert_looks_like_its_file(scene, 3);
    write_file("live-more.ini", "[occluder]\npoints = 70 9, 60 30, 90 30\nheight@9 = 3");
    assert_polls(scene, TL_RELOAD_DONE);
    assert_looks_like_its_file(scene, 4);
    tl_destroy_scene(scene);
}

static void a_maps_terrain_survives_a_reload(void **state)
{
    (void)state;
    write_file("live.txt",
               "<map width='5' height='1' tilewidth='32' tileheight='32'><tileset><tile id='0'>"
               "<objectgroup><object width='9' height='9'/></objectgroup></tile></tileset>"
               "<layer name='walls'><data encoding='csv'>1,0,0,0,0</data></layer><objectgroup name="
               "'walls'><object x='70' y='2' width='59' height='4'/></objectgroup></map>");
    write_file(OWN, HEAD);
    tl_scene *scene = load_path(OWN);
    write_file(OWN, HEAD "[light]\nposition = 30 20");
    assert_polls(scene, TL_RELOAD_DONE);
    assert_int_not_equal(tl_scene_get_occluder(scene, 0).value, 0);
    assert_looks_like_its_file(scene, 0);
    tl_destroy_scene(scene);
}

static void a_save_changes_only_what_the_host_did(void **state)
{
    (void)state;
    tl_scene *scene =
        start("\xef\xbb\xbf; top\r\n[scene]\r\nmap = live.txt\r\n[light a] ; door\r\n"
              "  Radius: '2 tiles'   ; wide\r\n  position=1,2\r\n  flicker = .5\r\n\r\n"
              "; old\r\n[light b]\r\nposition = 3 4 ; why\r\nradius@2 = 9\r\n"
              "[light row]\r\nat = 1 1, 2 2, 3 3\r\n[light c]\r\npath = 0 0, 9 0");
    tl_world *world = tl_scene_get_world(scene);
    assert_ok(tl_scene_set_time(scene, 0.1));
    const tl_light_id a = tl_scene_find_light(scene, "a");
    tl_light_set_radius(world, a, 60.5f);
    tl_light_set_color(world, a, (tl_color){1, 0, 0});
    tl_destroy_light(world, tl_scene_find_light(scene, "b"));
    tl_destroy_light(world, tl_scene_find_light(scene, "row"));
    tl_light_set_enabled(world, tl_scene_find_light(scene, "row.3"), false);
    tl_light_set_position(world, tl_scene_find_light(scene, "c"), (tl_vec2){6, 5});
    const tl_light_def def = tl_default_light_def();
    const tl_light_id added = tl_scene_add_light(scene, "x]", &def, NULL);
    for (int pass = 0; pass < 2; pass++) {
        must_save(scene);
        assert_file(OWN,
                    "\xef\xbb\xbf; top\r\n[scene]\r\nmap = live.txt\r\n[light a] ; door\r\n"
                    "  Radius: '1.890625 tiles'   ; wide\r\n  position=1,2\r\n  flicker = .5\r\n"
                    "  color = #ff0000\r\n\r\n"
                    "[light row]\r\nat = 1 1, 2 2, 3 3\r\n[light c]\r\npath = 0 0, 9 0\r\n"
                    "offset = 0 5\r\n\r\n[change row]\r\nid = light row at 1 1\r\n"
                    "remove = true\r\n\r\n[change row.3]\r\nid = light row at 3 3\r\n"
                    "enabled = false\r\n\r\n[light \"x]\"]\r\nposition = 0 0\r\n");
    }
    assert_int_equal(tl_scene_find_light(scene, "a").value, a.value);
    assert_int_equal(tl_scene_find_light(scene, "x]").value, added.value);
    tl_destroy_scene(scene);
}

static void a_bare_map_gets_a_file_that_is_free(void **state)
{
    (void)state;
    write_file("live.txt", "#.");
    write_file("live.ini", "taken");
    tl_scene *scene = must_load((tl_load_def){.path = "live.txt", .tile_size = {8, 4}});
    assert_ok(tl_world_set_ambient(tl_scene_get_world(scene), (tl_color){0, 0, 1}));
    must_save(scene);
    assert_false(tl_scene_is_bare_map(scene));
    assert_file(tl_scene_get_path(scene), HEAD "tile_size = 8 4\nambient = #0000ff\n");
    assert_file("live.ini", "taken");
    write_file("live-2.ini", HEAD "; newer");
    assert_false(tl_scene_save(scene, NULL));
    assert_file("live-2.ini", HEAD "; newer");
    tl_destroy_scene(scene);
}

static void edit_at_random(tl_scene *scene, dice *d)
{
    tl_world *world = tl_scene_get_world(scene);
    const tl_light_id id =
        tl_scene_get_light(scene, random_int(d, 0, tl_scene_get_light_count(scene)));
    tl_light_def def = tl_default_light_def();
    const bool exists = !tl_light_get_def(world, id, &def);
    float *const numbers[] = {&def.position.x, &def.position.y,    &def.radius, &def.direction,
                              &def.cone,       &def.source_radius, &def.height};
    *numbers[random_int(d, 0, COUNT_OF(numbers) - 1)] = random_float(d, 0, 96);
    if (random_int(d, 0, 1)) {
        def.color.g = random_float(d, 0, 1.2f);
        def.intensity = random_float(d, 0, 0.4f);
        def.falloff = (tl_falloff)random_int(d, 0, TL_FALLOFF_CURVE);
        def.curve = (tl_curve){3, {1, random_float(d, 0, 1), 0}};
        def.layers = (uint32_t)random_int(d, 0, 9);
    }
    if (!exists)
        assert_true(tl_scene_add_light(scene, random_int(d, 0, 1) ? "n1" : NULL, &def, NULL).value);
    else
        assert_ok(random_int(d, 0, 4) ? tl_light_set_def(world, id, &def, NULL)
                                      : tl_destroy_light(world, id));
}

/* A save rounds numbers as a person would, which may tip a pixel to the next level. */
static void assert_alike_and_free(SDL_Surface *a, SDL_Surface *b)
{
    assert_true(pictures_agree(a, b, 1));
    SDL_FreeSurface(a);
    SDL_FreeSurface(b);
}

static void saved_scenes_load_as_the_same_pictures(void **state)
{
    (void)state;
    static const char *const extras[] = {
        "flicker = 0.6\n", "orbit = 9\n",      "spin = 33\n", "preset = candle\n",
        "radius@3 = 20\n", "color@2 = teal\n", "group = g\n", "path = 9 9, 80 20\n",
        (COOKIE),          "; note\n"};
    for (uint64_t seed = 1; seed <= 60; seed++) {
        dice d = {seed};
        char text[4096] = HEAD "[group g]\nlevel = 0.5\n";
        for (int i = 0; i < 5; i++) {
            const int form = random_int(&d, 0, 3), extra = random_int(&d, 0, COUNT_OF(extras) - 2);
            SDL_strlcat(text,
                        format_text("[light %s]\n%s %d %d\nintensity = 0.2\n%s%s",
                                    form < 2 ? "" : format_text("n%d", i),
                                    form < 3 ? "position =" : "at = 5 5,", random_int(&d, 0, 96),
                                    random_int(&d, 0, 96), extras[extra], extras[extra + 1]),
                        sizeof text);
        }
        tl_scene *scene = start(text);
        for (int round = 0; round < 3; round++) {
            assert_ok(tl_scene_set_time(scene, random_float(&d, 0, 9)));
            for (int edit = 0; edit < 4; edit++)
                edit_at_random(scene, &d);
            const double seconds = random_float(&d, 0, 9);
            SDL_Surface *before = picture_of(scene, seconds);
            must_save(scene);
            tl_scene *loaded = load_path(OWN);
            assert_alike_and_free(before, picture_of(loaded, seconds));
            assert_alike_and_free(picture_of(scene, 1), picture_of(loaded, 1));
            tl_destroy_scene(loaded);
        }
        tl_destroy_scene(scene);
    }
}

/* What a failed reload must leave of the scene `before` below. */
static void assert_is_as_before(const tl_scene *scene)
{
    const tl_world *world = tl_scene_get_world(scene);
    assert_vec2(tl_world_get_def(world).tile_size, 32, 32);
    assert_int_equal(tl_world_get_tile_def(world, tl_world_get_tile(world, 1, 1)).point_count, 0);
    assert_int_equal(tl_scene_get_light_count(scene), 2);
    assert_float_equal(light_at(scene, 0).radius, 50, 0);
    assert_vec2(light_at(scene, 1).position, 90, 90);
    tl_occluder_def occluder;
    assert_ok(tl_occluder_get_def(world, tl_scene_get_occluder(scene, 0), &occluder));
    assert_int_equal(occluder.shape.point_count, 2);
    tl_volume_def volume;
    assert_ok(tl_volume_get_def(world, tl_scene_get_volume(scene, 0), &volume));
    assert_int_equal(volume.shape.point_count, 0);
}

static void running_out_of_memory_loses_nothing(void **state)
{
    (void)state;
    static const char before[] =
        HEAD "[light a]\nposition = 9 9\n[light gone]\nposition = 90 90\n"
             "[volume]\ncircle = 9 9 3\n[occluder]\npoints = 70 70, 80 70\n"
             "[billboard]\nposition = 20 20\nimage = " FIXTURES "/pillar.png\n";
    static const char after[] =
        HEAD "include = live-more.ini\ntile_size = 24\nambient = navy\n[light a]\npreset = "
             "torch\nfollow = f\n"
             "group = g\nposition@2 = 70 9\n" COOKIE "[volume]\npoints = 0 0, 9 9\n"
             "[occluder]\npoints = 70 70, 80 70, 70 80\n[occluder new]\npoints = 9 80, 20 80\n"
             "[billboard]\nposition = 30 20\nimage = " FIXTURES "/tiles.png\n"
             "[billboard new]\nat = 40 20, 60 25\nimage = " FIXTURES "/tiles.png\n";
    static ledger book;
    write_file("live-more.ini", "[light b]\non = #\n[tile #]\npoints = 0 0, 9 0, 0 9");
    for (int refused = 1, saving = 0; saving < 2; refused++) {
        tl_destroy_scene(start(saving ? after : before));
        book.refuse = 0;
        tl_scene *scene =
            must_load((tl_load_def){.path = OWN, .allocator = ledger_allocator(&book)});
        write_file(OWN, after);
        tl_light_set_radius(tl_scene_get_world(scene), tl_scene_get_light(scene, 0), 50);
        SDL_Surface *picture = picture_of(scene, 1);
        book.refuse = book.requests + refused;
        tl_error error;
        if (saving ? tl_scene_save(scene, &error)
                   : tl_scene_poll_now(scene, &error) == TL_RELOAD_DONE) {
            assert_true(book.requests < book.refuse);
            book.refuse = refused = 0;
            saving++;
        } else {
            require(error.status == TL_OUT_OF_MEMORY, "allocation %d: %s", refused, error.message);
            assert_file(OWN, after);
            assert_same_and_free(picture_of(scene, 1), SDL_DuplicateSurface(picture));
            if (!saving)
                assert_is_as_before(scene);
            assert_true(saving ? tl_scene_save(scene, NULL)
                               : tl_scene_poll_now(scene, NULL) == TL_RELOAD_DONE);
        }
        SDL_FreeSurface(picture);
        assert_looks_like_its_file(scene, 1);
        tl_destroy_scene(scene);
        assert_int_equal(book.block_count, 0);
    }
}

static void a_reload_restores_a_cookie_that_the_host_destroyed(void **state)
{
    (void)state;
    tl_scene *scene =
        start(HEAD "[light a]\nposition = 9 9\n" COOKIE "[light b]\nposition = 80 9\n");
    assert_ok(tl_destroy_image(tl_scene_get_world(scene), light_at(scene, 0).cookie));
    write_file(OWN,
               HEAD "[light a]\nposition = 9 9\n" COOKIE "[light b]\nposition = 80 9\n" COOKIE);
    assert_polls(scene, TL_RELOAD_DONE);
    assert_looks_like_its_file(scene, 0);
    tl_destroy_scene(scene);
}

static void a_swap_needs_live_ids_and_one_allocator(void **state)
{
    (void)state;
    static ledger book;
    tl_scene *scene = start(HEAD "[volume]\ncircle = 9 9 3\n[occluder]\npoints = 70 70, 80 70\n");
    tl_scene *other = must_load((tl_load_def){.path = OWN, .allocator = ledger_allocator(&book)});
    tl_world *a = tl_scene_get_world(scene), *b = tl_scene_get_world(other);
    const tl_occluder_id occluder = tl_scene_get_occluder(scene, 0);
    const tl_volume_id volume = tl_scene_get_volume(scene, 0);
    assert_int_equal(tl_world_swap_map(a, NULL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_swap_map(a, b), TL_BAD_OPTION);
    assert_int_equal(tl_occluder_swap(a, occluder, b, tl_scene_get_occluder(other, 0)),
                     TL_BAD_OPTION);
    assert_int_equal(tl_volume_swap(a, volume, b, tl_scene_get_volume(other, 0)), TL_BAD_OPTION);
    assert_int_equal(tl_occluder_swap(a, occluder, a, (tl_occluder_id){0}), TL_STALE_ID);
    assert_int_equal(tl_volume_swap(a, (tl_volume_id){0}, a, volume), TL_STALE_ID);
    assert_ok(tl_world_swap_map(a, a));
    assert_ok(tl_occluder_swap(a, occluder, a, occluder));
    assert_ok(tl_volume_swap(a, volume, a, volume));
    assert_looks_like_its_file(scene, 0);
    tl_destroy_scene(scene);
    tl_destroy_scene(other);
}

#ifndef _WIN32
static void a_write_that_fails_leaves_the_file(void **state)
{
    (void)state;
    static const char text[] = HEAD "[light a]\nposition = 9 9\n";
    tl_destroy_scene(start(text));
    assert_true(!symlink(OWN, "live.ini") && !chmod(OWN, 0640));
    tl_scene *scene = load_path("live.ini");
    tl_light_set_radius(tl_scene_get_world(scene), tl_scene_get_light(scene, 0), 50);
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, limit.rlim_max}), 0);
    const bool saved = tl_scene_save(scene, NULL);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    assert_false(saved);
    assert_file(OWN, text);
    assert_true(access(OWN ".saving1", F_OK));

    must_save(scene);
    assert_file(OWN, format_text("%sradius = 50\n", text));
    struct stat status;
    assert_true(!stat(OWN, &status) && (status.st_mode & 0777) == 0640);

    assert_int_equal(link(OWN, "live-2.ini"), 0);
    tl_light_set_radius(tl_scene_get_world(scene), tl_scene_get_light(scene, 0), 6);
    must_save(scene);
    assert_file("live-2.ini", format_text("%sradius = 6\n", text));
    tl_destroy_scene(scene);
}
#endif

int main(void)
{
#define LIVE_TEST(name) cmocka_unit_test_setup_teardown(name, remove_files, remove_files)
    const struct CMUnitTest tests[] = {
        LIVE_TEST(a_reload_keeps_what_the_host_holds),
        LIVE_TEST(any_file_reloads_and_a_broken_one_changes_nothing),
        LIVE_TEST(a_maps_terrain_survives_a_reload),
        LIVE_TEST(a_save_changes_only_what_the_host_did),
        LIVE_TEST(a_bare_map_gets_a_file_that_is_free),
        LIVE_TEST(saved_scenes_load_as_the_same_pictures),
        LIVE_TEST(running_out_of_memory_loses_nothing),
        LIVE_TEST(a_reload_restores_a_cookie_that_the_host_destroyed),
        LIVE_TEST(a_swap_needs_live_ids_and_one_allocator),
#ifndef _WIN32
        LIVE_TEST(a_write_that_fails_leaves_the_file),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

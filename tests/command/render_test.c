/* Tests the pictures that `tilelight render` writes, and how it writes them. */
#include "harness.h"

#include <SDL_image.h>
#include <glob.h>
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

/* The wall is (32, 16) to (48, 32). */
#define LIT_ROOM                                                                                   \
    "[scene]\nmap = room.txt\ntile_size = 16\nambient = #102030\n"                                 \
    "[light lamp]\nposition = 8 24\nradius = 96\ncolor = #ff8000\nintensity = 0.75\n"

static SDL_Surface *load_picture(const char *path, int width, int height)
{
    SDL_Surface *loaded = IMG_Load(path);
    assert_non_null(loaded);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(loaded);
    assert_int_equal(picture->w, width);
    assert_int_equal(picture->h, height);
    return picture;
}

static const uint8_t *pixel_at(const SDL_Surface *picture, int x, int y)
{
    return (const uint8_t *)picture->pixels + y * picture->pitch + 4 * x;
}

static void expect_pixel(const SDL_Surface *picture, int x, int y, const double rgb[3],
                         double slack)
{
    const uint8_t *pixel = pixel_at(picture, x, y);
    assert_int_equal(pixel[3], 255);
    for (int channel = 0; channel < 3; channel++) {
        if (fabs(pixel[channel] - rgb[channel]) > slack)
            fail_msg("pixel (%d, %d), channel %d is %d, not %.1f", x, y, channel, pixel[channel],
                     rgb[channel]);
    }
}

static void expect_lit_room(int width, int height, double left, double top, double zoom,
                            double slack)
{
    SDL_Surface *mask = load_picture("out.png", width, height);
    for (int j = 0; j < height; j++) {
        for (int i = 0; i < width; i++) {
            const double x = left + (i + 0.5) / zoom, y = top + (j + 0.5) / zoom;
            /* How far inside the wedge behind the wall, and outside the wall, the point is. */
            const double in_wedge = fmin(x - 32, (x - 8) / 3 - fabs(y - 24));
            const double in_shadow = fmin(in_wedge, fmax(x - 48, fabs(y - 24) - 8));
            if (fabs(in_shadow) < 1.5 / zoom)
                continue;
            const double fade = fmax(0, 1 - (pow(x - 8, 2) + pow(y - 24, 2)) / (96 * 96));
            const double lamp = in_shadow > 0 ? 0 : 0.75 * fade * fade;
            expect_pixel(mask, i, j, (double[]){0x10 + 0xff * lamp, 0x20 + 0x80 * lamp, 0x30},
                         slack);
        }
    }
    SDL_FreeSurface(mask);
}

#define RENDER_MASK "render", "lit.ini", "--mask", "--out", "out.png"

static void the_mask_follows_the_formula(void **state)
{
    (void)state;
    expect_success(RUN(RENDER_MASK));
    expect_lit_room(80, 48, 0, 0, 1, 2);
    expect_success(RUN(RENDER_MASK, "--zoom=2"));
    expect_lit_room(160, 96, 0, 0, 2, 2);
    expect_success(RUN(RENDER_MASK, "--camera", "-20.5,-7", "--zoom", "1.5", "--size", "171x90"));
    expect_lit_room(171, 90, -20.5, -7, 1.5, 2);
}

static void opengl_needs_no_display(void **state)
{
    (void)state;
    const char *renderers[] = {"opengl", "opengles2"};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(RUN(RENDER_MASK, "--renderer", renderers[i], "--backend=cpu")->status, 0);
        expect_lit_room(80, 48, 0, 0, 1, 2);
        assert_int_equal(RUN(RENDER_MASK, "--renderer", renderers[i], "--backend=gpu")->status, 0);
        expect_lit_room(80, 48, 0, 0, 1, 3);
    }
}

static void another_renderer_never_stands_in(void **state)
{
    (void)state;
    const run_def no_gl = {.variable = "SDL_VIDEODRIVER", .value = "dummy"};
    expect_failure(RUN_WITH(no_gl, RENDER_MASK, "--renderer=opengl"), 1,
                   "cannot start the opengl renderer on the dummy video driver");
}

static void the_frame_is_the_art_times_the_mask(void **state)
{
    (void)state;
    write_file("day.ini", "[scene]\nmap = room.txt\ntile_size = 16\nambient = #ffffff\n");
    expect_success(RUN("render", "day.ini", "--out", "art.png"));
    expect_success(RUN("render", "lit.ini", "--out", "frame.png"));
    expect_success(RUN(RENDER_MASK));
    SDL_Surface *art = load_picture("art.png", 80, 48);
    SDL_Surface *frame = load_picture("frame.png", 80, 48);
    SDL_Surface *mask = load_picture("out.png", 80, 48);
    int art_sum = 0;
    for (int i = 0; i < 80 * 48; i++) {
        const uint8_t *a = pixel_at(art, i % 80, i / 80), *m = pixel_at(mask, i % 80, i / 80);
        const double product[3] = {a[0] * m[0] / 255.0, a[1] * m[1] / 255.0, a[2] * m[2] / 255.0};
        expect_pixel(frame, i % 80, i / 80, product, 1);
        art_sum += a[0];
    }
    assert_in_range(art_sum / (80 * 48), 128, 240); /* Neither black nor blank. */
    SDL_FreeSurface(art);
    SDL_FreeSurface(frame);
    SDL_FreeSurface(mask);
}

static void a_scene_gets_no_light_that_it_did_not_ask_for(void **state)
{
    (void)state;
    write_file("unlit scene", "[scene]\nmap = room.txt\n");
    expect_success(RUN("render", "unlit scene", "--mask", "--out", "out.png"));
    SDL_Surface *mask = load_picture("out.png", 160, 96);
    for (int i = 0; i < 160 * 96; i++)
        expect_pixel(mask, i % 160, i / 160, (double[]){0, 0, 0}, 0);
    SDL_FreeSurface(mask);
}

static void a_bare_map_gets_a_torch_in_its_largest_room(void **state)
{
    (void)state;
    write_file("rooms.txt", "#########\n#..##...#\n#..##...#\n#####...#\n#########\n");
    expect_success(RUN("render", "rooms.txt", "--mask", "--tile-size=8", "--out", "out.png"));
    SDL_Surface *mask = load_picture("out.png", 72, 40);
    assert_int_equal(pixel_at(mask, 52, 20)[0], 255);
    assert_in_range(pixel_at(mask, 16, 16)[0], 16, 96);
    SDL_FreeSurface(mask);
}

static void the_torch_starts_on_painted_floor(void **state)
{
    (void)state;
    /* The tiles are green and black. Most of the map is black, painted over black, or empty. */
    SDL_Surface *tiles = SDL_CreateRGBSurfaceWithFormat(0, 16, 8, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(tiles, &(SDL_Rect){0, 0, 8, 8}, 0x008000);
    assert_int_equal(SDL_SaveBMP(tiles, "tiles.bmp"), 0);
    SDL_FreeSurface(tiles);
    write_file("void.tmx", "<map width='14' height='1' tilewidth='8' tileheight='8'>"
                           "<tileset tilewidth='8' tileheight='8'><image source='tiles.bmp'/>"
                           "</tileset><objectgroup name='walls'/>"
                           "<layer><data encoding='csv'>0,0,0,0,2,2,2,1,1,1,1,1,1,1</data></layer>"
                           "<layer><data encoding='csv'>0,0,0,0,0,0,0,2,2,2,2,0,0,0</data></layer>"
                           "</map>");
    expect_success(RUN("render", "void.tmx", "--mask", "--out", "out.png"));
    SDL_Surface *mask = load_picture("out.png", 112, 8);
    /* It is in the middle of the last three cells, so it lights both sides of x = 100 alike. */
    assert_true(pixel_at(mask, 100, 4)[1] > pixel_at(mask, 111, 4)[1]);
    assert_in_range(pixel_at(mask, 88, 4)[1] - pixel_at(mask, 111, 4)[1] + 1, 0, 2);
    SDL_FreeSurface(mask);

    /* A room of 3 tiles, in a field of 12. */
    write_file("hut.tmx", "<map width='9' height='3' tilewidth='8' tileheight='8'>"
                          "<tileset tilewidth='8' tileheight='8'><image source='tiles.bmp'/>"
                          "</tileset><objectgroup><object gid='1' y='24' width='72' height='24'/>"
                          "</objectgroup><layer name='walls'><data encoding='csv'>"
                          "0,0,0,0,1,1,1,1,1,0,0,0,0,1,0,0,0,1,0,0,0,0,1,1,1,1,1</data></layer>"
                          "</map>");
    expect_success(RUN("render", "hut.tmx", "--mask", "--out", "out.png"));
    mask = load_picture("out.png", 72, 24);
    assert_int_equal(pixel_at(mask, 52, 12)[0], 255);
    SDL_FreeSurface(mask);
}

static void extreme_zooms_still_show_the_walls(void **state)
{
    (void)state;
    write_file("day.ini", "[scene]\nmap = room.txt\nambient = #ffffff\n");
    expect_success(RUN("render", "day.ini", "--zoom=0.03125", "--out", "far.png"));
    expect_success(RUN("render", "day.ini", "--zoom=4096", "--camera=63.9995,48", "--size=5x3",
                       "--out", "near.png"));
    const char *paths[] = {"far.png", "near.png"};
    for (int i = 0; i < 2; i++) {
        SDL_Surface *picture = load_picture(paths[i], 5, 3);
        assert_true(pixel_at(picture, 1, 1)[0] > pixel_at(picture, 2, 1)[0] + 64);
        SDL_FreeSurface(picture);
    }
}

static void the_bundled_scenes_render_without_complaint(void **state)
{
    (void)state;
    glob_t scenes;
    assert_int_equal(glob(SOURCE_MAPS "/*.ini", 0, NULL, &scenes), 0);
    assert_int_equal(glob(SOURCE_MAPS "/gallery/*.ini", GLOB_APPEND, NULL, &scenes), 0);
    for (size_t i = 0; i < scenes.gl_pathc; i++) {
        expect_success(RUN("render", scenes.gl_pathv[i], "--size=64x64", "--out", "out.png"));
        /* One scene is lit by lava and the sky alone. */
        const bool has_no_lamp =
            strstr(expect_success(RUN("check", scenes.gl_pathv[i])), "lights: 0");
        assert_int_equal(has_no_lamp, strstr(scenes.gl_pathv[i], "/bounce.ini") != NULL);
    }
    globfree(&scenes);
}

/* A lamp 32 high is 32 east and 16 north of a tile's centre. Returns the light there, to 1. */
static double light_on_slope(const char *layers)
{
    char map[1024];
    snprintf(map, sizeof map,
             "<map orientation='orthogonal' width='1' height='1' tilewidth='9' tileheight='9'>"
             "<tileset firstgid='1' tilewidth='9' tileheight='9' tilecount='1' columns='1'>"
             "<image source='slope.png' width='9' height='9'/></tileset>"
             "<layer name='Walls' width='1' height='1'><data encoding='csv'>0</data></layer>"
             "%s</map>",
             layers);
    write_file("slope.tmx", map);
    expect_success(RUN("render", "slope.ini", "--out", "out.png"));
    SDL_Surface *frame = load_picture("out.png", 9, 9);
    const double light = pixel_at(frame, 4, 4)[0] / 255.0;
    SDL_FreeSurface(frame);
    return light;
}

static void save_plain_picture(const char *path, Uint32 color)
{
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, 9, 9, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(picture, NULL, color);
    assert_int_equal(IMG_SavePNG(picture, path), 0);
    SDL_FreeSurface(picture);
}

/* Lambert's law for a normal whose y is down, as a share of what flat ground gets. */
static double lambert(double x, double y)
{
    return 0.5 * (108 * 32 + x * 32 + y * -16) / (127 * 32);
}

static void normals_follow_flipped_and_turned_tiles(void **state)
{
    (void)state;
    save_plain_picture("slope.png", 0xffffff);
    save_plain_picture("slope_n.png", (128 + 60) << 16 | (128 + 28) << 8 | (128 + 108));
    write_file("slope.ini", "[scene]\nmap = slope.tmx\n[light]\nposition = 36.5 -11.5\n"
                            "height = 32\nfalloff = none\nintensity = 0.5\n");
    /* Tiled's three top bits flip in x, flip in y, and before either swap x with y. */
    const int leans[8][2] = {{60, -28},  {-28, 60}, {60, 28},  {-28, -60},
                             {-60, -28}, {28, 60},  {-60, 28}, {28, -60}};
    for (unsigned flags = 0; flags < 8; flags++) {
        char layer[128];
        snprintf(layer, sizeof layer,
                 "<layer name='Ground' width='1' height='1'><data encoding='csv'>%u</data></layer>",
                 flags << 29 | 1);
        assert_float_equal(light_on_slope(layer), lambert(leans[flags][0], leans[flags][1]), 0.01);
    }
    assert_float_equal(light_on_slope("<objectgroup name='Props'><object gid='1' x='0' y='0' "
                                      "width='9' height='9' rotation='90'/></objectgroup>"),
                       lambert(28, 60), 0.01);
}

static void a_tilesets_normal_map_that_is_a_pipe_is_passed_over(void **state)
{
    (void)state;
    save_plain_picture("piped.png", 0xffffff);
    assert_int_equal(mkfifo("piped_n.png", 0666), 0);
    write_file("piped.tmx",
               "<map width='1' height='1' tilewidth='9' tileheight='9'><imagelayer>"
               "<image source='piped.png'/></imagelayer><objectgroup name='walls'/></map>");
    expect_success(RUN("render", "piped.tmx", "--out", "out.png"));
}

static void nothing_of_ours_is_painted_on_a_maps_art(void **state)
{
    (void)state;
    write_file("boxed.tmx", "<map width='9' height='9' tilewidth='1' tileheight='1'><imagelayer>"
                            "<image source='blue.png'/></imagelayer><objectgroup name='collision'>"
                            "<object x='0.5' y='0.5' width='4' height='4'/><object x='1' y='7.5'>"
                            "<polyline points='0,0 3,0'/></object></objectgroup></map>");
    write_file("boxed.ini",
               "[scene]\nmap = boxed.tmx\nambient = white\n[occluder]\ncircle = 7 7 1.5\n"
               "[light player]\nposition = 6 2\n[light lantern]\nposition = 8 2\n"
               "[light guard]\nposition = 6 4\n[light rune]\nposition = 8 4\n");
    for (int has_art = 0; has_art < 2; has_art++) {
        if (has_art)
            save_plain_picture("blue.png", 0x2040c0);
        assert_int_equal(RUN("render", "boxed.ini", "--zoom=10", "--out", "out.png")->status, 0);
        SDL_Surface *frame = load_picture("out.png", 90, 90);
        const double blue[3] = {0x20, 0x40, 0xc0}, stone[3] = {227, 227, 232};
        expect_pixel(frame, 25, 25, has_art ? blue : stone, 2);
        expect_pixel(frame, 25, 75, has_art ? blue : stone, 2);
        expect_pixel(frame, 70, 70, has_art ? blue : (double[]){219, 179, 133}, 2);
        for (int pixel = 0; has_art && pixel < 90 * 90; pixel++)
            expect_pixel(frame, pixel % 90, pixel / 90, blue, 2);
        SDL_FreeSurface(frame);
    }
}

static void a_sequence_steps_through_time(void **state)
{
    (void)state;
    write_file("dawn.ini", "[scene]\nmap = room.txt\nambient = black\nambient@10 = #c8c8c8\n");
    expect_success(RUN("render", "dawn.ini", "--mask", "--size=1x1", "--time=1", "--frames=3",
                       "--fps=0.5", "--out", "a%d.png"));
    const char *paths[] = {"a%d-00001.png", "a%d-00002.png", "a%d-00003.png"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        SDL_Surface *mask = load_picture(paths[i], 1, 1);
        const double level = 20 + 40 * i;
        expect_pixel(mask, 0, 0, (double[]){level, level, level}, 1);
        SDL_FreeSurface(mask);
    }
    assert_int_not_equal(access("a%d-00004.png", F_OK), 0);
}

static void volumes_are_in_the_frame_but_not_the_mask(void **state)
{
    (void)state;
    write_file("volume.ini", "[scene]\nmap = room.txt\n[sun]\ndirection = 0\n[volume]\n"
                             "circle = 16 16 8\ncolor = #ff0000\nintensity = 1\n");
    expect_success(RUN("render", "volume.ini", "--out", "frame.png"));
    expect_success(RUN("render", "volume.ini", "--mask", "--out", "out.png"));
    SDL_Surface *frame = load_picture("frame.png", 160, 96),
                *mask = load_picture("out.png", 160, 96);
    expect_pixel(frame, 60, 16, (double[]){255, 0, 0}, 1);
    expect_pixel(mask, 60, 16, (double[]){255, 255, 255}, 0);
    SDL_FreeSurface(frame);
    SDL_FreeSurface(mask);
}

static void a_failed_write_is_an_error(void **state)
{
    (void)state;
    expect_failure(RUN("render", "lit.ini", "--out", "absent/out.png"), 1,
                   "absent/out.png: cannot write the picture: No such file");
    expect_failure(RUN("render", "lit.ini", "--out", "."), 1, "Is a directory");
    if (access("/dev/full", W_OK) != 0)
        skip();
    expect_failure(RUN("render", "lit.ini", "--out", "/dev/full"), 1, "No space left");
    expect_failure(RUN("render", "lit.ini", "--size=1x1", "--out=/dev/full"), 1, "No space left");
}

static void a_failure_keeps_the_old_file(void **state)
{
    (void)state;
    write_file("kept.png", "precious");
    expect_failure(RUN("render", "absent.ini", "--out", "kept.png"), 1, "absent.ini");
    expect_failure(
        RUN_WITH((run_def){.file_size_limit = 1000}, "render", "lit.ini", "--out=kept.png"), 1,
        "kept.png: cannot write the picture: File too large");
    assert_string_equal(read_file("kept.png"), "precious");
    glob_t drafts;
    assert_int_equal(glob("kept.png?*", 0, NULL, &drafts), GLOB_NOMATCH);
}

static void replacing_keeps_links_and_permissions(void **state)
{
    (void)state;
    write_file("target.png", "old");
    assert_int_equal(chmod("target.png", 0640), 0);
    assert_int_equal(symlink("target.png", "link.png"), 0);
    expect_success(RUN("render", "lit.ini", "--out", "link.png"));
    SDL_FreeSurface(load_picture("target.png", 80, 48));
    struct stat facts;
    assert_int_equal(stat("target.png", &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0640);

    assert_int_equal(link("target.png", "twin.png"), 0);
    expect_success(RUN("render", "lit.ini", "--size=9x7", "--out", "target.png"));
    SDL_FreeSurface(load_picture("twin.png", 9, 7));
}

static int set_up(void **state)
{
    const int status = enter_scratch_folder(state);
    if (status == 0)
        write_file("lit.ini", LIT_ROOM);
    return status;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tilesets_normal_map_that_is_a_pipe_is_passed_over),
        cmocka_unit_test(nothing_of_ours_is_painted_on_a_maps_art),
        cmocka_unit_test(a_sequence_steps_through_time),
        cmocka_unit_test(volumes_are_in_the_frame_but_not_the_mask),
        cmocka_unit_test(normals_follow_flipped_and_turned_tiles),
        cmocka_unit_test(the_mask_follows_the_formula),
        cmocka_unit_test(opengl_needs_no_display),
        cmocka_unit_test(another_renderer_never_stands_in),
        cmocka_unit_test(the_frame_is_the_art_times_the_mask),
        cmocka_unit_test(a_scene_gets_no_light_that_it_did_not_ask_for),
        cmocka_unit_test(a_bare_map_gets_a_torch_in_its_largest_room),
        cmocka_unit_test(the_torch_starts_on_painted_floor),
        cmocka_unit_test(extreme_zooms_still_show_the_walls),
        cmocka_unit_test(the_bundled_scenes_render_without_complaint),
        cmocka_unit_test(a_failed_write_is_an_error),
        cmocka_unit_test(a_failure_keeps_the_old_file),
        cmocka_unit_test(replacing_keeps_links_and_permissions),
    };
    return cmocka_run_group_tests(tests, set_up, leave_scratch_folder);
}

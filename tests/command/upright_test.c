/* Tests how the command draws billboards, blocks and faces, and its turned cameras. */
#include "harness.h"

#include <SDL_image.h>
#include <math.h>

#define RED 0xff0000u
#define GREEN 0x00ff00u
#define FLOOR_BLUE 0x4d4dffu /* The body of a blue volume. */
#define FIELD "[scene]\nmap = field.txt\ntile_size = 16\n"

static SDL_Surface *load_picture(const char *path)
{
    SDL_Surface *loaded = IMG_Load(path);
    assert_non_null(loaded);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    return picture;
}

static Uint32 color_at(const SDL_Surface *picture, int x, int y)
{
    return ((const Uint32 *)picture->pixels)[y * picture->pitch / 4 + x] & 0xffffff;
}

#define RENDER(...)                                                                                \
    (expect_success(RUN("render", __VA_ARGS__, "--out", "out.png")), load_picture("out.png"))

/* atlas.png is 14 x 9. Its left half is a red L with holes in it, and its right half is green. */
static bool is_in_shape(int x, int y)
{
    return (x < 3 || y > 5) && (x + 2 * y) % 5;
}

static int set_up(void **state)
{
    if (enter_scratch_folder(state))
        return -1;
    SDL_Surface *atlas = SDL_CreateRGBSurfaceWithFormat(0, 14, 9, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int i = 0; i < 14 * 9; i++)
        ((Uint32 *)atlas->pixels)[i] = i % 14 >= 7                   ? 0xff000000u | GREEN
                                       : is_in_shape(i % 14, i / 14) ? 0xff000000u | RED
                                                                     : 0;
    const int status = IMG_SavePNG(atlas, "atlas.png");
    SDL_FreeSurface(atlas);
    write_file("field.txt", "............\n............\n............\n............\n"
                            "....##.o....\n....#.......\n......H#....\n............\n"
                            "............\n............\n............\n............\n");
    return status;
}

#define BLOCKS(keys)                                                                               \
    "[tile #]\nrise = 9\n" keys "[tile H]\nrise = 21\n" keys                                       \
    "[tile o]\nrise = 14\npoints = 8 1, 15 9, 7 15, 1 6\n" keys
#define SHAPE "image = atlas.png\nsource = 0 0 7 9\n"
#define SQUARE "image = atlas.png\nsource = 7 0 7 9\n"

static void a_billboard_stands_on_its_foot(void **state)
{
    (void)state;
    write_file("s.ini", "[scene]\nmap = room.txt\nambient = white\n[billboard]\n" SHAPE
                        "position = 20 30\nsize = 14 27\nflip = true\nimage_offset = 1 2\n");
    /* The foot is at (40, 60) in both; a quarter turn leaves the picture upright. */
    const char *cameras[] = {"--zoom=2", "--transform=0,2,-2,0,100,20"};
    for (int i = 0; i < COUNT_OF(cameras); i++) {
        SDL_Surface *frame = RENDER("s.ini", cameras[i], "--size=80x80");
        for (int y = 0; y < 80; y++)
            for (int x = 0; x < 80; x++) {
                const bool is_inside = x >= 28 && x < 56 && y >= 10 && y < 64;
                assert_int_equal(color_at(frame, x, y) == RED,
                                 is_inside && is_in_shape(6 - (x - 28) / 4, (y - 10) / 6));
            }
        SDL_FreeSurface(frame);
    }
}

static Uint32 rendered_at(const char *scene, const char *option, int x, int y)
{
    write_file("s.ini", scene);
    SDL_Surface *frame = RENDER("s.ini", option, "--size=100x100");
    const Uint32 color = color_at(frame, x, y);
    SDL_FreeSurface(frame);
    return color;
}

#define PAIR(first, second)                                                                        \
    "[scene]\nmap = room.txt\nambient = white\n[billboard]\n" SQUARE                               \
    "size = 30\nposition = " first                                                                 \
    "\n[billboard]\nimage = atlas.png\nsource = 1 0 1 1\nsize = 30\nposition = " second "\n"

static void the_lower_foot_is_in_front_and_then_the_later(void **state)
{
    (void)state;
    assert_int_equal(rendered_at(PAIR("50 51", "50 50"), "--zoom=1", 50, 40), GREEN);
    assert_int_equal(rendered_at(PAIR("50 50", "50 50"), "--zoom=1", 50, 40), RED);
    assert_int_equal(rendered_at(PAIR("50 51", "50 50"), "--transform=-1,0,0,-1,100,100", 50, 40),
                     RED);
}

static void overhead_is_in_front_and_unlit_behind_wherever_their_feet_are(void **state)
{
    (void)state;
    assert_int_equal(rendered_at(PAIR("50 51", "50 50\nkind = overhead"), "--zoom=1", 50, 40), RED);
    assert_int_equal(rendered_at(PAIR("50 50", "50 51\nkind = unlit"), "--zoom=1", 50, 40), GREEN);
}

#define CROWD                                                                                      \
    "[volume]\ncircle = 96 96 999\ncolor = blue\nintensity = 0\n"                                  \
    "[volume]\ncircle = 120 72 13\ncolor = lime\nintensity = 0\n"                                  \
    "[billboard a]\n" SHAPE "at = 80 70, 90 88, 100 104, 117.3 71.6, 108 115, 70 99.5\n"           \
    "[billboard b]\n" SHAPE "at = 95 80, 121 100\nsize = 15.3 22\nflip = true\n"                   \
    "[billboard c]\n" SHAPE "at = 72 76, 107 108\nsize = 17 20.5\nkind = overhead\nflip = true\n"

/* With only emission, the mask is white on the floor, grey on blocks and black on billboards. */
static void every_pixel_is_lit_as_what_is_drawn_there(void **state)
{
    (void)state;
    write_file("art.ini", FIELD "ambient = white\n" BLOCKS("") CROWD);
    write_file("glow.ini",
               FIELD "[tile .]\nemission = white\n" BLOCKS("emission = #808080\n") CROWD);
    const char *cameras[] = {
        "--camera=45,40",
        "--transform=1.5,0,0,1.5,-90.25,-80",
        "--transform=1,0.5,-1,0.5,50,-45",
        "--transform=-0.93,0.88,-0.88,-0.93,224,60",
        "--transform=-1.2,0.1,0.3,1.1,140,-55",
    };
    for (int i = 0; i < COUNT_OF(cameras); i++) {
        SDL_Surface *art = RENDER("art.ini", cameras[i], "--size=100x90");
        SDL_Surface *mask = RENDER("glow.ini", cameras[i], "--size=100x90", "--mask");
        int counts[3] = {0};
        for (int y = 0; y < art->h; y++)
            for (int x = 0; x < art->w; x++) {
                const Uint32 color = color_at(art, x, y);
                const int drawn = color == RED ? 0 : color == FLOOR_BLUE ? 2 : 1;
                const int lit = (int)((color_at(mask, x, y) & 255) + 64) / 128;
                /* A green volume marks the cell of the shaped block, all of which glows. */
                const bool is_green = (color >> 8 & 255) > (color >> 16) + 64;
                if (drawn != lit && !is_green)
                    fail_msg("%s: (%d, %d) is drawn as %d but lit as %d", cameras[i], x, y, drawn,
                             lit);
                counts[drawn]++;
            }
        assert_true(counts[0] > 100 && counts[1] > 1000 && counts[2] > 1000);
        SDL_FreeSurface(art);
        SDL_FreeSurface(mask);
    }
}

static void a_quarter_turn_turns_the_whole_frame(void **state)
{
    (void)state;
    write_file("s.ini", "[scene]\nmap = room.txt\n[light]\nposition = 20 30\nradius = 400\n"
                        "[tile #]\nheight = 0\n[tile .]\nemission = #404040\n");
    SDL_Surface *plain = RENDER("s.ini", "--flat");
    SDL_Surface *turned = RENDER("s.ini", "--flat", "--transform", "0,1,-1,0,96,0");
    assert_true(turned->w == 96 && turned->h == 160);
    int unlike = 0;
    for (int y = 0; y < 96; y++)
        for (int x = 0; x < 160; x++)
            unlike += abs((int)(color_at(plain, x, y) & 255) -
                          (int)(color_at(turned, 95 - y, x) & 255)) > 2;
    assert_in_range(unlike, 0, 10); /* Centres that lie on a shadow's edge may go either way. */
    SDL_FreeSurface(plain);
    SDL_FreeSurface(turned);
}

/* A map's art shows its walls risen already, and must hide a billboard that stands behind one. */
static void a_block_is_cut_from_a_maps_own_art(void **state)
{
    (void)state;
    write_file("m.tmx",
               "<map width='3' height='6' tilewidth='7' tileheight='5'>"
               "<tileset firstgid='1' tilewidth='7' tileheight='9'>"
               "<image source='atlas.png'/></tileset><layer name='walls'>"
               "<data encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0</data></layer></map>");
    const char *scene = "[scene]\nmap = m.tmx\nambient = white\n[tile #]\nrise = 4\n[billboard]\n"
                        "image = atlas.png\nsource = 1 0 1 1\nsize = 9\nposition = 10.5 19\n";
    assert_int_equal(rendered_at(scene, "--zoom=1", 10, 15), RED);
    assert_int_equal(rendered_at(scene, "--zoom=1", 10, 16), GREEN);
    assert_int_equal(rendered_at(scene, "--zoom=1", 10, 24), GREEN);
}

static int probed(const run_result *result)
{
    return (int)strtol(expect_success(result), NULL, 10);
}

static double falloff(double squared_distance)
{
    return 255 * pow(1 - squared_distance / (200 * 200), 2);
}

static void probe_sees_faces_and_billboards(void **state)
{
    (void)state;
    write_file("wall.txt", "###\n###\n###\n...\n...\n");
    write_file("s.ini", "[scene]\nmap = wall.txt\n[light]\nposition = 48 126\nradius = 200\n"
                        "[billboard]\n" SQUARE "position = 48 156\nsize = 2 20\n");
    assert_int_equal(probed(RUN("probe", "s.ini", "48,36")), 0);
    /* 60 up a face whose foot is 30 away, and 15 up a billboard whose foot is too. */
    assert_float_equal(probed(RUN("probe", "s.ini", "48,36", "--view", "three_quarter")),
                       falloff(30 * 30 + 60 * 60), 2);
    assert_float_equal(probed(RUN("probe", "s.ini", "48,141")), falloff(30 * 30 + 15 * 15), 2);
}

static void every_command_takes_the_view(void **state)
{
    (void)state;
    write_file("s.ini", "[scene]\nmap = room.txt\nview = three_quarter\nface_height = 20\n"
                        "[billboard a]\n" SHAPE "at = 1 1, 2 2\n");
    const char *findings = expect_success(RUN("check", "s.ini"));
    expect_within(findings, "three_quarter, with faces up to 20 pixels high");
    expect_within(findings, "billboards: 2");
    assert_null(strstr(expect_success(RUN("check", "s.ini", "--view=overhead")), "three_quarter"));
    expect_within(expect_success(RUN("check", "room.txt", "--view=three_quarter")), "128 pixels");
    assert_string_equal(expect_success(RUN("map", "room.txt", "--view=three_quarter")), ROOM);
    expect_success(RUN("quads", "room.txt", "--light=8,8", "--radius=9", "--view=overhead"));
    expect_within(expect_success(RUN("play", "--help")), "--view");
}

static void bad_cameras_are_refused_by_name(void **state)
{
    (void)state;
#define TRY(...) RUN("render", "room.txt", "--out=out.png", __VA_ARGS__)
    expect_failure(TRY("--view=side"), 2, "--view takes overhead|three_quarter");
    expect_failure(TRY("--transform=1,0,0,1,0"), 2, "--transform takes A,B,C,D,X,Y");
    expect_failure(TRY("--transform=1,0,0,1,0,0,0"), 2, "--transform takes A,B,C,D,X,Y");
    expect_failure(TRY("--transform=1,0,0,1,0,0", "--zoom=2"), 2, "takes the place of");
    expect_failure(TRY("--transform=1,2,2,4,0,0"), 1, "--transform is 1,2,2,4,0,0");
    expect_failure(TRY("--transform=nan,0,0,1,0,0"), 1, "must be invertible");
    expect_failure(TRY("--transform=1,0,0,1,inf,0"), 1, "x, y are inf");
    expect_failure(TRY("--transform=400,0,0,400,0,0"), 1, "use --size");
}

static void extreme_transforms_and_sizes_still_draw(void **state)
{
    (void)state;
    write_file("s.ini",
               FIELD "view = three_quarter\n[tile H]\nrise = 1e6\n[tile o]\n[light brazier]\n"
                     "position = 9 9\n[billboard]\n" SHAPE "position = 9 9\nsize = 1e6\n");
    const char *cameras[] = {"--transform=4000,0,0,0.00025,0,0",
                             "--transform=0.001,0.001,-0.001,0.001,9,9",
                             "--transform=2800,2800,-2800,2800,0,-400000"};
    for (int i = 0; i < COUNT_OF(cameras); i++)
        SDL_FreeSurface(RENDER("s.ini", cameras[i], "--size=300x200"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_billboard_stands_on_its_foot),
        cmocka_unit_test(the_lower_foot_is_in_front_and_then_the_later),
        cmocka_unit_test(overhead_is_in_front_and_unlit_behind_wherever_their_feet_are),
        cmocka_unit_test(every_pixel_is_lit_as_what_is_drawn_there),
        cmocka_unit_test(a_quarter_turn_turns_the_whole_frame),
        cmocka_unit_test(a_block_is_cut_from_a_maps_own_art),
        cmocka_unit_test(probe_sees_faces_and_billboards),
        cmocka_unit_test(every_command_takes_the_view),
        cmocka_unit_test(bad_cameras_are_refused_by_name),
        cmocka_unit_test(extreme_transforms_and_sizes_still_draw),
    };
    return cmocka_run_group_tests(tests, set_up, leave_scratch_folder);
}

/* Tests the demo's rules by sending it events, on SDL's dummy video driver. */
#include "harness.h"

#include "commands/commands.h"
#include "play/controls.h"
#include "stage/bundle.h"
#include "stage/scene.h"
#include "stage/screen.h"

#include <SDL.h>

/* Tiles of 32, which fill the window at zoom 1. The player starts at (80, 80). */
#define CELL "#####\n#...#\n#...#\n#...#\n#####\n"
#define WINDOW_SIDE 160

static tl_scene *scene;
static screen output;
static game demo;

static void start(const char *path)
{
    const arguments read = {.path = path};
    scene = open_scene(&read, WITH_ART);
    assert_non_null(scene);
    output = (screen){0};
    demo = (game){0};
    assert_int_equal(screen_open_window(&output, "software", "", WINDOW_SIDE, WINDOW_SIDE), 0);
    assert_int_equal(stage_open(&demo.set, scene, output.renderer, &read), 0);
    assert_int_equal(game_start(&demo), 0);
    game_follow(&demo, output.window);
}

static void start_on(const char *map)
{
    write_file("map.txt", map);
    start("map.txt");
}

static int stop(void **state)
{
    (void)state;
    game_release(&demo);
    stage_close(&demo.set);
    screen_close(&output);
    tl_destroy_scene(scene);
    return 0;
}

static void send(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
    assert_int_equal(controls_apply(&demo, 0), 0);
    game_follow(&demo, output.window);
}

static void click(Uint8 button, int x, int y)
{
    send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = x, .y = y}});
}

static void press(SDL_Keycode key)
{
    send((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = key}});
}

static Uint32 drawn_at(int x, int y)
{
    assert_int_equal(game_draw(&demo), 0);
    Uint32 pixel;
    assert_int_equal(SDL_RenderReadPixels(output.renderer, &(SDL_Rect){x, y, 1, 1},
                                          SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel),
                     0);
    return pixel & 0xffffff;
}

static void the_player_slides_along_walls_and_stops_at_them(void **state)
{
    (void)state;
    start_on(CELL);
    const tl_vec2 *at = &demo.hero.position;
    player_walk(&demo.hero, demo.set.world, (tl_vec2){1, 0}, 50);
    assert_in_range(at->x, 112, 127);
    assert_float_equal(at->y, 80, 0);
    player_walk(&demo.hero, demo.set.world, (tl_vec2){1, -1}, 1);
    assert_in_range(at->x, 112, 127);
    assert_float_equal(at->y, 80 - 32 * 0.70711f, 0.01);
}

static void the_camera_follows_as_far_as_the_rim(void **state)
{
    (void)state;
    start_on(".....................\n");
    assert_float_equal(demo.shot.top_left.x, 10.5f * 32 - 80, 0);
    assert_float_equal(demo.shot.top_left.y, 16 - 80, 0);
    player_walk(&demo.hero, demo.set.world, (tl_vec2){1, 0}, 50);
    game_follow(&demo, output.window);
    assert_in_range(demo.hero.position.x, 20 * 32, 21 * 32);
    assert_float_equal(demo.shot.top_left.x, 21 * 32 - WINDOW_SIDE, 0);
}

static void the_start_is_in_the_largest_area_even_when_it_winds(void **state)
{
    (void)state;
    /* A room of 9 tiles, then a corridor of 13 whose centre of mass is in a wall. */
    start_on("...#.#.\n...#.#.\n...#.#.\n####.#.\n####.#.\n####...\n");
    assert_true(demo.hero.position.x > 4 * 32);
    assert_int_equal(tl_world_get_tile(demo.set.world, (int)demo.hero.position.x / 32,
                                       (int)demo.hero.position.y / 32),
                     0);
}

static void a_light_named_player_is_carried_even_out_of_a_wall(void **state)
{
    (void)state;
    write_file("hero.ini", "[scene]\nmap = room.txt\n[light player]\nposition = 80 48\n");
    start("hero.ini");
    player_walk(&demo.hero, demo.set.world, (tl_vec2){-1, 0}, 2);
    game_follow(&demo, output.window);
    tl_light_def torch;
    assert_ok(tl_light_get_def(demo.set.world, tl_scene_get_light(scene, 0), &torch));
    assert_float_equal(torch.position.x, 16, 0.01);
}

static void a_map_with_no_floor_still_opens(void **state)
{
    (void)state;
    start_on("###\n###\n###\n");
    assert_float_equal(demo.hero.position.x, 48, 0);
    assert_int_equal(game_draw(&demo), 0);
}

static void clicks_toggle_tiles_but_never_bury_the_player(void **state)
{
    (void)state;
    start_on(CELL);
    click(SDL_BUTTON_RIGHT, 100, 40);
    assert_int_equal(tl_world_get_tile(demo.set.world, 3, 1), 1);
    click(SDL_BUTTON_RIGHT, 100, 40);
    assert_int_equal(tl_world_get_tile(demo.set.world, 3, 1), 0);
    click(SDL_BUTTON_RIGHT, 80, 80);
    assert_int_equal(tl_world_get_tile(demo.set.world, 2, 2), 0);
}

static void an_edit_shows_on_a_map_with_its_own_art(void **state)
{
    (void)state;
    char town[FILENAME_MAX];
    assert_int_equal(find_bundled_file("town.tmx", town), 0);
    start(town);
    assert_non_null(demo.set.art);
    assert_ok(tl_world_set_ambient(demo.set.world, (tl_color){1, 1, 1}));
    const Uint32 before = drawn_at(144, 144);
    click(SDL_BUTTON_RIGHT, 144, 144);
    assert_int_not_equal(drawn_at(144, 144), before);
    click(SDL_BUTTON_RIGHT, 144, 144);
    assert_int_equal(drawn_at(144, 144), before);
}

static void a_placed_light_shines_until_it_is_taken_back(void **state)
{
    (void)state;
    start_on(CELL);
    demo.carries_mouse_light = false;
    press(SDLK_t);
    press(SDLK_v);
    assert_int_equal(drawn_at(40, 40), 0);
    click(SDL_BUTTON_LEFT, 40, 40);
    assert_in_range(drawn_at(40, 40) & 0xff, 177, 180); /* 0.7 of 255 */
    press(SDLK_BACKSPACE);
    press(SDLK_BACKSPACE);
    assert_int_equal(drawn_at(40, 40), 0);
}

static void the_wheel_zooms_within_limits(void **state)
{
    (void)state;
    write_file("small.ini", "[scene]\nmap = room.txt\ntile_size = 8\n");
    start("small.ini");
    assert_float_equal(demo.shot.zoom, 4, 0);
    for (int notch = 0; notch < 100; notch++)
        send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    assert_float_equal(demo.shot.zoom, 256.0f / 8, 0);
}

static void with_no_file_play_runs_the_dungeon_until_told_to_quit(void **state)
{
    (void)state;
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_o}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_int_equal(run_play(&(arguments){0}), 0);
}

int main(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_player_slides_along_walls_and_stops_at_them, stop),
        cmocka_unit_test_teardown(the_camera_follows_as_far_as_the_rim, stop),
        cmocka_unit_test_teardown(the_start_is_in_the_largest_area_even_when_it_winds, stop),
        cmocka_unit_test_teardown(a_light_named_player_is_carried_even_out_of_a_wall, stop),
        cmocka_unit_test_teardown(a_map_with_no_floor_still_opens, stop),
        cmocka_unit_test_teardown(clicks_toggle_tiles_but_never_bury_the_player, stop),
        cmocka_unit_test_teardown(an_edit_shows_on_a_map_with_its_own_art, stop),
        cmocka_unit_test_teardown(a_placed_light_shines_until_it_is_taken_back, stop),
        cmocka_unit_test_teardown(the_wheel_zooms_within_limits, stop),
        cmocka_unit_test(with_no_file_play_runs_the_dungeon_until_told_to_quit),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}

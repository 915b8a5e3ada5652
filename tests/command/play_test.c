/* Tests the demo's rules by sending it events, on SDL's dummy video driver. */
#include "harness.h"

#include "bench/brush.h"
#include "bench/editing.h"
#include "bench/markers.h"
#include "bench/panel.h"
#include "commands/commands.h"
#include "play/controls.h"
#include "play/files.h"
#include "support/random.h"
#include "view/bundle.h"
#include "view/render_target.h"
#include "view/scene.h"

#include <SDL.h>

/* Tiles of 32, which fill the window at zoom 1. The player starts at (80, 80). */
#define CELL "#####\n#...#\n#...#\n#...#\n#####\n"
#define WINDOW_SIDE 160

static render_target output;
static game demo;

static void advance(float seconds)
{
    assert_int_equal(game_advance(&demo, seconds), 0);
}

static void start(const char *path)
{
    output = (render_target){0};
    assert_int_equal(render_target_open_window(&output, "software", "", WINDOW_SIDE, WINDOW_SIDE),
                     0);
    demo = (game){.window = output.window,
                  .renderer = output.renderer,
                  .options.path = path,
                  .display_scale = 1};
    tl_scene *scene = open_scene(&demo.options, WITH_ART, NULL);
    assert_non_null(scene);
    assert_int_equal(game_enter(&demo, scene), 0);
}

static void start_scene(const char *map, const char *text)
{
    write_file("map.txt", map);
    write_file("scene.ini", text);
    start("scene.ini");
}

static void start_on(const char *map)
{
    write_file("map.txt", map);
    start("map.txt");
}

static int stop(void **state)
{
    (void)state;
    game_leave(&demo);
    render_target_close(&output);
    return 0;
}

static void send(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
    assert_int_equal(controls_apply(&demo, 0), 0);
    advance(0);
}

static void drag(Uint8 button, SDL_Point from, SDL_Point to)
{
    send((SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = from.x, .y = from.y}});
    send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                .state = SDL_BUTTON(button),
                                .x = to.x,
                                .y = to.y,
                                .xrel = to.x - from.x,
                                .yrel = to.y - from.y}});
    send(
        (SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = to.x, .y = to.y}});
}

static void click(Uint8 button, int x, int y)
{
    drag(button, (SDL_Point){x, y}, (SDL_Point){x, y});
}

static void press(SDL_Keycode key)
{
    send((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = key}});
}

static void press_with_ctrl(SDL_Keycode key)
{
    send((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = KMOD_LCTRL}}});
}

static void save(void)
{
    press_with_ctrl(SDLK_s);
    require(!demo.notice.is_error, "%s", demo.notice.text);
}

/* Selects the light at a point, and sets one of its keys. */
static void set_key(int x, int y, const char *key, const char *value)
{
    click(SDL_BUTTON_LEFT, x, y);
    assert_true(bench_set(&demo, key, value));
    bench_finish(&demo);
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
    const tl_vec2 *at = &demo.now.hero.position;
    player_walk(&demo.now.hero, demo.now.scene, (tl_vec2){1, 0}, 50);
    assert_in_range(at->x, 112, 127);
    assert_float_equal(at->y, 80, 0);
    player_walk(&demo.now.hero, demo.now.scene, (tl_vec2){1, -1}, 1);
    assert_in_range(at->x, 112, 127);
    assert_float_equal(at->y, 80 - 32 * 0.70711f, 0.01);
}

static void a_door_stops_the_player_until_it_is_clicked(void **state)
{
    (void)state;
    write_file("map.uvtt",
               "{\"resolution\":{\"map_size\":{\"x\":5,\"y\":5},\"pixels_per_grid\":32},"
               "\"portals\":[{\"bounds\":[{\"x\":4,\"y\":2},{\"x\":4,\"y\":3}]}]}");
    start("map.uvtt");
    player_walk(&demo.now.hero, demo.now.scene, (tl_vec2){1, 0}, 5);
    assert_in_range(demo.now.hero.position.x, 112, 127);
    click(SDL_BUTTON_RIGHT, 132, 80);
    player_walk(&demo.now.hero, demo.now.scene, (tl_vec2){1, 0}, 5);
    assert_in_range(demo.now.hero.position.x, 144, 160);
}

static void an_isometric_map_is_played_in_its_picture(void **state)
{
    (void)state;
    /* Its picture is 128 x 64, so it lies in the window from (16, 48). */
    write_file("map.tmx", "<map orientation='isometric' width='2' height='2' tilewidth='64' "
                          "tileheight='32'><objectgroup name='walls'/></map>");
    write_file("scene.ini", "[scene]\nmap = map.tmx\n[light player]\nposition = 64 16\n");
    start("scene.ini");
    press(SDLK_q);
    advance(1);
    click(SDL_BUTTON_RIGHT, 16 + 32, 48 + 32);
    assert_int_equal(tl_world_get_tile(demo.now.display.world, 0, 1), 1);
    player_walk(&demo.now.hero, demo.now.scene,
                follow_camera_unturn(&demo.now.follower, (tl_vec2){0, 1}), 0.2f);
    const screen_point at = camera_to_screen(&demo.now.follower.cam, demo.now.hero.position);
    assert_true(fabs(at.x - (16 + 64)) < 0.01 && at.y > 48 + 18);
    assert_int_not_equal(drawn_at(16 + 96, 48 + 32), 0);
}

static void the_camera_follows_as_far_as_the_rim(void **state)
{
    (void)state;
    start_on(".....................\n");
    assert_float_equal(demo.now.follower.cam.top_left.x, 10.5f * 32 - 80, 0);
    assert_float_equal(demo.now.follower.cam.top_left.y, 16 - 80, 0);
    player_walk(&demo.now.hero, demo.now.scene, (tl_vec2){1, 0}, 50);
    advance(0);
    assert_in_range(demo.now.hero.position.x, 20 * 32, 21 * 32);
    assert_float_equal(demo.now.follower.cam.top_left.x, 21 * 32 - WINDOW_SIDE, 0);
}

static void the_start_is_in_the_largest_area_even_when_it_winds(void **state)
{
    (void)state;
    /* A room of 9 tiles, then a corridor of 13 whose centre of mass is in a wall. */
    start_on("...#.#.\n...#.#.\n...#.#.\n####.#.\n####.#.\n####...\n");
    assert_true(demo.now.hero.position.x > 4 * 32);
    assert_int_equal(tl_world_get_tile(demo.now.display.world, (int)demo.now.hero.position.x / 32,
                                       (int)demo.now.hero.position.y / 32),
                     0);
}

static void a_light_named_player_is_carried_even_out_of_a_wall(void **state)
{
    (void)state;
    write_file("hero.ini", "[scene]\nmap = room.txt\n[light player]\nposition = 80 48\n");
    start("hero.ini");
    player_walk(&demo.now.hero, demo.now.scene, (tl_vec2){-1, 0}, 2);
    advance(0);
    tl_light_def torch;
    assert_ok(
        tl_light_get_def(demo.now.display.world, tl_scene_get_light(demo.now.scene, 0), &torch));
    assert_float_equal(torch.position.x, 16, 0.01);
}

static void a_map_with_no_floor_still_opens(void **state)
{
    (void)state;
    start_on("###\n###\n###\n");
    assert_float_equal(demo.now.hero.position.x, 48, 0);
    assert_int_equal(game_draw(&demo), 0);
}

static void clicks_toggle_tiles_but_never_bury_the_player(void **state)
{
    (void)state;
    start_on(CELL);
    click(SDL_BUTTON_RIGHT, 100, 40);
    assert_int_equal(tl_world_get_tile(demo.now.display.world, 3, 1), 1);
    click(SDL_BUTTON_RIGHT, 100, 40);
    assert_int_equal(tl_world_get_tile(demo.now.display.world, 3, 1), 0);
    click(SDL_BUTTON_RIGHT, 80, 80);
    assert_int_equal(tl_world_get_tile(demo.now.display.world, 2, 2), 0);
}

static void the_brush_corrects_a_map_with_its_own_art(void **state)
{
    (void)state;
    write_file("scene.ini", "[scene]\nmap = " SOURCE_MAPS "/town.tmx\nview = three_quarter\n");
    start("scene.ini");
    bench_show(&demo, TAB_PAINT);
    const tl_world_def grid = tl_world_get_def(demo.now.display.world);
    const cell at =
        grid_cell_at(&grid, follow_camera_point_under(&demo.now.follower, (SDL_FPoint){144, 144}));
    const tl_level_part guess = tl_scene_get_part(demo.now.scene, at.column, at.row);
    static const int parts[][2] = {{BRUSH_WATER, TL_PART_WATER},
                                   {BRUSH_LOW, TL_PART_LOW},
                                   {BRUSH_FACE, TL_PART_FACE},
                                   {BRUSH_FLOOR, TL_PART_GROUND}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        demo.now.bench.brush = parts[i][0];
        click(SDL_BUTTON_LEFT, 144, 144);
        assert_int_equal(tl_scene_get_part(demo.now.scene, at.column, at.row), parts[i][1]);
    }
    demo.now.bench.brush = BRUSH_ERASER;
    click(SDL_BUTTON_LEFT, 144, 144);
    assert_int_equal(tl_scene_get_part(demo.now.scene, at.column, at.row), guess);
    assert_false(demo.now.is_unsaved);
}

static void a_placed_light_shines_until_it_is_taken_back(void **state)
{
    (void)state;
    start_scene(CELL, "[scene]\nmap = map.txt\n");
    demo.carries_mouse_light = false;
    press(SDLK_t);
    press(SDLK_v);
    assert_int_equal(drawn_at(40, 40), 0);
    click(SDL_BUTTON_LEFT, 40, 40);
    assert_in_range(drawn_at(40, 40) >> 16, 190, 255); /* A torch flickers by a quarter. */
    press(SDLK_BACKSPACE);
    press(SDLK_BACKSPACE);
    assert_int_equal(drawn_at(40, 40), 0);
}

static void a_light_that_is_placed_deep_in_a_wall_is_pointed_out(void **state)
{
    (void)state;
    start_scene("..#########\n..#########\n..#########\n..#########\n..#########\n"
                "..#########\n..#########\n..#########\n..#########\n",
                "[scene]\nmap = map.txt\n[light player]\nposition = 16 144\n");
    click(SDL_BUTTON_LEFT, 80, 80);
    assert_string_equal(demo.notice.text, "");
    drag(SDL_BUTTON_LEFT, (SDL_Point){80, 80}, (SDL_Point){208, 80});
    expect_within(demo.notice.text, "buried");
}

static void occluders_and_billboards_are_moved_changed_and_deleted(void **state)
{
    (void)state;
#define TREE "[billboard a]\nimage = " SOURCE_MAPS "/props.png\nsize = 8 8\n"
#define HEAD "[scene]\nmap = map.txt\n[light a]\nposition = 120 120\n"
    static const char text[] = HEAD "[occluder a]\ncircle = 40 40 4\n" TREE "position = 120 40\n";
    start_scene(CELL, text);
    drag(SDL_BUTTON_LEFT, (SDL_Point){40, 40}, (SDL_Point){56, 48});
    set_key(56, 48, "height", "2 tiles");
    drag(SDL_BUTTON_LEFT, (SDL_Point){120, 40}, (SDL_Point){104, 40});
    assert_string_equal(
        tl_scene_get_text(demo.now.scene).text,
        HEAD "[occluder a]\ncircle = 40 40 4\noffset = 0.5 0.25 tiles\nheight = 2 tiles\n" TREE
             "position = 104 40\n");
    press(SDLK_DELETE);
    assert_false(tl_scene_get_billboard(demo.now.scene, 0).value);
    assert_int_equal(tl_scene_get_light_count(demo.now.scene), 1);
    press_with_ctrl(SDLK_z);
    assert_int_equal(demo.now.bench.selected_kind, THING_BILLBOARD);
    for (int step = 0; step < 3; step++)
        press_with_ctrl(SDLK_z);
    assert_string_equal(tl_scene_get_text(demo.now.scene).text, text);
#undef HEAD
}

static void the_wheel_zooms_within_limits(void **state)
{
    (void)state;
    write_file("small.ini", "[scene]\nmap = room.txt\ntile_size = 8\n");
    start("small.ini");
    assert_float_equal(demo.now.follower.cam.zoom, 4, 0);
    for (int notch = 0; notch < 100; notch++)
        send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    assert_float_equal(demo.now.follower.cam.zoom, 256.0f / 8, 0);
}

static void the_player_jumps_onto_a_platform_that_it_cannot_walk_onto(void **state)
{
    (void)state;
    start_scene("..pp#\n", "[scene]\nmap = map.txt\n[tile p]\nkind = floor\nheight = 16\n"
                           "[light player]\nposition = 16 16\n");
    player *hero = &demo.now.hero;
    player_walk(hero, demo.now.scene, (tl_vec2){1, 0}, 9);
    assert_in_range(hero->position.x, 48, 63);
    press(SDLK_SPACE);
    advance(0.25f);
    assert_float_equal(hero->height, 24, 0.01);
    player_walk(hero, demo.now.scene, (tl_vec2){1, 0}, 9);
    advance(1);
    assert_in_range(hero->position.x, 112, 127);
    assert_float_equal(hero->height, 16, 0);
}

static void the_drop_shadow_darkens_the_ground_but_not_the_player(void **state)
{
    (void)state;
    start_scene(CELL,
                "[scene]\nmap = map.txt\nambient = white\n[light player]\nposition = 80 80\n");
    const Uint32 cloak = drawn_at(80, 70), shaded = drawn_at(80, 83);
    assert_ok(tl_destroy_shadow(demo.now.display.world, demo.now.hero_shadow));
    assert_int_equal(drawn_at(80, 70), cloak);
    const Uint32 expected = (drawn_at(80, 83) & 0xff) * 7 / 10;
    assert_in_range(shaded & 0xff, expected - 1, expected + 1);
}

static void the_player_takes_the_suns_shade_once(void **state)
{
    (void)state;
    start_scene(CELL, "[scene]\nmap = map.txt\n[sun]\ndirection = 0\nelevation = 80\n"
                      "[light player]\nposition = 80 80\nradius = 0\n");
    const Uint32 sunlit = drawn_at(80, 73) >> 16;
    tl_sun sun = tl_world_get_sun(demo.now.display.world);
    sun.elevation = 10;
    assert_ok(tl_world_set_sun(demo.now.display.world, &sun, NULL));
    assert_true(sunlit > 100);
    assert_in_range(drawn_at(80, 73) >> 16, sunlit / 2 - 2, sunlit / 2 + 2);
}

static void a_dragged_light_is_saved_but_the_players_walk_is_not(void **state)
{
    (void)state;
    start_scene(CELL, "[scene]\nmap = map.txt\n[light player]\nposition = 80 80\n"
                      "; mine\n[light lamp]\nposition = 40 40\nradius = 100\n");
    player_walk(&demo.now.hero, demo.now.scene, (tl_vec2){0, 1}, 1);
    drag(SDL_BUTTON_LEFT, (SDL_Point){42, 41}, (SDL_Point){110, 50});
    save();
    assert_string_equal(read_file("scene.ini"),
                        "[scene]\nmap = map.txt\n[light player]\nposition = 80 80\n"
                        "; mine\n[light lamp]\nposition = 112 48\nradius = 100\n");
}

#define PLAIN_SCENE "[scene]\nmap = map.txt\n[light player]\nposition = 80 80\n"
#define SPOT PLAIN_SCENE "[light spot]\nposition = 2.5 1.25 tiles\n"

static void assert_text(const char *expected)
{
    assert_string_equal(tl_scene_get_text(demo.now.scene).text, expected);
}

static void the_radius_handle_stays_in_sight(void **state)
{
    (void)state;
    start_scene(CELL, SPOT "radius = 3 tiles\n");
    click(SDL_BUTTON_LEFT, 80, 40);
    /* Its rim is past the window's right, so the handle is an eighth of a turn further on. */
    drag(SDL_BUTTON_LEFT, (SDL_Point){80 + 68, 40 + 68}, (SDL_Point){80, 40 + 64});
    assert_text(SPOT "radius = 2 tiles\n");
}

static void handles_shape_a_light_and_each_drag_is_one_undo(void **state)
{
    (void)state;
    start_scene(CELL, SPOT "radius = 2 tiles\n");
    click(SDL_BUTTON_LEFT, 80, 40);
    drag(SDL_BUTTON_LEFT, (SDL_Point){80 + 64, 40}, (SDL_Point){80 + 47, 40});
    drag(SDL_BUTTON_LEFT, (SDL_Point){80 - 70, 40}, (SDL_Point){80 + 50, 40 + 50});
    drag(SDL_BUTTON_LEFT, (SDL_Point){80 + 46, 40}, (SDL_Point){80, 140});
    save();
    assert_string_equal(read_file("scene.ini"),
                        SPOT "radius = 1.5 tiles\ncone = 90\ndirection = 90\n");
    press_with_ctrl(SDLK_z);
    press_with_ctrl(SDLK_z);
    assert_text(SPOT "radius = 1.5 tiles\n");
    press_with_ctrl(SDLK_y);
    press_with_ctrl(SDLK_d);
    press_with_ctrl(SDLK_y);
    assert_text(SPOT "radius = 1.5 tiles\ncone = 90\n\n"
                     "[light spot 1]\nradius = 1.5 tiles\ncone = 90\nposition = 3.5 1.25 tiles\n");
}

static void assert_panel_is_as_if_drawn_afresh(void)
{
    static Uint32 pictures[2][720][800];
    for (int is_afresh = 0; is_afresh < 2; is_afresh++) {
        if (is_afresh)
            demo.now.bench.picture.frame_layout = 0;
        panel_draw(&demo);
        assert_sdl(SDL_RenderReadPixels(output.renderer, NULL, SDL_PIXELFORMAT_RGB888,
                                        pictures[is_afresh], sizeof pictures[0][0]));
    }
    assert_true(SDL_memcmp(pictures[0], pictures[1], sizeof pictures[0]) == 0);
}

/* Clicks so far along the first widget that has this look and key. */
static void click_widget(widget_look look, const char *key, float share)
{
    panel_lay_out(&demo);
    const widget *item = demo.now.bench.panel.items;
    while (item->look != look || !item->key || SDL_strcmp(item->key->name, key) != 0)
        assert_true(++item < demo.now.bench.panel.items + demo.now.bench.panel.count);
    click(SDL_BUTTON_LEFT, (int)(item->box.x + 1 + share * (item->box.w - 2)), (int)item->box.y);
    assert_panel_is_as_if_drawn_afresh();
}

static void type_value(const char *key, const char *text)
{
    click_widget(LOOK_FIELD, key, 0);
    SDL_Event typed = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(typed.text.text, text, sizeof typed.text.text);
    assert_false(panel_type(&demo, &typed));
    assert_panel_is_as_if_drawn_afresh();
    press(SDLK_RETURN);
}

static void the_panel_sets_keys_in_their_own_units(void **state)
{
    (void)state;
    start_scene(CELL, SPOT "radius = 2 tiles\nlength = 9\nheight@1 = 5\n");
    click(SDL_BUTTON_LEFT, 80, 40);
    SDL_SetWindowSize(demo.window, 800, 720);
    demo.shows_panel = true;
    advance(0);
    click_widget(LOOK_SLIDER, "radius", 1);
    click_widget(LOOK_SLIDER, "length", 1);
    click_widget(LOOK_RESET, "height", 0);
    click_widget(LOOK_SWITCH, "enabled", 0);
    click_widget(LOOK_SWATCH, "color", 0);
    click_widget(LOOK_SHADES, "color", 0.5f);
    type_value("intensity", "0.5");
    type_value("intensity", "much");
    expect_within(demo.notice.text, "must be a number");
    /* Half way from white to red, less half a pixel each way. */
    assert_text(SPOT "radius = 20 tiles\nlength = 640\nenabled = false\ncolor = #fe7e7e\n"
                     "intensity = 0.5\n");
}

static void act_at_random(dice *d)
{
    static const SDL_Keycode keys[] = {SDLK_DELETE, SDLK_RETURN, SDLK_l, SDLK_b, SDLK_t};
    static const SDL_Keycode commands[] = {SDLK_z, SDLK_y, SDLK_d, SDLK_s};
    const bool is_on_panel = random_int(d, 0, 3);
    const SDL_Point from = {is_on_panel ? random_int(d, 490, 799) : random_int(d, 160, 320),
                            is_on_panel ? random_int(d, 40, 500) : random_int(d, 280, 440)};
    const int choice = random_int(d, 0, 11);
    if (choice < 6)
        click(SDL_BUTTON_LEFT, from.x, from.y);
    else if (choice < 9)
        drag(SDL_BUTTON_LEFT, from, (SDL_Point){from.x + random_int(d, -90, 90), from.y + 30});
    else if (choice == 9)
        click(SDL_BUTTON_RIGHT, from.x, from.y);
    else if (choice == 10)
        press_with_ctrl(commands[random_int(d, 0, COUNT_OF(commands) - 1)]);
    else
        press(keys[random_int(d, 0, COUNT_OF(keys) - 1)]);
    markers_draw(&demo);
    panel_draw(&demo);
}

static void any_run_of_edits_can_be_undone_and_redone(void **state)
{
    static const char text[] = SPOT "[light row]\nat = 40 120, 120 120\ncolor@1 = red\n";
    for (uint64_t seed = 1; seed <= 4; seed++) {
        dice d = {seed};
        start_scene(CELL, text);
        SDL_SetWindowSize(demo.window, 800, 720);
        demo.shows_panel = true;
        for (int step = 0; step < 150; step++) {
            act_at_random(&d);
            if (step % 10 == 0) {
                demo.now.bench.scroll = (float)random_int(&d, 0, 60);
                assert_panel_is_as_if_drawn_afresh();
            }
        }
        save();
        const char *saved = read_file("scene.ini");
        const size_t steps = demo.now.bench.past.current;
        require(steps > 5, "seed %d made too few edits", (int)seed);
        for (size_t step = 0; step < steps; step++)
            press_with_ctrl(SDLK_z);
        assert_text(text);
        for (size_t step = 0; step < steps; step++)
            press_with_ctrl(SDLK_y);
        assert_text(saved);
        assert_false(demo.now.is_unsaved);
        stop(state);
    }
}

static void q_turns_the_camera_and_the_pointer_with_it(void **state)
{
    (void)state;
    start_on(CELL);
    for (int step = 0; step < 6; step++) {
        press(SDLK_q);
        advance(1);
    }
    /* After a quarter turn clockwise about (80, 80), the top-right corner shows the top left. */
    click(SDL_BUTTON_RIGHT, 120, 40);
    assert_int_equal(tl_world_get_tile(demo.now.display.world, 1, 1), 1);
    const tl_vec2 up = follow_camera_unturn(&demo.now.follower, (tl_vec2){0, -1});
    assert_float_equal(up.x, -1, 1e-6);
    assert_int_equal(game_draw(&demo), 0);
    for (int step = 0; step < 6; step++) {
        send((SDL_Event){
            .key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_q, .mod = KMOD_LSHIFT}}});
        advance(1);
    }
    assert_false(demo.now.follower.cam.has_transform);
}

static void the_player_casts_a_silhouette(void **state)
{
    (void)state;
    start_scene(CELL, "[scene]\nmap = map.txt\n[light player]\nposition = 80 80\nradius = 0\n"
                      "[light]\nposition = 80 40\nfalloff = none\n");
    demo.carries_mouse_light = false;
    press(SDLK_v);
    assert_int_equal(drawn_at(80, 70), 0xffffff);
    assert_in_range(drawn_at(80, 92) & 0xff, 37, 40); /* 0.15 of 255 */
    assert_int_equal(drawn_at(110, 92), 0xffffff);
}

static void the_player_stops_at_a_billboards_base(void **state)
{
    (void)state;
    start_scene(CELL, "[scene]\nmap = map.txt\n[light player]\nposition = 50 80\n[billboard]\n"
                      "image = " SOURCE_MAPS "/props.png\nposition = 100 80\nbase = 10\n");
    player_walk(&demo.now.hero, demo.now.scene, (tl_vec2){1, 0}, 9);
    assert_float_equal(demo.now.hero.position.x, 89.5, 0.51);
}

static void time_pauses_and_scrubs(void **state)
{
    (void)state;
    start_on(CELL);
    advance(2);
    press(SDLK_p);
    advance(1);
    press(SDLK_COMMA);
    assert_float_equal(demo.now.seconds, 1.75, 0);
    press(SDLK_HOME);
    press(SDLK_COMMA);
    assert_float_equal(demo.now.seconds, 0, 0);
}

static void the_middle_button_pans(void **state)
{
    (void)state;
    start_on(CELL);
    drag(SDL_BUTTON_MIDDLE, (SDL_Point){10, 10}, (SDL_Point){40, 5});
    assert_float_equal(demo.now.follower.cam.top_left.x, -30, 0);
    assert_float_equal(demo.now.follower.cam.top_left.y, 5, 0);
}

static void a_dropped_file_opens_unless_it_is_bad_or_edits_would_be_lost(void **state)
{
    (void)state;
    start_on(CELL);
    assert_int_equal(files_open(&demo, "absent.txt"), 0);
    expect_within(demo.notice.text, "absent.txt");
    click(SDL_BUTTON_LEFT, 40, 40);
    assert_int_equal(files_open(&demo, "room.txt"), 0);
    assert_string_equal(tl_scene_get_path(demo.now.scene), "map.ini");
    assert_int_equal(files_open(&demo, "room.txt"), 0);
    assert_string_equal(tl_scene_get_path(demo.now.scene), "room.txt");
}

#define TWO_LAMPS                                                                                  \
    "[scene]\nmap = map.txt\n[light player]\nposition = 80 80\n"                                   \
    "[light other]\nposition = 120 120\n[light lamp]\n"

static void start_with_an_edit(void)
{
    start_scene(CELL, TWO_LAMPS "position = 40 40\nradius = 100\n");
    set_key(40, 40, "radius", "116");
}

static void a_warning_lapses_when_its_notice_goes(void **state)
{
    (void)state;
    start_with_an_edit();
    press(SDLK_ESCAPE);
    expect_within(demo.notice.text, "not saved");
    advance(60);
    assert_string_equal(demo.notice.text, "");
    press(SDLK_ESCAPE);
    assert_false(demo.is_over);
    advance(1);
    send((SDL_Event){.type = SDL_QUIT});
    assert_true(demo.is_over);
}

static void a_warning_lapses_at_the_next_edit(void **state)
{
    (void)state;
    start_with_an_edit();
    press(SDLK_ESCAPE);
    set_key(40, 40, "radius", "9");
    assert_string_equal(demo.notice.text, "");
    press(SDLK_ESCAPE);
    assert_false(demo.is_over);
    /* Even within one frame. */
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_l}});
    send((SDL_Event){.type = SDL_QUIT});
    assert_false(demo.is_over);
}

static void only_the_same_ask_answers_a_warning(void **state)
{
    (void)state;
    start_with_an_edit();
    press(SDLK_ESCAPE);
    press(SDLK_TAB);
    assert_int_equal(files_open(&demo, "room.txt"), 0);
    assert_int_equal(files_open(&demo, "map.txt"), 0);
    assert_string_equal(tl_scene_get_path(demo.now.scene), "scene.ini");
}

static void edits_are_still_guarded_after_an_open_that_fails(void **state)
{
    (void)state;
    start_with_an_edit();
    for (int ask = 0; ask < 2; ask++)
        assert_int_equal(files_open(&demo, "absent.txt"), 0);
    assert_true(demo.notice.is_error);
    press(SDLK_ESCAPE);
    assert_false(demo.is_over);
}

static void reload(const char *text)
{
    write_file("scene.ini", text);
    demo.notice = (notice){0};
    for (int tries = 0; tries < 3000 && !*demo.notice.text && !*demo.reload_error.text; tries++) {
        SDL_Delay(20);
        assert_int_equal(files_watch(&demo, 1), 0);
    }
    advance(0);
    expect_within(demo.notice.text, "Reloaded");
}

static void edits_outlast_a_reload_unless_the_file_changes_the_same_value(void **state)
{
    (void)state;
    start_with_an_edit();
    drag(SDL_BUTTON_LEFT, (SDL_Point){40, 40}, (SDL_Point){110, 50});
    click(SDL_BUTTON_LEFT, 120, 120);
    press(SDLK_DELETE);
    reload(TWO_LAMPS "position = 40 40\nradius = 100\ncone = 90\n");
    assert_false(demo.notice.is_error);
    tl_light_def lamp;
    assert_ok(tl_light_get_def(demo.now.display.world, tl_scene_find_light(demo.now.scene, "lamp"),
                               &lamp));
    assert_float_equal(lamp.radius, 116, 0);
    assert_float_equal(lamp.cone, 90, 0);

    reload(TWO_LAMPS "position = 40 40\nradius = 7\n");
    expect_within(demo.notice.text, "overrule");
    press(SDLK_ESCAPE);
    assert_false(demo.is_over);
    save();
    assert_string_equal(read_file("scene.ini"),
                        "[scene]\nmap = map.txt\n[light player]\nposition = 80 80\n"
                        "[light lamp]\nposition = 112 48\nradius = 7\n");
    press(SDLK_ESCAPE);
    assert_true(demo.is_over);
}

static void a_dragged_light_on_a_path_stays_moved_after_a_reload(void **state)
{
    (void)state;
    start_scene(CELL, TWO_LAMPS "path = 40 40, 120 40\nspeed = 10\n");
    drag(SDL_BUTTON_LEFT, (SDL_Point){40, 40}, (SDL_Point){40, 64});
    advance(1);
    reload(TWO_LAMPS "path = 40 40, 120 40\nspeed = 10\n; a note\n");
    advance(1);
    tl_light_def lamp;
    assert_ok(tl_light_get_def(demo.now.display.world, tl_scene_find_light(demo.now.scene, "lamp"),
                               &lamp));
    assert_float_equal(lamp.position.x, 60, 0.001);
    assert_float_equal(lamp.position.y, 64, 0.001);
}

#define TILED_LAMP(x) "<object class='light' x='" #x "' y='40'/>"
#define TILED_ROOM(lamps)                                                                          \
    "<map orientation='orthogonal' width='5' height='5' tilewidth='32' tileheight='32'>"           \
    "<objectgroup name='Walls'><object width='160' height='32'/></objectgroup>"                    \
    "<objectgroup name='Lamps'>" lamps "</objectgroup></map>"
#define TILED_SCENE "[scene]\nmap = map.tmx\n[light player]\nposition = 80 80\n"

static void an_edit_does_not_pass_to_a_namesake_in_a_reload(void **state)
{
    (void)state;
    write_file("map.tmx", TILED_ROOM(TILED_LAMP(20) TILED_LAMP(80) TILED_LAMP(140)));
    start_scene(CELL, TILED_SCENE);
    drag(SDL_BUTTON_LEFT, (SDL_Point){20, 40}, (SDL_Point){20, 100});
    press(SDLK_DELETE);
    set_key(80, 40, "radius", "272");
    tl_world *world = demo.now.display.world;
    tl_light_def lamp;

    reload(TILED_SCENE "; a note\n");
    assert_false(demo.notice.is_error);
    assert_int_equal(tl_scene_find_light(demo.now.scene, "unnamed").value, 0);
    assert_ok(tl_light_get_def(world, tl_scene_find_light(demo.now.scene, "unnamed.2"), &lamp));
    assert_float_equal(lamp.radius, 272, 0);

    write_file("map.tmx", TILED_ROOM(TILED_LAMP(80) TILED_LAMP(140)));
    reload(TILED_SCENE);
    assert_ok(tl_light_get_def(world, tl_scene_find_light(demo.now.scene, "unnamed"), &lamp));
    assert_float_equal(lamp.radius, 272, 0);
    assert_ok(tl_light_get_def(world, tl_scene_find_light(demo.now.scene, "unnamed.2"), &lamp));
    assert_float_equal(lamp.radius, 256, 0);
}

static void a_removed_light_stays_removed_when_its_rank_changes(void **state)
{
    (void)state;
    write_file("map.tmx", TILED_ROOM(TILED_LAMP(20) TILED_LAMP(80) TILED_LAMP(140)));
    start_scene(CELL, TILED_SCENE);
    click(SDL_BUTTON_LEFT, 80, 40);
    press(SDLK_DELETE);
    write_file("map.tmx", TILED_ROOM(TILED_LAMP(80) TILED_LAMP(140)));
    reload(TILED_SCENE);
    assert_false(demo.notice.is_error);
    save();
    assert_string_equal(read_file("scene.ini"),
                        TILED_SCENE "\n[change unnamed.2]\nid = object at 80 40\nremove = true\n");
}

static void edited_walls_are_saved_in_the_scene_and_not_in_the_map(void **state)
{
    (void)state;
    start_scene(CELL, PLAIN_SCENE);
    click(SDL_BUTTON_RIGHT, 40, 40);
    click(SDL_BUTTON_RIGHT, 70, 40);
    click(SDL_BUTTON_RIGHT, 80, 140);
    save();
    assert_string_equal(read_file("map.txt"), CELL);
    expect_within(read_file("scene.ini"), "[area painted wall]\ncorners = 1 1, 3 2 tiles\n");
    assert_string_equal(expect_success(RUN("map", "scene.ini")),
                        "#####\n###.#\n#...#\n#...#\n##.##\n");
}

static void tab_goes_round_the_bundled_scenes(void **state)
{
    (void)state;
    start_on(CELL);
    do {
        press(SDLK_TAB);
        assert_string_equal(demo.notice.text, "");
        assert_int_equal(game_draw(&demo), 0);
    } while (demo.bundled_index != 0);
    expect_within(tl_scene_get_path(demo.now.scene), "dungeon.ini");
}

static void a_guard_notices_only_a_lit_player_in_its_cone(void **state)
{
    (void)state;
    start_scene(CELL, "[scene]\nmap = map.txt\n[light player]\nposition = 80 80\nenabled = no\n"
                      "[light guard]\nposition = 40 80\ncone = 60\nintensity = 0.1\n");
    const tl_light_id guard = tl_scene_find_light(demo.now.scene, "guard");
    advance(0.25f);
    assert_float_equal(demo.now.stealth.alarm, 0, 0);
    press(SDLK_t);
    assert_ok(tl_light_set_direction(demo.now.display.world, guard, 90));
    advance(0.25f);
    assert_float_equal(demo.now.stealth.alarm, 0, 0);
    assert_ok(tl_light_set_direction(demo.now.display.world, guard, 0));
    advance(0.25f);
    assert_float_equal(demo.now.stealth.alarm, 0.5, 0);
    advance(0.25f);
    expect_within(demo.notice.text, "Caught");
}

static void fog_hides_a_lit_room_behind_a_wall(void **state)
{
    (void)state;
    start_scene(".#...\n.#...\n.#...\n.#...\n.#...\n",
                "[scene]\nmap = map.txt\nambient = white\n[light player]\nposition = 16 80\n");
    press(SDLK_v);
    assert_int_equal(drawn_at(128, 80), 0xffffff);
    press(SDLK_f);
    assert_int_equal(drawn_at(128, 80), 0);
    assert_int_equal(drawn_at(16, 40), 0xffffff);
}

static void with_no_file_play_runs_the_dungeon_until_told_to_quit(void **state)
{
    (void)state;
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_o}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_int_equal(run_play(&(arguments){0}), 0);
}

static void a_scene_saved_beside_a_map_is_found_again(void **state)
{
    write_file("keep.txt", CELL);
    write_file("keep.ini", "[scene]\nmap = room.txt\nnonsense\n");
    (void)state;
    start_on(CELL);
    assert_int_equal(files_open(&demo, "keep.txt"), 0);
    assert_true(tl_scene_is_bare_map(demo.now.scene));
    click(SDL_BUTTON_LEFT, 48, 48);
    save();

    assert_int_equal(files_open(&demo, "./keep.txt"), 0);
    assert_string_equal(tl_scene_get_path(demo.now.scene), "./keep-2.ini");
    assert_int_equal(tl_scene_get_light_count(demo.now.scene), 1);
    click(SDL_BUTTON_LEFT, 112, 112);
    save();
    assert_int_equal(files_open(&demo, "keep.txt"), 0);
    assert_string_equal(tl_scene_get_path(demo.now.scene), "keep-2.ini");
    assert_int_equal(tl_scene_get_light_count(demo.now.scene), 2);
    expect_within(expect_success(RUN("check", "keep.txt")), "lights: 0");
}

int main(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_player_jumps_onto_a_platform_that_it_cannot_walk_onto, stop),
        cmocka_unit_test_teardown(the_drop_shadow_darkens_the_ground_but_not_the_player, stop),
        cmocka_unit_test_teardown(the_player_takes_the_suns_shade_once, stop),
        cmocka_unit_test_teardown(a_dragged_light_is_saved_but_the_players_walk_is_not, stop),
        cmocka_unit_test(any_run_of_edits_can_be_undone_and_redone),
        cmocka_unit_test_teardown(q_turns_the_camera_and_the_pointer_with_it, stop),
        cmocka_unit_test_teardown(the_player_casts_a_silhouette, stop),
        cmocka_unit_test_teardown(the_player_stops_at_a_billboards_base, stop),
        cmocka_unit_test_teardown(a_scene_saved_beside_a_map_is_found_again, stop),
        cmocka_unit_test_teardown(time_pauses_and_scrubs, stop),
        cmocka_unit_test_teardown(the_middle_button_pans, stop),
        cmocka_unit_test_teardown(a_dropped_file_opens_unless_it_is_bad_or_edits_would_be_lost,
                                  stop),
        cmocka_unit_test_teardown(a_warning_lapses_when_its_notice_goes, stop),
        cmocka_unit_test_teardown(a_warning_lapses_at_the_next_edit, stop),
        cmocka_unit_test_teardown(only_the_same_ask_answers_a_warning, stop),
        cmocka_unit_test_teardown(edits_are_still_guarded_after_an_open_that_fails, stop),
        cmocka_unit_test_teardown(edits_outlast_a_reload_unless_the_file_changes_the_same_value,
                                  stop),
        cmocka_unit_test_teardown(a_dragged_light_on_a_path_stays_moved_after_a_reload, stop),
        cmocka_unit_test_teardown(an_edit_does_not_pass_to_a_namesake_in_a_reload, stop),
        cmocka_unit_test_teardown(a_removed_light_stays_removed_when_its_rank_changes, stop),
        cmocka_unit_test_teardown(edited_walls_are_saved_in_the_scene_and_not_in_the_map, stop),
        cmocka_unit_test_teardown(tab_goes_round_the_bundled_scenes, stop),
        cmocka_unit_test_teardown(a_guard_notices_only_a_lit_player_in_its_cone, stop),
        cmocka_unit_test_teardown(fog_hides_a_lit_room_behind_a_wall, stop),
        cmocka_unit_test_teardown(the_player_slides_along_walls_and_stops_at_them, stop),
        cmocka_unit_test_teardown(a_door_stops_the_player_until_it_is_clicked, stop),
        cmocka_unit_test_teardown(an_isometric_map_is_played_in_its_picture, stop),
        cmocka_unit_test_teardown(the_camera_follows_as_far_as_the_rim, stop),
        cmocka_unit_test_teardown(the_start_is_in_the_largest_area_even_when_it_winds, stop),
        cmocka_unit_test_teardown(a_light_named_player_is_carried_even_out_of_a_wall, stop),
        cmocka_unit_test_teardown(a_map_with_no_floor_still_opens, stop),
        cmocka_unit_test_teardown(clicks_toggle_tiles_but_never_bury_the_player, stop),
        cmocka_unit_test_teardown(the_brush_corrects_a_map_with_its_own_art, stop),
        cmocka_unit_test_teardown(the_radius_handle_stays_in_sight, stop),
        cmocka_unit_test_teardown(handles_shape_a_light_and_each_drag_is_one_undo, stop),
        cmocka_unit_test_teardown(the_panel_sets_keys_in_their_own_units, stop),
        cmocka_unit_test_teardown(a_placed_light_shines_until_it_is_taken_back, stop),
        cmocka_unit_test_teardown(a_light_that_is_placed_deep_in_a_wall_is_pointed_out, stop),
        cmocka_unit_test_teardown(occluders_and_billboards_are_moved_changed_and_deleted, stop),
        cmocka_unit_test_teardown(the_wheel_zooms_within_limits, stop),
        cmocka_unit_test(with_no_file_play_runs_the_dungeon_until_told_to_quit),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}

/* Turns input into the game's actions. */
#include "play/controls.h"

#include "bench/editing.h"
#include "bench/panel.h"
#include "bench/pointer.h"
#include "bench/things.h"
#include "paint/parts.h"
#include "play/files.h"

#include <SDL_events.h>
#include <math.h>

#define WALK_TILES_PER_SECOND 5.0f
#define RUN_TILES_PER_SECOND 14.0f
#define SCRUB_SECONDS 0.25
#define SCROLL_STEP 63.0f /* Window units for a notch of the wheel. */

const control_help controls_help[] = {
    {"WASD, Space", "walk, jump"},
    {"click", "place or select a light"},
    {"drag, wheel", "move a light, pan, zoom"},
    {"right click", "deselect; wall or door"},
    {"Ctrl+Z, Ctrl+Y", "undo, redo"},
    {"Ctrl+D, Delete", "duplicate, delete"},
    {"Q", "turn the camera"},
    {"P  , .  Home", "pause, scrub, rewind"},
    {"T, M", "torch, mouse light"},
    {"L, N, F", "walls, normals, fog"},
    {"B", "bounce light"},
    {"V, O, G", "mask, rays, guesses"},
    {"Tab", "next scene"},
    {"Ctrl+S, F12", "save, screenshot"},
    {"Shift", "run, unsnap, or go back"},
    {"I, K", "panel, markers"},
    {"H, Esc", "hide help, quit"},
    {NULL, NULL},
};

static void toggle_lit_walls(game *demo)
{
    const bool are_lit = tl_world_get_def(demo->now.display.world).walls == TL_WALLS_LIT;
    bench_edit(demo, &(tl_edit){"scene", NULL, "walls", are_lit ? "dark" : "lit"}, 1);
}

static void toggle_bounce(game *demo)
{
    const bool is_on = tl_world_get_bounce(demo->now.display.world).enabled;
    bench_edit(demo, &(tl_edit){"bounce", NULL, "enabled", is_on ? "false" : "true"}, 1);
}

static void zoom(level *now, int notches, const SDL_FPoint *about)
{
    const tl_world_def grid = tl_world_get_def(now->display.world);
    follow_camera_zoom(&now->follower, &grid, now->display.view, notches, about);
}

static void scrub(game *demo, double to_seconds)
{
    demo->is_paused = true;
    demo->now.seconds = fmax(0, to_seconds);
}

static void flip_switch(game *demo, SDL_Keycode key)
{
    const struct {
        SDL_Keycode key;
        bool *state;
    } switches[] = {
        {SDLK_m, &demo->carries_mouse_light},
        {SDLK_v, &demo->shows_mask},
        {SDLK_o, &demo->shows_overlay},
        {SDLK_h, &demo->shows_help},
        {SDLK_p, &demo->is_paused},
        {SDLK_n, &demo->is_flat},
        {SDLK_f, &demo->now.stealth.has_fog},
        {SDLK_g, &demo->shows_parts},
        {SDLK_i, &demo->shows_panel},
        {SDLK_k, &demo->shows_markers},
        {SDLK_t, &demo->now.is_torch_switched},
    };
    for (size_t i = 0; i < SDL_arraysize(switches); i++)
        if (switches[i].key == key)
            *switches[i].state = !*switches[i].state;
}

/* These go on acting while they are held. */
static void repeat_key(game *demo, SDL_Keycode key, int step)
{
    level *now = &demo->now;
    if (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS)
        zoom(now, 1, NULL);
    else if (key == SDLK_MINUS || key == SDLK_KP_MINUS)
        zoom(now, -1, NULL);
    else if (key == SDLK_q)
        follow_camera_turn(&now->follower, step);
    else if (key == SDLK_COMMA)
        scrub(demo, now->seconds - SCRUB_SECONDS);
    else if (key == SDLK_PERIOD)
        scrub(demo, now->seconds + SCRUB_SECONDS);
}

/* Each of these is one step of undo. */
static void edit_by_key(game *demo, void (*edit)(game *demo))
{
    bench_finish(demo);
    edit(demo);
    bench_finish(demo);
}

static void press_command(game *demo, const SDL_KeyboardEvent *press)
{
    const SDL_Keycode key = press->keysym.sym;
    if (key == SDLK_z || key == SDLK_y)
        bench_undo(demo, key == SDLK_y || press->keysym.mod & KMOD_SHIFT ? 1 : -1);
    else if (key == SDLK_s && !press->repeat)
        files_save(demo);
    else if (key == SDLK_d && !press->repeat)
        edit_by_key(demo, things_duplicate);
}

static exit_status press_key(game *demo, const SDL_KeyboardEvent *press)
{
    level *now = &demo->now;
    const SDL_Keycode key = press->keysym.sym;
    const int step = press->keysym.mod & KMOD_SHIFT ? -1 : 1;
    if (press->keysym.mod & (KMOD_CTRL | KMOD_GUI)) {
        press_command(demo, press);
        return STATUS_OK;
    }
    repeat_key(demo, key, step);
    if (press->repeat)
        return STATUS_OK;
    demo->is_command_key[press->keysym.scancode] = false;
    flip_switch(demo, key);
    if (key == SDLK_TAB)
        return files_switch(demo, step);
    if (key == SDLK_g && demo->shows_parts)
        notice_tell(&demo->notice, PARTS_LEGEND);
    else if (key == SDLK_SPACE)
        player_jump(&now->hero, now->scene);
    else if (key == SDLK_BACKSPACE || key == SDLK_DELETE)
        edit_by_key(demo, things_delete);
    else if (key == SDLK_l)
        edit_by_key(demo, toggle_lit_walls);
    else if (key == SDLK_b)
        edit_by_key(demo, toggle_bounce);
    else if (key == SDLK_HOME)
        scrub(demo, 0);
    else if (key == SDLK_ESCAPE)
        files_quit(demo);
    demo->wants_screenshot |= key == SDLK_F12;
    return STATUS_OK;
}

/* The middle of the system's unit, in window units. */
static void point_at(game *demo, int x, int y)
{
    demo->mouse = (SDL_FPoint){((float)x + 0.5f) / demo->display_scale,
                               ((float)y + 0.5f) / demo->display_scale};
}

/* Each click sees the pointer where it was then, however many come in one frame. */
static exit_status click(game *demo, const SDL_MouseButtonEvent *press)
{
    point_at(demo, press->x, press->y);
    if (game_advance(demo, 0))
        return STATUS_FAILED;
    if (press->button == SDL_BUTTON_LEFT)
        (press->type == SDL_MOUSEBUTTONDOWN ? pointer_press : pointer_release)(demo);
    else if (press->button == SDL_BUTTON_RIGHT && press->type == SDL_MOUSEBUTTONDOWN)
        pointer_right_click(demo);
    return STATUS_OK;
}

static void move_mouse(game *demo, const SDL_MouseMotionEvent *motion)
{
    if (motion->state & SDL_BUTTON_MMASK)
        follow_camera_pan(&demo->now.follower,
                          (SDL_FPoint){(float)motion->xrel / demo->display_scale,
                                       (float)motion->yrel / demo->display_scale});
    point_at(demo, motion->x, motion->y);
    if (demo->now.bench.drag.holds == GRIP_BRUSH) /* A stroke follows every bend. */
        pointer_drag(demo);
}

static void turn_wheel(game *demo, int notches)
{
    if (panel_covers(demo, demo->mouse))
        demo->now.bench.scroll -= SCROLL_STEP * (float)notches;
    else if (notches)
        zoom(&demo->now, SDL_clamp(notches, -1, 1), &demo->mouse);
}

static exit_status act_on(game *demo, const SDL_Event *event)
{
    /* Such a key may still be down once Ctrl has been let go, or the typing has ended. */
    if (event->type == SDL_KEYDOWN && !event->key.repeat)
        demo->is_command_key[event->key.keysym.scancode] = true;
    if (panel_type(demo, event))
        return STATUS_OK;
    switch (event->type) {
    case SDL_QUIT:
        panel_end_typing(demo);
        files_quit(demo);
        return STATUS_OK;
    case SDL_KEYDOWN:
        return game_advance(demo, 0) ? STATUS_FAILED : press_key(demo, &event->key);
    case SDL_MOUSEWHEEL:
        turn_wheel(demo, event->wheel.y);
        return STATUS_OK;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return click(demo, &event->button);
    case SDL_MOUSEMOTION:
        move_mouse(demo, &event->motion);
        return STATUS_OK;
    case SDL_RENDER_TARGETS_RESET:
        demo->now.bench.picture.frame_layout = 0;
        return STATUS_OK;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
        const exit_status result =
            event->type == SDL_DROPFILE ? files_open(demo, event->drop.file) : STATUS_OK;
        SDL_free(event->drop.file);
        return result;
    }
    default:
        return STATUS_OK;
    }
}

static bool is_walking_key(const game *demo, SDL_Scancode key)
{
    return SDL_GetKeyboardState(NULL)[key] && !demo->is_command_key[key];
}

static int either_key(const game *demo, SDL_Scancode letter, SDL_Scancode arrow)
{
    return is_walking_key(demo, letter) || is_walking_key(demo, arrow);
}

/* By scancode, so that the four keys sit together on any keyboard layout. */
static void walk(game *demo, float seconds)
{
    level *now = &demo->now;
    const int right = either_key(demo, SDL_SCANCODE_D, SDL_SCANCODE_RIGHT);
    const int left = either_key(demo, SDL_SCANCODE_A, SDL_SCANCODE_LEFT);
    const int down = either_key(demo, SDL_SCANCODE_S, SDL_SCANCODE_DOWN);
    const int up = either_key(demo, SDL_SCANCODE_W, SDL_SCANCODE_UP);
    const float speed =
        SDL_GetModState() & KMOD_SHIFT ? RUN_TILES_PER_SECOND : WALK_TILES_PER_SECOND;
    const tl_vec2 way = {(float)(right - left), (float)(down - up)};
    player_walk(&now->hero, now->scene, follow_camera_unturn(&now->follower, way), speed * seconds);
    if (right != left)
        now->hero.faces_left = left;
    now->follower.is_panned &= right == left && down == up;
}

exit_status controls_apply(game *demo, float seconds)
{
    SDL_Event event;
    while (SDL_PollEvent(&event))
        if (act_on(demo, &event) || demo->status)
            return STATUS_FAILED;
    if (demo->now.bench.drag.holds && game_advance(demo, 0))
        return STATUS_FAILED;
    pointer_drag(demo);
    walk(demo, seconds);
    return demo->status;
}

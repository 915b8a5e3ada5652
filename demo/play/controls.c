/* Turns input into the game's actions. */
#include "play/controls.h"

#include "paint/parts.h"
#include "play/files.h"

#include <SDL_events.h>
#include <math.h>

#define WALK_TILES_PER_SECOND 5.0f
#define RUN_TILES_PER_SECOND 14.0f
#define SCRUB_SECONDS 0.25

const control_help controls_help[] = {
    {"WASD, Space", "walk, jump"},
    {"left button", "place, drag a light"},
    {"R, E, C", "radius, soft, colour"},
    {"Del, Backspace", "remove a light"},
    {"right click", "wall, floor or door"},
    {"middle, wheel", "pan, zoom"},
    {"Q", "turn the camera"},
    {"P  , .  Home", "pause, scrub, rewind"},
    {"T, M", "torch, mouse light"},
    {"L, N, F", "walls, normals, fog"},
    {"B", "bounce light"},
    {"V, O, G", "mask, rays, guesses"},
    {"Tab", "next scene"},
    {"Ctrl+S, F12", "save, screenshot"},
    {"Shift", "run, or go back"},
    {"H, Esc", "hide help, quit"},
    {NULL, NULL},
};

static void toggle_torch(const level *now)
{
    tl_light_def torch;
    if (tl_light_get_def(now->display.world, now->torch, &torch) == TL_OK)
        tl_light_set_enabled(now->display.world, now->torch, !torch.enabled);
}

static void toggle_lit_walls(tl_world *world)
{
    const bool are_lit = tl_world_get_def(world).walls == TL_WALLS_LIT;
    tl_world_set_walls(world, are_lit ? TL_WALLS_DARK : TL_WALLS_LIT);
}

static void toggle_bounce(tl_world *world)
{
    tl_bounce bounce = tl_world_get_bounce(world);
    bounce.enabled = !bounce.enabled;
    tl_world_set_bounce(world, &bounce, NULL);
}

static void zoom(level *now, int notches)
{
    const tl_world_def grid = tl_world_get_def(now->display.world);
    follow_camera_zoom(&now->follower, &grid, now->display.view, notches);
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
        {SDLK_m, &demo->carries_mouse_light}, {SDLK_v, &demo->shows_mask},
        {SDLK_o, &demo->shows_overlay},       {SDLK_h, &demo->shows_help},
        {SDLK_p, &demo->is_paused},           {SDLK_n, &demo->is_flat},
        {SDLK_f, &demo->now.stealth.has_fog}, {SDLK_g, &demo->shows_parts},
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
        zoom(now, 1);
    else if (key == SDLK_MINUS || key == SDLK_KP_MINUS)
        zoom(now, -1);
    else if (key == SDLK_q)
        follow_camera_turn(&now->follower, step);
    else if (key == SDLK_r)
        editor_change_radius(&now->editor, step);
    else if (key == SDLK_e)
        editor_change_softness(&now->editor, step);
    else if (key == SDLK_COMMA)
        scrub(demo, now->seconds - SCRUB_SECONDS);
    else if (key == SDLK_PERIOD)
        scrub(demo, now->seconds + SCRUB_SECONDS);
}

static exit_status press_key(game *demo, const SDL_KeyboardEvent *press)
{
    level *now = &demo->now;
    const SDL_Keycode key = press->keysym.sym;
    const int step = press->keysym.mod & KMOD_SHIFT ? -1 : 1;
    repeat_key(demo, key, step);
    if (press->repeat)
        return STATUS_OK;
    flip_switch(demo, key);
    if (key == SDLK_s && press->keysym.mod & (KMOD_CTRL | KMOD_GUI))
        return files_save(demo);
    if (key == SDLK_TAB)
        return files_switch(demo, step);
    if (key == SDLK_g && demo->shows_parts)
        notice_tell(&demo->notice, PARTS_LEGEND);
    else if (key == SDLK_SPACE)
        player_jump(&now->hero, now->scene);
    else if (key == SDLK_BACKSPACE)
        editor_remove_last_placed(&now->editor);
    else if (key == SDLK_DELETE)
        editor_remove_picked(&now->editor);
    else if (key == SDLK_c)
        editor_next_color(&now->editor);
    else if (key == SDLK_t)
        toggle_torch(now);
    else if (key == SDLK_l)
        toggle_lit_walls(now->display.world);
    else if (key == SDLK_b)
        toggle_bounce(now->display.world);
    else if (key == SDLK_HOME)
        scrub(demo, 0);
    else if (key == SDLK_ESCAPE)
        files_quit(demo);
    demo->wants_screenshot |= key == SDLK_F12;
    return STATUS_OK;
}

/* Each event sees the pointer where it was then, however many come in one frame. */
static exit_status point_at(game *demo, int x, int y)
{
    demo->mouse = (SDL_Point){x, y};
    return game_advance(demo, 0);
}

static exit_status click(game *demo, const SDL_MouseButtonEvent *press)
{
    if (point_at(demo, press->x, press->y))
        return STATUS_FAILED;
    light_editor *editor = &demo->now.editor;
    tl_error error;
    if (press->type == SDL_MOUSEBUTTONUP)
        editor->is_dragging &= press->button != SDL_BUTTON_LEFT;
    else if (press->button == SDL_BUTTON_RIGHT)
        game_toggle_tile(demo, editor->pointer);
    else if (press->button == SDL_BUTTON_LEFT && !editor_press(editor, &error))
        notice_warn(&demo->notice, error.message);
    return STATUS_OK;
}

static exit_status act_on(game *demo, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        files_quit(demo);
        return STATUS_OK;
    case SDL_KEYDOWN:
        return game_advance(demo, 0) ? STATUS_FAILED : press_key(demo, &event->key);
    case SDL_MOUSEWHEEL:
        zoom(&demo->now, SDL_clamp(event->wheel.y, -1, 1));
        return STATUS_OK;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return click(demo, &event->button);
    case SDL_MOUSEMOTION:
        if (event->motion.state & SDL_BUTTON_MMASK)
            follow_camera_pan(&demo->now.follower,
                              (SDL_Point){event->motion.xrel, event->motion.yrel});
        demo->mouse = (SDL_Point){event->motion.x, event->motion.y};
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

/* By scancode, so that the four keys sit together on any keyboard layout. */
static void walk(level *now, float seconds)
{
    if (SDL_GetModState() & (KMOD_CTRL | KMOD_GUI))
        return;
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    const int right = held[SDL_SCANCODE_D] || held[SDL_SCANCODE_RIGHT];
    const int left = held[SDL_SCANCODE_A] || held[SDL_SCANCODE_LEFT];
    const int down = held[SDL_SCANCODE_S] || held[SDL_SCANCODE_DOWN];
    const int up = held[SDL_SCANCODE_W] || held[SDL_SCANCODE_UP];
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
        if (act_on(demo, &event))
            return STATUS_FAILED;
    walk(&demo->now, seconds);
    return STATUS_OK;
}

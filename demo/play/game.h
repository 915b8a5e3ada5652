/* The state of the demo. */
#pragma once

#include "bench/workbench.h"
#include "play/follow_camera.h"
#include "play/notice.h"
#include "play/player.h"
#include "play/stealth.h"
#include "ui/pen.h"
#include "view/scene_view.h"

#include <SDL_scancode.h>

/* What belongs to one open scene. */
typedef struct level {
    tl_scene *scene;
    scene_view display;
    double seconds;
    follow_camera follower;
    player hero;
    tl_shadow_id hero_shadow;
    tl_light_id torch, spare_torch; /* The spare serves when the scene has no player's light. */
    tl_light_def torch_as_loaded;
    bool is_torch_switched; /* From what the scene says. */
    tl_light_id mouse_light;
    tl_vec2 pointer; /* In the world. */
    pen ink;
    workbench bench;
    bool is_unsaved;
    stealth stealth;
} level;

typedef struct game {
    SDL_Window *window;
    SDL_Renderer *renderer;
    arguments options;
    level now;
    float display_scale;                    /* As the camera's. */
    SDL_FPoint mouse;                       /* In window units. */
    bool is_command_key[SDL_NUM_SCANCODES]; /* It went down with Ctrl, so it does not walk. */
    notice notice;
    notice reload_error; /* Why the last reload failed. */
    float seconds_since_poll;
    size_t bundled_index;
    bool carries_mouse_light, is_paused, is_flat, wants_screenshot;
    bool shows_help, shows_overlay, shows_mask, shows_parts, shows_panel, shows_markers;
    bool is_over;
    exit_status status; /* Set by a failure that the demo cannot go on from. */
} game;

/* Set `window`, `renderer`, `display_scale` and `options` first. It takes the scene, in place of
 * any earlier one. */
exit_status game_enter(game *demo, tl_scene *scene);

/* Catches up with a scene that has been reloaded or saved. */
exit_status game_refresh(game *demo);
void game_leave(game *demo);

/* Lets time pass, then puts the camera, torch and anchors on the player and the pointer. */
exit_status game_advance(game *demo, float seconds);

/* Reads the player's torch from the scene, which must have been put back or loaded. */
exit_status game_choose_torch(game *demo);

/* Names the file in the title bar, and marks it if it has edits. */
void game_show_title(game *demo);

/* Puts the torch as the files have it, so that a save does not record where the player went. */
void game_put_torch_back(game *demo);

/* For drawing over the frame. */
canvas game_canvas(const level *now);

/* The lit frame, without the overlay or help. */
exit_status game_draw(game *demo);

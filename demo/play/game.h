/* The state of the demo. */
#pragma once

#include "play/follow_camera.h"
#include "play/light_editor.h"
#include "play/notice.h"
#include "play/player.h"
#include "play/stealth.h"
#include "play/walls.h"
#include "view/scene_view.h"

/* What belongs to one open scene. */
typedef struct level {
    tl_scene *scene;
    scene_view display;
    wall_edits walls;
    double seconds;
    follow_camera follower;
    player hero;
    tl_shadow_id hero_shadow;
    tl_light_id torch, spare_torch; /* The spare serves when the scene has no player's light. */
    tl_light_def torch_as_loaded;
    light_editor editor;
    stealth stealth;
} level;

typedef struct game {
    SDL_Window *window;
    SDL_Renderer *renderer;
    arguments options;
    level now;
    SDL_Point mouse;
    notice notice;
    notice reload_error; /* Why the last reload failed. */
    float seconds_since_poll;
    size_t bundled_index;
    bool carries_mouse_light, is_paused, is_flat, wants_screenshot;
    bool shows_help, shows_overlay, shows_mask, shows_parts, is_over;
} game;

/* Set `window`, `renderer` and `options` first. It takes the scene, in place of any earlier one. */
exit_status game_enter(game *demo, tl_scene *scene);

/* Catches up with a scene that has been reloaded or saved. */
exit_status game_refresh(game *demo);
void game_leave(game *demo);

/* Lets time pass, then puts the camera, torch and anchors on the player and the pointer. */
exit_status game_advance(game *demo, float seconds);

/* What would be lost by leaving the scene, as the subject of "are not saved". NULL if nothing. */
const char *game_name_unsaved(const game *demo);

/* Removes the warning of unsaved edits if there has been another edit, so that it is given again.
 */
void game_withdraw_stale_warning(game *demo);

/* Puts the torch as the files have it, so that a save does not record where the player went. */
void game_put_torch_back(game *demo);

void game_toggle_tile(game *demo, tl_vec2 point);

/* The lit frame, without the overlay or help. */
exit_status game_draw(game *demo);

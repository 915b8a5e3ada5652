/* The state of the demo, and what the user can do to it. */
#pragma once

#include "play/player.h"
#include "stage/stage.h"

typedef struct game {
    stage set;
    camera shot;
    float zoom;          /* Window units to a world pixel. */
    float pixel_density; /* Device pixels to a window unit: above 1 on HiDPI displays. */
    player hero;
    tl_light_id torch, mouse_light;
    bool carries_mouse_light;
    size_t color_index;
    tl_light_id *lanterns; /* The lights that the user has placed, oldest first. */
    size_t lantern_count;
    uint8_t *loaded_tiles; /* The grid before any edit, if the map has art that shows it so. */
    bool shows_help, shows_overlay, shows_mask, is_over;
} game;

/* The zoom at which a map's tiles are a comfortable size. */
float game_default_zoom(const tl_world_def *grid);

/* Call with `set` open and all else zero. Release it even if this fails. */
outcome game_start(game *demo);
void game_release(game *demo);

/* Puts the camera and torch on the player, and the mouse's light on the pointer. */
void game_follow(game *demo, SDL_Window *window);

/* The world point at a place in the window. */
tl_vec2 game_point_under(const game *demo, SDL_Point mouse);

void game_zoom(game *demo, int notches);
void game_next_color(game *demo);
void game_toggle_tile(game *demo, tl_vec2 point);
outcome game_place_lantern(game *demo, tl_vec2 point);
void game_remove_last_lantern(game *demo);

/* The lit frame, without the overlay or help. */
outcome game_draw(const game *demo);

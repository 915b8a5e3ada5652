/* The demo's camera, which follows the player until it is panned. */
#pragma once

#include "view/camera.h"

#include <tilelight/load.h>

typedef struct follow_camera {
    camera cam;
    float zoom;          /* Window units to a world pixel. */
    float display_scale; /* The system's units to a window unit, where it does not scale windows. */
    float covered_width; /* At the right of the window, by the panel. */
    float pixel_density; /* Device pixels to a window unit: above 1 on HiDPI displays. */
    bool is_panned;
    float angle, wanted_angle; /* Degrees that the world is turned clockwise, now and soon. */
    tl_vec2 centre;            /* Of the camera, in the map's picture. */
} follow_camera;

/* The zoom at which a map's tiles are a comfortable size. */
float default_zoom(const tl_world_def *grid);

void follow_camera_follow(follow_camera *follower, const tl_view_hints *hints, tl_vec2 target,
                          SDL_Window *window);

/* What is at `about` in the window stays there. With NULL, the camera goes on following. */
void follow_camera_zoom(follow_camera *follower, const tl_world_def *grid, tl_view *view,
                        int notches, const SDL_FPoint *about);

/* Starts a turn of one step, clockwise (1) or back (-1). follow_camera_ease carries it out. */
void follow_camera_turn(follow_camera *follower, int step);
void follow_camera_ease(follow_camera *follower, float seconds);

/* The way in the world that looks like this way in the window. */
tl_vec2 follow_camera_unturn(const follow_camera *follower, tl_vec2 way);

/* Drags the world by so many window units. */
void follow_camera_pan(follow_camera *follower, SDL_FPoint moved);

/* From a place in the window to the world, and back. */
tl_vec2 follow_camera_point_under(const follow_camera *follower, SDL_FPoint mouse);
SDL_FPoint follow_camera_show(const follow_camera *follower, tl_vec2 point);

SDL_FPoint follow_camera_window_size(const follow_camera *follower);

/* The demo's camera, which follows the player until it is panned. */
#pragma once

#include "stage/grid.h"

typedef struct lens {
    camera shot;
    float zoom;          /* Window units to a world pixel. */
    float pixel_density; /* Device pixels to a window unit: above 1 on HiDPI displays. */
    bool is_panned;
    tl_vec2 centre; /* Of the shot, in the world. */
} lens;

/* The zoom at which a map's tiles are a comfortable size. */
float default_zoom(const tl_world_def *grid);

void lens_follow(lens *eye, const tl_world_def *grid, tl_vec2 target, SDL_Window *window);
void lens_zoom(lens *eye, const tl_world_def *grid, tl_view *view, int notches);

/* Drags the world by so many window units. */
void lens_pan(lens *eye, SDL_Point moved);

/* The world point at a place in the window. */
tl_vec2 lens_point_under(const lens *eye, SDL_Point mouse);

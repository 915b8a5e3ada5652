/*
 * Fills polygons with pictures, exactly. A sprite must cover the very pixels that the library
 * lights as that sprite, or it gets a fringe; SDL's software renderer is up to a pixel out once it
 * scales or turns anything.
 */
#pragma once

#include "paint/canvas.h"

#define PICTURE_FORMAT SDL_PIXELFORMAT_RGB888

typedef struct texture_map {
    const SDL_Surface *image; /* Of four bytes a pixel. */
    SDL_Rect part;
    tl_transform from_screen;          /* To texels, counted from the corner of `part`. */
    bool repeats_across, repeats_down; /* Otherwise the texels at its edge go on. */
    float brightness;                  /* From 0 to 1. */
    Uint32 plain_color;                /* If not 0, it replaces the colour of each texel. */
} texture_map;

/* Blends the nearest texel into each pixel whose centre is inside. `picture` is PICTURE_FORMAT. */
void paint_textured(SDL_Surface *picture, const screen_point *corners, int count,
                    const texture_map *map);

/* The same, for the upright rectangle with these opposite corners. */
void paint_textured_box(SDL_Surface *picture, screen_point top_left, screen_point bottom_right,
                        const texture_map *map);

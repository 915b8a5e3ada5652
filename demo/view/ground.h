/* A scene's ground, painted into memory for each frame by a software renderer of its own. */
#pragma once

#include "paint/scenery.h"

/* Start from all zeros, and set `mode`. */
typedef struct ground {
    paint_mode mode;
    SDL_Surface *picture; /* As large as the last camera. Its pixels are a corner of `room`. */
    SDL_Surface *room;    /* It only grows, since a new one needs new textures. */
    SDL_Renderer *renderer;
    scenery paint;
} ground;

/* The camera must have no transform. */
exit_status ground_paint(ground *self, const tl_scene *scene, const camera *cam);

void ground_close(ground *self);

/* The normals of what is on the screen, painted anew for each frame. */
#pragma once

#include "paint/scenery.h"

/* Start from all zeros. */
typedef struct relief {
    SDL_Surface *normals;
    SDL_Renderer *renderer;
    scenery paint;
} relief;

/* Whether the art has normal maps and some light has the height that it takes to shade them. */
bool relief_would_show(const scenery *colors);

/* Makes `normals` the size of the shot, with `paint` ready to draw on it. */
outcome relief_prepare(relief *bumps, const tl_scene *scene, const camera *shot);

void relief_close(relief *bumps);

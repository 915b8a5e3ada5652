/* All that the demo paints of a scene before it is lit. */
#pragma once

#include "paint/map_art.h"
#include "paint/tileset.h"

/* A sprite that stands in the world. */
typedef struct figure {
    sprite look;
    tl_vec2 position;
    float lift; /* How far up the screen it is drawn, in world pixels. */
} figure;

/* Start from all zeros, and close it even if opening failed. It borrows the scene and renderer. */
typedef struct scenery {
    const tl_scene *scene;
    easel on;
    tileset tiles;
    map_art *art; /* NULL if the map has none of its own. */
} scenery;

outcome scenery_open(scenery *paint, const tl_scene *scene, SDL_Renderer *renderer, coat paints);
void scenery_close(scenery *paint);

/* The map and its occluders. Tiles that differ from `as_loaded`, if given, cover the map's art. */
void scenery_draw_ground(scenery *paint, const camera *shot, const uint8_t *as_loaded);

/* What stands on the ground just drawn: the bodies of volumes, fixtures, and `hero` if given. */
void scenery_draw_figures(const scenery *paint, const figure *hero);

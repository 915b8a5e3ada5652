/* All of a scene that lies flat in the map. */
#pragma once

#include "paint/map_art.h"
#include "paint/textured.h"
#include "paint/tileset.h"

/* Start from all zeros, and close it even if opening failed. It borrows the scene and renderer. */
typedef struct scenery {
    const tl_scene *scene;
    canvas on;
    tileset tiles;
    map_art *art; /* NULL if the map has none of its own. */
} scenery;

exit_status scenery_open(scenery *paint, const tl_scene *scene, SDL_Renderer *renderer,
                         paint_mode mode);
void scenery_close(scenery *paint);

/*
 * The map; and unless it has art of its own, the shapes of occluders and volumes, and flat sprites.
 * The camera must have no transform.
 */
void scenery_draw(scenery *paint, const camera *cam);

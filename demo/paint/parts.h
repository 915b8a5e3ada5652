/* Colours a picture by what the loader took each part of the level for. */
#pragma once

#include "paint/uprights.h"

#define PARTS_LEGEND                                                                               \
    "green ground, blue water, yellow low, orange face, red wall top, violet standing, "           \
    "cyan overhead, white unlit"

/* `picture` has the unlit frame, and `list` what was painted in it. */
exit_status paint_parts(SDL_Surface *picture, const camera *cam, const tl_scene *scene,
                        const upright_list *list);

/* Colours a picture by what the loader took each part of the level for. */
#pragma once

#include "paint/uprights.h"

enum {
    GROUND_COLOR = 0x50b050,
    WATER_COLOR = 0x3070ff,
    LOW_COLOR = 0xffe830,
    FACE_COLOR = 0xff9020,
    WALL_COLOR = 0xe02828,
    STANDING_COLOR = 0xc050ff,
    OVERHEAD_COLOR = 0x30e8e8
};

#define PARTS_LEGEND                                                                               \
    "green ground, blue water, yellow low, orange face, red wall top, violet standing, "           \
    "cyan overhead, white unlit"

/* `picture` has the unlit frame, and `list` what was painted in it. */
exit_status paint_parts(SDL_Surface *picture, const camera *cam, const tl_scene *scene,
                        const upright_list *list);

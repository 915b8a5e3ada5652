/* The markers that show where things are, and the selected light's handles. */
#pragma once

#include "play/game.h"

typedef struct marker_hit {
    grip part;    /* GRIP_LEVEL if the pointer is on nothing. */
    thing marked; /* For GRIP_THING. */
} marker_hit;

marker_hit markers_find(const game *demo);
void markers_draw(game *demo);

/* The markers that show where lights are, and the selected one's handles. */
#pragma once

#include "play/game.h"

typedef struct marker_hit {
    grip part;         /* GRIP_LEVEL if the pointer is on nothing. */
    const char *light; /* Its name, for GRIP_LIGHT. */
} marker_hit;

marker_hit markers_find(const game *demo);
void markers_draw(game *demo);

/* Shows how a light's shadows are made. */
#pragma once

#include "play/game.h"
#include "view/quad_list.h"

typedef struct facing_rule {
    const char *text;
    SDL_Color color;
} facing_rule;

/* By tl_side. */
extern const facing_rule facing_rules[4];

/* Draws the quads of the selected light, else the mouse's, else the torch's. `list` is scratch. */
exit_status overlay_draw(const level *now, quad_list *list);

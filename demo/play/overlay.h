/* Shows how one light's shadows are made. */
#pragma once

#include "play/game.h"
#include "stage/quad_list.h"

typedef struct facing_rule {
    const char *text;
    SDL_Color color;
} facing_rule;

/* By tl_side. */
extern const facing_rule facing_rules[4];

/* For the mouse's light when it shines, and otherwise the torch. `list` is scratch space. */
outcome overlay_draw(const game *demo, quad_list *list);

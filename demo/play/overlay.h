/* Shows where lights are, and how their shadows are made. */
#pragma once

#include "play/game.h"
#include "stage/quad_list.h"

typedef struct facing_rule {
    const char *text;
    SDL_Color color;
} facing_rule;

/* By tl_side. */
extern const facing_rule facing_rules[4];

/* For the first that shines of the picked light, the mouse's and the torch. `list` is scratch. */
outcome overlay_draw(const level *now, quad_list *list);

/* Rings the lights near the pointer, and shows the picked one's radius and source. */
void overlay_draw_handles(const level *now);

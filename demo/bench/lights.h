/* Places, moves, shapes, copies and deletes lights. Points are in the world. */
#pragma once

#include "play/game.h"

/* Each selects the light that it makes. */
void lights_place(game *demo, tl_vec2 point);
void lights_duplicate(game *demo);

void lights_delete(game *demo);

/* Starts to drag the selected light, and goes on with whichever of its handles is held. */
void lights_take_hold(game *demo);
void lights_drag(game *demo);

/* Says so if the selected light is too deep in a wall to shine. */
void lights_warn_if_buried(game *demo);

/* The selected light as it is now. False if there is none. */
bool lights_get_selected(const level *now, tl_light_def *def);

/* Places, shapes and copies lights, and moves or deletes any thing. Points are in the world. */
#pragma once

#include "play/game.h"

/* Each selects the light that it makes. */
void things_place_light(game *demo, tl_vec2 point);
void things_duplicate(game *demo);

void things_delete(game *demo);

/* Starts to drag the selected thing, and goes on with whichever of its handles is held. */
void things_take_hold(game *demo);
void things_drag(game *demo);

/* Says so if the selected light is too deep in a wall to shine. */
void things_warn_if_buried(game *demo);

/* The selected light as it is now. False if there is none. */
bool things_get_light(const level *now, tl_light_def *def);

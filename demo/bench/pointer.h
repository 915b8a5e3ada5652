/* What the mouse's buttons do, at `demo->mouse`. */
#pragma once

#include "play/game.h"

/* The left button. Call pointer_drag once a frame, however many times the mouse has moved. */
void pointer_press(game *demo);
void pointer_drag(game *demo);
void pointer_release(game *demo);

void pointer_right_click(game *demo);

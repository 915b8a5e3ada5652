/* The text over the demo: timings, notices, help and the overlay's legend. */
#pragma once

#include "play/game.h"

/* Running means, which hold still enough to read. Start from all zeros. */
typedef struct hud {
    double light_milliseconds, frame_milliseconds;
} hud;

void hud_draw(hud *timings, game *demo, float frame_seconds);

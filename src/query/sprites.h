/* Lights the corners of sprites that a host draws itself. */
#pragma once

#include "plan/plan.h"

typedef struct tl_sprite_batch {
    const tl_upright_quad *sprites;
    size_t count;
    tl_color *corners;  /* four for each sprite */
    tl_request request; /* of its window, only the mapping matters */
    const tl_plan
        *drawn;          /* a plan of the world as it is now that has kept its lit areas, or NULL */
    tl_workers *workers; /* those that drew it */
} tl_sprite_batch;

/* Writes nothing if the arena runs out. */
void tl_light_sprites(const tl_sprite_batch *batch, tl_arena *arena);

/* The figure that carries the torch. */
#pragma once

#include "stage/tileset.h"

typedef struct player {
    tl_vec2 position;
    float tiles_walked; /* Since last standing still. */
    bool faces_left;
} player;

/* Walks up to `tiles` along `heading`, sliding along walls. The map's rim is a wall too. */
void player_walk(player *hero, const tl_world *world, tl_vec2 heading, float tiles);

bool player_touches(const player *hero, const tl_world_def *grid, cell at);
sprite player_sprite(const player *hero);

/* The character that carries the torch. */
#pragma once

#include "paint/sprites.h"

typedef struct player {
    tl_vec2 position;
    float height, upward_speed; /* Of the feet, and their speed upward. */
    float drawn_ground; /* The height that the sprite is drawn from, which trails the ground's. */
    float tiles_walked; /* Since last standing still. */
    bool faces_left;    /* On the screen. */
} player;

/* Stands on whatever is at that point. */
player player_at(const tl_scene *scene, tl_vec2 position);

/* Walks up to `tiles` along `heading`, sliding along walls, the map's edge and billboards' bases.
 */
void player_walk(player *hero, const tl_scene *scene, tl_vec2 heading, float tiles);

/* Only from the ground. A jump rises by three quarters of a tile. */
void player_jump(player *hero, const tl_scene *scene);
void player_fall(player *hero, const tl_scene *scene, float seconds);

bool player_touches(const player *hero, const tl_world_def *grid, cell at);
character player_character(const player *hero);

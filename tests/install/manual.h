/* The parts of a game that the manual's fragments of code take for granted. */
#pragma once

#include <SDL.h>
#include <tilelight/load.h>
#include <tilelight/query.h>

extern tl_world *world;
extern tl_view *view;
extern tl_scene *scene;
extern tl_error error;
extern tl_vec2 post, thief, feet, corner, player_position, trunk, shooter, to_muzzle;
extern tl_viewer party[];
extern int party_size;
extern float jump_height;
extern double seconds;
extern bool power_cut;

void draw_map(void);
void show(const char *message);

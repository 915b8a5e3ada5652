/* Families of scenes that many tests sweep through. */
#pragma once

#include "support/random.h"
#include "support/scene.h"

tl_color random_color(dice *d, float brightest);

/*
 * A small map with up to five lights, seen through a fractional camera in about 64 x 48 pixels.
 * Lights favour faces, corners and walls. Even seeds have lit walls and odd ones dark.
 */
scene random_scene(unsigned seed);

/* A map of scattered walls that fills the picture, with `light_count` coloured lights on it. */
scene crowded_scene(int width, int height, int light_count);

/* One light inside a wide ring of posts, which gives it over a thousand shadows. */
scene forest_scene(void);

/*
 * Calls `visit` with one light at each point of a half-tile lattice over small maps and their
 * surroundings, with lit and dark walls. Only one scene in `stride` is visited.
 */
void for_each_lattice_scene(int stride, void (*visit)(void *user, scene *s), void *user);

/*
 * Bounce light by brute force: it takes the model's random walks, one at a time, among the exact
 * shapes. It shares no code with the library, but reads the direct light from a mask, which other
 * tests check.
 */
#pragma once

#include "levels.h"

typedef struct walker walker;

/* `direct` covers the map at a pixel each, with no ambient, emission or bounce. */
walker *create_walker(const level *l, mask direct);
void destroy_walker(walker *w);

/* Whether a point is on the floor, and not in a wall or a solid body. */
bool is_open_floor(const walker *w, double x, double y);

void bounce_by_walking(const walker *w, double x, double y, double bounce[3]);

/* Tells whether a light gets out of the wall that it was put in. */
#pragma once

#include <tilelight/core.h>

#define ESCAPE_TILES 3 /* A light in a wall looks two tiles far for a way out. */

/* Whether it reaches anywhere near `from`, which is its place. */
bool lights_anything(const tl_world *world, tl_light_id light, tl_vec2 from);

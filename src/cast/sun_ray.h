/* Finds what the sun does at a point, by following one ray toward it. */
#pragma once

#include "world/sun.h"

float tl_surface_height(const tl_world *world, tl_point point);

/* Whether a point is on a face or under a roof, where only the roof counts. */
bool tl_takes_no_sun_shadow(const tl_world *world, tl_point point);

/* By the ray from the middle of the sun, whatever its size. */
bool tl_is_shaded(const tl_world *world, const tl_sunlight *sun, tl_point point);

/* For a point in the air, or on top of a roof. */
bool tl_is_shaded_at_height(const tl_world *world, const tl_sunlight *sun, tl_point point,
                            float height);

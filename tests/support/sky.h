/* What comes from above a point: the sun, drop shadows and shadow volumes. */
#pragma once

#include "support/terrain.h"

/* Whether the sun is down, or the ray to it from the surface is stopped. */
bool sky_is_shaded(const terrain *land, point at);

/* The share of full sunlight on a face that looks toward `direction`. */
double sky_share_on_face(const tl_sun *sun, double direction, bool indoors);

/* The share of full sunlight that a spot gets. */
double sky_share(const terrain *land, const spot *here);

/* The share of light that drop shadows leave. */
double sky_drop_factor(const scene *s, const spot *here);

bool sky_volume_covers(const scene *s, const tl_volume_def *volume, point at);

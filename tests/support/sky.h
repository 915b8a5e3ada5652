/* What comes from above a point: the sun, drop shadows and shadow volumes. */
#pragma once

#include "support/span.h"
#include "support/upright.h"

/* Whether the sun is down, or the ray to it from the surface is stopped. */
bool sky_is_shaded(const terrain *land, point at);

/* The share of a soft sun that the surface sees, by many rays. */
double sky_share_seen(const terrain *land, point at);

/* The share of full sunlight on a face that looks toward `direction`. */
double sky_share_on_face(const tl_sun *sun, double direction, bool indoors);

/* The share of a billboard's base that is out of shade. */
span sky_share_of_base(const terrain *land, const tl_billboard_def *def);

/* The share of full sunlight that a spot gets. `bases` has sky_share_of_base for each billboard.
 * With `penumbrae`, anything goes in those of a soft sun. */
span sky_share(const terrain *land, const span *bases, const spot *here, bool penumbrae);

/* The share of light that drop shadows leave, with each opacity times `strength`. */
double sky_drop_factor(const scene *s, const spot *here, double strength);

bool sky_volume_covers(const scene *s, const tl_volume_def *volume, point at);

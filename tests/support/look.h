/* How a world's look turns light into the mask. */
#pragma once

#include "support/scene.h"
#include "support/span.h"

/* Brings light within the limit, with no roll-off. */
shade look_limit(const scene *s, shade light);

/* `doubt` is how far the light may be off when it is rounded to a band. */
shade look_apply(const scene *s, shade light, double doubt);

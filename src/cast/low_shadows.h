/* The shadows that things lower than a hard light throw on the floor, and on each other. */
#pragma once

#include "cast/caster.h"

/* Adds regions for the caster's low chains, on its solids. Marks the solids that they bury. */
void tl_add_low_shadows(tl_caster *caster, const tl_light_def *light);

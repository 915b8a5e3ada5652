/* Finds the penumbra behind one corner. */
#pragma once

#include "cast/caster.h"

/*
 * Adds the penumbra's fans to the lit area. The corner is `at` in world pixels and `place` in
 * tiles. `rays` are those from the source through it, and `barriers` all that they could meet.
 */
void tl_cast_corner(tl_caster *caster, tl_point at, tl_point place, tl_rays rays,
                    tl_barriers barriers);

/* The same where a pane of glass ends. It adds twins, for the rays that walls do not part there. */
void tl_cast_corner_of_glass(tl_caster *caster, tl_point at, tl_point place, tl_rays rays,
                             tl_barriers barriers);

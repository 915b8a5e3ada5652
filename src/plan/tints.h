/* Cuts up a light that shines through glass or over low things. */
#pragma once

#include "plan/planner.h"

/* Adds a copy of the patch for each tint that the light takes on, less the shadows of low things.
 */
void tl_add_tinted_patches(tl_planner *planner, const tl_lit_area *lit, unsigned regions,
                           const tl_window *window, tl_patch patch);

/* For one fan of a soft light, adds copies of its patch that say what glass takes of it. */
void tl_add_glass_patches(tl_planner *planner, const tl_lit_area *lit, const tl_fan *fan,
                          const tl_window *window, tl_patch patch);

/* That fan's tint at a point in it. */
tl_color tl_tint_of_fan(const tl_lit_area *lit, const tl_fan *fan, tl_point point);

/* What roofs, and a hard light's glass, let through to the foot of an upright that it otherwise
 * reaches. */
tl_color tl_tint_at_foot(tl_planner *planner, const tl_lit_area *lit, tl_point foot);

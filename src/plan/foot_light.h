/*
 * Lights an upright. The light is first painted on the row of samples along its foot, just as on
 * any floor. Each pixel then takes the sample that it stands on.
 */
#pragma once

#include "plan/planner.h"

/* Adds a copy of `patch` in the upright's shape. */
void tl_add_upright_patch(tl_planner *planner, const tl_upright *upright, const tl_patch *patch);

/* The part of an upright whose foot is in a box. False if there is none. */
bool tl_crop_upright(const tl_upright *upright, tl_box box, tl_upright *part);

/*
 * Paints the planner's patches from `first` on, which must be for this foot, and takes them off its
 * list. Returns a strip whose one row has the result, or NULL if there were none.
 */
const tl_strip *tl_paint_foot(tl_planner *planner, size_t first, const tl_window *foot);

/* A dark row to write samples into. NULL if the arena ran out. */
tl_strip *tl_blank_foot(tl_planner *planner, int count);

/* Keeps a painted row as shares of full light, with no falloff. False if all of it is dark. */
bool tl_keep_foot(tl_planner *planner, const tl_strip *row, const tl_upright *upright,
                  tl_foot_light *kept);

/* The same, for a share of the light at each sample. They may be NULL, for none. */
bool tl_keep_shares(tl_planner *planner, const float *found, const tl_upright *upright,
                    tl_foot_light *kept);

/* Gives those shares the falloff of a light that shines from `centre`, and is so high. */
void tl_fade_foot(const tl_light_def *light, tl_point centre, double height,
                  const tl_upright *upright, tl_foot_light *foot);

/* Leaves out the columns and the top rows that a faded light does not reach. */
void tl_trim_upright(tl_upright *upright, const tl_foot_light *foot);

/* `patch` gives all but the style. `curve` is for its falloff. */
void tl_add_foot_light(tl_planner *planner, const tl_foot_light *foot, const tl_curve *curve,
                       const tl_upright *upright, tl_patch patch);

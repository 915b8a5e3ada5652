/* The steps of finding bounce light, in their order. Each has a file of its own. */
#pragma once

#include "bounce/cells.h"
#include "bounce/solve.h"

/* Lists the lamps that shine on a box, in a plan that has nothing else. */
void tl_plan_lamps(tl_plan *direct, const tl_cells *cells, const tl_bounce_request *request);

/* Adds the sun to that plan, and readies it for its workers. */
void tl_plan_direct_light(tl_plan *direct, const tl_bounce_request *request);

/* Gives each cell its ground, albedo and glow. */
void tl_lay_tiles(tl_cells *cells);

/* Puts in the gates and cuts of occluders and shaped tiles. */
void tl_lay_bodies(tl_cells *cells);

/* Puts in the gates of whole walls and glass tiles. */
void tl_gate_tiles(tl_cells *cells);

/* Paints the direct light, and adds what cells and gates give back of it. False without memory. */
bool tl_reflect_direct_light(tl_cells *cells, const tl_picture *direct, const tl_crew *crew);

/* Carries the light through every bounce. */
void tl_sweep_cells(tl_cells *cells, const tl_crew *crew);

/* Writes the shown cells, and their cuts, for which there must be room. */
void tl_find_corners(const tl_cells *cells, const tl_crew *crew, tl_bounce_cell *shown,
                     tl_cut *cuts);

/* Part of that, for a cell with no cuts: if it is wall, it takes the levels of the floor it
 * touches. */
void tl_light_top(const tl_cells *cells, int cell, tl_bounce_cell *shown);

/* These carry the levels further in, as deep as a tile. `list` is scratch, with room for each cell.
 */
void tl_light_deep_tops(const tl_cells *cells, tl_bounce_cell *shown, uint32_t *list);
void tl_light_body_tops(const tl_cells *cells, tl_bounce_cell *shown, uint32_t *list);

/* For a smooth mask, whose stretching would carry a top's light this far, into a darker room. */
void tl_keep_tops_from_bleeding(const tl_cells *cells, tl_bounce_cell *shown, tl_point bleed);

/* Keeps, for each cell, the edges of bodies that pass through it. */
#pragma once

#include "bounce/cells.h"

/* The ends are in cells. The body is on the edge's right. */
void tl_cut_cells(tl_cells *cells, tl_point from, tl_point to, bool hides_body);

/* Whether a cell's cuts part two points, which are measured from its top left. */
bool tl_is_cut_between(const tl_cells *cells, int cell, tl_vec2 a, tl_vec2 b);

/* Whether any passes through it, and not just along a side. */
bool tl_is_cut(const tl_cells *cells, int cell);

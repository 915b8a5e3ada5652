/* Makes the gates of cells, and the details of those near bodies. */
#pragma once

#include "bounce/cells.h"

/* These give NULL if there was no room. What they give lasts until the next call of either. */
tl_detail *tl_make_detail(tl_cells *cells, int x, int y);

/* The one that is there if the cell has details, or else a new one, which is wide open. */
tl_gate *tl_make_gate(tl_cells *cells, int x, int y, tl_side side);

/* Puts wall across this share of what is still open. `albedo` and `glow` are energies. */
static inline void tl_narrow_gate(tl_gate *gate, float share, tl_color albedo, tl_color glow)
{
    const float walled = share * tl_brightest(gate->passed);
    gate->passed = tl_color_times(gate->passed, 1 - share);
    gate->albedo = tl_color_sum(gate->albedo, tl_color_times(albedo, walled));
    gate->base = tl_color_sum(gate->base, tl_color_times(glow, walled));
}

/* Once all are made. */
void tl_index_gates(tl_cells *cells);

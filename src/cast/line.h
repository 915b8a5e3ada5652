/* Cuts a line light into the pieces that shine. */
#pragma once

#include "cast/source.h"

/* How far a line may stray sideways to get round something, in world pixels. */
static inline double tl_line_bend(const tl_grid *grid)
{
    return tl_min(1.0 / 3, tl_min(grid->tile_size.x, grid->tile_size.y) / 24);
}

/*
 * Appends those pieces to `sources`. The line runs through the fitter's eye, ends at walls and is
 * dark inside other things. If none is appended, the light casts hard shadows.
 */
void tl_fit_line(tl_fitter *fitter, const tl_obstacles *obstacles, tl_point half_line,
                 tl_sources *sources);

/* Paints a patch of bounce light, in the quickest way that its place on the floor allows. */
#pragma once

#include "raster/kernels/bounce_floor.h"
#include "raster/kernels/flat.h"

TL_FORCE_INLINE void bounce_span(void *context, int row, int left, int right)
{
    bounce_rows(context, row, row + 1, left, right);
}

static void paint_bounce(tl_strip *strip, const tl_patch *patch, const tl_bounce_grid *grid)
{
    const tl_floor_ramps cells = tl_floor_in_cells(patch->floor, grid);
    bounce_brush b = {strip, grid, cells.x, cells.y};
    if (patch->floor->is_whole_mask && b.across.per_row == 0 && b.down.per_column == 0) {
        bounce_level_floor(&b);
        return;
    }
    tl_find_limits(patch, strip->top, &strip->limits);
    strip->limited_light = 0;
    if (b.across.per_row != 0 || b.down.per_row != 0 || !is_rectangle(patch)) {
        tl_scan_patch(patch, strip->top, strip->rows, &strip->limits, NULL, bounce_span, &b);
        return;
    }
    /* All the rows of something upright stand on the same floor. */
    const int first = patch->top - strip->top, row = TL_MAX(first, 0);
    const int end = TL_MIN(patch->bottom - strip->top, strip->rows);
    tl_extents runs;
    tl_find_runs(patch->trapezoids, first, end, &strip->limits, &runs);
    bounce_rows(&b, row, end, runs.left[row], runs.right[row]);
}

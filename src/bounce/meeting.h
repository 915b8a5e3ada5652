/* Where four cells meet near a body or a diagonal joint, each corner may have a level of its own.
 */
#pragma once

#include "bounce/cells.h"

/* The cells are numbered as corners are, and each touches the point by its opposite corner. */
typedef struct tl_meeting {
    int cells[4];       /* -1 outside those that are solved */
    tl_color levels[4]; /* at their centres, and then at the point */
} tl_meeting;

/*
 * Gives each corner the mean of the centres that it is joined to, or the top of a wall that of all
 * of them. Returns a bit for each cell that got a level.
 */
unsigned tl_part_corners(const tl_cells *cells, tl_meeting *meeting);

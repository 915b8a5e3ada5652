/*
 * Files a soft light's barriers by the directions in which its rays can meet them. A corner then
 * looks only at those in its own directions, or the cost would be the square of their number.
 */
#pragma once

#include "base/strips.h"
#include "cast/obstacles.h"
#include "cast/source.h"

typedef struct tl_sectors {
    const tl_source *source;
    const tl_barrier *barriers;
    size_t count;
    tl_strips angles; /* each barrier's, as y; empty if there are too few to be worth it */
    tl_found found;
    TL_ARRAY(tl_barrier) chosen;
} tl_sectors;

void tl_file_barriers(tl_sectors *sectors, const tl_source *source, const tl_obstacles *obstacles,
                      tl_arena *arena);

/* All that a ray from the source through `point` can meet, and perhaps more. */
tl_barriers tl_barriers_toward(tl_sectors *sectors, tl_point point, tl_arena *arena);

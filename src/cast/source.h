/* Fits a wide light's source into the space that its centre can see. */
#pragma once

#include "cast/obstacles.h"
#include "cast/outline.h"

/* A disc or a line that nothing passes through. */
typedef struct tl_source {
    tl_point centre;
    double radius;      /* of a disc, else 0 */
    tl_point half_line; /* from a line's centre to one end */
    double share;       /* of the light */
} tl_source;

static inline tl_box tl_source_box(const tl_source *source)
{
    return tl_box_around(source->centre, source->radius + fabs(source->half_line.x),
                         source->radius + fabs(source->half_line.y));
}

#define TL_MAX_SOURCES 3

/*
 * Returns how many sources stand for a disc. If something cuts it, they are the largest clear disc
 * inside it and one to each side of that. All are part of what its centre sees, so full light and
 * full shadow stay exact.
 */
int tl_fit_disc(const tl_cast *cast, const tl_obstacles *obstacles, double radius,
                tl_source sources[TL_MAX_SOURCES]);

/* A tube fixed to a wall stands this far clear of it, at most. */
static inline double tl_line_stand_off(const tl_grid *grid)
{
    return grid->tile_size.x / 512;
}

/* A line through the cast's eye ends where it would meet a wall or a barrier. */
tl_source tl_fit_line(const tl_cast *cast, const tl_obstacles *obstacles, tl_point half_line);

/* Fits a wide light's source into the space that its centre can see. */
#pragma once

#include "cast/obstacles.h"
#include "cast/outline.h"

/* A disc or a line that nothing passes through. */
typedef struct tl_source {
    tl_point centre;
    double radius;      /* of a disc, else 0 */
    tl_point half_line; /* from a line's centre to one end */
} tl_source;

/*
 * A disc beside a wall gives way to the largest disc inside it that is clear, which is at least
 * half as wide. All of that is part of the true source, so full light and full shadow stay exact.
 */
tl_source tl_fit_disc(const tl_cast *cast, const tl_obstacles *obstacles, double radius);

/* A line through the cast's eye ends where it would meet a wall or a barrier. */
tl_source tl_fit_line(const tl_cast *cast, const tl_obstacles *obstacles, tl_point half_line);

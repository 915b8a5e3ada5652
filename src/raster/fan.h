/* Cuts the area between an eye and its outline into trapezoids. */
#pragma once

#include "cast/outline.h"
#include "raster/patch.h"

/* Where an outline lands in the mask. */
typedef struct tl_fan {
    tl_point eye;   /* mask pixels */
    tl_point scale; /* mask pixels to a world pixel */
    int direction;  /* of the cast */
    int height;     /* of the mask */
} tl_fan;

/* A left side that waits for the right sides it pairs with. */
typedef struct tl_fan_side {
    tl_point start;
    double slope;
    int begin; /* its first row */
} tl_fan_side;

/* The room that an outline may need, in sides and in trapezoids. */
static inline int tl_fan_room(int edge_count)
{
    return 2 * edge_count + 2;
}

/* Returns how many trapezoids it wrote. */
int tl_cut_fan(const tl_fan *fan, const tl_outline *outline, tl_fan_side *sides,
               tl_trapezoid *trapezoids);

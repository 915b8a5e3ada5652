/* Makes one simple outline, which a tile can have, of the parts of polygons that lie in a cell. */
#pragma once

#include "base/geometry.h"

#include <tilelight/tilelight.h>

/* A repeated point is allowed. */
typedef struct tl_ring {
    int count;
    tl_point points[TL_MAX_POINTS];
} tl_ring;

enum {
    TL_FIGURE_POINTS = 96
};

/* The sides of some clockwise polygons, from the cell's top-left corner. All zeros is empty. */
typedef struct tl_figure {
    int count;
    bool is_whole; /* it fills the cell, or is too intricate to keep */
    struct tl_figure_side {
        tl_point from, to;
    } sides[TL_FIGURE_POINTS];
} tl_figure;

/* Bits for the sides of a cell. */
enum {
    TL_AT_LEFT = 1,
    TL_AT_TOP = 2,
    TL_AT_RIGHT = 4,
    TL_AT_BOTTOM = 8
};

/* Above 0 if it is clockwise on the screen. */
double tl_area_within(const tl_point *points, int count);
tl_box tl_bounds_of(const tl_point *points, int count);

/* Keeps what lies between two lines across x, or y. False if that has too many points. */
bool tl_clip_ring(const tl_ring *ring, bool by_y, double low, double high, tl_ring *kept);

/* Adds a polygon that lies in the cell. */
void tl_figure_add(tl_figure *figure, const tl_point *points, int count);

/* Moves the points that are within a sliver of these sides of the cell onto them. */
void tl_close_slivers(tl_point *points, int count, tl_point cell, unsigned sides);

/* The sides of the cell that the points touch. */
unsigned tl_sides_reached(const tl_point *points, int count, tl_point cell);

/* The widest gap that is taken for a slip of the hand, as a share of a cell. */
#define TL_SLIVER 0.1

/* Each writes up to TL_FIGURE_POINTS points and returns their number. */
int tl_figure_hull(const tl_figure *figure, tl_vec2 *outline);
/* Around the outside, so holes are filled. Gives 0 if the polygons are not all joined. */
int tl_figure_union(const tl_figure *figure, tl_vec2 *outline);

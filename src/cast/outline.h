/*
 * The ray caster. It finds the near edges of one light's shadow quads, above or below the light.
 * Listed from left to right they form an outline: all that the light reaches lies between it and
 * the eye, and each edge's quad lies beyond it, between the rays through its ends.
 */
#pragma once

#include "cast/eye.h"

/* In place of a tl_side: the edge is on the box that bounds the cast, and has no quad. */
#define TL_SIDE_NONE (-1)

/* World pixels from the eye. y is depth: it grows away from the eye's row in either half. */
typedef struct tl_edge {
    tl_point from, to;
    int side;
} tl_edge;

typedef struct tl_cast {
    const tl_grid *grid;
    const bool *blocks; /* by tile value */
    tl_walls walls;
    tl_point inset; /* world pixels by which light stops short of a lit wall's back and ends */
    tl_eye eye;
    int direction;             /* 1 casts down the map, -1 up */
    double left, right, depth; /* the box, in world pixels from the eye, which is inside it */
} tl_cast;

/* A cast never allocates, so that it can run on any thread: it fails if this is too small. */
typedef struct tl_outline {
    tl_edge *edges;
    struct tl_beam *beams;
    int count, capacity;
} tl_outline;

/* False if the outline needs more room. */
bool tl_cast_outline(const tl_cast *cast, tl_outline *outline);

/* Empties the outline and gives it room for `capacity` edges. False if there is no memory. */
bool tl_outline_reserve(tl_outline *outline, const tl_allocator *allocator, int capacity);

void tl_outline_release(tl_outline *outline, const tl_allocator *allocator);

/* The source of a soft light, and what lies close enough to cut it. */
#pragma once

#include "cast/envelope.h"

/* A disc or a line that nothing passes through. */
typedef struct tl_source {
    tl_point centre;
    double radius;      /* of a disc, else 0 */
    tl_point half_line; /* from a line's centre to one end */
    double share;       /* of the light */
} tl_source;

typedef TL_ARRAY(tl_source) tl_sources;

static inline tl_box tl_source_box(const tl_source *source)
{
    return tl_box_around(source->centre, source->radius + fabs(source->half_line.x),
                         source->radius + fabs(source->half_line.y));
}

/* The working memory in which a light's source is fitted among the things around it. */
typedef struct tl_fitter {
    tl_arena *arena;
    tl_cast cast;              /* the light's, with the eye moved off any barrier */
    TL_ARRAY(tl_barrier) near; /* those that may cut the source */
    TL_ARRAY(tl_filter) panes; /* likewise */
    tl_outline outline;
    tl_envelope envelope;
    tl_corners view; /* the outline of the part of a disc that its centre sees */
    TL_ARRAY(struct tl_crossing) crossings;
    TL_ARRAY(struct tl_line_piece) pieces;
} tl_fitter;

/* Keeps the barriers and panes of glass within `spread` of the cast's eye. */
void tl_begin_fitting(tl_fitter *fitter, const tl_cast *cast, const tl_obstacles *obstacles,
                      double spread, tl_arena *arena);

/* Draws an outline in toward its eye wherever a barrier is nearer. */
#pragma once

#include "cast/obstacles.h"
#include "cast/outline.h"

typedef struct tl_envelope {
    TL_ARRAY(double) bearings, new_bearings; /* of each edge's start, and the last one's end */
    TL_ARRAY(tl_edge) new_edges;
} tl_envelope;

/* With `backwards`, the cast runs against the light, so barriers act on rays that enter them. */
void tl_apply_barriers(const tl_cast *cast, tl_barriers barriers, bool backwards,
                       tl_outline *outline, tl_envelope *envelope);

/* Takes the bearings of an outline that has edges. False if the arena ran out. */
bool tl_survey_outline(const tl_outline *outline, tl_envelope *envelope);

/* Whether any of an edge, in world pixels, may lie inside the outline that was last surveyed. */
bool tl_outline_reaches(const tl_cast *cast, const tl_outline *outline, const tl_envelope *envelope,
                        tl_point from, tl_point to);

/* What one light gives one spot, with all that can shape, block or tint it. */
#pragma once

#include "support/span.h"
#include "support/upright.h"

typedef struct lamp {
    const terrain *land;
    const tl_light_def *def;
    source centre;
    double z; /* How far up a face it hangs. */
    point forward;
    /* Of each body: -1 if it is ignored, else a bit for each edge that does not cast. */
    int *silent_edges;
    /* Points of a wide source that nothing cuts off: first its outermost, then an even spread. */
    source *samples;
    int rim_count, sample_count;
    bool is_cut;                   /* Something hides part of the source from its centre. */
    span bases[SCENE_MOST_THINGS]; /* The share of each billboard's base that it reaches. */
} lamp;

/* `land` and `def` must outlive the result. */
lamp lamp_of(const terrain *land, const tl_light_def *def);
void lamp_free(lamp *l);

/* How far a line light may stray to get round something that it clips. */
double lamp_bend(const scene *s);

/* From the nearest point of a line light, or from the centre of another. */
double lamp_distance(const lamp *l, point at);

/* The share of the source that a spot sees past what is at least as high as the light. */
double lamp_share_seen(const lamp *l, const spot *here);

/* The mean of what all its rays bring through everything. Unless `is_wide`, all take the tint and
 * the low shadows of the centre's ray. */
shade lamp_mean_through(const lamp *l, const spot *here, bool is_wide);

/* How much room an answer leaves. */
typedef struct leeway {
    bool penumbrae; /* In a penumbra, anything from dark to full light. Else as from the centre. */
    double reach;   /* Above 0, anything that edges and resampling within this distance give. */
    double blur;    /* With edges near, how far the light's smooth part may be drawn from. */
} leeway;

/* Its colour at a spot, whatever its mode does with that. */
shade lamp_light(const lamp *l, const spot *here, leeway room);

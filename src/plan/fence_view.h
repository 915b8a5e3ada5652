/* Works out where a fence's shadow lies on a flat receiver, and how the kernels are to see it. */
#pragma once

#include "cast/fences.h"
#include "plan/silhouettes.h"

#define TL_FENCE_BOUNDS 7

/* How far the bounds are outside the shadow. If they are smooth, that goes for the fence's own line
 * too. */
#define TL_FENCE_SPILL_PIXELS 1.5

/* The most that one pixel moves a receiver's foot, in the world. */
static inline double tl_receiver_pixel(const tl_receiver *receiver)
{
    return tl_max(tl_length(receiver->per_column), tl_length(receiver->per_row));
}

/*
 * Writes ramps that are not below 0 anywhere in the shadow, and returns their count. It is 0 if the
 * fence casts none.
 */
int tl_bound_fence(const tl_fence *fence, const tl_wide_source *source, const tl_receiver *receiver,
                   tl_ramp bounds[TL_FENCE_BOUNDS]);

/* For a fence that casts one. */
tl_fence_view tl_view_fence(const tl_fence *fence, const tl_wide_source *source,
                            const tl_receiver *receiver);

/* The share of the light that all of the fences hide from one point. `corners` holds the lids. */
float tl_share_fenced(const tl_fences *fences, const tl_point *corners,
                      const tl_wide_source *source, tl_point foot, double height);

/* What the kernels make of such a share, once all are added up. */
static inline float tl_settled_share(float hidden)
{
    return TL_MIN(hidden + TL_MIN(hidden, TL_FENCE_MARGIN_SHARE), 1);
}

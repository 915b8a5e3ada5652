/* Keeps a stretched mask from carrying light between two walls that touch only at a corner. */
#pragma once

#include "render/plan.h"

/* Adds a patch that takes lamp light off the mask pixels that straddle such a joint. */
bool tl_plan_joints(tl_plan *plan);

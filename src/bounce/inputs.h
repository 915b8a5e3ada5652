/* Tells whether what bounce light was found from has changed. */
#pragma once

#include "plan/plan.h"

/* Of a plan's lamps and all else that matters but walls and bodies. */
uint64_t tl_digest_inputs(const tl_plan *direct);

/* Whether a wall or a body has changed, since the world's count was this, where that may matter. */
bool tl_is_reshaped_since(const tl_plan *direct, uint64_t reshaped);

/* Plans the lights that reach the view: two patches each, one above the light and one below. */
#pragma once

#include "render/plan.h"

/* As tl_plan_begin and tl_plan_finish. */
bool tl_begin_lamps(tl_plan *plan);
bool tl_finish_lamps(tl_plan *plan);

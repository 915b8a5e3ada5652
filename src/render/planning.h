/* Brings the plan of a view's present pass up to date, for no more of the mask than is stale. */
#pragma once

#include "render/view.h"

/* Whether nothing in the world or the view has changed since its plan was finished. */
bool tl_is_up_to_date(const tl_view *view, const tl_drawing *drawing);

/* These give false if memory ran out. Workers plan what the `store` lacks between the first two. */
bool tl_start_planning(tl_view *view, const tl_request *request, tl_mask_store store);
bool tl_finish_planning(tl_view *view);

/* Plans again if the finished plan leaves out some of the zone, as when a store has been lost. */
bool tl_plan_at_least(tl_view *view, const tl_zone *zone);

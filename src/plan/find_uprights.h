/* The three ways in which things stand up. Each lists those that are in view. */
#pragma once

#include "plan/upright.h"

void tl_find_faces(tl_upright_list *list);
void tl_find_blocks(tl_upright_list *list);
void tl_find_billboards(tl_upright_list *list);

/* On a smooth mask such as a minimap, walls under half a pixel high show as their footprints do. */
static inline bool tl_is_tall_enough(const tl_plan *plan, double height)
{
    return plan->request.layout.mask.sampling == TL_SAMPLE_AREA
               ? height * plan->request.upright_scale.y >= 0.5
               : height > 0;
}

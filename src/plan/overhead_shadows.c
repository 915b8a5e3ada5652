#include "plan/overhead_shadows.h"

#include "raster/convex.h"

typedef struct bounding {
    tl_point centre;
    double light_height;
    bool has_fences;
    tl_box foot;
    const tl_receiver *receiver;
    tl_bounds_visitor *visit;
    void *context;
    const tl_overhead *overhead; /* being sliced */
} bounding;

static void bound_slice(void *context, const tl_slice *slice)
{
    const bounding *b = context;
    tl_ramp bounds[TL_MOST_BOUNDS];
    int count =
        tl_bound_slice_shadow(b->overhead, slice, b->centre, b->light_height, b->receiver, bounds);
    if (b->has_fences && b->light_height > b->overhead->bottom)
        bounds[count++] =
            tl_mix_ramps(b->receiver->height, 1, (tl_ramp){b->overhead->top, 0, 0}, -1);
    b->visit(b->context, bounds, count);
}

static void bound_slices(void *context, const tl_overhead *overhead)
{
    bounding *b = context;
    if (b->has_fences && b->light_height > overhead->top)
        return;
    b->overhead = overhead;
    tl_slice_overhead(overhead, tl_box_moved(b->foot, tl_times(b->centre, -1)), bound_slice, b);
}

void tl_bound_overhead_shadows(tl_planner *planner, const tl_light_def *light,
                               const tl_lit_area *lit, tl_box foot, const tl_receiver *receiver,
                               tl_bounds_visitor *visit, void *context)
{
    const tl_window *pixels = &receiver->pixels;
    const tl_ramp height = receiver->height;
    const double highest =
        tl_ramp_at(height, height.per_column > 0 ? pixels->right - 1 : pixels->left,
                   height.per_row > 0 ? pixels->bottom - 1 : pixels->top);
    bounding b = {lit->centre, light->height, lit->is_soft, foot, receiver, visit, context, NULL};
    tl_search_overhead((tl_overhead_search){
        planner->world, light, lit->centre, foot, highest, planner->plan->tolerance,
        &planner->caster.obstacles.corners, planner->arena, bound_slices, &b});
}

/* Plans the sun's shadows: finds what casts them, and shares out the mask in cells. */
#include "plan/lanes.h"
#include "plan/parts.h"
#include "plan/skyline.h"
#include "plan/soft_sun.h"
#include "plan/sun_samples.h"
#include "plan/sun_shade.h"

/* A sweep slows as the square of what it holds, so cells are sized to hold about this many solids.
 */
#define SOLIDS_A_CELL 12
#define LARGEST_CELL_STRIPS 32

/* Most of the solids outside the view are outdone by others, so they count for this much each. */
#define WEIGHT_OUT_OF_VIEW 0.125

void tl_add_sun_on_top(tl_planner *planner, const tl_upright *top)
{
    const tl_plan *plan = planner->plan;
    const tl_patch patch = {.phase = TL_PHASE_UPRIGHTS,
                            .order = tl_order_of(top, TL_STEP_SKY),
                            .color = tl_plan_fill_color(plan, plan->sun.shaded)};
    if (!plan->skyline->is_sampled)
        (plan->sun.is_soft ? tl_add_soft_sun : tl_add_sun_shade)(planner, &top->foot,
                                                                 top->tile->def.height, patch);
}

static void plan_cell(tl_planner *planner, const void *subject)
{
    if (tl_plan_wants(planner->plan, subject))
        tl_add_sun_shade(planner, subject, 0, (tl_patch){.phase = TL_PHASE_SUN});
}

static void plan_soft_cell(tl_planner *planner, const void *subject)
{
    if (tl_plan_wants(planner->plan, subject))
        tl_add_sun_fences(planner, subject, 0, &(tl_patch){.phase = TL_PHASE_SUN});
}

/* Cells are whole strips, and twice as wide as they are high. */
static void add_cells(tl_plan *plan, double solid_count, tl_task_fn *run)
{
    const tl_window *mask = &plan->request.layout.mask;
    const double area = (double)mask->right * mask->bottom * SOLIDS_A_CELL / tl_max(solid_count, 1);
    const int height =
        TL_STRIP_ROWS * (int)tl_clamp(sqrt(area / 2) / TL_STRIP_ROWS, 1, LARGEST_CELL_STRIPS);
    tl_plan_add_cells(plan, (tl_ivec2){2 * height, height}, run);
}

void tl_plan_sun(tl_plan *plan)
{
    const tl_world *world = plan->request.world;
    tl_skyline *skyline = plan->skyline = tl_arena_take(plan->arena, 1, sizeof *skyline);
    if (!skyline)
        return;
    *skyline = (tl_skyline){.is_sampled = tl_is_sun_sampled(plan)};
    if (skyline->is_sampled) {
        tl_plan_sun_samples(plan);
        return;
    }
    tl_gather_in_sun(world, plan->shown_floor, &plan->sun, plan->tolerance, &skyline->solids,
                     plan->arena);

    tl_solid *solids = skyline->solids.list.items;
    size_t kept = 0;
    double weight = 0;
    for (size_t i = 0; i < skyline->solids.list.count; i++) {
        const float height = solids[i].shadow_height;
        const tl_box shadow = tl_box_grown(
            tl_box_swept(solids[i].bounds, tl_times(plan->sun.shadow_per_height, height)),
            tl_sun_blur(&plan->sun, height));
        if (!tl_boxes_overlap(shadow, plan->shown_floor))
            continue;
        weight += tl_boxes_overlap(solids[i].bounds, plan->shown_floor) ? 1 : WEIGHT_OUT_OF_VIEW;
        solids[kept++] = solids[i];
    }
    skyline->solids.list.count = kept;
    tl_lay_lanes(plan);
    if (!kept)
        return;
    if (!plan->sun.is_soft || world->billboards.count)
        add_cells(plan, weight, plan_cell);
    if (plan->sun.is_soft) {
        tl_fence_skyline(plan);
        add_cells(plan, weight, plan_soft_cell);
        tl_plan_soft_shade(plan);
    }
}

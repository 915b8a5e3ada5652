/* Plans drop shadows: each an ellipse, less the surfaces that are above its top. */
#include "plan/parts.h"
#include "plan/planner.h"

#define ELLIPSE (-1) /* in the overlay */

/* Within a stage the strongest is painted last, and so wins where they overlap. */
static bool rank_shadow(const tl_plan *plan, const void *item, uint64_t *rank)
{
    const tl_shadow_def *shadow = item;
    const tl_point scale = plan->request.layout.mask.scale;
    *rank = (uint64_t)shadow->stage << 16 | (uint16_t)(shadow->opacity * UINT16_MAX);
    return shadow->opacity > 0 &&
           tl_min(shadow->radius.x * scale.x, shadow->radius.y * scale.y) >= TL_LEAST_RADIUS_PIXELS;
}

static int judge_uncovered(void *context, const tl_inside *inside, int count)
{
    (void)context;
    return count == 1 && inside->shape == ELLIPSE;
}

static void plan_shadow(tl_planner *planner, const void *subject)
{
    const tl_shadow_def *shadow = subject;
    const tl_plan *plan = planner->plan;
    const tl_window *mask = &plan->request.layout.mask;
    const tl_point centre = tl_point_of(shadow->position);
    const tl_box bounds = tl_box_around(centre, shadow->radius.x, shadow->radius.y);
    const tl_window window = tl_window_part(mask, bounds);
    if (!tl_plan_wants(plan, &window))
        return;
    /* Where a circle of radius 1 is the shadow, the window's own terms describe its ellipse. */
    tl_window ellipse = *mask;
    tl_set_window_axes(&ellipse, tl_window_offset(mask, (tl_point){shadow->radius.x, 0}),
                       tl_window_offset(mask, (tl_point){0, shadow->radius.y}));
    const tl_patch patch = {
        .paint = TL_PAINT_SHADE,
        .phase = TL_PHASE_SHADE,
        .is_round = true,
        .order = (uint32_t)shadow->stage,
        .centre = tl_window_point(mask, centre),
        .radius = ellipse.scale,
        .skew = ellipse.skew,
        .opacity = shadow->opacity,
    };
    tl_solids *solids = &planner->caster.solids;
    tl_gather_solids(planner->world, tl_box_intersection(bounds, plan->view), (tl_point){0, 0},
                     shadow->height, plan->tolerance, solids, planner->arena);
    if (!solids->list.count) {
        tl_planner_add_window(planner, &window, &patch);
        return;
    }
    tl_overlay *overlay = &planner->overlay;
    tl_overlay_begin(overlay, &window, planner->arena);
    /* With room, so that no pixel loses a share to both the box and the ellipse. */
    tl_overlay_add_box(overlay, ELLIPSE, tl_box_grown(bounds, plan->request.layout.reach));
    for (const tl_solid *solid = solids->list.items;
         solid < solids->list.items + solids->list.count; solid++)
        if (solid->top > shadow->height)
            tl_overlay_add_polygon(overlay, 0, tl_solid_corners(solids, solid),
                                   solid->outline.count);
    tl_overlay_cut(overlay, judge_uncovered, NULL);
    tl_planner_add_pieces(planner, 1, &patch);
}

void tl_plan_drop_shadows(tl_plan *plan)
{
    tl_plan_add_tasks(plan, &plan->request.world->shadows, plan->view, rank_shadow, plan_shadow);
}

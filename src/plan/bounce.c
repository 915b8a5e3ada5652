/* Plans where bounce light falls: on the floor, and on each upright from its foot. */
#include "plan/foot_light.h"
#include "plan/parts.h"

/* Shapes are drawn a hair off their place, and so must the cells' sides be. */
static tl_floor_ramps floor_under(const tl_window *window)
{
    const tl_point nudge =
        tl_world_offset(window, (tl_point){TL_NUDGE_RIGHT_PIXELS, TL_NUDGE_DOWN_PIXELS});
    return (tl_floor_ramps){.x = tl_world_ramp(window, nudge, (tl_point){1, 0}),
                            .y = tl_world_ramp(window, nudge, (tl_point){0, 1})};
}

static tl_patch bounce_patch(tl_planner *planner, tl_phase phase, tl_floor_ramps floor)
{
    return (tl_patch){.paint = TL_PAINT_BOUNCE,
                      .phase = (uint8_t)phase,
                      .floor = tl_planner_keep(planner, &floor, sizeof floor)};
}

void tl_add_bounce_on_upright(tl_planner *planner, const tl_upright *upright)
{
    tl_floor_ramps floor = floor_under(&upright->foot);
    if (upright->kind != TL_UPRIGHT_TOP) {
        floor.x =
            tl_mix_ramps(upright->sample, floor.x.per_column, (tl_ramp){1, 0, 0}, floor.x.start);
        floor.y =
            tl_mix_ramps(upright->sample, floor.y.per_column, (tl_ramp){1, 0, 0}, floor.y.start);
    }
    tl_patch patch = bounce_patch(planner, TL_PHASE_UPRIGHTS, floor);
    patch.order = tl_order_of(upright, TL_STEP_FINISH);
    tl_add_upright_patch(planner, upright, &patch);
}

static void plan_floor(tl_planner *planner, const void *subject)
{
    const tl_window *mask = subject;
    tl_floor_ramps floor = floor_under(mask);
    floor.is_whole_mask = true;
    const tl_patch patch = bounce_patch(planner, TL_PHASE_BOUNCE, floor);
    tl_planner_add_window(planner, mask, &patch);
}

void tl_plan_bounce(tl_plan *plan)
{
    if (tl_plans_bounce(&plan->request))
        tl_plan_add_task(plan, plan_floor, &plan->request.layout.mask);
}

/* Plans visible shadow volumes, in the screen's pixels since they are no part of the mask. */
#include "plan/parts.h"
#include "plan/planner.h"
#include "plan/sweep.h"

static bool rank_volume(const tl_plan *plan, const void *item, uint64_t *rank)
{
    const tl_volume *volume = item;
    const tl_box swept =
        tl_box_swept(volume->body.bounds, tl_times(plan->sun.direction, volume->def.length));
    *rank = volume->birth;
    return volume->def.intensity > 0 && tl_boxes_overlap(swept, plan->view);
}

static void plan_volume(tl_planner *planner, const void *subject)
{
    const tl_volume *volume = subject;
    const tl_plan *plan = planner->plan;
    const tl_window *screen = &plan->request.lattice.screen;
    planner->corners.count = 0;
    const tl_polygon outline =
        tl_add_body(&planner->corners, &volume->body, (tl_point){0, 0},
                    0.25 / tl_max(screen->scale.x, screen->scale.y), planner->arena);
    tl_overlay_begin(&planner->overlay, screen, planner->arena);
    tl_overlay_add_sweep(&planner->overlay, 0, planner->corners.items, outline.count,
                         tl_times(plan->sun.direction, volume->def.length),
                         volume->def.invert ? TL_SWEEP_TRAILING : TL_SWEEP_LEADING);
    tl_overlay_cut(&planner->overlay, tl_judge_union, NULL);
    tl_planner_add_pieces(planner, 1,
                          &(tl_patch){.paint = TL_PAINT_BLEND,
                                      .layer = TL_LAYER_VOLUMES,
                                      .color = volume->def.color,
                                      .opacity = volume->def.intensity});
}

void tl_plan_volumes(tl_plan *plan)
{
    tl_plan_add_tasks(plan, &plan->request.world->volumes, plan->view, rank_volume, plan_volume);
}

/* Plans visible shadow volumes, in the screen's pixels since they are no part of the mask. */
#include "plan/parts.h"
#include "plan/planner.h"
#include "plan/sweep.h"

static tl_box swept_bounds(const tl_plan *plan, const tl_volume *volume)
{
    return tl_box_swept(volume->body.bounds, tl_times(plan->sun.direction, volume->def.length));
}

static bool rank_volume(const tl_plan *plan, const void *item, uint64_t *rank)
{
    const tl_volume *volume = item;
    *rank = volume->birth;
    return volume->def.intensity > 0 && tl_boxes_overlap(swept_bounds(plan, volume), plan->view);
}

/* In the overlay, the volume is 0. Viewer n's lines of sight are 2n + 1, and its field is 2n + 2.
 */
static int judge_seen(void *context, const tl_inside *inside, int count)
{
    bool in_volume = false, is_seen = false;
    (void)context;
    for (int i = 0; i < count; i++) {
        in_volume |= inside[i].shape == 0;
        for (int j = 0; inside[i].shape % 2 && j < count; j++)
            is_seen |= inside[j].shape == inside[i].shape + 1;
    }
    return in_volume && is_seen;
}

/* The sector of its range and cone. */
static void add_field(tl_planner *planner, int shape, const tl_light_def *viewer, tl_point eye)
{
    const int sides = tl_circle_sides(viewer->radius, planner->plan->tolerance);
    const tl_point turn = tl_unit_vector((double)viewer->cone / sides);
    tl_point spoke =
        tl_times(tl_unit_vector(viewer->direction - viewer->cone / 2.0), viewer->radius);
    tl_point from = eye;
    for (int i = 0; i <= sides; i++, spoke = tl_turn(spoke, turn)) {
        tl_overlay_add_side(&planner->overlay, shape, from, tl_add(eye, spoke));
        from = tl_add(eye, spoke);
    }
    tl_overlay_add_side(&planner->overlay, shape, from, eye);
}

/* A volume is drawn over the mask, so it must be kept out of what the viewers cannot see. */
static void add_sight(tl_planner *planner, tl_box bounds)
{
    for (size_t i = 0; i < planner->plan->viewers.count; i++) {
        const tl_light_def *viewer = &planner->plan->viewers.items[i];
        const tl_lit_area *lit = tl_cast_sight(planner, viewer, bounds);
        for (size_t fan = 0; fan < lit->fans.count; fan++)
            tl_overlay_add_fan(&planner->overlay, 2 * (int)i + 1, lit, &lit->fans.items[fan]);
        if (lit->fans.count)
            add_field(planner, 2 * (int)i + 2, viewer, lit->centre);
    }
}

static void plan_volume(tl_planner *planner, const void *subject)
{
    const tl_volume *volume = subject;
    const tl_plan *plan = planner->plan;
    const tl_window *screen = &plan->request.layout.screen;
    planner->corners.count = 0;
    /* A circle's volume starts at its two tangents. */
    const tl_point across = tl_right_of(plan->sun.direction);
    const tl_polygon outline = tl_add_body(&planner->corners, &volume->body, (tl_point){0, 0},
                                           tl_curve_tolerance(screen), across, planner->arena);
    const tl_box bounds = swept_bounds(plan, volume);
    const tl_window window = tl_window_part(screen, bounds);
    tl_overlay_begin(&planner->overlay, &window, planner->arena);
    tl_overlay_add_sweep(&planner->overlay, 0, planner->corners.items, outline.count,
                         (tl_point){0, 0}, tl_times(plan->sun.direction, volume->def.length),
                         volume->def.invert ? TL_SWEEP_TRAILING : TL_SWEEP_LEADING);
    add_sight(planner, tl_box_intersection(bounds, plan->view));
    tl_overlay_cut(&planner->overlay, plan->request.sight ? judge_seen : tl_judge_union, NULL);
    tl_planner_add_pieces(planner, 1,
                          &(tl_patch){.paint = TL_PAINT_BLEND,
                                      .phase = TL_PHASE_VOLUMES,
                                      .color = volume->def.color,
                                      .opacity = volume->def.intensity});
}

void tl_plan_volumes(tl_plan *plan)
{
    tl_plan_add_tasks(plan, &plan->request.world->volumes, plan->view, rank_volume, plan_volume);
}

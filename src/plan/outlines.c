#include "plan/outlines.h"

#include "plan/planner.h"
#include "plan/sweep.h"
#include "raster/convex.h"

static tl_window raised_by(const tl_plan *plan, double rise)
{
    tl_window raised = plan->request.layout.mask;
    raised.origin = tl_world_point(&raised, (tl_point){0, rise});
    return raised;
}

static void cut_polygon(tl_plan *plan, tl_overlay *overlay, const tl_point *corners, int count,
                        double rise, tl_trapezoids *trapezoids)
{
    const tl_window window = raised_by(plan, rise);
    tl_overlay_begin(overlay, &window, plan->arena);
    tl_overlay_add_polygon(overlay, 0, corners, count);
    tl_overlay_cut(overlay, tl_judge_union, NULL);
    tl_overlay_take(overlay, 1, trapezoids);
}

void tl_note_outline(tl_plan *plan, tl_outlines *outlines, const tl_point *corners, int count,
                     double rise)
{
    if (plan->request.layout.mask.sampling == TL_SAMPLE_CENTRE)
        return;
    cut_polygon(plan, &outlines->overlay, corners, count, 0, &outlines->on_floor);
    cut_polygon(plan, &outlines->overlay, corners, count, rise, &outlines->raised);
}

static bool is_between_pixels(tl_point at)
{
    return fabs(at.x - round(at.x)) + fabs(at.y - round(at.y)) < TL_SAME_SIDE_PIXELS;
}

static void cut_box(tl_plan *plan, tl_box box, double rise, tl_trapezoids *trapezoids)
{
    const tl_window window = raised_by(plan, rise);
    if (!window.is_turned &&
        is_between_pixels(tl_window_point(&window, (tl_point){box.left, box.top})) &&
        is_between_pixels(tl_window_point(&window, (tl_point){box.right, box.bottom})))
        return;
    const tl_window part = tl_window_part(&window, box);
    tl_cut_box(box, &part, trapezoids, plan->arena);
}

void tl_note_box_outline(tl_plan *plan, tl_outlines *outlines, tl_box box, double rise)
{
    if (plan->request.layout.mask.sampling == TL_SAMPLE_CENTRE)
        return;
    cut_box(plan, box, 0, &outlines->on_floor);
    if (rise > 0)
        cut_box(plan, box, rise, &outlines->raised);
}

static void add_outline(tl_planner *planner, const tl_trapezoids *trapezoids)
{
    for (size_t i = 0; i < trapezoids->count; i++)
        TL_APPEND(planner->arena, &planner->trapezoids, trapezoids->items[i]);
    tl_planner_add_patch(planner, &planner->plan->request.layout.mask,
                         &(tl_patch){.paint = TL_PAINT_OUTLINE, .phase = TL_PHASE_OUTLINES});
}

static void plan_outlines(tl_planner *planner, const void *subject)
{
    const tl_outlines *outlines = subject;
    add_outline(planner, &outlines->on_floor);
    add_outline(planner, &outlines->raised);
}

void tl_plan_outlines(tl_plan *plan, const tl_outlines *outlines)
{
    if (!outlines->on_floor.count && !outlines->raised.count)
        return;
    tl_outlines *kept = tl_arena_take(plan->arena, 1, sizeof *kept);
    if (kept)
        tl_plan_add_task(plan, plan_outlines, memcpy(kept, outlines, sizeof *kept));
}

#include "plan/soft_sun.h"

#include "cast/sun_ray.h"
#include "cast/umbra.h"
#include "plan/fence_patches.h"
#include "plan/lanes.h"
#include "plan/skyline.h"
#include "world/faces.h"

/* Keeps the surfaces in a box that are above a height. Returns the lowest, or else infinity. */
static float keep_surfaces(tl_planner *planner, tl_box box, float height)
{
    const tl_skyline *skyline = planner->plan->skyline;
    tl_search_boxes(&skyline->bounds, box, &planner->found, planner->arena);
    planner->raised.count = 0;
    float lowest = INFINITY;
    for (size_t i = 0; i < planner->found.count; i++) {
        const tl_solid *solid = &skyline->solids.list.items[planner->found.items[i]];
        if (solid->top <= height)
            continue;
        lowest = TL_MIN(lowest, solid->top);
        TL_APPEND(planner->arena, &planner->raised, *solid);
    }
    tl_index_surfaces(planner, planner->raised.items, planner->raised.count);
    return lowest;
}

/* Under a low sun, thousands of fences shade each valley. One patch stands for them all. */
void tl_add_sun_fences(tl_planner *planner, const tl_window *window, float ground,
                       const tl_patch *like)
{
    const tl_plan *plan = planner->plan;
    const tl_skyline *skyline = plan->skyline;
    const tl_wide_source sun = tl_wide_sun(&plan->sun);
    const tl_box box = tl_box_for_fans(window), blurred = tl_box_grown(box, plan->blur);
    const float umbra = (float)tl_umbra_height(planner->world, &plan->sun, blurred);
    const float level = TL_MAX(umbra, ground), above = keep_surfaces(planner, box, level);
    const tl_shaded_heights heights = {level, umbra < ground ? ground : above};
    const tl_fenced_scene scene = {&skyline->fences, skyline->solids.corners.items, &sun, 1,
                                   planner->raised.items};
    if (umbra >= ground)
        tl_add_umbra(planner, &scene, window, heights, like);
    if (heights.lowest == INFINITY)
        return;
    tl_find_in_lanes(planner, blurred, heights.lowest, &planner->casting);
    /* The nearest hide most, and the kernels pass over pixels that are hidden already. */
    tl_ranking *things = &planner->caster.events;
    things->count = 0;
    const double here = tl_dot((tl_point){box.left, box.top}, plan->sun.direction);
    for (size_t i = 0; i < planner->casting.count; i++) {
        const uint32_t solid = planner->casting.items[i];
        const double gap = tl_max(here - skyline->lanes.boxes.items[solid].left, 0);
        if (skyline->fences.things.count > solid)
            TL_APPEND(planner->arena, things,
                      (tl_ranked){(uint64_t)tl_min(sqrt(gap), UINT8_MAX),
                                  &skyline->fences.things.items[solid]});
    }
    tl_sort(things, planner->arena);
    for (size_t i = 0; i < things->count && !tl_arena_ran_out(planner->arena); i++)
        tl_add_fences_on_floor(planner, &scene, things->items[i].item, window, heights, like);
}

static void plan_shade(tl_planner *planner, const void *subject)
{
    const tl_plan *plan = planner->plan;
    tl_planner_add_window(planner, subject,
                          &(tl_patch){.paint = TL_PAINT_FENCED,
                                      .phase = TL_PHASE_SUN,
                                      .color = tl_plan_fill_color(plan, plan->sun.shaded)});
}

void tl_fence_skyline(tl_plan *plan)
{
    tl_skyline *skyline = plan->skyline;
    for (size_t i = 0; i < skyline->solids.list.count; i++)
        TL_APPEND(plan->arena, &skyline->bounds.boxes, skyline->solids.list.items[i].bounds);
    tl_index_boxes(&skyline->bounds, plan->arena);
    tl_fence_solids(&skyline->fences, plan->request.world, &skyline->solids, &plan->sun,
                    plan->arena);
    if (plan->request.layout.mask.sampling == TL_SAMPLE_AREA)
        tl_find_loose_ends(&skyline->fences, &(tl_ranking){0}, plan->arena);
}

void tl_plan_soft_shade(tl_plan *plan)
{
    tl_plan_add_task(plan, plan_shade, &plan->request.layout.mask);
}

void tl_add_soft_sun(tl_planner *planner, const tl_window *window, float ground, tl_patch patch)
{
    const size_t earlier = planner->patches.count;
    patch.is_sunlight = true;
    tl_add_sun_fences(planner, window, ground, &patch);
    patch.paint = TL_PAINT_FENCED;
    if (planner->patches.count > earlier)
        tl_planner_add_window(planner, window, &patch);
}

float tl_sun_seen_at_height(tl_caster *caster, const tl_sunlight *sun, tl_point point, float height)
{
    if (!sun->is_soft)
        return !tl_is_shaded_at_height(caster->world, sun, point, height);
    tl_gather_in_sun(caster->world, tl_box_around(point, 0, 0), sun, caster->tolerance,
                     &caster->solids, caster->arena);
    tl_fence_solids(&caster->sun_fences, caster->world, &caster->solids, sun, caster->arena);
    const tl_wide_source source = tl_wide_sun(sun);
    const float hidden =
        tl_share_fenced(&caster->sun_fences, caster->solids.corners.items, &source, point, height);
    return 1 - tl_settled_share(hidden);
}

float tl_sun_seen(tl_caster *caster, const tl_sunlight *sun, tl_point point)
{
    const tl_world *world = caster->world;
    if (!sun->is_soft || tl_takes_no_sun_shadow(world, point))
        return !tl_is_shaded(world, sun, point);
    return tl_sun_seen_at_height(caster, sun, point, tl_surface_height(world, point));
}

#include "plan/soft_sun.h"

#include "cast/sun_ray.h"
#include "plan/fence_patches.h"
#include "plan/skyline.h"
#include "world/faces.h"

static void add_thing(tl_planner *planner, const tl_fenced *thing, const tl_window *window,
                      float ground, const tl_patch *like)
{
    const tl_skyline *skyline = planner->plan->skyline;
    const tl_wide_source sun = tl_wide_sun(&planner->plan->sun);
    const tl_fenced_scene scene = {
        &skyline->fences,           skyline->solids.corners.items, &sun, 1,
        skyline->solids.list.items, .index = &skyline->shadows};
    tl_add_fences_on_floor(planner, &scene, thing, window, ground, like);
}

static void plan_thing(tl_planner *planner, const void *thing)
{
    add_thing(planner, thing, &planner->plan->request.layout.mask, 0,
              &(tl_patch){.phase = TL_PHASE_SUN});
}

static void plan_shade(tl_planner *planner, const void *subject)
{
    const tl_plan *plan = planner->plan;
    tl_planner_add_window(planner, subject,
                          &(tl_patch){.paint = TL_PAINT_FENCED,
                                      .phase = TL_PHASE_SUN,
                                      .color = tl_plan_fill_color(plan, plan->sun.shaded)});
}

void tl_plan_soft_sun(tl_plan *plan)
{
    tl_fences *fences = &plan->skyline->fences;
    tl_fence_solids(fences, plan->request.world, &plan->skyline->solids, &plan->sun, plan->arena);
    if (plan->request.layout.mask.sampling == TL_SAMPLE_AREA)
        tl_find_loose_ends(fences, &(tl_ranking){0}, plan->arena);
    for (size_t i = 0; i < fences->things.count; i++)
        if (fences->things.items[i].first < fences->things.items[i].end ||
            fences->things.items[i].lid.count)
            tl_plan_add_task(plan, plan_thing, &fences->things.items[i]);
    tl_plan_add_task(plan, plan_shade, &plan->request.layout.mask);
}

void tl_add_soft_sun(tl_planner *planner, const tl_window *window, float ground, tl_patch patch)
{
    const tl_skyline *skyline = planner->plan->skyline;
    tl_search_boxes(&skyline->shadows, tl_box_for_fans(window), &planner->casting, planner->arena);
    const size_t earlier = planner->patches.count;
    patch.is_sunlight = true;
    for (size_t i = 0; i < planner->casting.count && !tl_arena_ran_out(planner->arena); i++)
        add_thing(planner, &skyline->fences.things.items[planner->casting.items[i]], window, ground,
                  &patch);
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

/* Plans the tiles that have light of their own. */
#include "plan/parts.h"
#include "plan/planner.h"

static void plan_emission(tl_planner *planner, const void *subject)
{
    const tl_world *world = subject;
    const tl_plan *plan = planner->plan;
    tl_tile_rects *rects = &planner->caster.solids.rects;
    tl_merge_tiles(&world->grid, plan->view, world->summary.emissive, rects, planner->arena);
    /* They never overlap, so all count as one light. */
    tl_patch patch = {
        .paint = TL_PAINT_LIGHT,
        .falloff = TL_FALLOFF_NONE,
        .light_number = ++planner->last_light_number,
    };
    for (size_t i = 0; i < rects->list.count; i++) {
        const tl_tile_rect rect = rects->list.items[i];
        const tl_tile_def *def = &world->tiles[rect.value].def;
        /* A wall may be a face, which is painted over the floor's bounce light. */
        patch.phase = tl_has_bounce(world) && def->kind != TL_TILE_WALL ? TL_PHASE_FLOOR_EMISSION
                                                                        : TL_PHASE_EMISSION;
        patch.color = def->emission;
        tl_planner_add_box(planner, &plan->request.layout.mask,
                           tl_grid_box(&world->grid, rect.tiles), &patch);
    }
}

void tl_plan_emission(tl_plan *plan)
{
    if (plan->request.world->summary.has_emission)
        tl_plan_add_task(plan, plan_emission, plan->request.world);
}

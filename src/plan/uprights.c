/* Puts the uprights in view in order, and plans what each has before and after the lights. */
#include "plan/find_uprights.h"
#include "plan/foot_light.h"
#include "plan/parts.h"
#include "plan/soft_sun.h"

/* Depths are sorted in these steps to a row of the mask, from this far above it. */
#define DEPTH_STEPS 1024
#define FURTHEST_DEPTH 1e12

static void add_fill(tl_planner *planner, const tl_upright *upright, tl_phase phase, tl_color color)
{
    tl_add_upright_patch(planner, upright,
                         &(tl_patch){.paint = TL_PAINT_FILL,
                                     .phase = (uint8_t)phase,
                                     .is_unlit = upright->kind == TL_UPRIGHT_UNLIT,
                                     .order = tl_order_of(upright, TL_STEP_SKY),
                                     .color = color});
}

/* A face is painted straight onto the mask. The rest are painted aside, and then mixed in. */
static void add_mix(tl_planner *planner, const tl_upright *upright, tl_phase phase)
{
    if (upright->kind != TL_UPRIGHT_FACE)
        tl_add_upright_patch(planner, upright,
                             &(tl_patch){.paint = TL_PAINT_MIX,
                                         .phase = (uint8_t)phase,
                                         .is_unlit = upright->kind == TL_UPRIGHT_UNLIT,
                                         .order = tl_order_of(upright, TL_STEP_FINISH),
                                         .cutout = upright->billboard ? &upright->cutout : NULL});
}

static void plan_upright(tl_planner *planner, const void *subject)
{
    const tl_plan *plan = planner->plan;
    const tl_upright *upright = subject;
    if (!tl_plan_wants(plan, &upright->pixels))
        return;
    if (upright->kind == TL_UPRIGHT_FACE || upright->kind == TL_UPRIGHT_SIDE ||
        upright->kind == TL_UPRIGHT_GABLE)
        add_fill(planner, upright, TL_PHASE_UPRIGHTS,
                 plan->sun.shines ? tl_plan_fill_color(plan, upright->sky) : plan->mask.base);
    else if (upright->kind == TL_UPRIGHT_UNLIT)
        add_fill(planner, upright, TL_PHASE_UPRIGHTS, (tl_color){1, 1, 1});
    else if (tl_is_level(upright) || !plan->skyline)
        add_fill(planner, upright, TL_PHASE_UPRIGHTS, plan->mask.base);
    else
        tl_add_sun_on_billboard(planner, upright);
    if (upright->kind == TL_UPRIGHT_TOP && plan->skyline)
        tl_add_sun_on_top(planner, upright);
    if (upright->tile && tl_brightest(upright->tile->def.emission) > 0 &&
        tl_plans_lights(&plan->request))
        tl_add_upright_patch(planner, upright,
                             &(tl_patch){.paint = TL_PAINT_LIGHT,
                                         .phase = TL_PHASE_UPRIGHTS,
                                         .order = tl_order_of(upright, TL_STEP_FINISH),
                                         .falloff = TL_FALLOFF_NONE,
                                         .color = upright->tile->def.emission});
    if (tl_plans_bounce(&plan->request) && upright->kind != TL_UPRIGHT_OVERHEAD &&
        upright->kind != TL_UPRIGHT_UNLIT)
        tl_add_bounce_on_upright(planner, upright);
    add_mix(planner, upright, TL_PHASE_UPRIGHTS);
    if (tl_plan_hides(plan)) {
        add_fill(planner, upright, TL_PHASE_SEEN_UPRIGHTS, (tl_color){0, 0, 0});
        add_mix(planner, upright, TL_PHASE_SEEN_UPRIGHTS);
    }
}

/* Sorts keep the order of equals, so ties in depth go by birth. */
static tl_ranking back_to_front(const tl_upright_list *list, tl_arena *arena)
{
    tl_ranking ranking = {0};
    (void)TL_ROOM(arena, &ranking, list->items.count);
    for (size_t i = 0; i < list->items.count; i++)
        TL_APPEND(arena, &ranking, (tl_ranked){list->items.items[i].birth, &list->items.items[i]});
    tl_sort(&ranking, arena);
    for (size_t i = 0; i < ranking.count; i++) {
        const double depth = ((const tl_found_upright *)ranking.items[i].item)->depth;
        ranking.items[i].rank =
            depth == -INFINITY ? 0
                               : 1 + (uint64_t)((tl_clamp(depth, -FURTHEST_DEPTH, FURTHEST_DEPTH) +
                                                 FURTHEST_DEPTH) *
                                                DEPTH_STEPS);
    }
    tl_sort(&ranking, arena);
    return ranking;
}

/* A point in the air is lit as a face of one pixel would be, but takes the sun's shadows. */
static void list_point_in_air(tl_upright_list *list, float height)
{
    const tl_plan *plan = list->plan;
    const tl_window *mask = &plan->request.layout.mask;
    tl_caster scratch = {
        .world = plan->request.world, .arena = plan->arena, .tolerance = plan->tolerance};
    const float seen = tl_sun_seen_at_height(&scratch, &plan->sun,
                                             tl_world_point(mask, (tl_point){0.5, 0.5}), height);
    TL_APPEND(plan->arena, &list->shape, tl_whole_window(mask));
    tl_list_upright(list,
                    (tl_upright){TL_UPRIGHT_FACE, .pixels = *mask, .foot = *mask,
                                 .sample = {0, 1, 0}, .height = {height, 0, 0},
                                 .sky = tl_sky_with_sun(&plan->sun, seen)},
                    -INFINITY, 0);
}

void tl_plan_uprights(tl_plan *plan)
{
    tl_upright_list list = {.plan = plan};
    if (plan->request.air_height)
        list_point_in_air(&list, *plan->request.air_height);
    else if (tl_plans_lights(&plan->request))
        tl_find_faces(&list);
    const size_t face_count = list.items.count;
    tl_find_blocks(&list);
    tl_find_billboards(&list);
    tl_plan_outlines(plan, &list.outlines);
    if (!list.items.count)
        return;
    const tl_ranking ranking = back_to_front(&list, plan->arena);
    tl_upright *uprights = tl_arena_take(plan->arena, ranking.count, sizeof *uprights);
    if (!TL_ROOM(plan->arena, &plan->feet.boxes, ranking.count) || tl_arena_ran_out(plan->arena))
        return;
    for (size_t i = 0; i < ranking.count; i++) {
        uprights[i] = ((const tl_found_upright *)ranking.items[i].item)->upright;
        uprights[i].number = (uint32_t)i;
        plan->has_unlit |= uprights[i].kind == TL_UPRIGHT_UNLIT;
        TL_APPEND(plan->arena, &plan->feet.boxes,
                  tl_box_grown(tl_window_box(&uprights[i].foot), plan->tolerance));
        tl_plan_add_task(plan, plan_upright, &uprights[i]);
    }
    plan->uprights = uprights;
    plan->upright_count = ranking.count;
    plan->face_count = face_count;
    tl_index_boxes(&plan->feet, plan->arena);
    plan->shown_floor = tl_box_union(plan->view, plan->feet.bounds);
}

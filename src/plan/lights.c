/* Plans the lights that reach the view, or the foot of an upright that is in view. */
#include "cast/placing.h"
#include "plan/light_patches.h"
#include "plan/parts.h"

#define SORT_COLUMNS 64

static double squared_distance(tl_box box, tl_point point)
{
    const tl_point gap = tl_sub(tl_nearest_in_box(box, point), point);
    return tl_dot(gap, gap);
}

static bool reaches(const tl_plan *plan, const tl_light_def *light)
{
    const tl_world *world = plan->request.world;
    const double squared = tl_light_range(light) * tl_light_range(light);
    if (squared_distance(plan->shown_floor, tl_point_of(light->position)) < squared)
        return true;
    /* From inside a wall, it may yet move into range. */
    bool room[TL_TILE_VALUES];
    tl_eye eye;
    return tl_place_light(world, light, tl_tiles_blocking(world, light, room), &eye) &&
           squared_distance(plan->shown_floor, eye.position) < squared;
}

/* From left to right, so that neighbours paint the same pixels while they are in cache. */
static bool rank_light(const tl_plan *plan, const void *item, uint64_t *rank)
{
    const tl_light_def *light = item;
    const tl_point scale = plan->request.layout.mask.scale;
    const double across =
        (light->position.x - plan->view.left) / (plan->view.right - plan->view.left);
    *rank = (uint64_t)tl_clamp(across * SORT_COLUMNS, 0, SORT_COLUMNS - 1);
    return tl_light_shines(light) &&
           light->radius * tl_min(scale.x, scale.y) >= TL_LEAST_RADIUS_PIXELS &&
           reaches(plan, light);
}

/*
 * What to cast over depends on the view only for a light that dwarfs it, and then in large steps,
 * so that a scrolling camera can go on using what was cast.
 */
static tl_box steady_box(const tl_plan *plan, const tl_light_def *light, tl_box area)
{
    if (tl_is_cast_whole(plan->view, light))
        return TL_WHOLE_PLANE;
    const double size =
        tl_max(plan->view.right - plan->view.left, plan->view.bottom - plan->view.top);
    const double step = exp2(floor(log2(size)) - 1);
    return (tl_box){floor(area.left / step) * step, floor(area.top / step) * step,
                    ceil(area.right / step) * step, ceil(area.bottom / step) * step};
}

tl_box tl_area_of_lights(const tl_plan *plan)
{
    return tl_box_grown(plan->shown_floor, tl_longest_move(plan->request.world));
}

static bool box_touches(const tl_plan *plan, tl_box box, const tl_zone *zone, tl_found *found)
{
    const tl_window floor = tl_pixels_near(plan, box);
    if (tl_zone_touches(zone, tl_window_rect(&floor)))
        return true;
    tl_search_boxes(&plan->feet, box, found, plan->arena);
    for (size_t i = 0; i < found->count; i++)
        if (tl_zone_touches(zone, tl_window_rect(&plan->uprights[found->items[i]].pixels)))
            return true;
    return false;
}

bool tl_light_touches(const tl_plan *plan, const tl_light_def *light, const tl_zone *zone,
                      tl_found *found)
{
    const tl_world *world = plan->request.world;
    if (!box_touches(plan, tl_reach_of_light(world, light), zone, found))
        return false;
    bool room[TL_TILE_VALUES];
    tl_eye eye;
    if (!tl_place_light(world, light, tl_tiles_blocking(world, light, room), &eye))
        return true;
    const double range = tl_range_from_eye(light);
    return box_touches(plan, tl_box_around(eye.position, range, range), zone, found);
}

static void plan_light(tl_planner *planner, const void *subject)
{
    const tl_light_def *light = subject;
    const tl_plan *plan = planner->plan;
    const bool is_wanted =
        !plan->mask.wanted || tl_light_touches(plan, light, plan->mask.wanted, &planner->found);
    if (!is_wanted && !plan->request.keeps_lit_areas)
        return;
    const tl_box area = tl_survey_light(planner, light, false);
    const tl_lit_area *lit = &planner->caster.lit;
    if (plan->request.cache)
        lit = tl_cache_cast(plan->request.cache, &planner->caster, light,
                            steady_box(plan, light, area), &planner->found);
    else
        tl_cast_light(&planner->caster, light, area);
    planner->cast_count += lit == &planner->caster.lit;
    planner->quad_count += lit->quad_count;
    tl_keep_lit_area(planner, lit);
    if (is_wanted)
        tl_add_light(planner, light, lit, false);
}

void tl_plan_lights(tl_plan *plan)
{
    const tl_world *world = plan->request.world;
    const size_t first = plan->first_light_task = plan->tasks.count;
    plan->light_count = (int)tl_plan_add_tasks(plan, &world->lights, tl_area_of_lights(plan),
                                               rank_light, plan_light);
    for (size_t i = first; i < plan->tasks.count; i++)
        plan->has_glows |=
            ((const tl_light_def *)plan->tasks.items[i].subject)->mode == TL_LIGHT_GLOW;
    tl_find_crowded_rows(plan);
    tl_cast_cache *cache = plan->request.cache;
    if (!cache)
        return;
    tl_cache_index_changes(cache, world, plan->arena);
    for (size_t i = first; i < plan->tasks.count; i++)
        tl_cache_claim(cache, plan->tasks.items[i].subject);
}

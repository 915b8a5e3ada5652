/* Plans a small picture of the light that bounces: the lamps' and the sun's, on the bare floor. */
#include "bounce/steps.h"
#include "cast/placing.h"
#include "plan/light_patches.h"
#include "plan/parts.h"
#include "world/faces.h"

/* In cells, where no view has cast the lamps more finely. */
#define CIRCLE_TOLERANCE (1.0 / 64)

/* In cells. A narrower one only moves light about within a cell, and most are narrower. */
#define LEAST_PENUMBRA 0.4

static bool rank_lamp(const tl_plan *plan, const void *item, uint64_t *rank)
{
    const tl_light_def *light = item;
    const tl_point scale = plan->request.layout.mask.scale;
    *rank = (uint64_t)(light - (const tl_light_def *)plan->request.world->lights.items);
    return tl_light_shines(light) && light->mode != TL_LIGHT_GLOW &&
           light->radius * tl_min(scale.x, scale.y) >= TL_LEAST_RADIUS_PIXELS;
}

static void plan_lamp(tl_planner *planner, const void *subject)
{
    if (!planner->task->lit)
        tl_cast_light(&planner->caster, subject, planner->plan->view);
    tl_add_light(planner, subject, planner->task->lit ? planner->task->lit : &planner->caster.lit,
                 false);
}

static void plan_cached_lamp(tl_planner *planner, const void *subject)
{
    const tl_lit_area *lit = tl_cache_cast(planner->plan->request.cache, &planner->caster, subject,
                                           TL_WHOLE_PLANE, &planner->found);
    tl_add_light(planner, subject, lit, false);
}

/* The margin is as wide at the corners as at the sides, so lamps beyond them add nothing. */
static void drop_far_lamps(tl_plan *direct, const tl_cells *cells)
{
    const tl_world *world = cells->world;
    const tl_box shown = tl_lattice_box(&cells->lattice, &world->grid, cells->lattice.shown);
    const double margin = cells->lattice.margin + tl_longest_move(world);
    const size_t count = direct->tasks.count;
    direct->tasks.count = 0;
    for (size_t i = 0; i < count; i++) {
        const tl_light_def *light = direct->tasks.items[i].subject;
        const tl_point at = tl_hang_light(world, light).foot;
        if (tl_length(tl_sub(tl_nearest_in_box(shown, at), at)) < margin + tl_light_range(light))
            direct->tasks.items[direct->tasks.count++] = direct->tasks.items[i];
    }
    direct->light_count = (int)direct->tasks.count;
}

void tl_plan_lamps(tl_plan *direct, const tl_cells *cells, const tl_bounce_request *request)
{
    const tl_point cell = cells->lattice.cell;
    tl_window window = {
        .right = cells->width * TL_CELL_SAMPLES,
        .bottom = cells->height * TL_CELL_SAMPLES,
        .origin = {cells->box.left, cells->box.top},
        .scale = {TL_CELL_SAMPLES / cell.x, TL_CELL_SAMPLES / cell.y},
        /* With samples at points, a shadow that crept along a wall would make it flicker. */
        .sampling = TL_SAMPLE_AREA};
    /* This undoes the nudge that shapes get, so that a wall's side is just on a cell's. */
    window.origin = tl_world_point(&window, tl_window_nudge(&window));
    const tl_world *world = cells->world;
    const tl_plan *drawn = request->drawn;
    const tl_request empty = {world, tl_lay_out_mask(&window, &world->grid, 1, 0), TL_PASS_VOLUMES,
                              .cache = drawn ? drawn->request.cache : NULL};
    tl_plan_begin(direct, &empty, cells->arena, request->crew.count);
    direct->request.pass = TL_PASS_ALL;
    direct->tolerance = drawn ? drawn->tolerance : CIRCLE_TOLERANCE * tl_min(cell.x, cell.y);
    direct->least_penumbra = LEAST_PENUMBRA * tl_min(cell.x, cell.y);
    if (drawn) {
        direct->request.layout.bleed = drawn->request.layout.bleed;
        direct->request.layout.reach = drawn->request.layout.reach;
    }
    tl_plan_add_tasks(direct, &world->lights, tl_box_grown(direct->view, tl_longest_move(world)),
                      rank_lamp, plan_lamp);
    drop_far_lamps(direct, cells);
    tl_find_crowded_rows(direct);
}

/* The lamps' tasks are in the order of their addresses. NULL if it has none. */
static tl_task *find_task(const tl_plan *direct, const tl_light_def *light)
{
    tl_task *first = direct->tasks.items;
    for (size_t count = (size_t)direct->light_count; count > 1; count -= count / 2)
        first += (const tl_light_def *)first[count / 2].subject <= light ? count / 2 : 0;
    return direct->light_count && first->subject == light ? first : NULL;
}

/* The view has just cast the lamps that it shows, and its cache may hold the rest. */
static void share_casts(tl_plan *direct, const tl_plan *drawn)
{
    for (int i = 0; i < drawn->light_count; i++) {
        const tl_task *cast = &drawn->tasks.items[drawn->first_light_task + (size_t)i];
        tl_task *task = find_task(direct, cast->subject);
        if (task && tl_is_cast_whole(drawn->view, cast->subject))
            task->lit = cast->lit;
    }
    for (int i = 0; drawn->request.cache && i < direct->light_count; i++) {
        tl_task *task = &direct->tasks.items[i];
        const tl_light_def *light = task->subject;
        /* From outside the cells, casting just the part that they hold is cheap enough. */
        if (!task->lit && tl_is_cast_whole(drawn->view, light) &&
            tl_boxes_overlap(tl_box_around(tl_point_of(light->position), 0, 0), direct->view)) {
            tl_cache_claim(drawn->request.cache, light);
            task->run = plan_cached_lamp;
        }
    }
}

void tl_plan_direct_light(tl_plan *direct, const tl_bounce_request *request)
{
    if (request->drawn)
        share_casts(direct, request->drawn);
    const tl_sun *sun = &request->world->sun;
    direct->sun.lit = tl_color_times(sun->color, direct->sun.shines ? sun->intensity : 0);
    direct->sun.shaded = tl_color_times(direct->sun.lit, 1 - sun->shadow);
    direct->mask.base = direct->sun.lit;
    if (direct->sun.shines && sun->shadow > 0)
        tl_plan_sun(direct);
}

#include "plan/plan.h"

#include "base/pixels.h"
#include "plan/parts.h"
#include "plan/planner.h"
#include "plan/program.h"

/* Workers take up to this many tasks at once, to keep off each other's cache lines. */
#define MOST_TASKS_AT_ONCE 16

static tl_normals place_normals(const tl_request *request)
{
    const tl_pixels *pixels = request->normals;
    if (!pixels)
        return (tl_normals){0};
    const tl_box area = request->normals_area;
    const tl_window *mask = &request->layout.mask;
    const tl_point density = {pixels->width / (area.right - area.left),
                              pixels->height / (area.bottom - area.top)};
    return (tl_normals){
        .pixels = pixels->data,
        .pitch = pixels->pitch,
        .width = pixels->width,
        .height = pixels->height,
        .shifts = {8 * tl_channel_place(pixels->order, 0), 8 * tl_channel_place(pixels->order, 1),
                   8 * tl_channel_place(pixels->order, 2)},
        .across = tl_world_ramp(mask, (tl_point){area.left, area.top}, (tl_point){density.x, 0}),
        .down = tl_world_ramp(mask, (tl_point){area.left, area.top}, (tl_point){0, density.y}),
        .is_turned = mask->is_turned,
        .x_axis = tl_window_turn(mask, (tl_point){1, 0}),
        .y_axis = tl_window_turn(mask, (tl_point){0, 1}),
    };
}

/* Whether the limit may change a channel by way of the others, as it does to keep a hue. */
static bool may_pale(const tl_plan *plan)
{
    const tl_world *world = plan->request.world;
    return world->look.overflow != TL_OVERFLOW_CLIP &&
           (plan->light_count || world->summary.has_emission || tl_brightest(plan->sun.lit) > 1);
}

static tl_sun_shadows choose_sun_shadows(const tl_plan *plan)
{
    const tl_world *world = plan->request.world;
    const tl_look *look = &world->look;
    const bool has_tone = look->bands || look->roll_off > 0;
    if (!plan->sun.shines || plan->request.pass == TL_PASS_ALL)
        return TL_SUN_SHADOWS_FILLED;
    if (plan->request.pass == TL_PASS_LIGHT) {
        /* To keep a hue, these may leave a channel brighter in shadow, and a pass can only darken.
         * Taking grey light away cannot do that at the limit. */
        const tl_color sun = world->sun.color;
        const bool is_grey = sun.r == sun.g && sun.g == sun.b;
        return has_tone || (may_pale(plan) && !is_grey) ? TL_SUN_SHADOWS_IF_BRIGHTER
                                                        : TL_SUN_SHADOWS_FILLED;
    }
    /* Lights fill in the sun's shadows, so with any about, what those take varies by pixel. */
    const bool is_ratio = plan->light_count || plan->has_unlit || world->summary.has_emission ||
                          tl_has_bounce(world) || has_tone || look->overbright > 0 ||
                          may_pale(plan);
    return is_ratio ? TL_SUN_SHADOWS_AS_RATIO : TL_SUN_SHADOWS_FILLED;
}

static void plan_mask(tl_plan *plan)
{
    const tl_world *world = plan->request.world;
    const tl_pass pass = plan->request.pass;
    const bool is_ground = pass == TL_PASS_GROUND;
    const tl_look look = world->look;
    tl_plan_uprights(plan);
    if (tl_plans_lights(&plan->request)) {
        tl_plan_lights(plan);
        if (!plan->request.air_height)
            tl_plan_emission(plan);
        tl_plan_bounce(plan);
    }
    plan->sun_shadows = choose_sun_shadows(plan);
    const bool has_sun_shadows =
        plan->sun.shines && (pass != TL_PASS_LIGHT || plan->sun_shadows != TL_SUN_SHADOWS_FILLED);
    if (!is_ground)
        plan->mask.limit = tl_look_limit(&look);
    if (!is_ground || plan->sun_shadows == TL_SUN_SHADOWS_AS_RATIO)
        plan->mask.look = look;
    plan->mask.look.dither &= !is_ground;
    plan->mask.base = tl_plan_fill_color(plan, plan->sun.lit);
    plan->mask.normals = place_normals(&plan->request);
    tl_plan_joints(plan);
    if (has_sun_shadows && world->sun.shadow > 0) {
        tl_plan_sun(plan);
        tl_plan_sun_silhouettes(plan);
    }
    if (pass != TL_PASS_LIGHT)
        tl_plan_drop_shadows(plan);
    if (tl_plan_hides(plan)) {
        tl_plan_sight(plan);
        tl_plan_fog(plan);
    }
}

void tl_plan_begin(tl_plan *plan, const tl_request *request, tl_arena *arena, int worker_count)
{
    const tl_window *mask = &request->layout.mask, *screen = &request->layout.screen;
    *plan = (tl_plan){
        .request = *request,
        .arena = arena,
        .kernels = tl_choose_kernels(request->world->uses_plain_c),
        .art = tl_sampled(*mask, TL_SAMPLE_CENTRE),
        .view = tl_window_box(mask),
        .tolerance = tl_curve_tolerance(mask),
        .sun = tl_world_sunlight(request->world),
        .worker_count = worker_count,
        .mask = {.width = mask->right,
                 .height = mask->bottom,
                 .limit = {TL_FULL_LIGHT, .clips = true},
                 .base = {1, 1, 1}},
        .volumes = {.width = screen->right, .height = screen->bottom},
    };
    plan->shown_floor = plan->view;
    plan->blur =
        TL_FURTHEST_BLUR_PIXELS * ((1 + fabs(mask->skew)) / mask->scale.x + 1 / mask->scale.y) / 2;
    plan->rightward = tl_normalised(tl_world_offset(mask, (tl_point){1, 0}));
    tl_plan_viewers(plan);
    if (request->pass != TL_PASS_VOLUMES)
        plan_mask(plan);
    plan->first_volume_task = plan->tasks.count;
    if (request->pass != TL_PASS_GROUND && request->with_volumes)
        tl_plan_volumes(plan);
}

void tl_plan_only(tl_plan *plan, const tl_zone *wanted)
{
    plan->mask.wanted = wanted;
    if (tl_zone_is_empty(wanted) && !plan->request.keeps_lit_areas)
        tl_atomic_set(&plan->next_task, (int)plan->first_volume_task);
}

void tl_plan_work(void *context, int worker)
{
    tl_plan *plan = context;
    tl_planner planner;
    tl_planner_begin(&planner, plan, worker);
    const int count = (int)plan->tasks.count;
    for (int first;
         !tl_arena_ran_out(plan->arena) && (first = tl_atomic_get(&plan->next_task)) < count;) {
        /* Fewer toward the end, where a few slow tasks may follow hundreds of quick ones. */
        const int at_once =
            TL_CLAMP((count - first) / (8 * plan->worker_count), 1, MOST_TASKS_AT_ONCE);
        first = tl_atomic_add(&plan->next_task, at_once);
        for (int i = first; i < TL_MIN(first + at_once, count); i++)
            tl_planner_run(&planner, &plan->tasks.items[i]);
    }
    tl_atomic_add(&plan->quad_count, planner.quad_count);
    tl_atomic_add(&plan->cast_count, planner.cast_count);
}

void tl_plan_finish(tl_plan *plan)
{
    tl_write_programs(plan);
}

/* Plans the sun on billboards, and their silhouettes in it. */
#include "cast/sun_ray.h"
#include "cast/sun_share.h"
#include "plan/cutouts.h"
#include "plan/foot_light.h"
#include "plan/lanes.h"
#include "plan/parts.h"
#include "plan/silhouettes.h"
#include "plan/skyline.h"
#include "plan/soft_sun.h"

typedef struct tl_sun_share {
    const tl_billboard *billboard;
    float share; /* of its base */
} tl_sun_share;

static bool is_in_sun(const tl_planner *planner, tl_point point)
{
    return !tl_is_shaded(planner->world, &planner->plan->sun, point);
}

static float find_share_in_sun(tl_planner *planner, const tl_billboard *billboard)
{
    const tl_point foot = tl_point_of(billboard->def.position);
    const tl_point base = tl_times(planner->plan->rightward, tl_base_of(planner->world, billboard));
    if (!tl_may_be_shaded(planner, planner->plan,
                          tl_box_around(foot, fabs(base.x) / 2, fabs(base.y) / 2)))
        return 1;
    const tl_point half = tl_times(base, 0.5);
    return (float)tl_share_in_sun(&planner->caster, &planner->plan->sun, tl_sub(foot, half),
                                  tl_add(foot, half));
}

/* A billboard may shade many others, so each worker remembers the shares that it has found. */
static float share_in_sun(tl_planner *planner, const tl_billboard *billboard)
{
    const size_t count = planner->plan->upright_count + 1;
    if (!planner->sun_shares.count && TL_ROOM(planner->arena, &planner->sun_shares, count))
        memset(planner->sun_shares.items, 0,
               (planner->sun_shares.count = count) * sizeof(tl_sun_share));
    if (!planner->sun_shares.count)
        return 0;
    tl_sun_share *known = &planner->sun_shares.items[billboard->birth % count];
    if (known->billboard != billboard)
        *known = (tl_sun_share){billboard, find_share_in_sun(planner, billboard)};
    return known->share;
}

/* Samples are taken in order. `was_lit` is for the end of the one before, and moves on. */
static double share_of_sample(tl_planner *planner, const tl_window *foot, int sample, bool *was_lit)
{
    if (foot->sampling == TL_SAMPLE_CENTRE)
        return is_in_sun(planner, tl_world_point(foot, (tl_point){sample + 0.5, 0.5}));
    const tl_point end = tl_world_point(foot, (tl_point){sample + 1, 0.5});
    const bool starts_lit = *was_lit;
    *was_lit = is_in_sun(planner, end);
    return starts_lit == *was_lit
               ? starts_lit
               : tl_share_in_sun(&planner->caster, &planner->plan->sun,
                                 tl_world_point(foot, (tl_point){sample, 0.5}), end);
}

typedef struct shading {
    tl_planner *planner;
    tl_box box; /* that the receiver stands on */
    tl_receiver receiver;
    const tl_billboard *own;
    tl_patch patch;
} shading;

static bool add_silhouette(void *context, const void *item)
{
    const shading *s = context;
    tl_silhouette silhouette;
    if (tl_share_a_foot(item, s->own) ||
        !tl_silhouette_from_sun(item, &s->planner->plan->sun, &silhouette) ||
        !tl_boxes_overlap(silhouette.bounds, s->box))
        return true;
    silhouette.opacity *= share_in_sun(s->planner, item);
    if (silhouette.opacity > 0)
        tl_add_silhouette(s->planner, &silhouette, &s->receiver, &s->patch);
    return true;
}

/* A row of the share of the sun that each sample of a foot sees. NULL if the arena ran out. */
static const tl_strip *paint_sun_on_foot(tl_planner *planner, const tl_window *foot, tl_box box)
{
    const bool is_clear = !tl_may_be_shaded(planner, planner->plan, box),
               is_soft = planner->plan->sun.is_soft;
    const size_t first = planner->patches.count;
    tl_planner_add_window(planner, foot, &(tl_patch){.paint = TL_PAINT_FILL, .color = {1, 1, 1}});
    if (is_soft && !is_clear)
        tl_add_soft_sun(planner, foot, 0, (tl_patch){.color = {0, 0, 0}});
    const tl_strip *row = tl_paint_foot(planner, first, foot);
    if (!row || is_clear)
        return row;
    bool was_lit = is_in_sun(planner, tl_world_point(foot, (tl_point){0, 0.5}));
    for (int i = 0; i < foot->right; i++) {
        const tl_point point = tl_world_point(foot, (tl_point){i + 0.5, 0.5});
        if (is_soft && !tl_takes_no_sun_shadow(planner->world, point))
            continue;
        const double share =
            is_soft ? is_in_sun(planner, point) : share_of_sample(planner, foot, i, &was_lit);
        for (int channel = 0; channel < 3; channel++)
            tl_strip_line(row, 0, channel)[i] = (uint16_t)(share * TL_FULL_LIGHT);
    }
    return row;
}

void tl_add_sun_on_billboard(tl_planner *planner, const tl_upright *upright)
{
    const tl_plan *plan = planner->plan;
    const tl_color shaded = tl_plan_fill_color(plan, plan->sun.shaded);
    tl_patch patch = {.paint = TL_PAINT_FILL,
                      .phase = TL_PHASE_UPRIGHTS,
                      .order = tl_order_of(upright, TL_STEP_SKY),
                      .color = shaded};
    tl_add_upright_patch(planner, upright, &patch);

    const tl_box box = plan->feet.boxes.items[upright->number];
    const tl_strip *row = paint_sun_on_foot(planner, &upright->foot, box);
    tl_foot_light foot;
    if (!tl_keep_foot(planner, row, upright, &foot))
        return;
    patch.falloff = TL_FALLOFF_NONE;
    patch.is_sunlight = true;
    patch.light_number = ++planner->last_light_number;
    patch.color = tl_color_sum(plan->mask.base, tl_color_times(shaded, -1));
    shading s = {planner, box, tl_upright_receiver(upright), upright->billboard, patch};
    tl_pool_search_shadows(&planner->world->billboards, box,
                           (tl_slant){plan->sun.shadow_per_height, 0}, add_silhouette, &s);
    tl_add_foot_light(planner, &foot, NULL, upright, patch);
}

static void plan_floor_silhouette(tl_planner *planner, const void *subject)
{
    const tl_plan *plan = planner->plan;
    add_silhouette(&(shading){planner,
                              plan->view,
                              tl_floor_receiver(&plan->request.layout.mask),
                              NULL,
                              {.phase = TL_PHASE_SUN_SILHOUETTES}},
                   subject);
}

static bool add_task(void *context, const void *billboard)
{
    tl_plan *plan = context;
    tl_silhouette silhouette;
    if (tl_silhouette_from_sun(billboard, &plan->sun, &silhouette) &&
        tl_boxes_overlap(silhouette.bounds, plan->view))
        tl_plan_add_task(plan, plan_floor_silhouette, billboard);
    return true;
}

void tl_plan_sun_silhouettes(tl_plan *plan)
{
    if (plan->skyline)
        tl_pool_search_shadows(&plan->request.world->billboards, plan->view,
                               (tl_slant){plan->sun.shadow_per_height, 0}, add_task, plan);
}

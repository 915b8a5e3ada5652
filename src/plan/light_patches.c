#include "plan/light_patches.h"

#include "cast/light.h"
#include "cast/roofs.h"
#include "plan/cutouts.h"
#include "plan/fence_patches.h"
#include "plan/floor_patches.h"
#include "plan/foot_light.h"
#include "plan/light_style.h"
#include "plan/overhead_shadows.h"
#include "plan/silhouettes.h"
#include "world/faces.h"

/* Along a billboard's base, for the penumbrae that cross it. Hard edges count exactly. */
#define BASE_SAMPLES 32

/* One light, on its way to becoming patches. */
typedef struct lighting {
    tl_planner *planner;
    const tl_light_def *light;
    const tl_lit_area *lit;
    bool is_viewer, has_style;
    tl_style style; /* as it points in the world */
    tl_patch patch; /* with its colour and falloff */
} lighting;

typedef struct survey {
    tl_planner *planner;
    const tl_light_def *light;
    tl_point centre;
    tl_box shown; /* the floor under all that is in view */
    tl_box area;
} survey;

static bool note_silhouette(void *context, const void *item)
{
    survey *s = context;
    tl_silhouette silhouette;
    if (!tl_silhouette_from_light(item, s->light, s->centre, &silhouette) ||
        !tl_boxes_overlap(silhouette.bounds, s->shown))
        return true;
    TL_APPEND(s->planner->arena, &s->planner->silhouettes, silhouette);
    const double half = tl_base_of(s->planner->world, item) / 2 + s->planner->plan->tolerance;
    s->area = tl_box_union(
        s->area, tl_box_around(tl_point_of(silhouette.billboard->def.position), half, half));
    return true;
}

tl_box tl_survey_light(tl_planner *planner, const tl_light_def *light, bool is_viewer)
{
    const tl_plan *plan = planner->plan;
    const tl_world *world = planner->world;
    planner->uprights.count = planner->silhouettes.count = 0;
    if (light->mode == TL_LIGHT_GLOW || (!plan->upright_count && !world->billboards.count))
        return plan->view;
    bool room[TL_TILE_VALUES];
    tl_eye eye;
    if (!tl_place_light(world, light, tl_tiles_blocking(world, light, room), &eye))
        return plan->view;
    const tl_box range = tl_box_around(eye.position, tl_light_range(light), tl_light_range(light));
    survey s = {planner, light, eye.position, plan->view, plan->view};
    tl_search_boxes(&plan->feet, range, &planner->uprights, planner->arena);
    const size_t count = planner->uprights.count;
    planner->uprights.count = 0;
    for (size_t i = 0; i < count; i++) {
        const tl_box foot = plan->feet.boxes.items[planner->uprights.items[i]];
        const tl_point gap = tl_sub(tl_nearest_in_box(foot, eye.position), eye.position);
        if (tl_dot(gap, gap) >= tl_light_range(light) * tl_light_range(light))
            continue;
        planner->uprights.items[planner->uprights.count++] = planner->uprights.items[i];
        s.shown = s.area = tl_box_union(s.area, foot);
    }
    if (!is_viewer && world->billboards.count)
        tl_pool_search(&world->billboards,
                       tl_box_intersection(range, tl_box_with(s.shown, eye.position)),
                       note_silhouette, &s);
    return s.area;
}

/* Paints the light on a foot as if it were white and had no falloff. NULL if it misses. */
static const tl_strip *paint_on_foot(const lighting *l, const tl_window *foot, bool is_styled,
                                     unsigned regions)
{
    tl_patch white = {.falloff = TL_FALLOFF_NONE, .light_number = 1, .color = {1, 1, 1}};
    tl_style style = l->style;
    if (is_styled) {
        style.per_height = 0;
        tl_turn_style(&style, foot);
        white.style = &style;
    }
    const size_t first = l->planner->patches.count;
    tl_add_floor_patches(l->planner, l->lit, regions,
                         is_styled ? l->light->radius : 2 * tl_light_range(l->light), foot, white);
    return tl_paint_foot(l->planner, first, foot);
}

static float share_of_base(const lighting *l, const tl_billboard *billboard)
{
    const tl_world *world = l->planner->world;
    const tl_point step =
        tl_times(l->planner->plan->rightward, tl_base_of(world, billboard) / BASE_SAMPLES);
    const tl_point first =
        tl_sub(tl_point_of(billboard->def.position), tl_times(step, (BASE_SAMPLES - 1) / 2.0));
    const tl_window foot =
        tl_sampled(tl_lay_foot(world, first, step, BASE_SAMPLES), TL_SAMPLE_WIDTH);
    return (float)tl_share_of_row(l->planner, l->lit, &foot);
}

/* Only what blocks the light counts, so a base that leaves its cone or range gets its own cast. */
static float share_unblocked(const lighting *l, const tl_silhouette *silhouette)
{
    tl_planner *planner = l->planner;
    const tl_billboard *billboard = silhouette->billboard;
    const tl_point foot = tl_point_of(billboard->def.position);
    const double half = tl_base_of(planner->world, billboard) / 2 + planner->plan->tolerance;
    const tl_point aside = tl_times(planner->plan->rightward, half);
    if (tl_was_cast_over(l->light, l->lit, tl_sub(foot, aside), tl_add(foot, aside)))
        return share_of_base(l, billboard);
    if (!tl_boxes_overlap(silhouette->bounds, l->lit->box))
        return 0;
    tl_light_def wider = *l->light;
    wider.cone = 360;
    wider.radius = (float)tl_max(wider.radius, silhouette->distance + half);
    tl_cast_light(&planner->base_caster, &wider, tl_box_around(foot, half, half));
    return share_of_base(&(lighting){planner, &wider, .lit = &planner->base_caster.lit}, billboard);
}

/* Ends a silhouette where walls end the light, which saves painting much of it. */
static void stop_at_walls(const lighting *l, tl_silhouette *silhouette)
{
    const double reach = tl_reach_through(l->planner, l->lit, silhouette->bounds, silhouette->away);
    silhouette->length = tl_min(silhouette->length, reach - silhouette->distance);
}

/* Fades each silhouette by how much of its billboard is lit, and indexes all that shades uprights.
 */
static void prepare_shadows(const lighting *l)
{
    tl_planner *planner = l->planner;
    tl_silhouette *silhouettes = planner->silhouettes.items;
    tl_box_index *index = &planner->shadows;
    size_t kept = 0;
    for (size_t i = 0; i < planner->silhouettes.count; i++) {
        silhouettes[i].opacity *= share_unblocked(l, &silhouettes[i]);
        if (silhouettes[i].opacity > 0)
            stop_at_walls(l, &silhouettes[i]);
        if (silhouettes[i].opacity > 0 && silhouettes[i].length > 0)
            silhouettes[kept++] = silhouettes[i];
    }
    planner->silhouettes.count = kept;
    index->boxes.count = 0;
    for (size_t i = 0; planner->uprights.count && i < kept; i++)
        TL_APPEND(planner->arena, &index->boxes, silhouettes[i].bounds);
    for (size_t i = 0; planner->uprights.count && i < l->lit->low_edges.count; i++) {
        const tl_filter *edge = &l->lit->low_edges.items[i];
        const double longer = edge->height / ((double)l->light->height - edge->height);
        tl_box box = tl_box_with(tl_box_around(edge->from, 0, 0), edge->to);
        box = tl_box_with(box,
                          tl_add(edge->from, tl_times(tl_sub(edge->from, l->lit->centre), longer)));
        box =
            tl_box_with(box, tl_add(edge->to, tl_times(tl_sub(edge->to, l->lit->centre), longer)));
        TL_APPEND(planner->arena, &index->boxes, tl_box_intersection(box, l->lit->box));
    }
    tl_index_boxes_again(index, planner->arena);
}

/* The light's patch for something level that a window shows. Only the mask's floor has normals. */
static tl_patch level_patch(const lighting *l, const tl_window *window, bool is_mask)
{
    tl_planner *planner = l->planner;
    tl_patch patch = l->patch;
    if (l->has_style) {
        tl_style style = l->style;
        style.per_height = is_mask ? style.per_height : 0;
        tl_turn_style(&style, window);
        patch.style = tl_planner_keep(planner, &style, sizeof style);
    }
    patch.light_number = ++planner->last_light_number;
    return patch;
}

static void light_overhead(const lighting *l, const tl_upright *upright)
{
    tl_patch patch = level_patch(l, &upright->foot, false);
    patch.paint = TL_PAINT_LIGHT;
    tl_make_round(&patch, &upright->foot, l->lit->centre, l->light->radius);
    tl_planner_add_window(l->planner, &upright->foot, &patch);
}

static void light_floor(const lighting *l, const tl_window *window, bool is_mask)
{
    tl_planner *planner = l->planner;
    const tl_patch patch = level_patch(l, window, is_mask);
    if (is_mask && planner->silhouettes.count) {
        const tl_window part = tl_window_part(window, l->lit->box);
        const tl_receiver floor = tl_floor_receiver(&part);
        for (size_t i = 0; i < planner->silhouettes.count; i++)
            tl_add_silhouette(planner, &planner->silhouettes.items[i], &floor, &patch);
    }
    tl_add_floor_patches(planner, l->lit, TL_ALL_REGIONS, l->light->radius, window, patch);
}

static void shade_upright(const lighting *l, const tl_upright *upright, const tl_patch *patch)
{
    tl_planner *planner = l->planner;
    tl_search_boxes(&planner->shadows, planner->plan->feet.boxes.items[upright->number],
                    &planner->found, planner->arena);
    if (!planner->found.count)
        return;
    const tl_receiver receiver = tl_upright_receiver(upright);
    for (size_t i = 0; i < planner->found.count; i++) {
        const size_t found = planner->found.items[i], count = planner->silhouettes.count;
        if (found >= count)
            tl_add_low_shadow(planner, &l->lit->low_edges.items[found - count], l->lit->centre,
                              l->light->height, &receiver, patch);
        else if (!tl_share_a_foot(planner->silhouettes.items[found].billboard, upright->billboard))
            tl_add_silhouette(planner, &planner->silhouettes.items[found], &receiver, patch);
    }
}

typedef struct shading {
    tl_planner *planner;
    tl_receiver receiver;
    const tl_patch *patch;
} shading;

static void add_bounded_shadow(void *context, const tl_ramp *bounds, int count)
{
    const shading *s = context;
    tl_add_bounded_shadow(s->planner, bounds, count, &s->receiver, s->patch);
}

static void shade_from_overhead(const lighting *l, const tl_upright *upright, const tl_patch *patch)
{
    tl_planner *planner = l->planner;
    if (!planner->world->overhead_occluders || l->is_viewer)
        return;
    shading s = {planner, tl_upright_receiver(upright), patch};
    const tl_box foot =
        tl_box_intersection(planner->plan->feet.boxes.items[upright->number], l->lit->box);
    tl_bound_overhead_shadows(planner, l->light, l->lit, foot, &s.receiver, add_bounded_shadow, &s);
}

static void shade_by_fences(const lighting *l, const tl_upright *upright, const tl_patch *patch)
{
    if (!l->lit->fences.list.count)
        return;
    const tl_fenced_scene scene = tl_fenced_scene_of(l->planner, l->lit);
    const tl_receiver receiver = tl_upright_receiver(upright);
    tl_add_fences_on_upright(l->planner, &scene, &receiver,
                             l->planner->plan->feet.boxes.items[upright->number], patch);
}

/* A plain light needs only its fans added up, which is quicker than painting them. */
static bool find_shares(const lighting *l, const tl_upright *upright, unsigned regions,
                        tl_foot_light *foot)
{
    const tl_window *row = &upright->foot;
    if (l->has_style || l->lit->region_kinds & regions)
        return tl_keep_foot(l->planner, paint_on_foot(l, row, l->has_style, regions), upright,
                            foot);
    return tl_keep_shares(l->planner, tl_shares_along(l->planner, l->lit, row), upright, foot);
}

static void light_upright(const lighting *l, const tl_upright *whole, double height, tl_patch patch)
{
    /* Low things' shadows are left off the foot, as they end part of the way up. */
    unsigned regions = TL_ALL_REGIONS & ~(1u << TL_REGION_SHADOW);
    const float *air_height = l->planner->plan->request.air_height;
    if (air_height) {
        regions &= ~(1u << TL_REGION_ROOF);
        if (tl_is_roof_between(l->planner->world, l->light, l->lit->centre,
                               tl_upright_receiver(whole).foot, *air_height))
            return;
    }
    tl_upright upright;
    tl_foot_light foot;
    if (!tl_crop_upright(whole, l->lit->box, &upright) || !find_shares(l, &upright, regions, &foot))
        return;
    tl_fade_foot(l->light, l->lit->centre, height, &upright, &foot);
    foot.rise = l->is_viewer ? (tl_ramp){0, 0, 0} : foot.rise;
    tl_trim_upright(&upright, &foot);
    if (tl_window_is_empty(&upright.pixels))
        return;
    patch.light_number = ++l->planner->last_light_number;
    tl_upright parts[2];
    for (int i = tl_split_at_floor(&upright, parts) - 1; i >= 0; i--) {
        shade_upright(l, &parts[i], &patch);
        shade_from_overhead(l, &parts[i], &patch);
        shade_by_fences(l, &parts[i], &patch);
    }
    tl_add_foot_light(l->planner, &foot, &l->light->curve, &upright, patch);
}

static tl_phase floor_phase(const tl_light_def *light, bool is_viewer)
{
    if (is_viewer)
        return TL_PHASE_SIGHT;
    if (light->mode == TL_LIGHT_GLOW)
        return TL_PHASE_GLOW;
    return light->mode == TL_LIGHT_DARKEN ? TL_PHASE_DARKNESS : TL_PHASE_LIGHTS;
}

void tl_keep_lit_area(tl_planner *planner, const tl_lit_area *lit)
{
    if (planner->plan->request.keeps_lit_areas && lit->fans.count)
        planner->task->lit =
            lit == &planner->caster.lit
                ? tl_copy_lit_area(lit, tl_planner_take(planner, tl_lit_area_size(lit)))
                : lit;
}

void tl_add_light(tl_planner *planner, const tl_light_def *light, const tl_lit_area *lit,
                  bool is_viewer)
{
    const tl_plan *plan = planner->plan;
    /* What is overhead is lit even if no floor in view is. */
    const bool reaches_floor = lit->fans.count > 0;
    if (!reaches_floor && !planner->uprights.count)
        return;
    lighting l = {planner, light, lit, is_viewer,
                  .patch = {.phase = (uint8_t)floor_phase(light, is_viewer),
                            .falloff = (uint8_t)light->falloff,
                            .darkens = light->mode == TL_LIGHT_DARKEN,
                            .color = tl_color_times(light->color, light->intensity)}};
    if (!is_viewer)
        l.patch.light_slot = (uint16_t)(light - (const tl_light_def *)planner->world->lights.items);
    l.has_style = tl_style_of(&plan->request, light, &l.style);
    if (reaches_floor) {
        tl_index_fans(planner, lit, planner->uprights.count + planner->silhouettes.count);
        if (planner->uprights.count || planner->silhouettes.count)
            prepare_shadows(&l);
        light_floor(&l, &plan->request.layout.mask, true);
    }
    if (!planner->uprights.count)
        return;
    const double height = light->height + tl_hang_light(planner->world, light).height;
    l.patch.phase = is_viewer ? TL_PHASE_SEEN_UPRIGHTS : TL_PHASE_UPRIGHTS;
    for (size_t i = 0; i < planner->uprights.count; i++) {
        const tl_upright *upright = &plan->uprights[planner->uprights.items[i]];
        if (!tl_plan_wants(plan, &upright->pixels))
            continue;
        l.patch.order = tl_order_of(upright, l.patch.darkens ? TL_STEP_DARKNESS : TL_STEP_LIGHTS);
        if (upright->kind == TL_UPRIGHT_OVERHEAD && !is_viewer)
            light_overhead(&l, upright);
        else if (!reaches_floor || (upright->kind == TL_UPRIGHT_UNLIT && !is_viewer))
            continue;
        else if (tl_is_level(upright))
            light_floor(&l, &upright->foot, false);
        else
            light_upright(&l, upright, height, l.patch);
    }
}

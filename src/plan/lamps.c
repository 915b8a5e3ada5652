/* Plans the lights that reach the view, or the foot of a wall face that is in view. */
#include "plan/lamp_patches.h"
#include "plan/parts.h"

#define SORT_COLUMNS 64

/* Below this many mask pixels, a radius would overflow the kernels' floats. */
#define LEAST_RADIUS 1e-6

static tl_box lit_area(const tl_plan *plan)
{
    return plan->feet.count ? tl_box_union(plan->view, plan->feet.bounds) : plan->view;
}

/* Of a light inside a wall, to that wall's face. */
static double longest_move(const tl_world *world)
{
    return tl_max(world->grid.tile_size.x, world->grid.tile_size.y);
}

static double squared_distance(tl_box box, tl_point point)
{
    const tl_point gap = tl_sub(tl_nearest_in_box(box, point), point);
    return tl_dot(gap, gap);
}

static bool reaches(const tl_plan *plan, const tl_light_def *light)
{
    const tl_world *world = plan->request.world;
    const double squared = tl_light_reach(light) * tl_light_reach(light);
    if (squared_distance(lit_area(plan), tl_point_of(light->position)) < squared)
        return true;
    /* From inside a wall, it may yet move into range. */
    bool room[TL_TILE_VALUES];
    tl_eye eye;
    return tl_place_eye(&world->grid, tl_tiles_blocking(world, light, room), light->position,
                        &eye) &&
           squared_distance(lit_area(plan), eye.position) < squared;
}

/* From left to right, so that neighbours paint the same pixels while they are in cache. */
static bool rank_lamp(const tl_plan *plan, const void *item, uint64_t *rank)
{
    const tl_light_def *light = item;
    const tl_point scale = plan->request.lattice.mask.scale;
    const double across =
        (light->position.x - plan->view.left) / (plan->view.right - plan->view.left);
    *rank = (uint64_t)tl_clamp(across * SORT_COLUMNS, 0, SORT_COLUMNS - 1);
    return light->enabled && light->intensity * tl_brightest(light->color) > 0 &&
           light->radius * tl_min(scale.x, scale.y) >= LEAST_RADIUS && light->cone > 0 &&
           reaches(plan, light);
}

static SDL_FPoint unit_vector(double degrees)
{
    const tl_point unit = tl_unit_vector(degrees);
    return (SDL_FPoint){(float)unit.x, (float)unit.y};
}

/* NULL for a plain lamp. */
static const tl_style *style_of(tl_planner *planner, const tl_light_def *light)
{
    const tl_image *cookie = tl_pool_find(&planner->world->images, light->cookie.value);
    const bool shades_normals =
        planner->plan->request.normals && light->height > 0 && light->mode != TL_LIGHT_GLOW;
    if (!cookie && !shades_normals && light->cone == 360 && light->length == 0 &&
        light->falloff != TL_FALLOFF_CURVE)
        return NULL;
    const double fade = tl_min(light->cone_fade, light->cone / 2.0), radius = light->radius;
    const tl_vec2 size = light->cookie_size;
    const double whole = tl_light_reach(light) / radius;
    const tl_style style = {
        .heading = unit_vector(light->direction),
        .half_length = (float)(light->length / (2 * radius)),
        .is_spot = light->cone < 360,
        .fade_middle = unit_vector((light->cone - fade) / 2),
        .per_fade = (float)(1 / tl_max(fade * TL_PI / 180, 1e-5)),
        .per_height = shades_normals ? (float)tl_min(radius / light->height, 1e6) : 0,
        .curve = &light->curve,
        .cookie = cookie,
        .cookie_half_size = {(float)(size.x > 0 ? tl_clamp(size.x / (2 * radius), 1e-9, 1e9)
                                                : whole),
                             (float)(size.y > 0 ? tl_clamp(size.y / (2 * radius), 1e-9, 1e9)
                                                : whole)},
    };
    return tl_planner_keep(planner, &style, sizeof style);
}

static void plan_lamp(tl_planner *planner, const void *subject)
{
    const tl_light_def *light = subject;
    const tl_plan *plan = planner->plan;
    const double reach = tl_light_reach(light) + longest_move(planner->world);
    tl_box area = plan->view;
    planner->found.count = 0;
    if (light->mode != TL_LIGHT_GLOW)
        tl_search_strips(&plan->feet, tl_box_around(tl_point_of(light->position), reach, reach),
                         &planner->found, planner->arena);
    for (size_t i = 0; i < planner->found.count; i++)
        area = tl_box_union(area, plan->feet.boxes.items[planner->found.items[i]]);

    tl_trace_light(&planner->tracer, light, area);
    if (!planner->tracer.reach.fans.count)
        return;
    planner->quad_count += planner->tracer.reach.quad_count;
    const bool darkens = light->mode == TL_LIGHT_DARKEN;
    tl_lamp lamp = {light, &planner->tracer.reach, style_of(planner, light),
                    light->mode == TL_LIGHT_GLOW ? TL_LAYER_GLOW
                    : darkens                    ? TL_LAYER_DARKNESS
                                                 : TL_LAYER_LAMPS};
    if (!lamp.style && light->falloff == TL_FALLOFF_CURVE)
        return;
    tl_add_lamp_patches(planner, &lamp, &plan->request.lattice.mask);
    lamp.layer = darkens ? TL_LAYER_FACE_DARKNESS : TL_LAYER_FACE_LAMPS;
    for (size_t i = 0; i < planner->found.count; i++)
        tl_add_lamp_patches(planner, &lamp, &plan->faces.items[planner->found.items[i]].window);
}

void tl_plan_lamps(tl_plan *plan)
{
    const tl_box area = tl_box_grown(lit_area(plan), longest_move(plan->request.world));
    plan->light_count =
        (int)tl_plan_add_tasks(plan, &plan->request.world->lights, area, rank_lamp, plan_lamp);
}

/* Plans what a view's viewers see: each is a red light, or a blue one if it needs light. */
#include "plan/light_patches.h"
#include "plan/parts.h"
#include "sight/viewer.h"

#define FADE_STEPS 8

static tl_light_def light_for(const tl_viewer *viewer)
{
    tl_light_def light = tl_viewer_light(viewer);
    light.cone_fade = light.cone / (2 * FADE_STEPS);
    light.color = viewer->least_light > 0 ? (tl_color){0, 0, 1} : (tl_color){1, 0, 0};
    light.falloff = TL_FALLOFF_CURVE;
    light.curve = (tl_curve){.count = FADE_STEPS + 1};
    for (int i = 0; i < FADE_STEPS; i++)
        light.curve.values[i] = 1;
    return light;
}

const tl_lit_area *tl_cast_sight(tl_planner *planner, const tl_light_def *light, tl_box box)
{
    planner->caster.is_sight = true;
    tl_cast_light(&planner->caster, light, box);
    planner->caster.is_sight = false;
    return &planner->caster.lit;
}

static void plan_viewer(tl_planner *planner, const void *subject)
{
    const tl_light_def *light = subject;
    const tl_lit_area *lit = tl_cast_sight(planner, light, tl_survey_light(planner, light, true));
    tl_keep_lit_area(planner, lit);
    tl_add_light(planner, light, lit, true);
}

void tl_plan_viewers(tl_plan *plan)
{
    const tl_sight *sight = plan->request.sight;
    const tl_point scale = plan->request.layout.mask.scale;
    for (int i = 0; sight && i < sight->viewer_count; i++) {
        const tl_light_def light = light_for(&sight->viewers[i]);
        if (light.radius * tl_min(scale.x, scale.y) >= TL_LEAST_RADIUS_PIXELS && light.cone > 0)
            TL_APPEND(plan->arena, &plan->viewers, light);
    }
}

void tl_plan_sight(tl_plan *plan)
{
    for (size_t i = 0; i < plan->viewers.count; i++)
        tl_plan_add_task(plan, plan_viewer, &plan->viewers.items[i]);
}

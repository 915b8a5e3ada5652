/*
 * Each surface has a small overlay of its own: itself, less what stands on it, and the shadows that
 * fall at its height. Their pieces make one patch, in which shadows that overlap never darken twice
 * and those that touch leave no seam.
 */
#include "plan/sun_shade.h"

#include "plan/lanes.h"
#include "plan/skyline.h"
#include "plan/sweep.h"

/* The overlay's shapes. */
enum {
    SURFACE,
    ABOVE,
    SHADOW
};

enum {
    SHADED = 1,
    LIT
};

typedef struct shading {
    tl_planner *planner;
    const tl_solids *solids;
    const tl_window *window;
    tl_box box;
    float ground;
} shading;

typedef struct surface {
    const tl_solid *solid; /* NULL for the ground */
    float height;
    tl_box bounds;
    bool is_all_shaded;
    bool shows_lit; /* a top, which must be painted to take billboards' silhouettes off it */
} surface;

static int judge_shade(void *context, const tl_inside *inside, int count)
{
    const surface *on = context;
    unsigned shapes = on->solid ? 0 : 1u << SURFACE;
    for (int i = 0; i < count; i++)
        shapes |= 1u << inside[i].shape;
    if ((shapes & ~(1u << SHADOW)) != 1u << SURFACE)
        return 0;
    return on->is_all_shaded || shapes & 1u << SHADOW ? SHADED : on->shows_lit ? LIT : 0;
}

/* A roof is above all that it covers, which is all in shade. */
static float level_of(const shading *s, const tl_solid *solid)
{
    return solid->roofed && !s->planner->plan->sun.is_soft ? INFINITY : solid->top;
}

static bool is_surface(const shading *s, const tl_solid *solid)
{
    return level_of(s, solid) > s->ground && tl_boxes_overlap(solid->bounds, s->box);
}

static void add_outline(const shading *s, int shape, const tl_solid *solid)
{
    tl_overlay_add_polygon(&s->planner->overlay, shape, tl_solid_corners(s->solids, solid),
                           solid->outline.count);
}

static void add_shadow(const shading *s, const tl_solid *solid, float height)
{
    const tl_point per_height = s->planner->plan->sun.shadow_per_height;
    const double bottom = TL_MAX(solid->bottom, height);
    tl_overlay_add_sweep(&s->planner->overlay, SHADOW, tl_solid_corners(s->solids, solid),
                         solid->outline.count, tl_times(per_height, bottom - height),
                         tl_times(per_height, solid->shadow_height - bottom),
                         solid->spares_own_floor ? TL_SWEEP_LEADING : TL_SWEEP_WHOLE);
}

/* Of two that are as high, the earlier counts as above. */
static void add_those_above(const shading *s, const surface *on)
{
    const tl_found *surfaces = &s->planner->surfaces;
    for (size_t i = 0; i < surfaces->count; i++) {
        const tl_solid *other = &s->solids->list.items[surfaces->items[i]];
        if (tl_boxes_overlap(other->bounds, on->bounds) &&
            (level_of(s, other) > on->height ||
             (level_of(s, other) == on->height && other < on->solid)))
            add_outline(s, ABOVE, other);
    }
}

static void shade_surface(const shading *s, surface on)
{
    tl_planner *planner = s->planner;
    tl_overlay *overlay = &planner->overlay;
    tl_found *shadows = &planner->shading;
    shadows->count = 0;
    on.is_all_shaded = on.height == INFINITY ||
                       (!planner->plan->sun.is_soft &&
                        tl_pick_in_lanes(planner, &planner->found, on.bounds, on.height, shadows));
    const tl_window part = on.solid ? tl_window_part(s->window, on.bounds) : *s->window;
    if (!(on.is_all_shaded || on.shows_lit || shadows->count) || tl_window_is_empty(&part))
        return;
    tl_overlay_begin(overlay, &part, planner->arena);
    if (on.solid)
        add_outline(s, SURFACE, on.solid);
    else if (on.is_all_shaded)
        tl_overlay_add_box(overlay, SURFACE, s->box);
    add_those_above(s, &on);
    for (size_t i = 0; !on.is_all_shaded && i < shadows->count; i++)
        add_shadow(s, &s->solids->list.items[shadows->items[i]], on.height);
    tl_overlay_cut(overlay, judge_shade, &on);
    tl_overlay_take(overlay, SHADED, &planner->trapezoids);
    tl_overlay_take(overlay, LIT, &planner->lit_tops);
}

static double area_of(tl_box box)
{
    return (box.right - box.left) * (box.bottom - box.top);
}

/* Returns whether any ground is left between them. */
static bool list_surfaces(const shading *s)
{
    tl_planner *planner = s->planner;
    double bare = area_of(s->box);
    planner->surfaces.count = 0;
    for (size_t i = 0; i < planner->found.count; i++) {
        const tl_solid *solid = &s->solids->list.items[planner->found.items[i]];
        if (!is_surface(s, solid))
            continue;
        TL_APPEND(planner->arena, &planner->surfaces, planner->found.items[i]);
        bare -= solid->is_tiles ? area_of(tl_box_intersection(solid->bounds, s->box)) : 0;
    }
    return bare > TL_BARE_GROUND_SHARE * area_of(s->box);
}

void tl_add_sun_shade(tl_planner *planner, const tl_window *window, float ground, tl_patch patch)
{
    const tl_plan *plan = planner->plan;
    const shading s = {planner, &plan->skyline->solids, window, tl_box_for_fans(window), ground};
    if (plan->sun.is_soft)
        tl_search_boxes(&plan->skyline->bounds, s.box, &planner->found, planner->arena);
    else
        tl_find_in_lanes(planner, s.box, ground, &planner->found);
    if (list_surfaces(&s))
        shade_surface(&s, (surface){NULL, ground, s.box, false, false});
    for (size_t i = 0; i < planner->surfaces.count; i++) {
        const tl_solid *solid = &s.solids->list.items[planner->surfaces.items[i]];
        shade_surface(
            &s, (surface){solid, level_of(&s, solid), tl_box_intersection(solid->bounds, s.box),
                          .shows_lit = !solid->is_floor && planner->world->billboards.count});
    }
    patch.paint = TL_PAINT_FILL;
    const tl_trapezoids shade = planner->trapezoids;
    planner->trapezoids = planner->lit_tops;
    patch.color = plan->mask.base;
    tl_planner_add_patch(planner, window, &patch);
    planner->lit_tops = planner->trapezoids;
    planner->trapezoids = shade;
    patch.color = tl_plan_fill_color(plan, plan->sun.shaded);
    tl_planner_add_patch(planner, window, &patch);
}

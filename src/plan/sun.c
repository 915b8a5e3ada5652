/*
 * Plans the sun's shadows, a cell of the mask at a time. In each, one overlay finds the highest
 * surface at every point and whether a shadow falls on it. So the shade is one set of trapezoids,
 * in which shadows that overlap never darken twice and those that touch leave no seam.
 */
#include "plan/parts.h"
#include "plan/planner.h"
#include "plan/skyline.h"
#include "plan/soft_sun.h"
#include "plan/sweep.h"

/* A sweep slows as the square of what it holds, so cells are sized to hold about this many solids.
 */
#define SOLIDS_A_CELL 12
#define LARGEST_CELL_STRIPS 32

/* In the overlay each level has three shapes, in this order. */
enum {
    SHADOW,
    FLOOR,
    TOP, /* of a wall or an occluder */
    SHAPES_A_LEVEL
};
#define ROOF (-1)

enum {
    SHADED = 1,
    LIT_TOP
};

static int shape_of(size_t level, int kind)
{
    return (int)level * SHAPES_A_LEVEL + kind;
}

static int judge_shade(void *context, const tl_inside *inside, int count)
{
    const tl_planner *planner = context;
    const tl_level *levels = planner->levels.items;
    int level = 0;
    for (int i = 0; i < count; i++) {
        const int shape = inside[i].shape;
        if (shape == ROOF)
            return SHADED;
        if (shape % SHAPES_A_LEVEL != SHADOW &&
            levels[shape / SHAPES_A_LEVEL].height > levels[level].height)
            level = shape / SHAPES_A_LEVEL;
    }
    bool is_top = false;
    for (int i = 0; i < count; i++) {
        if (inside[i].shape == shape_of((size_t)level, SHADOW))
            return SHADED;
        is_top |= inside[i].shape == shape_of((size_t)level, TOP);
    }
    /* Tops need painting only to take billboards' silhouettes off them. */
    return is_top && planner->world->billboards.count ? LIT_TOP : 0;
}

/* Files it under the level of its height. */
static void add_surface(tl_planner *planner, const tl_solid *solid, tl_box bounds)
{
    const size_t level = tl_find_level(planner, solid->top, bounds);
    if (level < planner->levels.count)
        tl_overlay_add_polygon(&planner->overlay, shape_of(level, solid->is_floor ? FLOOR : TOP),
                               tl_solid_corners(&planner->plan->skyline->solids, solid),
                               solid->outline.count);
}

static void add_shadow(tl_planner *planner, const tl_solid *solid, size_t level)
{
    const tl_plan *plan = planner->plan;
    const tl_point per_height = plan->sun.shadow_per_height;
    const tl_level on = planner->levels.items[level];
    const tl_point sweep = tl_times(per_height, (double)solid->shadow_height - on.height);
    if (solid->shadow_height <= on.height ||
        !tl_boxes_overlap(tl_box_swept(solid->bounds, sweep), on.bounds))
        return;
    const double bottom = TL_MAX(solid->bottom, on.height);
    tl_overlay_add_sweep(&planner->overlay, shape_of(level, SHADOW),
                         tl_solid_corners(&plan->skyline->solids, solid), solid->outline.count,
                         tl_times(per_height, bottom - on.height),
                         tl_times(per_height, solid->shadow_height - bottom),
                         solid->spares_own_floor ? TL_SWEEP_LEADING : TL_SWEEP_WHOLE);
}

/* Shades a window that is lit already, and in which nothing is lower than `ground`. Under a soft
 * sun it only clears the tops. */
static void shade_window(tl_planner *planner, const tl_window *window, float ground, tl_patch patch)
{
    const tl_plan *plan = planner->plan;
    const tl_solid *solids = plan->skyline->solids.list.items;
    const tl_box box = tl_box_for_fans(window);
    tl_search_boxes(&plan->skyline->shadows, box, &planner->found, planner->arena);
    tl_overlay_begin(&planner->overlay, window, planner->arena);
    planner->levels.count = 0;
    TL_APPEND(planner->arena, &planner->levels, (tl_level){ground, box});
    for (size_t i = 0; planner->levels.count && i < planner->found.count; i++) {
        const tl_solid *solid = &solids[planner->found.items[i]];
        if (!tl_boxes_overlap(solid->bounds, box))
            continue;
        if (solid->roofed && !plan->sun.is_soft)
            tl_overlay_add_box(&planner->overlay, ROOF, solid->bounds);
        else if (solid->top > ground)
            add_surface(planner, solid, tl_box_intersection(solid->bounds, box));
    }
    for (size_t level = 0; !plan->sun.is_soft && level < planner->levels.count; level++)
        for (size_t i = 0; i < planner->found.count; i++)
            add_shadow(planner, &solids[planner->found.items[i]], level);
    tl_overlay_cut(&planner->overlay, judge_shade, planner);
    patch.paint = TL_PAINT_FILL;
    patch.has_neighbours = true;
    patch.color = plan->mask.base;
    tl_planner_add_pieces(planner, LIT_TOP, &patch);
    patch.color = tl_plan_fill_color(plan, plan->sun.shaded);
    tl_planner_add_pieces(planner, SHADED, &patch);
}

void tl_add_sun_on_top(tl_planner *planner, const tl_upright *top)
{
    const tl_plan *plan = planner->plan;
    const tl_patch patch = {.phase = TL_PHASE_UPRIGHTS,
                            .order = tl_order_of(top, TL_STEP_SKY),
                            .color = tl_plan_fill_color(plan, plan->sun.shaded)};
    (plan->sun.is_soft ? tl_add_soft_sun : shade_window)(planner, &top->foot, top->tile->def.height,
                                                         patch);
}

static void plan_cell(tl_planner *planner, const void *subject)
{
    if (tl_plan_wants(planner->plan, subject))
        shade_window(planner, subject, 0, (tl_patch){.phase = TL_PHASE_SUN});
}

/* Cells are whole strips, and twice as wide as they are high. */
static void add_cells(tl_plan *plan, size_t solid_count)
{
    const tl_window *mask = &plan->request.layout.mask;
    const double area = (double)mask->right * mask->bottom * SOLIDS_A_CELL / (double)solid_count;
    const int height =
        TL_STRIP_ROWS * (int)tl_clamp(sqrt(area / 2) / TL_STRIP_ROWS, 1, LARGEST_CELL_STRIPS);
    const int width = 2 * height;
    const int columns = (mask->right + width - 1) / width,
              rows = (mask->bottom + height - 1) / height;
    tl_window *cells = tl_arena_take(plan->arena, (size_t)columns * (size_t)rows, sizeof *cells);
    for (int i = 0; cells && i < columns * rows; i++) {
        const int left = i % columns * width, top = i / columns * height;
        cells[i] = tl_crop_window(mask, (tl_box){left, top, left + width, top + height});
        tl_plan_add_task(plan, plan_cell, &cells[i]);
    }
}

void tl_plan_sun(tl_plan *plan)
{
    const tl_world *world = plan->request.world;
    tl_skyline *skyline = plan->skyline = tl_arena_take(plan->arena, 1, sizeof *skyline);
    if (!skyline)
        return;
    *skyline = (tl_skyline){0};
    tl_gather_in_sun(world, plan->shown_floor, &plan->sun, plan->tolerance, &skyline->solids,
                     plan->arena);

    tl_solid *solids = skyline->solids.list.items;
    size_t kept = 0;
    for (size_t i = 0; i < skyline->solids.list.count; i++) {
        const float height = solids[i].shadow_height;
        const tl_box shadow = tl_box_grown(
            tl_box_swept(solids[i].bounds, tl_times(plan->sun.shadow_per_height, height)),
            tl_sun_blur(&plan->sun, height));
        if (!tl_boxes_overlap(shadow, plan->shown_floor) ||
            !TL_ROOM(plan->arena, &skyline->shadows.boxes, kept + 1))
            continue;
        TL_APPEND(plan->arena, &skyline->shadows.boxes,
                  tl_box_intersection(shadow, plan->shown_floor));
        solids[kept++] = solids[i];
    }
    tl_index_boxes(&skyline->shadows, plan->arena);
    skyline->solids.list.count = kept;
    if (kept && (!plan->sun.is_soft || world->billboards.count))
        add_cells(plan, kept);
    if (kept && plan->sun.is_soft)
        tl_plan_soft_sun(plan);
}

/* Keeps a stretched mask from carrying light between walls that touch only at a corner. */
#include "plan/parts.h"
#include "plan/planner.h"

/* Takes it off the mask pixels that straddle the joint. Such a crevice is out of the sun too. */
static void add_joint(tl_planner *planner, int column, int row)
{
    const tl_plan *plan = planner->plan;
    const tl_mask_layout *layout = &plan->request.layout;
    const tl_point corner = tl_grid_corner(&planner->world->grid, column, row);
    const tl_point middle = tl_window_corner(&plan->art, corner);
    const tl_window around =
        tl_crop_window(&plan->art, tl_box_around(middle, layout->spread, layout->spread));
    const tl_color color = tl_plan_fill_color(plan, plan->sun.shaded);
    tl_planner_add_window(
        planner, &around,
        &(tl_patch){.paint = TL_PAINT_FILL, .phase = TL_PHASE_JOINTS, .color = color});
}

static void plan_joints(tl_planner *planner, const void *subject)
{
    const tl_grid *grid = subject;
    const bool *blocks = planner->world->summary.blocks;
    const tl_tile_range tiles = tl_grid_range(grid, planner->plan->view);
    for (int row = TL_MAX(tiles.top, 1); row < tiles.bottom; row++) {
        const uint8_t *above = tl_grid_row(grid, row - 1), *below = tl_grid_row(grid, row);
        for (int column = TL_MAX(tiles.left, 1); column < tiles.right; column++) {
            const bool north_west = blocks[above[column - 1]], north_east = blocks[above[column]];
            if (north_west != north_east && north_west == blocks[below[column]] &&
                north_east == blocks[below[column - 1]])
                add_joint(planner, column, row);
        }
    }
}

void tl_plan_joints(tl_plan *plan)
{
    if (plan->request.layout.stretch != TL_STRETCH_NONE &&
        (plan->light_count || tl_plans_bounce(&plan->request)))
        tl_plan_add_task(plan, plan_joints, &plan->request.world->grid);
}

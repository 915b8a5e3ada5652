#include "render/joints.h"

static bool add_joint(tl_plan *plan, int column, int row)
{
    const tl_grid *grid = &plan->world->grid;
    const tl_window *mask = &plan->lattice.mask;
    const tl_point corner = {grid->origin.x + (double)column * grid->tile_size.x,
                             grid->origin.y + (double)row * grid->tile_size.y};
    const tl_point at = tl_window_point(mask, corner);
    const double reach = plan->lattice.bleed.x * mask->scale.x;
    const int left = tl_pixel_after(at.x - reach, mask->width);
    const int right = tl_pixel_after(at.x + reach, mask->width);
    const int top = tl_pixel_after(at.y - reach, mask->height);
    const int bottom = tl_pixel_after(at.y + reach, mask->height);
    if (left == right || top == bottom)
        return true;
    const tl_trapezoid square = {(int16_t)top, (int16_t)bottom, (float)left, (float)right, 0, 0};
    return TL_PUSH(&plan->world->allocator, &plan->joints, square);
}

bool tl_plan_joints(tl_plan *plan)
{
    const tl_world *world = plan->world;
    const tl_grid *grid = &world->grid;
    if (plan->lattice.stretch == TL_STRETCH_NONE || !plan->light_count)
        return true;
    const tl_window *mask = &plan->lattice.mask;
    const tl_tile_range tiles = tl_grid_range(grid, tl_window_box(mask));
    plan->joints.count = 0;
    for (int row = SDL_max(tiles.top, 1); row < tiles.bottom; row++) {
        const uint8_t *above = tl_grid_row(grid, row - 1), *below = tl_grid_row(grid, row);
        for (int column = SDL_max(tiles.left, 1); column < tiles.right; column++) {
            const bool north_west = world->blocks[above[column - 1]];
            const bool north_east = world->blocks[above[column]];
            if (north_west != north_east && north_west == world->blocks[below[column]] &&
                north_east == world->blocks[below[column - 1]] && !add_joint(plan, column, row))
                return false;
        }
    }
    const tl_patch patch = {
        .trapezoids = plan->joints.items,
        .count = (int)plan->joints.count,
        .right = (int16_t)mask->width,
        .bottom = (int16_t)mask->height,
        .color = plan->base,
        .paint = TL_PAINT_REPLACE,
    };
    return !patch.count || TL_PUSH(&world->allocator, &plan->patches, patch);
}

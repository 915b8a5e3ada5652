#include "plan/mask_layout.h"

/* The sides of the box of the world round a cell of pixels. */
static tl_point size_in_world(const tl_window *window, tl_point cell)
{
    const tl_point across = tl_world_offset(window, (tl_point){cell.x, 0});
    const tl_point down = tl_world_offset(window, (tl_point){0, cell.y});
    return (tl_point){fabs(across.x) + fabs(down.x), fabs(across.y) + fabs(down.y)};
}

static double size_in_tiles(const tl_window *window, const tl_grid *grid, tl_point cell)
{
    const tl_point size = size_in_world(window, cell);
    return tl_max(size.x / grid->tile_size.x, size.y / grid->tile_size.y);
}

/* A coarse mask is pinned to the world, so that it cannot shimmer as the camera moves. */
static tl_mask_layout pin_to_world(const tl_window *screen, tl_point anchor, tl_point cell,
                                   tl_stretch stretch)
{
    /* Smoothing reads the pixel centres on both sides of each point. */
    const int margin = stretch == TL_STRETCH_SMOOTH;
    tl_window mask = *screen;
    mask.right = (int)ceil(screen->right / cell.x) + 1 + margin;
    mask.bottom = (int)ceil(screen->bottom / cell.y) + 1 + margin;
    mask.scale = (tl_point){screen->scale.x / cell.x, screen->scale.y / cell.y};
    mask.skew = screen->skew * cell.y / cell.x;
    mask.origin = anchor;
    const tl_point corner = tl_window_point(&mask, screen->origin);
    mask.origin = tl_world_point(
        &mask, (tl_point){floor(corner.x - 0.5 * margin), floor(corner.y - 0.5 * margin)});
    /* A block's light reaches just short of half its size from its centre. A smooth mask's
     * reaches the next centre, and it may come from anywhere in the pixel. */
    const double spread = !margin ? 0.47 : screen->sampling == TL_SAMPLE_CENTRE ? 1 : 1.5;
    return (tl_mask_layout){
        .screen = *screen,
        .mask = mask,
        .stretch = stretch,
        .offset = tl_window_point(screen, mask.origin),
        .cell = cell,
        .spread = spread,
        .bleed = tl_times(size_in_world(screen, cell), spread),
        .reach = tl_sampled_reach(&mask),
    };
}

tl_mask_layout tl_lay_out_mask(const tl_window *window, const tl_grid *grid, int mask_scale,
                               double pixel_size)
{
    const tl_point anchor = {grid->origin.x, grid->origin.y};
    /* A mask pixel larger than a tile would carry light across walls. */
    const double block = tl_min(pixel_size, tl_min(grid->tile_size.x, grid->tile_size.y));
    tl_point cell = tl_times(window->scale, block);
    if (window->is_turned)
        cell = tl_times(cell, 1 / tl_max(size_in_tiles(window, grid, cell), 1));
    if (tl_min(cell.x, cell.y) >= 1)
        return pin_to_world(window, anchor, cell, TL_STRETCH_BLOCKS);

    while (mask_scale > 1 && size_in_tiles(window, grid, (tl_point){mask_scale, mask_scale}) > 0.5)
        mask_scale /= 2;
    if (mask_scale > 1)
        return pin_to_world(window, anchor, (tl_point){mask_scale, mask_scale}, TL_STRETCH_SMOOTH);
    return (tl_mask_layout){
        .screen = *window, .mask = *window, .cell = {1, 1}, .reach = tl_sampled_reach(window)};
}

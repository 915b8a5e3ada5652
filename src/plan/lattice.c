#include "plan/lattice.h"

/* A coarse mask is pinned to the world, not the screen, so it cannot shimmer as the camera moves.
 */
static tl_lattice pin_to_world(const tl_window *window, tl_point anchor, tl_point cell,
                               tl_stretch stretch)
{
    const tl_point size = {cell.x / window->scale.x, cell.y / window->scale.y};
    /* Smoothing reads the pixel centres on both sides of each point. */
    const int margin = stretch == TL_STRETCH_SMOOTH;
    const tl_point origin = {
        anchor.x + floor((window->origin.x - anchor.x) / size.x - 0.5 * margin) * size.x,
        anchor.y + floor((window->origin.y - anchor.y) / size.y - 0.5 * margin) * size.y,
    };
    /* A block's light reaches just short of half its size from its centre. */
    const double bleed = margin ? 1 : 0.47;
    return (tl_lattice){
        .screen = *window,
        .mask = {0,
                 0,
                 (int)ceil(window->right / cell.x) + 1 + margin,
                 (int)ceil(window->bottom / cell.y) + 1 + margin,
                 origin,
                 {1 / size.x, 1 / size.y}},
        .stretch = stretch,
        .offset = tl_window_point(window, origin),
        .cell = cell,
        .bleed = {bleed * size.x, bleed * size.y},
    };
}

tl_lattice tl_lay_lattice(const tl_window *window, const tl_grid *grid, int mask_scale,
                          double pixel_size)
{
    const tl_point anchor = {grid->origin.x, grid->origin.y};
    /* A mask pixel larger than a tile would carry light across walls. */
    const double block = tl_min(pixel_size, tl_min(grid->tile_size.x, grid->tile_size.y));
    const tl_point cell = {block * window->scale.x, block * window->scale.y};
    if (tl_min(cell.x, cell.y) >= 1)
        return pin_to_world(window, anchor, cell, TL_STRETCH_BLOCKS);

    const double tile =
        tl_min(grid->tile_size.x * window->scale.x, grid->tile_size.y * window->scale.y);
    while (mask_scale > 1 && 2 * mask_scale > tile)
        mask_scale /= 2;
    if (mask_scale > 1)
        return pin_to_world(window, anchor, (tl_point){mask_scale, mask_scale}, TL_STRETCH_SMOOTH);
    return (tl_lattice){.screen = *window, .mask = *window, .cell = {1, 1}};
}

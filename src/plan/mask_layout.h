/* Lays the mask's pixels over the world and the screen. */
#pragma once

#include "raster/window.h"
#include "world/grid.h"

typedef enum tl_stretch {
    TL_STRETCH_NONE, /* a mask pixel is a device pixel */
    TL_STRETCH_SMOOTH,
    TL_STRETCH_BLOCKS
} tl_stretch;

typedef struct tl_mask_layout {
    tl_window screen, mask; /* each starts at pixel (0, 0) */
    tl_stretch stretch;
    tl_point offset; /* of the mask's corner from the screen's, in device pixels */
    tl_point cell;   /* device pixels to a mask pixel */
    double spread;   /* mask pixels by which stretching carries one's light */
    tl_point bleed;  /* the most that this comes to in the world, along each axis */
    double reach;    /* the mask's, as tl_sampled_reach gives it */
} tl_mask_layout;

tl_mask_layout tl_lay_out_mask(const tl_window *window, const tl_grid *grid, int mask_scale,
                               double pixel_size);

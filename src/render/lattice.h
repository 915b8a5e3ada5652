/* Lays the mask's pixels over the world and the screen. */
#pragma once

#include "base/geometry.h"
#include "world/world.h"

/* The device pixels to be lit, and the part of the world that they show. */
typedef struct tl_window {
    int width, height;
    tl_point origin; /* the world point at their top-left corner */
    tl_point scale;  /* device pixels to a world pixel */
} tl_window;

typedef enum tl_stretch {
    TL_STRETCH_NONE, /* a mask pixel is a device pixel */
    TL_STRETCH_SMOOTH,
    TL_STRETCH_BLOCKS
} tl_stretch;

typedef struct tl_lattice {
    tl_window mask; /* as a window of its own, whose pixels are the mask's */
    tl_stretch stretch;
    tl_point offset; /* of the mask's corner from the window's, in device pixels */
    tl_point cell;   /* device pixels to a mask pixel */
    tl_point bleed;  /* world pixels by which stretching carries a mask pixel's light */
} tl_lattice;

tl_lattice tl_lay_lattice(const tl_window *window, const tl_grid *grid, int mask_scale,
                          double pixel_size);

static inline tl_point tl_window_point(const tl_window *window, tl_point world)
{
    return (tl_point){(world.x - window->origin.x) * window->scale.x,
                      (world.y - window->origin.y) * window->scale.y};
}

/* The part of the world that it shows. */
static inline tl_box tl_window_box(const tl_window *window)
{
    return (tl_box){window->origin.x, window->origin.y,
                    window->origin.x + window->width / window->scale.x,
                    window->origin.y + window->height / window->scale.y};
}

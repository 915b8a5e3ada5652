/* Some pixels, and the part of the world that they show. */
#pragma once

#include "base/geometry.h"

typedef struct tl_window {
    int left, top, right, bottom; /* the far sides are exclusive */
    tl_point origin;              /* the world point at the corner of pixel (0, 0) */
    tl_point scale;               /* pixels to a world pixel */
} tl_window;

static inline tl_point tl_window_point(const tl_window *window, tl_point world)
{
    return (tl_point){(world.x - window->origin.x) * window->scale.x,
                      (world.y - window->origin.y) * window->scale.y};
}

/*
 * Shadow edges often run exactly through pixel centres, where rounding could give a pixel to both
 * sides or to neither, or flip it from frame to frame. So shapes are moved by an odd fraction.
 */
static inline tl_point tl_window_corner(const tl_window *window, tl_point world)
{
    return tl_add(tl_window_point(window, world), (tl_point){0.0113717, 0.0071309});
}

/* The first column or row whose centre is past a position, kept within the window. */
static inline int tl_column_after(const tl_window *window, double x)
{
    return (int)tl_clamp(x + 0.5, window->left, window->right);
}

static inline int tl_row_after(const tl_window *window, double y)
{
    return (int)tl_clamp(y + 0.5, window->top, window->bottom);
}

/* The part of the window whose pixels' centres are in a box of the world. */
static inline tl_window tl_window_part(const tl_window *window, tl_box box)
{
    const tl_point first = tl_window_corner(window, (tl_point){box.left, box.top});
    const tl_point last = tl_window_corner(window, (tl_point){box.right, box.bottom});
    return (tl_window){tl_column_after(window, first.x),
                       tl_row_after(window, first.y),
                       tl_column_after(window, last.x),
                       tl_row_after(window, last.y),
                       window->origin,
                       window->scale};
}

static inline bool tl_window_is_empty(const tl_window *window)
{
    return window->left >= window->right || window->top >= window->bottom;
}

/* The part of the world that it shows. */
static inline tl_box tl_window_box(const tl_window *window)
{
    const tl_point scale = window->scale;
    return tl_box_moved((tl_box){window->left / scale.x, window->top / scale.y,
                                 window->right / scale.x, window->bottom / scale.y},
                        window->origin);
}

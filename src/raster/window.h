/* A rectangle of pixels, and how the world's floor maps onto them. */
#pragma once

#include "base/geometry.h"

#include <tilelight/core.h>

/* Smooth shapes begin and end on these parts of a row, as in a font rasteriser's fixed point. */
#define TL_SLICES 256

/* What a pixel takes of a shape. */
typedef enum tl_sampling {
    TL_SAMPLE_CENTRE, /* all or nothing, by its centre: the shape is sharp */
    TL_SAMPLE_AREA,   /* the share of its square that is inside: the shape is smooth */
    TL_SAMPLE_WIDTH   /* that share of its middle line, for a window that is one thin row */
} tl_sampling;

/*
 * Any invertible mapping is these steps in order: turn, mirror left to right, scale, and slide each
 * row sideways. Kernels work along rows, so in this form only the slide costs them anything.
 */
typedef struct tl_window {
    int left, top, right, bottom; /* the far sides are exclusive */
    tl_point origin;              /* the world point at the corner of pixel (0, 0) */
    tl_point scale;               /* pixels to a world pixel; both above 0 */
    bool is_turned;               /* if not, it is only scaled, and the rest is 0 */
    bool is_mirrored;
    tl_point turn; /* a unit vector */
    double skew;   /* columns that each row slides from the one above */
    tl_sampling sampling;
    float overhangs[2]; /* of a foot: how far its first and last samples hang past its upright */
} tl_window;

static inline tl_window tl_sampled(tl_window window, tl_sampling sampling)
{
    window.sampling = sampling;
    return window;
}

/* Sets the mapping from the pixel offsets of one world pixel along x and along y. */
void tl_set_window_axes(tl_window *window, tl_point x_axis, tl_point y_axis);

/* The first two steps, which keep lengths. */
static inline tl_point tl_window_turn(const tl_window *window, tl_point offset)
{
    if (!window->is_turned)
        return offset;
    const tl_point turned = tl_turn(offset, window->turn);
    return (tl_point){window->is_mirrored ? -turned.x : turned.x, turned.y};
}

/* From an offset in the world to one in pixels. */
static inline tl_point tl_window_offset(const tl_window *window, tl_point offset)
{
    const tl_point turned = tl_window_turn(window, offset);
    const double down = turned.y * window->scale.y;
    return (tl_point){turned.x * window->scale.x + window->skew * down, down};
}

/* The reverse. */
static inline tl_point tl_world_offset(const tl_window *window, tl_point pixels)
{
    const tl_point turned = {(pixels.x - window->skew * pixels.y) / window->scale.x,
                             pixels.y / window->scale.y};
    return window->is_turned
               ? tl_turn((tl_point){window->is_mirrored ? -turned.x : turned.x, turned.y},
                         (tl_point){window->turn.x, -window->turn.y})
               : turned;
}

static inline tl_point tl_window_point(const tl_window *window, tl_point world)
{
    return tl_window_offset(window, tl_sub(world, window->origin));
}

static inline tl_point tl_world_point(const tl_window *window, tl_point pixels)
{
    return tl_add(window->origin, tl_world_offset(window, pixels));
}

static inline tl_point tl_window_nudge(const tl_window *window)
{
    return (tl_point){window->sampling == TL_SAMPLE_CENTRE ? TL_NUDGE_RIGHT_PIXELS : 0,
                      window->sampling == TL_SAMPLE_AREA ? TL_NUDGE_SLICES_PIXELS
                                                         : TL_NUDGE_DOWN_PIXELS};
}

/* Where a shape's corner is drawn: a hair off its true place, to settle ties. */
static inline tl_point tl_window_corner(const tl_window *window, tl_point world)
{
    return tl_add(tl_window_point(window, world), tl_window_nudge(window));
}

/* At least the most pixels that one world pixel spans in any direction. */
static inline double tl_largest_scale(const tl_window *window)
{
    return tl_max(window->scale.x, window->scale.y) + fabs(window->skew) * window->scale.y;
}

/* How far in the world the straight sides that stand for a curve may stray from it. */
static inline double tl_curve_tolerance(const tl_window *window)
{
    return (window->sampling == TL_SAMPLE_CENTRE ? 1.0 / 4 : 1.0 / 16) / tl_largest_scale(window);
}

/* The furthest apart in the world that two points which one pixel takes in can be, or more. */
static inline double tl_sampled_reach(const tl_window *window)
{
    return window->sampling == TL_SAMPLE_CENTRE
               ? 0
               : (1 + fabs(window->skew)) / window->scale.x + 1 / window->scale.y;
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

/* The part of the window whose pixels take any of a box of pixels. */
static inline tl_window tl_crop_window(const tl_window *window, tl_box pixels)
{
    const double across = window->sampling == TL_SAMPLE_CENTRE ? 0 : 0.5 - TL_GRAZED_PIXELS;
    const double down = window->sampling == TL_SAMPLE_AREA ? across : 0;
    tl_window part = *window;
    part.left = tl_column_after(window, pixels.left - across);
    part.top = tl_row_after(window, pixels.top - down);
    part.right = tl_column_after(window, pixels.right + across);
    part.bottom = tl_row_after(window, pixels.bottom + down);
    return part;
}

/* The smallest part that holds a box of the world. Unless it is turned, that is just the box. */
static inline tl_window tl_window_part(const tl_window *window, tl_box box)
{
    const tl_point first = tl_window_corner(window, (tl_point){box.left, box.top});
    const tl_point last = tl_window_corner(window, (tl_point){box.right, box.bottom});
    if (!window->is_turned || box.left > box.right || box.top > box.bottom)
        return tl_crop_window(
            window, window->is_turned ? TL_EMPTY_BOX : (tl_box){first.x, first.y, last.x, last.y});
    tl_box pixels = tl_box_with(tl_box_around(first, 0, 0), last);
    pixels = tl_box_with(pixels, tl_window_corner(window, (tl_point){box.right, box.top}));
    pixels = tl_box_with(pixels, tl_window_corner(window, (tl_point){box.left, box.bottom}));
    return tl_crop_window(window, pixels);
}

static inline bool tl_window_is_empty(const tl_window *window)
{
    return window->left >= window->right || window->top >= window->bottom;
}

static inline tl_rect tl_window_rect(const tl_window *window)
{
    return (tl_rect){window->left, window->top, window->right - window->left,
                     window->bottom - window->top};
}

/* The smallest box of the world that holds all that it shows. */
tl_box tl_window_box(const tl_window *window);

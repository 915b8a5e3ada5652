/* What both back ends draw: patches of flat colour or of a lamp's light, made of trapezoids. */
#pragma once

#include "base/geometry.h"

#include <tilelight/tilelight.h>

/*
 * The mask pixels of rows `top` up to `bottom` whose centres lie between two straight sides. As
 * trapezoids meet only between rows, neither back end can leave a crack or draw a pixel twice.
 */
typedef struct tl_trapezoid {
    int16_t top, bottom;
    float left, right;           /* x at the centre of the top row */
    float left_step, right_step; /* from one row to the next */
} tl_trapezoid;

typedef enum tl_paint {
    TL_PAINT_REPLACE, /* with the colour */
    TL_PAINT_LAMP     /* add the colour, faded by the falloff */
} tl_paint;

typedef struct tl_patch {
    const tl_trapezoid *trapezoids; /* a lamp's never overlap */
    int count;
    int16_t left, top, right, bottom; /* bounds, inside the mask; the far sides are exclusive */
    tl_color color;
    uint8_t paint;   /* a tl_paint */
    uint8_t falloff; /* a tl_falloff */
    tl_point centre; /* of the lamp, in mask pixels */
    tl_point radius;
} tl_patch;

static inline float tl_brightest(tl_color color)
{
    return SDL_max(color.r, SDL_max(color.g, color.b));
}

/*
 * Shadow edges often run exactly through pixel centres, where rounding could give a pixel to both
 * sides or to neither, or flip it from frame to frame. So shapes are moved by this odd fraction.
 */
#define TL_TIE_BREAK ((tl_point){0.0113717, 0.0071309})

/* The first pixel whose centre is past `position`, within 0 to `limit`. */
static inline int tl_pixel_after(double position, int limit)
{
    return (int)tl_clamp(position + 0.5, 0, limit);
}

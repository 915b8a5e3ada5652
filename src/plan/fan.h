/* Cuts the area between an eye and its outline into trapezoids. */
#pragma once

#include "cast/reach.h"
#include "raster/overlay.h"

/* Left sides that wait for the right sides they pair with. */
typedef TL_ARRAY(struct tl_fan_side) tl_fan_sides;

/* The part of a fan that can show in the window. It may have no edges. */
tl_fan tl_fan_within(const tl_reach *reach, const tl_fan *fan, const tl_window *window);

/* Appends to `trapezoids`. `sides` is scratch. */
void tl_cut_fan(const tl_reach *reach, const tl_fan *fan, const tl_window *window,
                tl_fan_sides *sides, tl_trapezoids *trapezoids, tl_arena *arena);

/* Or leaves the cutting to an overlay. */
void tl_overlay_add_fan(tl_overlay *overlay, int shape, const tl_reach *reach, const tl_fan *whole);

/* Cuts the area between an eye and its outline into trapezoids. */
#pragma once

#include "cast/light.h"
#include "raster/overlay.h"

/* Left sides that wait for the right sides they pair with. */
typedef TL_ARRAY(struct tl_fan_side) tl_fan_sides;

/* A box of the world that holds all that can show in a window. */
tl_box tl_box_for_fans(const tl_window *window);

/* The part of a fan whose rays meet a box. It may have no edges. */
tl_fan tl_fan_within(const tl_lit_area *lit, const tl_fan *fan, tl_box box);

/*
 * Appends to `trapezoids`. If the fan is a smooth penumbra, none of them crosses the ray from its
 * source's centre. `sides` is scratch.
 */
void tl_cut_fan(const tl_lit_area *lit, const tl_fan *fan, const tl_window *window,
                tl_fan_sides *sides, tl_trapezoids *trapezoids, tl_arena *arena);

/* Or leaves the cutting to an overlay. */
void tl_overlay_add_fan(tl_overlay *overlay, int shape, const tl_lit_area *lit,
                        const tl_fan *whole);

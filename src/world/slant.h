/* How the sun's shadows fall, and which boxes they can touch. */
#pragma once

#include "base/geometry.h"

/* For each pixel of height. */
typedef struct tl_slant {
    tl_point shift;
    double blur;
} tl_slant;

static inline bool tl_boxes_touch(tl_box a, tl_box b)
{
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

/* The bounds of a box as it moves, for as long as it is between two values of y. */
static inline tl_box tl_swept_between(tl_box box, tl_point way, double top, double bottom)
{
    if (way.y == 0)
        return tl_box_swept(box, way);
    const double at_top = tl_clamp((top - box.bottom) / way.y, 0, 1);
    const double at_bottom = tl_clamp((bottom - box.top) / way.y, 0, 1);
    return tl_box_union(tl_box_moved(box, tl_times(way, at_top)),
                        tl_box_moved(box, tl_times(way, at_bottom)));
}

/* They miss if they are apart along x, along y, or across the way that the shadow falls. */
static inline bool tl_shadow_touches(tl_box bounds, double height, tl_slant slant, tl_box box)
{
    const tl_box own = tl_box_grown(bounds, slant.blur * height + TL_TOUCHING_PX);
    const tl_point shift = slant.shift;
    const tl_box gaps = {box.left - own.right, box.top - own.bottom, box.right - own.left,
                         box.bottom - own.top};
    const tl_point middle = {gaps.left + gaps.right, gaps.top + gaps.bottom};
    return fabs(tl_cross(shift, middle)) <= fabs(shift.x) * (gaps.bottom - gaps.top) +
                                                fabs(shift.y) * (gaps.right - gaps.left) &&
           tl_boxes_touch(tl_box_swept(own, tl_times(shift, height)), box);
}

/* The arithmetic of affine transforms. */
#pragma once

#include "base/geometry.h"

#include <tilelight/core.h>

#define TL_NO_TRANSFORM ((tl_transform){1, 0, 0, 1, 0, 0})

/* For a step from one point to another, which the transform turns but does not move. */
static inline tl_point tl_transform_step(const tl_transform *transform, tl_point step)
{
    return (tl_point){transform->a * step.x + transform->c * step.y,
                      transform->b * step.x + transform->d * step.y};
}

static inline tl_point tl_transform_point(const tl_transform *transform, tl_point point)
{
    return tl_add(tl_transform_step(transform, point), (tl_point){transform->x, transform->y});
}

static inline double tl_determinant(tl_transform t)
{
    return t.a * t.d - t.b * t.c;
}

static inline tl_transform tl_transform_inverse(tl_transform t)
{
    const double area = tl_determinant(t);
    return (tl_transform){t.d / area,
                          -t.b / area,
                          -t.c / area,
                          t.a / area,
                          (t.c * t.y - t.d * t.x) / area,
                          (t.b * t.x - t.a * t.y) / area};
}

static inline tl_transform tl_transform_then(tl_transform first, tl_transform second)
{
    const tl_point origin = tl_transform_point(&second, (tl_point){first.x, first.y});
    const tl_point across = tl_transform_step(&second, (tl_point){first.a, first.b});
    const tl_point down = tl_transform_step(&second, (tl_point){first.c, first.d});
    return (tl_transform){across.x, across.y, down.x, down.y, origin.x, origin.y};
}

/* Whether it turns or shears, as the projection of an isometric map does. */
static inline bool tl_is_slanted(const tl_transform *transform)
{
    return transform->b != 0 || transform->c != 0;
}

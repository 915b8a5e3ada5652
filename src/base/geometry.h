/* Points and boxes in doubles, which stay exact in the far corner of the largest map. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct tl_point {
    double x, y;
} tl_point;

typedef struct tl_box {
    double left, top, right, bottom;
} tl_box;

/* Unlike fmin and fmax, each of these is one instruction. */
static inline double tl_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double tl_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double tl_clamp(double value, double low, double high)
{
    return tl_min(tl_max(value, low), high);
}

/* Rounds down, into `low` to `high`. Unlike floor, it is never a library call. */
static inline int tl_floor_within(double value, int low, int high)
{
    const double clamped = tl_clamp(value, low, high);
    const int truncated = (int)clamped;
    return truncated - (truncated > clamped);
}

static inline bool tl_boxes_overlap(tl_box a, tl_box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* Points and boxes in doubles, which stay exact in the far corner of the largest map. */
#pragma once

#include "base/macros.h"
#include "base/tolerances.h"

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

#define TL_PI 3.14159265358979323846

static inline tl_point tl_add(tl_point a, tl_point b)
{
    return (tl_point){a.x + b.x, a.y + b.y};
}

static inline tl_point tl_sub(tl_point a, tl_point b)
{
    return (tl_point){a.x - b.x, a.y - b.y};
}

static inline tl_point tl_times(tl_point a, double factor)
{
    return (tl_point){a.x * factor, a.y * factor};
}

static inline double tl_dot(tl_point a, tl_point b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive if `b` is clockwise from `a` on the screen. */
static inline double tl_cross(tl_point a, tl_point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double tl_length(tl_point a)
{
    return sqrt(tl_dot(a, a));
}

/* A quarter turn clockwise, as y runs down. */
static inline tl_point tl_right_of(tl_point a)
{
    return (tl_point){-a.y, a.x};
}

/* Turns `a` by the angle of the unit vector `by`. */
static inline tl_point tl_turn(tl_point a, tl_point by)
{
    return (tl_point){a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x};
}

/* Exact at right angles, so that what should be level stays level. */
static inline tl_point tl_unit_vector(double degrees)
{
    const double turned = fmod(degrees, 360), quarters = turned / 90;
    const tl_point unit = {cos(turned * TL_PI / 180), sin(turned * TL_PI / 180)};
    return quarters == (int)quarters ? (tl_point){round(unit.x), round(unit.y)} : unit;
}

/* The point of the segment from `a` to `b` that is nearest to (0, 0). */
static inline tl_point tl_nearest_on_segment(tl_point a, tl_point b)
{
    const tl_point along = tl_sub(b, a);
    const double squared = tl_dot(along, along);
    return squared > 0 ? tl_add(a, tl_times(along, tl_clamp(-tl_dot(a, along) / squared, 0, 1)))
                       : a;
}

static inline tl_point tl_normalised(tl_point a)
{
    return tl_times(a, 1 / tl_length(a));
}

static inline bool tl_polygon_contains(const tl_point *corners, int count, tl_point point)
{
    bool inside = false;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const tl_point a = tl_sub(corners[before], point), b = tl_sub(corners[i], point);
        inside ^= (a.y > 0) != (b.y > 0) && (tl_cross(a, b) > 0) == (b.y > 0);
    }
    return inside;
}

#define TL_EMPTY_BOX ((tl_box){INFINITY, INFINITY, -INFINITY, -INFINITY})
#define TL_WHOLE_PLANE ((tl_box){-INFINITY, -INFINITY, INFINITY, INFINITY})

static inline tl_box tl_box_around(tl_point centre, double across, double down)
{
    return (tl_box){centre.x - across, centre.y - down, centre.x + across, centre.y + down};
}

static inline tl_box tl_box_union(tl_box a, tl_box b)
{
    return (tl_box){tl_min(a.left, b.left), tl_min(a.top, b.top), tl_max(a.right, b.right),
                    tl_max(a.bottom, b.bottom)};
}

static inline tl_box tl_box_intersection(tl_box a, tl_box b)
{
    return (tl_box){tl_max(a.left, b.left), tl_max(a.top, b.top), tl_min(a.right, b.right),
                    tl_min(a.bottom, b.bottom)};
}

static inline tl_box tl_box_with(tl_box box, tl_point point)
{
    return tl_box_union(box, tl_box_around(point, 0, 0));
}

static inline tl_box tl_box_moved(tl_box box, tl_point by)
{
    return (tl_box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline tl_box tl_box_grown(tl_box box, double by)
{
    return (tl_box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

/* All that a box passes over as it moves. */
static inline tl_box tl_box_swept(tl_box box, tl_point by)
{
    return tl_box_union(box, tl_box_moved(box, by));
}

static inline tl_point tl_nearest_in_box(tl_box box, tl_point point)
{
    return (tl_point){tl_clamp(point.x, box.left, box.right),
                      tl_clamp(point.y, box.top, box.bottom)};
}

/* Clockwise from the top left. */
static inline void tl_box_corners(tl_box box, tl_point corners[4])
{
    corners[0] = (tl_point){box.left, box.top};
    corners[1] = (tl_point){box.right, box.top};
    corners[2] = (tl_point){box.right, box.bottom};
    corners[3] = (tl_point){box.left, box.bottom};
}

static inline bool tl_boxes_overlap(tl_box a, tl_box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* Cuts a segment down to its part in a box (Liang and Barsky's method). False if it has none. */
static inline bool tl_clip_segment(tl_point ends[2], tl_box box)
{
    const tl_point start = ends[0], along = tl_sub(ends[1], start);
    const double outward[4] = {-along.x, along.x, -along.y, along.y};
    const double room[4] = {start.x - box.left, box.right - start.x, start.y - box.top,
                            box.bottom - start.y};
    double enter = 0, leave = 1;
    for (int i = 0; i < 4; i++) {
        if (outward[i] > 0)
            leave = tl_min(leave, room[i] / outward[i]);
        else if (outward[i] < 0)
            enter = tl_max(enter, room[i] / outward[i]);
        else if (room[i] < 0)
            return false;
    }
    ends[0] = tl_add(start, tl_times(along, enter));
    ends[1] = tl_add(start, tl_times(along, leave));
    return enter < leave;
}

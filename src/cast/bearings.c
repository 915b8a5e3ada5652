#include "cast/bearings.h"

#define ALL_ROUND ((tl_spread){0, 0, TL_SECTORS})

tl_bearings tl_bearings_of_box(tl_box box)
{
    const double near = tl_length(tl_nearest_in_box(box, (tl_point){0, 0}));
    const double far =
        tl_length((tl_point){tl_max(-box.left, box.right), tl_max(-box.top, box.bottom)});
    if (near <= TL_TOUCHING_PX)
        return (tl_bearings){ALL_ROUND, 0, far};
    tl_point corners[4];
    tl_box_corners(box, corners);
    tl_spread spread = tl_start_spread(corners[0]);
    for (int i = 1; i < 4; i++)
        tl_spread_to(&spread, corners[i]);
    return (tl_bearings){spread, near, far};
}

tl_bearings tl_bearings_of_circle(tl_point centre, double radius)
{
    const double distance = tl_length(centre);
    if (distance - radius <= TL_TOUCHING_PX)
        return (tl_bearings){ALL_ROUND, 0, distance + radius};
    const double tangent = sqrt(distance * distance - radius * radius);
    tl_spread spread = tl_start_spread(tl_turn(centre, (tl_point){tangent, -radius}));
    tl_spread_to(&spread, tl_turn(centre, (tl_point){tangent, radius}));
    return (tl_bearings){spread, distance - radius, distance + radius};
}

bool tl_spreads_overlap(tl_spread a, tl_spread b)
{
    const double apart = fabs(a.start - b.start + (a.least + a.most - b.least - b.most) / 2);
    const double shortest = tl_min(apart, fabs(TL_SECTORS - apart));
    return shortest <= (a.most - a.least + b.most - b.least) / 2 + TL_SECTOR_MARGIN_SHARE;
}

/* Gives the ends of the one or two runs of places that a spread covers. Returns how many. */
static int unwrap(tl_spread spread, double runs[2][2])
{
    const double turn = spread.start + spread.least < 0 ? TL_SECTORS : 0;
    const double last = spread.start + spread.most + turn;
    runs[0][0] = spread.start + spread.least + turn;
    runs[0][1] = tl_min(last, TL_SECTORS);
    runs[1][0] = 0;
    runs[1][1] = last - TL_SECTORS;
    return 1 + (last > TL_SECTORS);
}

void tl_raise_round(tl_stairs *stairs, tl_spread spread, double level, tl_arena *arena)
{
    double runs[2][2];
    for (int i = unwrap(spread, runs) - 1; i >= 0; i--)
        tl_raise_stairs(stairs, runs[i][0], runs[i][1], level, arena);
}

bool tl_is_above_round(const tl_stairs *stairs, tl_spread spread, double level)
{
    double runs[2][2];
    for (int i = unwrap(spread, runs) - 1; i >= 0; i--)
        if (!tl_stairs_are_above(stairs, runs[i][0], runs[i][1], level))
            return false;
    return true;
}

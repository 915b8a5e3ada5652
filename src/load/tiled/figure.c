/* Clips polygons to a cell, and finds the outline around them. */
#include "load/tiled/figure.h"

/* In pixels: far above the error of a crossing, and far below the grain. */
static const double touching = 1e-6;

/* Outlines are rounded to this, so that like cells share a kind and floats hold them exactly. */
static const double grain = 1.0 / 256;

double tl_area_within(const tl_point *points, int count)
{
    double twice = 0;
    for (int i = 2; i < count; i++)
        twice += tl_cross(tl_sub(points[i - 1], points[0]), tl_sub(points[i], points[0]));
    return twice / 2;
}

tl_box tl_bounds_of(const tl_point *points, int count)
{
    tl_box bounds = TL_EMPTY_BOX;
    for (int i = 0; i < count; i++)
        bounds = tl_box_with(bounds, points[i]);
    return bounds;
}

static tl_point swap_if(bool swap, tl_point point)
{
    return swap ? (tl_point){point.y, point.x} : point;
}

bool tl_clip_ring(const tl_ring *ring, bool by_y, double low, double high, tl_ring *kept)
{
    kept->count = 0;
    for (int i = 0, before = ring->count - 1; i < ring->count; before = i++) {
        const tl_point a = swap_if(by_y, ring->points[before]), b = swap_if(by_y, ring->points[i]);
        if (kept->count + 3 > TL_MAX_POINTS)
            return false;
        for (int line = 0; line < 2; line++) {
            const double x = (a.x < b.x) == (line == 0) ? low : high;
            if ((a.x < x && x < b.x) || (b.x < x && x < a.x))
                kept->points[kept->count++] =
                    swap_if(by_y, (tl_point){x, a.y + (x - a.x) * (b.y - a.y) / (b.x - a.x)});
        }
        if (b.x >= low && b.x <= high)
            kept->points[kept->count++] = ring->points[i];
    }
    return true;
}

static bool is_near(tl_point a, tl_point b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) < touching;
}

void tl_figure_add(tl_figure *figure, const tl_point *points, int count)
{
    const double area = tl_area_within(points, count);
    if (fabs(area) < touching)
        return;
    figure->is_whole |= figure->count + count > TL_FIGURE_POINTS;
    for (int i = 0, before = count - 1; !figure->is_whole && i < count; before = i++)
        if (!is_near(points[before], points[i]))
            figure->sides[figure->count++] = (struct tl_figure_side){points[area > 0 ? before : i],
                                                                     points[area > 0 ? i : before]};
}

unsigned tl_sides_reached(const tl_point *points, int count, tl_point cell)
{
    const tl_box bounds = tl_bounds_of(points, count);
    return (bounds.left < touching ? TL_AT_LEFT : 0u) | (bounds.top < touching ? TL_AT_TOP : 0u) |
           (bounds.right > cell.x - touching ? TL_AT_RIGHT : 0u) |
           (bounds.bottom > cell.y - touching ? TL_AT_BOTTOM : 0u);
}

/* A point past the polygon's middle stays, or a thin wall would be flattened to nothing. */
static double close_up(double at, double middle, double size, bool to_start, bool to_end)
{
    if (to_start && at < middle && at <= size * TL_SLIVER)
        return 0;
    return to_end && at > middle && size - at <= size * TL_SLIVER ? size : at;
}

void tl_close_slivers(tl_point *points, int count, tl_point cell, unsigned sides)
{
    const tl_box bounds = tl_bounds_of(points, count);
    for (int i = 0; i < count; i++)
        points[i] = (tl_point){close_up(points[i].x, (bounds.left + bounds.right) / 2, cell.x,
                                        sides & TL_AT_LEFT, sides & TL_AT_RIGHT),
                               close_up(points[i].y, (bounds.top + bounds.bottom) / 2, cell.y,
                                        sides & TL_AT_TOP, sides & TL_AT_BOTTOM)};
}

/* Rounds a path, and leaves out the points at which it does not turn. */
static int tidy(tl_point *path, int count, tl_vec2 *outline)
{
    for (int i = 0; i < count; i++)
        path[i] = (tl_point){round(path[i].x / grain) * grain, round(path[i].y / grain) * grain};
    for (int i = 0; count > 2 && i < count; i++) {
        const tl_point in = tl_sub(path[i], path[(i + count - 1) % count]);
        if (tl_cross(in, tl_sub(path[(i + 1) % count], path[i])) != 0)
            continue;
        SDL_memmove(path + i, path + i + 1, (size_t)(--count - i) * sizeof *path);
        i = -1;
    }
    for (int i = 0; i < count; i++) /* Adding 0 makes -0 the same bytes as 0. */
        outline[i] = (tl_vec2){(float)path[i].x + 0.0f, (float)path[i].y + 0.0f};
    return count > 2 ? count : 0;
}

/* The leftmost of the top points, which is on the outside. */
static tl_point find_start(const tl_figure *figure)
{
    tl_point start = {INFINITY, INFINITY};
    for (int i = 0; i < figure->count; i++) {
        const tl_point point = figure->sides[i].from;
        if (point.y < start.y - touching || (point.y < start.y + touching && point.x < start.x))
            start = point;
    }
    return start;
}

int tl_figure_hull(const tl_figure *figure, tl_vec2 *outline)
{
    tl_point path[TL_FIGURE_POINTS], at = find_start(figure);
    int count = 0;
    while (count < figure->count && !(count && is_near(at, path[0]))) {
        tl_point best = {0, 0};
        for (int i = 0; i < figure->count; i++) {
            const tl_point step = tl_sub(figure->sides[i].from, at);
            const double turn = tl_cross(best, step);
            if (turn < -touching || (turn < touching && tl_dot(step, step) > tl_dot(best, best)))
                best = step;
        }
        path[count++] = at;
        at = tl_add(at, best);
    }
    return tidy(path, count, outline);
}

static tl_box box_of(tl_point a, tl_point b)
{
    return tl_box_with(tl_box_around(a, 0, 0), b);
}

static bool lies_on(tl_point point, tl_point from, tl_point to)
{
    return tl_boxes_overlap(box_of(from, to), tl_box_around(point, touching, touching)) &&
           is_near(tl_nearest_on_segment(tl_sub(from, point), tl_sub(to, point)), (tl_point){0, 0});
}

/* Of the sides that lead on from a point, the way to the end of the one that turns most left. */
static tl_point turn_left(const tl_figure *figure, tl_point at, tl_point heading)
{
    tl_point best = {0, 0};
    double least = INFINITY;
    for (int i = 0; i < figure->count; i++) {
        const struct tl_figure_side side = figure->sides[i];
        if (is_near(at, side.to) || !lies_on(at, side.from, side.to))
            continue;
        const tl_point step = tl_sub(side.to, at);
        double turn = atan2(tl_cross(heading, step), tl_dot(heading, step));
        if (turn < touching - TL_PI) /* Turning back is the last resort. */
            turn = TL_PI;
        if (turn < least) {
            least = turn;
            best = step;
        }
    }
    return best;
}

/* Where a step first meets another side, or its end. */
static tl_point advance(const tl_figure *figure, tl_point at, tl_point step)
{
    tl_point stop = tl_add(at, step);
    const tl_box swept = tl_box_grown(box_of(at, stop), touching);
    for (int i = 0; i < figure->count; i++) {
        const struct tl_figure_side side = figure->sides[i];
        if (!tl_boxes_overlap(swept, box_of(side.from, side.to)))
            continue;
        const tl_point along = tl_sub(side.to, side.from);
        const double slant = tl_cross(step, along);
        const tl_point meeting =
            fabs(slant) < touching
                ? side.from
                : tl_add(at, tl_times(step, tl_cross(tl_sub(side.from, at), along) / slant));
        if (!is_near(meeting, at) && lies_on(meeting, at, stop) &&
            lies_on(meeting, side.from, side.to))
            stop = meeting;
    }
    return stop;
}

static bool encloses(const tl_point *path, int count, tl_point point)
{
    for (int i = 0; i < count; i++)
        if (lies_on(point, path[i], path[(i + 1) % count]))
            return true;
    return tl_polygon_contains(path, count, point);
}

int tl_figure_union(const tl_figure *figure, tl_vec2 *outline)
{
    tl_point path[TL_FIGURE_POINTS], at = find_start(figure), heading = {1, 0};
    int count = 0;
    while (!count || !is_near(at, path[0])) {
        if (count == TL_FIGURE_POINTS || !figure->count)
            return 0;
        path[count++] = at;
        heading = turn_left(figure, at, heading);
        at = advance(figure, at, heading);
    }
    for (int i = 0; i < figure->count; i++)
        if (!encloses(path, count, figure->sides[i].from))
            return 0;
    return tidy(path, count, outline);
}

#include "raster/convex.h"

#include "raster/slices.h"

#include <assert.h>

/* One of the two ways down from the top corner. */
typedef struct chain {
    int corner, way;
    int end; /* the row at which its present side ends */
    tl_point from;
    double slope;
} chain;

/* Moves on to the side that crosses `row`. */
static void follow(chain *c, const tl_point *corners, int count, const tl_window *sliced, int row)
{
    while (c->end <= row) {
        c->from = tl_in_slices(sliced, corners[c->corner]);
        c->corner = (c->corner + c->way + count) % count;
        const tl_point to = tl_in_slices(sliced, corners[c->corner]);
        c->end = tl_row_after(sliced, to.y);
        if (c->end > row)
            c->slope = (to.x - c->from.x) / (to.y - c->from.y);
    }
}

static double x_at(const chain *c, double row)
{
    return c->from.x + (row + 0.5 - c->from.y) * c->slope;
}

void tl_cut_convex(const tl_point *corners, int count, const tl_window *window,
                   tl_trapezoids *trapezoids, tl_arena *arena)
{
    if (count < 3)
        return;
    int top = 0, bottom = 0;
    for (int i = 1; i < count; i++) {
        top = corners[i].y < corners[top].y ? i : top;
        bottom = corners[i].y > corners[bottom].y ? i : bottom;
    }
    const tl_window sliced = tl_sliced(window);
    int row = tl_row_after(&sliced, tl_in_slices(window, corners[top]).y);
    const int last = tl_row_after(&sliced, tl_in_slices(window, corners[bottom]).y);
    chain sides[2] = {{top, 1, row, {0, 0}, 0}, {top, -1, row, {0, 0}, 0}};
    while (row < last) {
        follow(&sides[0], corners, count, &sliced, row);
        follow(&sides[1], corners, count, &sliced, row);
        const int end = TL_MIN(sides[0].end, sides[1].end);
        const double middle = (row + end - 1) / 2.0;
        const chain *left = &sides[x_at(&sides[1], middle) < x_at(&sides[0], middle)];
        const chain *right = &sides[left == sides];
        const tl_sliced_trapezoid cut = {
            row, end, x_at(left, row), x_at(right, row), left->slope, right->slope};
        TL_APPEND(arena, trapezoids, tl_in_rows(window, cut));
        row = end;
    }
}

/* One step of Sutherland and Hodgman's method. Returns how many corners are left. */
static int clip(const tl_point *corners, int count, tl_ramp bound, tl_point *kept)
{
    int kept_count = 0;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const tl_point a = corners[before], b = corners[i];
        const double at_a = tl_ramp_at(bound, a.x, a.y), at_b = tl_ramp_at(bound, b.x, b.y);
        if ((at_a < 0) != (at_b < 0))
            kept[kept_count++] = tl_add(a, tl_times(tl_sub(b, a), at_a / (at_a - at_b)));
        if (at_b >= 0)
            kept[kept_count++] = b;
    }
    return kept_count;
}

int tl_outline_within(const tl_ramp *bounds, int count, const tl_window *window,
                      tl_point outline[TL_MOST_BOUNDED_CORNERS])
{
    assert(count <= TL_MOST_BOUNDS);
    /* Each bound adds at most one corner, but for rounding, which may double them. */
    tl_point first[2 * TL_MOST_BOUNDED_CORNERS], second[2 * TL_MOST_BOUNDED_CORNERS];
    tl_point *const corners[2] = {first, second};
    tl_box_corners((tl_box){window->left - 1, window->top - 1, window->right, window->bottom},
                   corners[0]);
    int corner_count = 4;
    for (int i = 0; i < count; i++) {
        corner_count = clip(corners[i % 2], corner_count, bounds[i], corners[1 - i % 2]);
        if (corner_count < 3 || corner_count > TL_MOST_BOUNDED_CORNERS)
            return 0;
    }
    for (int i = 0; i < corner_count; i++)
        outline[i] = tl_add(corners[count % 2][i], (tl_point){0.5, 0.5});
    return corner_count;
}

void tl_cut_within(const tl_ramp *bounds, int count, const tl_window *window,
                   tl_trapezoids *trapezoids, tl_arena *arena)
{
    tl_point outline[TL_MOST_BOUNDED_CORNERS];
    const int corner_count = tl_outline_within(bounds, count, window, outline);
    for (int i = 0; i < corner_count; i++)
        outline[i] = tl_add(outline[i], tl_window_nudge(window));
    tl_cut_convex(outline, corner_count, window, trapezoids, arena);
}

void tl_cut_box(tl_box box, const tl_window *part, tl_trapezoids *trapezoids, tl_arena *arena)
{
    if (tl_window_is_empty(part))
        return;
    if (!part->is_turned && part->sampling == TL_SAMPLE_CENTRE) {
        TL_APPEND(arena, trapezoids, tl_whole_window(part));
        return;
    }
    tl_point corners[4];
    tl_box_corners(box, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = tl_window_corner(part, corners[i]);
    tl_cut_convex(corners, 4, part, trapezoids, arena);
}

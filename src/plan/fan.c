/*
 * Walking the outline from left to right, a stretch that leads away from the eye's row is the left
 * side of some light, and one that leads back is a right side. They nest like brackets, so a stack
 * pairs them with no sorting, and every trapezoid is as wide as it can be.
 *
 * The rows above the eye and those below it are cut separately. For those above, the window is
 * taken upside down.
 */
#include "plan/fan.h"

#include "raster/slices.h"

#define FEW_EDGES 4

typedef struct tl_fan_side {
    tl_point start;
    double slope;
    int begin; /* its first row */
} tl_fan_side;

typedef struct cutter {
    tl_window window;    /* sliced */
    int direction, flip; /* row n is the window's `flip` - 1 - n */
    tl_point eye;
    tl_point split; /* a ray that no trapezoid may cross, as an outline's points are given; or 0 */
    tl_fan_side *sides, *next_side;
    tl_trapezoid *next;
    tl_point at;
    int row;
} cutter;

static double side_x(const tl_fan_side *side, int row)
{
    return side->start.x + (row + 0.5 - side->start.y) * side->slope;
}

static void add_trapezoid(cutter *c, const tl_fan_side *left, const tl_fan_side *right, int begin,
                          int end)
{
    const bool down = c->direction > 0;
    const int top_row = down ? begin : end - 1;
    const tl_sliced_trapezoid t = {
        .top = down ? begin : c->flip - end,
        .bottom = down ? end : c->flip - begin,
        .left = side_x(left, top_row),
        .right = side_x(right, top_row),
        .left_step = left->slope * c->direction,
        .right_step = right->slope * c->direction,
    };
    const double last = end - begin - 1;
    *c->next = tl_in_rows(&c->window, t);
    c->next += t.left + tl_min(last * t.left_step, 0) < c->window.right &&
               t.right + tl_max(last * t.right_step, 0) > c->window.left;
}

/* `from_eye` is in pixels, with y as depth. */
static inline void walk_to(cutter *c, tl_point from_eye)
{
    const tl_point to = tl_add(c->eye, from_eye);
    const int row = tl_row_after(&c->window, to.y);
    if (row != c->row) {
        const tl_fan_side side = {c->at, (to.x - c->at.x) / (to.y - c->at.y), c->row};
        if (row > c->row)
            *c->next_side++ = side;
        for (int end = c->row; end > row && c->next_side > c->sides;) {
            tl_fan_side *left = c->next_side - 1;
            const int begin = TL_MAX(left->begin, row);
            add_trapezoid(c, left, &side, begin, end);
            c->next_side -= begin == left->begin;
            end = begin;
        }
    }
    c->at = to;
    c->row = row;
}

/* How many of the edges end to the left of the ray. */
static int edges_before(const tl_edge *edges, int count, tl_point ray)
{
    int low = 0;
    for (; count > 1; count -= count / 2)
        low += tl_cross(edges[low + count / 2 - 1].to, ray) < 0 ? count / 2 : 0;
    return low;
}

tl_box tl_box_for_fans(const tl_window *window)
{
    return tl_box_grown(tl_window_box(window), TL_NUDGE_MARGIN_PIXELS * (1 + fabs(window->skew)) /
                                                   tl_min(window->scale.x, window->scale.y));
}

/* Whether a box, with y as depth, is beside some edges' rays or beyond their ends. */
static bool misses_edges(const tl_edge *edges, int count, tl_point first, tl_point last, tl_box box)
{
    tl_box own = {0};
    for (int i = 0; i < count; i++)
        own = tl_box_with(tl_box_with(own, edges[i].from), edges[i].to);
    /* A sum, which needs no branches. */
    return (tl_cross(edges[count - 1].to, first) < 0) + (tl_cross(edges[0].from, last) > 0) +
           (own.right < box.left) + (own.left > box.right) + (own.bottom < box.top);
}

tl_fan tl_fan_within(const tl_lit_area *lit, const tl_fan *fan, tl_box box)
{
    tl_fan part = *fan;
    box = tl_box_moved(box, tl_times(fan->apex, -1));
    const bool down = fan->direction > 0;
    const double near = tl_max(down ? box.top : -box.bottom, 0), far = down ? box.bottom : -box.top;
    if (far <= 0)
        part.edge_count = 0;
    if (!part.edge_count || (near == 0 && box.left < 0 && box.right > 0))
        return part;
    const tl_point first = {box.left, box.left < 0 ? near : far};
    const tl_point last = {box.right, box.right > 0 ? near : far};
    const tl_edge *edges = lit->edges.items + fan->first_edge;
    const int begin = edges_before(edges, fan->edge_count, first);
    part.first_edge += (size_t)begin;
    /* Most boxes are narrow, and end within a few edges. */
    const int left = fan->edge_count - begin;
    const bool is_near = left > FEW_EDGES && tl_cross(edges[begin + FEW_EDGES - 1].to, last) >= 0;
    part.edge_count = edges_before(edges + begin, is_near ? FEW_EDGES : left, last) + 1;
    if (part.edge_count <= FEW_EDGES && misses_edges(edges + begin, part.edge_count, first, last,
                                                     (tl_box){box.left, near, box.right, far}))
        part.edge_count = 0;
    return part;
}

/* Puts the cutter at the eye, to cut the rows below it if `direction` is 1, or above it if -1. */
static void start_half(cutter *c, const tl_window *window, tl_point eye, int direction)
{
    c->window = *window;
    c->direction = direction;
    c->flip = window->top + window->bottom;
    c->at = c->eye = (tl_point){eye.x, direction > 0 ? eye.y : c->flip - eye.y};
    c->row = c->window.top = tl_row_after(window, c->eye.y);
    c->next_side = c->sides;
}

static tl_point from_eye(const cutter *c, const tl_fan *fan, tl_point corner)
{
    const tl_point offset = tl_window_offset(&c->window, tl_fan_offset(fan, corner));
    return (tl_point){offset.x, offset.y * c->direction};
}

/* Where the outline crosses the ray that splits the fan, it goes in to the eye and out again. */
static void walk_split(cutter *c, const tl_fan *fan, tl_point from, tl_point to)
{
    const double before = tl_cross(c->split, from), after = tl_cross(c->split, to);
    if ((before < 0) == (after < 0))
        return;
    const tl_point crossing =
        from_eye(c, fan, tl_add(from, tl_times(tl_sub(to, from), before / (before - after))));
    walk_to(c, crossing);
    walk_to(c, (tl_point){0, 0});
    walk_to(c, crossing);
}

/* Some of a turned fan may lie in each half, and its edges may run from right to left there. */
static void walk_any(cutter *c, const tl_fan *fan, const tl_edge *edges)
{
    const bool is_forward = (fan->direction == c->direction) != c->window.is_mirrored;
    tl_point last = {0, 0};
    for (int i = 0, count = 2 * fan->edge_count; i < count; i++) {
        const int end = is_forward ? i : count - 1 - i;
        const tl_point corner = end % 2 ? edges[end / 2].to : edges[end / 2].from;
        if (i)
            walk_split(c, fan, last, corner);
        walk_to(c, from_eye(c, fan, corner));
        last = corner;
    }
    walk_to(c, (tl_point){0, 0});
}

static void walk_plain(cutter *c, const tl_fan *fan, const tl_edge *edges)
{
    const tl_point scale = c->window.scale;
    for (int i = 0; i < fan->edge_count; i++) {
        walk_to(c, (tl_point){edges[i].from.x * scale.x, edges[i].from.y * scale.y});
        walk_to(c, (tl_point){edges[i].to.x * scale.x, edges[i].to.y * scale.y});
    }
    walk_to(c, (tl_point){0, 0});
}

/* For a window of one row that has no slices. */
typedef struct row_cutter {
    const tl_window *window;
    tl_point eye, x_axis,
        y_axis;   /* the last two give a point of the outline's place from the eye */
    double split; /* the column of the ray that no trapezoid may cross */
    tl_trapezoid *next;
} row_cutter;

static inline tl_point place_in_row(const row_cutter *c, tl_point corner)
{
    return tl_add(c->eye, tl_add(tl_times(c->x_axis, corner.x), tl_times(c->y_axis, corner.y)));
}

static void add_span(row_cutter *c, double left, double right)
{
    const tl_window *w = c->window;
    if (left < w->right && right > w->left)
        *c->next++ = tl_in_rows(w, (tl_sliced_trapezoid){w->top, w->bottom, left, right, 0, 0});
}

/* An outline crosses a line in order along it, and so by turns into the fan and out. */
static void walk_row(row_cutter *c, const tl_edge *edges, int edge_count)
{
    const double middle = c->window->top + 0.5;
    tl_point from = c->eye;
    double entry = NAN;
    for (int i = 0; i <= 2 * edge_count; i++) {
        const tl_point to = i == 2 * edge_count
                                ? c->eye
                                : place_in_row(c, i % 2 ? edges[i / 2].to : edges[i / 2].from);
        if ((from.y < middle) != (to.y < middle)) {
            const double x = from.x + (middle - from.y) * (to.x - from.x) / (to.y - from.y);
            const double left = tl_min(entry, x), right = tl_max(entry, x);
            const bool leaves = !isnan(entry), is_split = left < c->split && c->split < right;
            if (leaves)
                add_span(c, left, is_split ? c->split : right);
            if (leaves && is_split)
                add_span(c, c->split, right);
            entry = leaves ? NAN : x;
        }
        from = to;
    }
}

static tl_trapezoid *cut_row(const tl_lit_area *lit, const tl_fan *fan, const tl_window *window,
                             tl_trapezoid *next)
{
    row_cutter c = {window,
                    tl_window_corner(window, fan->apex),
                    tl_window_offset(window, (tl_point){1, 0}),
                    tl_window_offset(window, (tl_point){0, fan->direction}),
                    INFINITY,
                    next};
    if (fan->penumbra) {
        const tl_point ray =
            tl_window_offset(window, tl_sub(fan->apex, lit->sources.items[fan->source].centre));
        const double down = window->top + 0.5 - c.eye.y;
        c.split = down * ray.y > 0 ? c.eye.x + down * ray.x / ray.y : INFINITY;
    }
    walk_row(&c, lit->edges.items + fan->first_edge, fan->edge_count);
    return c.next;
}

void tl_cut_fan(const tl_lit_area *lit, const tl_fan *fan, const tl_window *window,
                tl_fan_sides *sides, tl_trapezoids *trapezoids, tl_arena *arena)
{
    const size_t most = 2 * (size_t)fan->edge_count + 2;
    const bool is_split = fan->penumbra && window->sampling != TL_SAMPLE_CENTRE;
    /* Rounding may have an outline that runs along the ray cross it at any corner. */
    const size_t room = is_split ? 4 * most : most;
    if (!TL_ROOM(arena, sides, room) || !TL_ROOM(arena, trapezoids, trapezoids->count + 2 * room))
        return;
    if (window->bottom - window->top == 1 && window->sampling != TL_SAMPLE_AREA) {
        const tl_trapezoid *end = cut_row(lit, fan, window, trapezoids->items + trapezoids->count);
        trapezoids->count = (size_t)(end - trapezoids->items);
        return;
    }
    cutter c;
    c.sides = sides->items;
    c.next = trapezoids->items + trapezoids->count;
    c.split = is_split
                  ? tl_fan_offset(fan, tl_sub(fan->apex, lit->sources.items[fan->source].centre))
                  : (tl_point){0, 0};
    const tl_window sliced = tl_sliced(window);
    const tl_point eye = tl_in_slices(window, tl_window_corner(window, fan->apex));
    const tl_edge *edges = lit->edges.items + fan->first_edge;
    if (window->is_turned) {
        for (int direction = -1; direction <= 1; direction += 2) {
            start_half(&c, &sliced, eye, direction);
            walk_any(&c, fan, edges);
        }
    } else {
        start_half(&c, &sliced, eye, fan->direction);
        (is_split ? walk_any : walk_plain)(&c, fan, edges);
    }
    trapezoids->count = (size_t)(c.next - trapezoids->items);
}

void tl_overlay_add_fan(tl_overlay *overlay, int shape, const tl_lit_area *lit, const tl_fan *whole)
{
    const tl_fan part = tl_fan_within(lit, whole, tl_box_for_fans(&overlay->window)), *fan = &part;
    tl_point from = fan->apex;
    for (int i = 0; i <= 2 * fan->edge_count; i++) {
        tl_point to = fan->apex;
        if (i < 2 * fan->edge_count) {
            const tl_edge *edge = &lit->edges.items[fan->first_edge + (size_t)i / 2];
            to = tl_add(to, tl_fan_offset(fan, i % 2 ? edge->to : edge->from));
        }
        tl_overlay_add_side(overlay, shape, from, to);
        from = to;
    }
}

/*
 * Sweeps down the rows with the sides in order of x. It only ever looks along the centre of a row,
 * where that order is plain to see, so no arrangement of sides is a special case. Rows in which no
 * side starts, ends or crosses another are skipped. For smooth shapes, those rows are slices.
 */
#include "raster/overlay.h"

#include <string.h>

/* Sides are kept as they are until this many columns outside the window. */
#define SIDE_MARGIN 1

typedef struct tl_overlay_side {
    double x, slope; /* x is at the centre of the row that the sweep has reached */
    int top, bottom;
    int shape, winding;
    int number;  /* in the list of sides */
    int link;    /* until it starts: the next side to start in its row of the window, plus 1 */
    int piece;   /* the last that it was the left side of, or -1 */
    int partner; /* that piece's right side */
} side;

void tl_overlay_begin(tl_overlay *overlay, const tl_window *window, tl_arena *arena)
{
    overlay->arena = arena;
    overlay->window = *window;
    overlay->sliced = tl_sliced(window);
    overlay->pieces.count = overlay->sides.count = overlay->active.count =
        overlay->last_of_value.count = 0;
    overlay->detour = (tl_detour){0};
    overlay->first_row = window->bottom;
    overlay->last_row = window->top;
}

static int row_of_slice(const tl_overlay *overlay, int slice)
{
    return overlay->window.sampling == TL_SAMPLE_AREA ? slice / TL_SLICES : slice;
}

/* A line of the sliced window. */
typedef struct line {
    tl_point through;
    double slope;
} line;

static inline void add_rows(tl_overlay *overlay, int shape, line along, int from, int to)
{
    if (from == to)
        return;
    const int top = TL_MIN(from, to);
    overlay->first_row = TL_MIN(overlay->first_row, row_of_slice(overlay, top));
    overlay->last_row = TL_MAX(overlay->last_row, row_of_slice(overlay, top));
    TL_APPEND(overlay->arena, &overlay->sides,
              (side){along.through.x + (top + 0.5 - along.through.y) * along.slope, along.slope,
                     top, TL_MAX(from, to), shape,
                     (from > to) != overlay->window.is_mirrored ? 1 : -1, (int)overlay->sides.count,
                     0, -1, 0});
}

static void end_detour(tl_overlay *overlay)
{
    tl_detour *detour = &overlay->detour;
    add_rows(overlay, detour->shape, (line){{detour->column, 0}, 0}, detour->from, detour->to);
    detour->from = detour->to;
}

/* Outside the window only the winding counts, and the sweep need not stop at corners or crossings.
 */
static void add_detour(tl_overlay *overlay, tl_detour more)
{
    tl_detour *detour = &overlay->detour;
    if (more.from == more.to)
        return;
    if (more.shape != detour->shape || more.column != detour->column || more.from != detour->to) {
        end_detour(overlay);
        *detour = more;
    }
    detour->to = more.to;
}

/* The row, among a side's, in which its line crosses a column. */
static int row_at(const tl_overlay *overlay, line along, int column, int from, int to)
{
    const int row =
        tl_row_after(&overlay->sliced, along.through.y + (column - along.through.x) / along.slope);
    return TL_CLAMP(row, TL_MIN(from, to), TL_MAX(from, to));
}

static void add_side(tl_overlay *overlay, int shape, tl_point from, tl_point to)
{
    const tl_point a = tl_in_slices(&overlay->window, from), b = tl_in_slices(&overlay->window, to);
    const int row_a = tl_row_after(&overlay->sliced, a.y),
              row_b = tl_row_after(&overlay->sliced, b.y);
    if (row_a == row_b)
        return;
    const int left = overlay->window.left - SIDE_MARGIN,
              right = overlay->window.right + SIDE_MARGIN;
    if (tl_max(a.x, b.x) <= left || tl_min(a.x, b.x) >= right) {
        add_detour(overlay, (tl_detour){shape, a.x <= left ? left : right, row_a, row_b});
        return;
    }
    const int top = TL_MIN(row_a, row_b);
    const line along = {fabs(a.y - top) < fabs(b.y - top) ? a : b, (b.x - a.x) / (b.y - a.y)};
    const int before = a.x < left ? left : right, after = b.x < left ? left : right;
    const int enters =
        a.x < left || a.x > right ? row_at(overlay, along, before, row_a, row_b) : row_a;
    const int leaves =
        b.x < left || b.x > right ? row_at(overlay, along, after, enters, row_b) : row_b;
    add_detour(overlay, (tl_detour){shape, before, row_a, enters});
    add_rows(overlay, shape, along, enters, leaves);
    add_detour(overlay, (tl_detour){shape, after, leaves, row_b});
}

void tl_overlay_add_side(tl_overlay *overlay, int shape, tl_point from, tl_point to)
{
    add_side(overlay, shape, tl_window_corner(&overlay->window, from),
             tl_window_corner(&overlay->window, to));
}

void tl_overlay_add_polygon(tl_overlay *overlay, int shape, const tl_point *corners, int count)
{
    tl_point from = tl_window_corner(&overlay->window, count ? corners[count - 1] : (tl_point){0});
    for (int i = 0; i < count; i++) {
        const tl_point to = tl_window_corner(&overlay->window, corners[i]);
        add_side(overlay, shape, from, to);
        from = to;
    }
}

void tl_overlay_add_box(tl_overlay *overlay, int shape, tl_box box)
{
    tl_point corners[4];
    tl_box_corners(box, corners);
    tl_overlay_add_polygon(overlay, shape, corners, 4);
}

/* Insertion, since the order barely changes from one row to the next. */
static inline void place_last(side *active, size_t count, side placed)
{
    for (; count && active[count - 1].x > placed.x; count--)
        active[count] = active[count - 1];
    active[count] = placed;
}

/* Brings the active sides down by `moved` rows to `row`. */
static void update_active(tl_overlay *overlay, int row, int moved)
{
    side *active = overlay->active.items;
    size_t count = 0;
    for (size_t i = 0; i < overlay->active.count; i++) {
        side kept = active[i];
        kept.x += moved * kept.slope;
        if (kept.bottom > row)
            place_last(active, count++, kept);
    }
    overlay->active.count = count;
}

/*
 * Makes active the sides that start at `slice`, which is in the window's `*row`. Returns the next
 * slice at which any starts, and moves `*row` on to it.
 */
static int start_sides(tl_overlay *overlay, int slice, int *row)
{
    int next = overlay->sliced.bottom;
    for (; *row <= overlay->last_row; ++*row) {
        for (int *link = &overlay->starting.items[*row - overlay->first_row]; *link;) {
            side *waiting = &overlay->sides.items[*link - 1];
            if (waiting->top == slice) {
                place_last(overlay->active.items, overlay->active.count++, *waiting);
                *link = waiting->link;
            } else {
                next = TL_MIN(next, waiting->top);
                link = &waiting->link;
            }
        }
        if (next < overlay->sliced.bottom)
            break;
    }
    return next;
}

/* The next row, up to `limit`, in which a side ends or crosses another. */
static int next_change(const tl_overlay *overlay, int row, int limit)
{
    const side *active = overlay->active.items;
    for (size_t i = 0; i < overlay->active.count; i++) {
        limit = TL_MIN(limit, active[i].bottom);
        if (!i)
            continue;
        const double gap = active[i].x - active[i - 1].x + TL_SAME_SIDE_PIXELS;
        const double closing = active[i - 1].slope - active[i].slope;
        if (closing * (limit - 1 - row) > gap)
            limit = row + 1 + (int)(gap / closing);
    }
    return limit;
}

static inline int cross_side(tl_inside *inside, int count, const side *crossed)
{
    int i = 0;
    while (i < count && inside[i].shape != crossed->shape)
        i++;
    if (i == count)
        inside[count++] = (tl_inside){crossed->shape, 0};
    inside[i].winding += crossed->winding;
    if (!inside[i].winding)
        inside[i] = inside[--count];
    return count;
}

static void add_piece(tl_overlay *overlay, side *left, const side *right, int value, int top,
                      int bottom)
{
    if (!TL_ROOM(overlay->arena, &overlay->pieces, overlay->pieces.count + 1) ||
        !TL_ROOM(overlay->arena, &overlay->last_of_value, value + 1))
        return;
    tl_piece *pieces = overlay->pieces.items;
    if (left->piece >= 0 && left->partner == right->number && pieces[left->piece].value == value &&
        pieces[left->piece].cut.bottom == top) {
        pieces[left->piece].cut.bottom = bottom;
        return;
    }
    int *last = overlay->last_of_value.items;
    while (overlay->last_of_value.count <= (size_t)value)
        last[overlay->last_of_value.count++] = 0;
    left->piece = (int)overlay->pieces.count++;
    left->partner = right->number;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it cannot see that TL_ROOM made room. */
    pieces[left->piece] =
        (tl_piece){{top, bottom, left->x, right->x, left->slope, right->slope}, value, last[value]};
    last[value] = left->piece + 1;
}

static void cut_rows(tl_overlay *overlay, int top, int bottom, tl_judge *judge, void *context)
{
    side *left = NULL, *const end = overlay->active.items + overlay->active.count;
    int inside_count = 0, value = 0;
    for (side *s = overlay->active.items; s < end; s++) {
        inside_count = cross_side(overlay->inside.items, inside_count, s);
        if (s + 1 < end && s[1].x - s->x < TL_SAME_SIDE_PIXELS &&
            (s[1].slope - s->slope) * (bottom - 1 - top) < TL_SAME_SIDE_PIXELS)
            continue;
        const int next = inside_count ? judge(context, overlay->inside.items, inside_count) : 0;
        if (next == value)
            continue;
        if (left && value)
            add_piece(overlay, left, s, value, top, bottom);
        left = s;
        value = next;
    }
}

void tl_overlay_cut(tl_overlay *overlay, tl_judge *judge, void *context)
{
    end_detour(overlay);
    const size_t count = overlay->sides.count;
    const int first = overlay->first_row, last = overlay->last_row;
    if (!count || !TL_ROOM(overlay->arena, &overlay->starting, last - first + 1) ||
        !TL_ROOM(overlay->arena, &overlay->active, count) ||
        !TL_ROOM(overlay->arena, &overlay->inside, count))
        return;
    int *starting = memset(overlay->starting.items, 0, (size_t)(last - first + 1) * sizeof(int));
    for (side *s = overlay->sides.items; s < overlay->sides.items + count; s++) {
        s->link = starting[row_of_slice(overlay, s->top) - first];
        starting[row_of_slice(overlay, s->top) - first] = s->number + 1;
    }
    int row_of_start = first, next_start = start_sides(overlay, -1, &row_of_start);
    for (int row = next_start, before = row; row < overlay->sliced.bottom;) {
        update_active(overlay, row, row - before);
        if (row == next_start)
            next_start = start_sides(overlay, row, &row_of_start);
        const int next = next_change(overlay, row, next_start);
        cut_rows(overlay, row, next, judge, context);
        before = row;
        row = next;
    }
}

void tl_overlay_take(const tl_overlay *overlay, int value, tl_trapezoids *trapezoids)
{
    int link =
        (size_t)value < overlay->last_of_value.count ? overlay->last_of_value.items[value] : 0;
    for (; link; link = overlay->pieces.items[link - 1].previous)
        TL_APPEND(overlay->arena, trapezoids,
                  tl_in_rows(&overlay->window, overlay->pieces.items[link - 1].cut));
}

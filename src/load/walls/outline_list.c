/* Keeps, clips and tidies outlines. */
#include "load/walls/outline_list.h"

static size_t start_of(const tl_outline_list *list, size_t index)
{
    return index ? list->ends.items[index - 1].at : 0;
}

tl_polyline tl_outlines_get(const tl_outline_list *list, size_t index)
{
    if (index >= list->ends.count)
        return (tl_polyline){0};
    const size_t first = start_of(list, index);
    const struct tl_outline_end end = list->ends.items[index];
    return (tl_polyline){list->points.items + first, end.at - first, end.is_line};
}

void tl_outlines_add_point(tl_outline_list *list, tl_point point)
{
    *list->out_of_memory =
        *list->out_of_memory || !TL_PUSH(&list->heap->allocator, &list->points, point);
}

void tl_outlines_end(tl_outline_list *list, bool is_line)
{
    const size_t first = start_of(list, list->ends.count);
    const struct tl_outline_end end = {(uint32_t)list->points.count, is_line};
    if (end.at - first < (is_line ? 2u : 3u))
        list->points.count = first;
    else if (*list->out_of_memory || !TL_PUSH(&list->heap->allocator, &list->ends, end))
        *list->out_of_memory = true;
}

void tl_outlines_add(tl_outline_list *list, tl_polyline outline, tl_point shift)
{
    for (size_t i = 0; i < outline.count; i++)
        tl_outlines_add_point(list, tl_add(outline.points[i], shift));
    tl_outlines_end(list, outline.is_line);
}

void tl_outlines_add_box(tl_outline_list *list, tl_box box)
{
    tl_point corners[4];
    tl_box_corners(box, corners);
    tl_outlines_add(list, (tl_polyline){corners, .count = 4}, (tl_point){0, 0});
}

tl_polyline tl_clip_between(tl_polyline polygon, bool by_y, double low, double high,
                            tl_outline_list *room)
{
    tl_outlines_clear(room);
    for (size_t i = 0, before = polygon.count - 1; i < polygon.count; before = i++) {
        const tl_point a = tl_transposed_if(by_y, polygon.points[before]);
        const tl_point b = tl_transposed_if(by_y, polygon.points[i]);
        for (int line = 0; line < 2; line++) {
            const double x = (a.x < b.x) == (line == 0) ? low : high;
            if ((a.x < x && x < b.x) || (b.x < x && x < a.x))
                tl_outlines_add_point(
                    room, tl_transposed_if(
                              by_y, (tl_point){x, a.y + (x - a.x) * (b.y - a.y) / (b.x - a.x)}));
        }
        if (b.x >= low && b.x <= high)
            tl_outlines_add_point(room, polygon.points[i]);
    }
    tl_outlines_end(room, false);
    return tl_outlines_get(room, 0);
}

tl_polyline tl_clip_to_box(tl_polyline polygon, tl_box box, tl_outline_list room[2])
{
    const tl_polyline strip = tl_clip_between(polygon, true, box.top, box.bottom, &room[0]);
    return tl_clip_between(strip, false, box.left, box.right, &room[1]);
}

tl_box tl_bounds_of(tl_polyline outline)
{
    tl_box bounds = TL_EMPTY_BOX;
    for (size_t i = 0; i < outline.count; i++)
        bounds = tl_box_with(bounds, outline.points[i]);
    return bounds;
}

static bool are_at_one_end(double a, double b, double low, double high)
{
    return tl_max(a, b) < low + TL_ROUNDING_STEP / 2 || tl_min(a, b) > high - TL_ROUNDING_STEP / 2;
}

bool tl_runs_along(tl_polyline polygon, tl_box box)
{
    for (size_t i = 0, before = polygon.count - 1; i < polygon.count; before = i++) {
        const tl_point a = polygon.points[before], b = polygon.points[i];
        if (!are_at_one_end(a.x, b.x, box.left, box.right) &&
            !are_at_one_end(a.y, b.y, box.top, box.bottom))
            return false;
    }
    return true;
}

bool tl_fills(tl_polyline polygon, tl_box box)
{
    const tl_point middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    return tl_runs_along(polygon, box) &&
           tl_polygon_contains(polygon.points, (int)polygon.count, middle);
}

unsigned tl_sides_near(tl_polyline outline, tl_point cell, double share)
{
    const tl_box bounds = tl_bounds_of(outline);
    const tl_point slack = tl_times(cell, share);
    return (bounds.left <= slack.x ? TL_AT_LEFT : 0u) | (bounds.top <= slack.y ? TL_AT_TOP : 0u) |
           (bounds.right >= cell.x - slack.x ? TL_AT_RIGHT : 0u) |
           (bounds.bottom >= cell.y - slack.y ? TL_AT_BOTTOM : 0u);
}

/*
 * Moves a coordinate to a nearby side of the cell. A point in the outline's far half stays, or a
 * thin wall would be flattened to nothing.
 */
static double close_up(double at, double middle, double size, bool to_start, bool to_end)
{
    if (to_start && at < middle && at > 0 && at <= size * TL_SLIVER)
        return 0;
    return to_end && at > middle && at < size && size - at <= size * TL_SLIVER ? size : at;
}

tl_point tl_close_sliver(tl_point point, tl_box bounds, tl_point cell, unsigned sides)
{
    return (tl_point){close_up(point.x, (bounds.left + bounds.right) / 2, cell.x,
                               sides & TL_AT_LEFT, sides & TL_AT_RIGHT),
                      close_up(point.y, (bounds.top + bounds.bottom) / 2, cell.y, sides & TL_AT_TOP,
                               sides & TL_AT_BOTTOM)};
}

/* Moving points may uncover some of the outline, so the original is added as well. */
void tl_outlines_add_closed(tl_outline_list *list, tl_polyline outline, tl_point cell,
                            unsigned sides, tl_point shift)
{
    tl_outlines_add(list, outline, shift);
    const tl_box bounds = tl_bounds_of(outline);
    bool has_gap = false;
    for (size_t i = 0; i < outline.count; i++) {
        tl_point ends[] = {outline.points[i],
                           tl_close_sliver(outline.points[i], bounds, cell, sides)};
        if (ends[0].x == ends[1].x && ends[0].y == ends[1].y)
            continue;
        has_gap = true;
        if (outline.is_line)
            tl_outlines_add(list, (tl_polyline){ends, 2, true}, shift);
    }
    for (size_t i = 0; has_gap && !outline.is_line && i < outline.count; i++)
        tl_outlines_add_point(
            list, tl_add(tl_close_sliver(outline.points[i], bounds, cell, sides), shift));
    tl_outlines_end(list, false);
}

static double turn_at(tl_point before, tl_point at, tl_point after)
{
    return tl_cross(tl_sub(at, before), tl_sub(after, at));
}

static tl_polyline keep_turns(tl_polyline polygon)
{
    tl_point *first = polygon.points, *end = first;
    for (size_t i = 0; i < polygon.count; i++) {
        const tl_point point = {tl_round_to_step(polygon.points[i].x),
                                tl_round_to_step(polygon.points[i].y)};
        while (end - first > 1 && turn_at(end[-2], end[-1], point) == 0)
            end--;
        *end++ = point;
    }
    while (end - first > 2) {
        if (turn_at(end[-2], end[-1], first[0]) == 0)
            end--;
        else if (turn_at(end[-1], first[0], first[1]) == 0)
            first++;
        else
            return (tl_polyline){first, .count = (size_t)(end - first)};
    }
    return (tl_polyline){0};
}

static void reverse(tl_point *first, tl_point *end)
{
    for (; end - first > 1; first++) {
        const tl_point last = *--end;
        *end = *first;
        *first = last;
    }
}

tl_polyline tl_tidy(tl_polyline polygon)
{
    polygon = polygon.count ? keep_turns(polygon) : polygon;
    if (!polygon.count)
        return polygon;
    tl_point *first = polygon.points, *end = first + polygon.count, *top = first;
    for (tl_point *point = first; point < end; point++)
        if (point->y < top->y || (point->y == top->y && point->x < top->x))
            top = point;
    reverse(first, top);
    reverse(top, end);
    reverse(first, end);
    if (turn_at(end[-1], first[0], first[1]) < 0)
        reverse(first + 1, end);
    return polygon;
}

/*
 * A ray is named by its bearing, which runs from -1 (left) to 1 (right) like an angle but takes no
 * trigonometry. Along a straight edge, one over the distance is linear in the ray's vector, so two
 * edges cross at most once between any two rays.
 */
#include "cast/envelope.h"

#include <assert.h>
#include <string.h>

#define FEW_EDGES 12

/* An edge from left to right, with the bearings of its ends. */
typedef struct spanning {
    tl_edge edge;
    double first, last;
} spanning;

static double bearing_of(tl_point ray)
{
    return ray.x / (fabs(ray.x) + ray.y);
}

static tl_point ray_of(double bearing)
{
    return (tl_point){bearing, 1 - fabs(bearing)};
}

/* A vector whose dot product with a ray is 1 / the distance along that ray to the edge's line. */
static tl_point closeness_of(const tl_edge *edge)
{
    const tl_point along = tl_sub(edge->to, edge->from);
    return tl_times((tl_point){along.y, -along.x}, 1 / tl_cross(edge->from, along));
}

/*
 * Where a ray meets the edge. This interpolates, since dividing by the closeness could land far off
 * an edge that points at the eye.
 */
static tl_point point_at(const spanning *s, double bearing)
{
    if (bearing <= s->first || bearing >= s->last)
        return bearing <= s->first ? s->edge.from : s->edge.to;
    const tl_point ray = ray_of(bearing), along = tl_sub(s->edge.to, s->edge.from);
    const double share = tl_cross(s->edge.from, ray) / tl_cross(ray, along);
    return tl_add(s->edge.from, tl_times(along, tl_clamp(share, 0, 1)));
}

/*
 * Turns an edge in the world into the cast's coordinates, and clips it to the cast's half. False if
 * none of it is there.
 */
static inline bool place(const tl_cast *cast, tl_point from, tl_point to, spanning *s)
{
    tl_point a = tl_sub(from, cast->eye.position), b = tl_sub(to, cast->eye.position);
    a.y *= cast->direction;
    b.y *= cast->direction;
    if (a.y <= 0 && b.y <= 0)
        return false;
    const bool in_order = tl_cross(a, b) < 0;
    if (a.y < 0 || b.y < 0)
        *(a.y < 0 ? &a : &b) = (tl_point){tl_cross(a, b) / (b.y - a.y), 0};
    s->edge = (tl_edge){in_order ? a : b, in_order ? b : a, TL_SIDE_OF_OCCLUDER};
    s->first = bearing_of(s->edge.from);
    s->last = bearing_of(s->edge.to);
    return s->first < s->last;
}

/* The first edge that ends after the bearing, or their count. */
static size_t edge_after(const tl_envelope *envelope, double bearing)
{
    const double *ends = envelope->bearings.items + 1;
    size_t low = 0;
    for (size_t count = envelope->bearings.count - 1; count > 1; count -= count / 2)
        low += ends[low + count / 2 - 1] <= bearing ? count / 2 : 0;
    return low + (ends[low] <= bearing);
}

/* Narrows the rays `*first` to `*last` to those on which `near` is the nearer line. */
static inline bool find_nearer(tl_point near, tl_point far, double *first, double *last)
{
    const tl_point lead = tl_sub(near, far), a = ray_of(*first), b = ray_of(*last);
    const double at_first = tl_dot(lead, a), at_last = tl_dot(lead, b);
    if (!(at_first > 0 || at_last > 0))
        return false;
    if (at_first < 0 || at_last < 0) {
        const tl_point crossing = tl_add(tl_times(a, fabs(at_last)), tl_times(b, fabs(at_first)));
        *(at_first < 0 ? first : last) = tl_clamp(bearing_of(crossing), *first, *last);
    }
    return *first < *last;
}

static void keep(tl_envelope *envelope, const spanning *s, double first, double last,
                 tl_arena *arena)
{
    if (first >= last)
        return;
    TL_APPEND(arena, &envelope->new_bearings, first);
    TL_APPEND(arena, &envelope->new_edges,
              (tl_edge){point_at(s, first), point_at(s, last), s->edge.side});
}

/* Puts the new edges in place of those from `begin` to `end`. */
static void splice(tl_outline *outline, tl_envelope *envelope, size_t begin, size_t end)
{
    assert(begin <= end && end <= outline->edges.count);
    const size_t added = envelope->new_edges.count, after = outline->edges.count - end;
    const size_t count = begin + added + after;
    if (!added || added != envelope->new_bearings.count ||
        !TL_ROOM(outline->arena, &outline->edges, count) ||
        !TL_ROOM(outline->arena, &envelope->bearings, count + 1))
        return;
    tl_edge *edges = outline->edges.items;
    double *bearings = envelope->bearings.items;
    memmove(edges + begin + added, edges + end, after * sizeof *edges);
    memcpy(edges + begin, envelope->new_edges.items, added * sizeof *edges);
    memmove(bearings + begin + added, bearings + end, (after + 1) * sizeof *bearings);
    memcpy(bearings + begin, envelope->new_bearings.items, added * sizeof *bearings);
    outline->edges.count = count;
    envelope->bearings.count = count + 1;
}

/* The rays on which the barrier is nearer than edge `index`. False if there are none. */
static inline bool find_won(const tl_outline *outline, const tl_envelope *envelope, size_t index,
                            const spanning *barrier, tl_point closeness, double won[2])
{
    won[0] = tl_max(barrier->first, envelope->bearings.items[index]);
    won[1] = tl_min(barrier->last, envelope->bearings.items[index + 1]);
    return find_nearer(closeness, closeness_of(&outline->edges.items[index]), &won[0], &won[1]);
}

/* The first edge that the barrier is in front of, or their count. */
static size_t first_hidden(const tl_outline *outline, const tl_envelope *envelope,
                           const spanning *barrier, tl_point closeness)
{
    assert(envelope->bearings.count == outline->edges.count + 1); /* It has been surveyed. */
    const size_t count = outline->edges.count;
    double won[2];
    for (size_t i = edge_after(envelope, barrier->first);
         i < count && envelope->bearings.items[i] < barrier->last; i++)
        if (find_won(outline, envelope, i, barrier, closeness, won))
            return i;
    return count;
}

/* False if it is hidden. */
static bool insert(tl_outline *outline, tl_envelope *envelope, const spanning *barrier)
{
    const tl_point closeness = closeness_of(&barrier->edge);
    const size_t begin = first_hidden(outline, envelope, barrier, closeness);
    if (begin == outline->edges.count)
        return false;
    const double *bearings = envelope->bearings.items;
    tl_arena *arena = outline->arena;
    envelope->new_edges.count = envelope->new_bearings.count = 0;
    double run[2] = {0, 0}; /* the bearings that the barrier has won since it was last appended */
    size_t end = begin;
    for (; end < outline->edges.count && bearings[end] < barrier->last; end++) {
        const spanning old = {outline->edges.items[end], bearings[end], bearings[end + 1]};
        double won[2];
        if (!find_won(outline, envelope, end, barrier, closeness, won))
            won[0] = won[1] = old.last;
        if (won[0] > old.first || run[0] == run[1]) {
            keep(envelope, barrier, run[0], run[1], arena);
            keep(envelope, &old, old.first, won[0], arena);
            run[0] = won[0];
        }
        run[1] = won[1];
        if (won[1] < old.last) {
            keep(envelope, barrier, run[0], run[1], arena);
            keep(envelope, &old, won[1], old.last, arena);
            run[0] = run[1];
        }
    }
    keep(envelope, barrier, run[0], run[1], arena);
    splice(outline, envelope, begin, end);
    return true;
}

bool tl_survey_outline(const tl_outline *outline, tl_envelope *envelope)
{
    const size_t count = outline->edges.count;
    if (!count || !TL_ROOM(outline->arena, &envelope->bearings, count + 1))
        return false;
    double *bearings = envelope->bearings.items;
    bearings[0] = bearing_of(outline->edges.items[0].from);
    for (size_t i = 0; i < count; i++)
        bearings[i + 1] = tl_max(bearing_of(outline->edges.items[i].to), bearings[i]);
    envelope->bearings.count = count + 1;
    return true;
}

/* How far an outline goes in a direction; or infinity, if that would take too long to find. */
static double reach_of(const tl_outline *outline, tl_point way)
{
    if (outline->edges.count > FEW_EDGES)
        return INFINITY;
    double reach = 0;
    for (size_t i = 0; i < outline->edges.count; i++) {
        const tl_edge *edge = &outline->edges.items[i];
        reach = tl_max(reach, tl_max(tl_dot(edge->from, way), tl_dot(edge->to, way)));
    }
    return reach * (1 + TL_HORIZON_MARGIN_SHARE);
}

void tl_apply_barriers(const tl_cast *cast, tl_barriers barriers, bool backwards,
                       tl_outline *outline, tl_envelope *envelope)
{
    if (!barriers.count || !tl_survey_outline(outline, envelope))
        return;
    const tl_point eye = cast->eye.position;
    const tl_point first = {cast->first_ray.x, cast->first_ray.y * cast->direction};
    const tl_point last = {cast->last_ray.x, cast->last_ray.y * cast->direction};
    const tl_point way = tl_add(cast->first_ray, cast->last_ray),
                   way_in_world = {way.x, way.y * cast->direction};
    double reach = reach_of(outline, way);
    for (size_t i = 0; i < barriers.count; i++) {
        /* A crowd is listed from the light outward, and near things hide far ones cheaply. */
        const tl_barrier *barrier = &barriers.items[backwards ? barriers.count - 1 - i : i];
        const tl_point a = tl_sub(barrier->from, eye), b = tl_sub(barrier->to, eye);
        /* Penumbrae cast narrow beams, which most barriers lie wholly to one side of, or beyond. */
        const double sign = cast->direction;
        const double past_first = tl_min(sign * tl_cross(first, a), sign * tl_cross(first, b));
        const double past_last = tl_min(sign * tl_cross(a, last), sign * tl_cross(b, last));
        const double past_end = tl_min(tl_dot(a, way_in_world), tl_dot(b, way_in_world)) - reach;
        if (tl_max(tl_max(past_first, past_last), past_end) > 0)
            continue;
        spanning placed;
        if (!barrier->is_seam && (backwards ? tl_faces_away(b, a) : tl_faces_away(a, b)) &&
            place(cast, barrier->from, barrier->to, &placed)) {
            placed.edge.side = barrier->is_wall ? TL_SIDE_OF_SHAPED_WALL : TL_SIDE_OF_OCCLUDER;
            if (insert(outline, envelope, &placed))
                reach = reach_of(outline, way);
        }
    }
}

bool tl_outline_reaches(const tl_cast *cast, const tl_outline *outline, const tl_envelope *envelope,
                        tl_point from, tl_point to)
{
    spanning placed;
    return place(cast, from, to, &placed) &&
           first_hidden(outline, envelope, &placed, closeness_of(&placed.edge)) <
               outline->edges.count;
}

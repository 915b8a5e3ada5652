/*
 * Behind glass, a source's light is that of its centre, plus a term for each corner as among walls.
 * Each term takes the tint of its own ray, so the panes before the corner count as well as those
 * after it.
 */
#include "cast/soft_tints.h"

/* A penumbra's rays, which all pass one corner. */
typedef struct graze {
    const tl_source *source;
    tl_point corner;
    tl_rays rays;  /* unit vectors */
    int side;      /* of the corner on which they pass, 1 being clockwise */
    double length; /* of the longest */
} graze;

/* Narrows a range of an edge to where a value that runs from `a` to `b` along it is positive. */
static void keep_positive(double range[2], double a, double b)
{
    if (a <= 0 && b <= 0)
        range[1] = -1;
    else if (a < 0)
        range[0] = tl_max(range[0], a / (a - b));
    else if (b < 0)
        range[1] = tl_min(range[1], a / (a - b));
}

/* The part of an edge that lies among the rays. Both are measured from the corner. */
static bool cut_to_rays(tl_rays rays, tl_point ends[2])
{
    double range[2] = {0, 1};
    keep_positive(range, tl_cross(rays.first, ends[0]), tl_cross(rays.first, ends[1]));
    keep_positive(range, tl_cross(ends[0], rays.last), tl_cross(ends[1], rays.last));
    const tl_point start = ends[0], run = tl_sub(ends[1], ends[0]);
    for (int end = 0; end < 2; end++)
        ends[end] = tl_add(start, tl_times(run, range[end]));
    return range[0] < range[1];
}

/* Tints the rays that pass `ends`, from there on if `is_ahead`, or else from the corner. */
static void add_tint(tl_caster *caster, const graze *g, const tl_point ends[2], bool is_ahead,
                     tl_color tint)
{
    tl_lit_area *lit = &caster->lit;
    const size_t first = lit->corners.count;
    if (!TL_ROOM(caster->arena, &lit->corners, first + 4))
        return;
    for (int end = 0; end < 2; end++) {
        const double length = tl_length(ends[end]);
        lit->corners.items[first + (size_t)end] =
            is_ahead ? tl_add(g->corner, ends[end]) : g->corner;
        lit->corners.items[first + 3 - (size_t)end] =
            tl_add(g->corner, tl_times(ends[end], 1 + 2 * g->length / length));
    }
    lit->corners.count += 4;
    TL_APPEND(caster->arena, &lit->regions,
              (tl_region){tl_polygon_since(&lit->corners, first), TL_REGION_TINT, .tint = tint});
}

/* A pane that ends at the corner is crossed only by the rays on its own side. */
static void tint_at_corner(tl_caster *caster, const graze *g, const tl_filter *pane)
{
    if (tl_touches(g->side > 0 ? pane->to : pane->from, g->corner))
        return;
    const tl_point along = tl_sub(pane->to, pane->from), run = tl_sub(g->rays.last, g->rays.first);
    double range[2] = {0, 1};
    keep_positive(range, tl_cross(g->rays.first, along), tl_cross(g->rays.last, along));
    const tl_point ends[2] = {tl_add(g->rays.first, tl_times(run, range[0])),
                              tl_add(g->rays.first, tl_times(run, range[1]))};
    if (range[0] < range[1])
        add_tint(caster, g, ends, false, pane->tint);
}

/* No pane cuts a source, so one that is among its rays is all before it or all behind it. */
static bool is_past_source(const graze *g, tl_point to_corner)
{
    const tl_source *source = g->source;
    const tl_point corner = tl_sub(g->corner, source->centre), point = tl_sub(corner, to_corner);
    if (source->radius > 0)
        return tl_dot(point, to_corner) > 0;
    return (tl_cross(source->half_line, point) > 0) == (tl_cross(source->half_line, corner) > 0);
}

static void tint_by_pane(tl_caster *caster, const graze *g, const tl_filter *pane)
{
    const tl_point a = tl_sub(pane->from, g->corner), b = tl_sub(pane->to, g->corner);
    if (tl_is_beside_rays(a, b, g->rays))
        return;
    const tl_point nearest = tl_nearest_on_segment(a, b);
    if (tl_touches(nearest, (tl_point){0, 0})) {
        tint_at_corner(caster, g, pane);
        return;
    }
    /* A pane before the corner is mirrored through it, so that one test serves both ways. */
    const bool is_ahead = tl_cross(a, b) > 0;
    tl_point ends[2] = {tl_times(a, is_ahead ? 1 : -1), tl_times(b, is_ahead ? 1 : -1)};
    if ((is_ahead && tl_dot(nearest, nearest) > g->length * g->length) ||
        !cut_to_rays(g->rays, ends))
        return;
    if (is_ahead) {
        add_tint(caster, g, ends, true, pane->tint);
    } else if (is_past_source(g, tl_times(tl_add(ends[0], ends[1]), 0.5))) {
        add_tint(caster, g, ends, false, pane->tint);
    }
}

void tl_tint_penumbra(tl_caster *caster, tl_fan *fan)
{
    tl_lit_area *lit = &caster->lit;
    const tl_edge *edges = lit->edges.items + fan->first_edge;
    const tl_point left = tl_normalised(tl_fan_offset(fan, edges[0].from));
    const tl_point right = tl_normalised(tl_fan_offset(fan, edges[fan->edge_count - 1].to));
    double squared = 0;
    for (int i = 0; i < fan->edge_count; i++)
        squared = tl_max(squared, tl_max(tl_dot(edges[i].from, edges[i].from),
                                         tl_dot(edges[i].to, edges[i].to)));
    const graze g = {&lit->sources.items[fan->source], fan->apex,
                     fan->direction < 0 ? (tl_rays){left, right} : (tl_rays){right, left},
                     fan->penumbra, sqrt(squared)};
    fan->first_tint = (int)lit->regions.count;
    for (size_t i = 0; i < caster->obstacles.filters.count; i++)
        tint_by_pane(caster, &g, &caster->obstacles.filters.items[i]);
    fan->tint_count = (int)lit->regions.count - fan->first_tint;
}

#include "plan/floor_patches.h"

#include "plan/fence_patches.h"
#include "plan/tints.h"

/* How far a step of one column, and of one row, goes along a direction in the world. */
static tl_vec2 per_pixel(const tl_window *window, tl_point direction)
{
    const tl_point turned = tl_window_turn(window, direction);
    const double per_column = turned.x / window->scale.x;
    return (tl_vec2){(float)per_column,
                     (float)(turned.y / window->scale.y - per_column * window->skew)};
}

static tl_penumbra penumbra_of(const tl_source *source, const tl_fan *fan, const tl_window *window)
{
    const tl_point from_source = tl_sub(fan->apex, source->centre);
    const double distance = tl_length(from_source);
    const tl_point ahead = tl_times(from_source, 1 / distance),
                   ray = tl_window_offset(window, ahead);
    const bool is_line = source->radius == 0;
    const double half_width = is_line ? tl_length(source->half_line) : source->radius;
    const tl_point along =
        is_line ? (tl_point){source->half_line.y / half_width, -source->half_line.x / half_width}
                : ahead;
    const tl_point corner = tl_window_corner(window, fan->apex);
    return (tl_penumbra){
        .corner = {corner.x - 0.5, corner.y - 0.5},
        .slope = ray.x / (ray.y == 0 ? TL_ALMOST_ZERO : ray.y),
        .across = per_pixel(window, tl_right_of(ahead)),
        .along = per_pixel(window, along),
        .width = (float)tl_min(distance / half_width, TL_LARGEST_RATIO),
        .is_line = is_line,
        /* Where the centre's own light passes the corner, the rest is taken off it. */
        .adds_on_left = ((fan->penumbra > 0) != window->is_mirrored) == (ray.y < 0),
    };
}

/* Each fan is its own patch: the light itself if it is hard, else a part of its cover. */
static void add_fan(tl_planner *planner, const tl_lit_area *lit, const tl_fan *fan,
                    const tl_window *window, tl_box box, bool with_glass, tl_patch *patch)
{
    const tl_source *source = lit->is_soft ? &lit->sources.items[fan->source] : NULL;
    const bool is_tinted = with_glass && fan->tint_count;
    if (fan->is_twin && !is_tinted)
        return;
    const tl_fan part = tl_fan_within(lit, fan, box);
    if (part.edge_count && !fan->is_twin)
        tl_cut_fan(lit, &part, window, &planner->fan_sides, &planner->trapezoids, planner->arena);
    if (!planner->trapezoids.count && !(fan->is_twin && part.edge_count))
        return;
    if (source) {
        patch->paint = fan->penumbra ? TL_PAINT_PENUMBRA : TL_PAINT_COVER;
        patch->penumbra = fan->penumbra ? penumbra_of(source, fan, window) : (tl_penumbra){0};
        patch->penumbra.share = (float)source->share;
    }
    tl_planner_add_patch(planner, window, patch);
    if (is_tinted)
        tl_add_glass_patches(planner, lit, fan, window, *patch);
}

void tl_index_fans(tl_planner *planner, const tl_lit_area *lit, size_t window_count)
{
    tl_sectors *sectors = &planner->fan_sectors;
    sectors->arcs.count = 0;
    const size_t count = lit->fans.count;
    for (size_t i = 0; tl_is_worth_indexing(count, window_count) && i < count; i++) {
        const tl_fan *fan = &lit->fans.items[i];
        const tl_edge *edges = lit->edges.items + fan->first_edge;
        const tl_point apex = tl_sub(fan->apex, lit->centre);
        tl_spread spread = tl_start_spread(apex);
        for (int k = 0; fan->penumbra && k < fan->edge_count; k++) {
            tl_spread_to(&spread, tl_add(apex, tl_fan_offset(fan, edges[k].from)));
            tl_spread_to(&spread, tl_add(apex, tl_fan_offset(fan, edges[k].to)));
        }
        TL_APPEND(planner->arena, &sectors->arcs,
                  fan->penumbra ? tl_arc_of(spread) : TL_WHOLE_TURN);
    }
    tl_index_sectors(sectors, planner->arena);
}

static void add_fans(tl_planner *planner, const tl_lit_area *lit, const tl_window *window,
                     bool with_glass, tl_patch patch)
{
    const tl_box box = tl_box_for_fans(window);
    /* The ellipse only saves work on a cover, and a skewed one would cost more than it saves. */
    if (lit->is_soft && patch.skew != 0) {
        patch.is_round = false;
        patch.skew = 0;
    }
    if (!planner->fan_sectors.is_indexed) {
        for (size_t i = 0; i < lit->fans.count; i++)
            add_fan(planner, lit, &lit->fans.items[i], window, box, with_glass, &patch);
        return;
    }
    tl_point corners[4];
    tl_box_corners(tl_box_moved(box, tl_times(lit->centre, -1)), corners);
    tl_spread spread = tl_start_spread(corners[0]);
    for (int i = 1; i < 4; i++)
        tl_spread_to(&spread, corners[i]);
    tl_search_sectors(&planner->fan_sectors, tl_arc_of(spread), &planner->found, planner->arena);
    for (size_t i = 0; i < planner->found.count; i++)
        add_fan(planner, lit, &lit->fans.items[planner->found.items[i]], window, box, with_glass,
                &patch);
}

void tl_add_floor_patches(tl_planner *planner, const tl_lit_area *lit, unsigned regions,
                          double radius, const tl_window *window, tl_patch patch)
{
    const tl_window part = tl_window_part(window, lit->box);
    if (tl_window_is_empty(&part))
        return;
    const size_t earlier = planner->patches.count;
    patch.paint = TL_PAINT_LIGHT;
    tl_make_round(&patch, window, lit->centre, radius);
    const bool with_glass = regions & 1u << TL_REGION_TINT;
    const unsigned changing = 1u << TL_REGION_TINT | 1u << TL_REGION_SHADOW | 1u << TL_REGION_ROOF;
    /* A soft light's tints go with its fans. */
    regions &= lit->is_soft ? ~(1u << TL_REGION_TINT) : regions;
    const bool is_tinted = lit->region_kinds & regions & changing;
    patch.is_only_cover =
        lit->sources.count == 1 && lit->sources.items->share > 0.9999 && !is_tinted;
    if (lit->is_soft || !is_tinted)
        add_fans(planner, lit, &part, with_glass, patch);
    if (lit->is_soft && planner->patches.count == earlier)
        return;
    patch.is_covered = lit->is_soft;
    patch.is_only_cover = false;
    if (lit->fences.list.count && regions & 1u << TL_REGION_SHADOW) {
        const tl_fenced_scene scene = tl_fenced_scene_of(planner, lit);
        tl_index_surfaces(planner, lit->surfaces.items, lit->surfaces.count);
        for (size_t i = 0; scene.source_count && i < lit->fences.things.count; i++)
            tl_add_fences_on_floor(planner, &scene, &lit->fences.things.items[i], &part,
                                   (tl_ground){0, 0}, &patch);
    }
    if (is_tinted)
        tl_add_tinted_patches(planner, lit, regions, &part, patch);
    else if (lit->is_soft)
        tl_planner_add_window(planner, &part, &patch);
}

void tl_cut_hard_light(tl_planner *planner, const tl_lit_area *lit, const tl_window *row)
{
    const tl_box box = tl_box_for_fans(row);
    for (size_t i = 0; i < lit->fans.count; i++) {
        const tl_fan part = tl_fan_within(lit, &lit->fans.items[i], box);
        if (part.edge_count)
            tl_cut_fan(lit, &part, row, &planner->fan_sides, &planner->trapezoids, planner->arena);
    }
}

double tl_share_of_row(tl_planner *planner, const tl_lit_area *lit, const tl_window *row)
{
    tl_cut_hard_light(planner, lit, row);
    double columns = 0;
    for (; planner->trapezoids.count; planner->trapezoids.count--) {
        const tl_trapezoid *t = &planner->trapezoids.items[planner->trapezoids.count - 1];
        columns += tl_max(tl_min(t->right, row->right) - tl_max(t->left, row->left), 0);
    }
    return tl_min(columns / (row->right - row->left), 1);
}

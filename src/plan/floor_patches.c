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

static bool is_too_narrow(const tl_plan *plan, const tl_lit_area *lit, const tl_fan *fan)
{
    if (!fan->penumbra || plan->least_penumbra == 0)
        return false;
    const tl_source *source = &lit->sources.items[fan->source];
    const tl_edge *edges = lit->edges.items + fan->first_edge;
    double squared = 0;
    for (int i = 0; i < fan->edge_count; i++)
        squared = tl_max(squared, tl_max(tl_dot(edges[i].from, edges[i].from),
                                         tl_dot(edges[i].to, edges[i].to)));
    return sqrt(squared) * (source->radius + tl_length(source->half_line)) <
           plan->least_penumbra * tl_length(tl_sub(fan->apex, source->centre));
}

/* Each fan is its own patch: the light itself if it is hard, else a part of its cover. */
static void add_fan(tl_planner *planner, const tl_lit_area *lit, const tl_fan *fan,
                    const tl_window *window, tl_box box, bool with_glass, tl_patch *patch)
{
    const tl_source *source = lit->is_soft ? &lit->sources.items[fan->source] : NULL;
    const bool is_tinted = with_glass && fan->tint_count;
    if ((fan->is_twin && !is_tinted) || is_too_narrow(planner->plan, lit, fan))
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

static tl_arc arc_of_fan(const tl_lit_area *lit, const tl_fan *fan)
{
    if (!fan->penumbra)
        return TL_WHOLE_TURN;
    const tl_edge *edges = lit->edges.items + fan->first_edge;
    const tl_point apex = tl_sub(fan->apex, lit->centre);
    tl_spread spread = tl_start_spread(apex);
    for (int k = 0; k < fan->edge_count; k++) {
        tl_spread_to(&spread, tl_add(apex, tl_fan_offset(fan, edges[k].from)));
        tl_spread_to(&spread, tl_add(apex, tl_fan_offset(fan, edges[k].to)));
    }
    return tl_arc_of(spread);
}

static tl_box box_of_fan(const tl_lit_area *lit, const tl_fan *fan)
{
    const tl_edge *edges = lit->edges.items + fan->first_edge;
    tl_box box = {0};
    for (int k = 0; k < fan->edge_count; k++)
        box = tl_box_with(tl_box_with(box, edges[k].from), edges[k].to);
    return tl_box_moved(
        fan->direction > 0 ? box : (tl_box){box.left, -box.bottom, box.right, -box.top}, fan->apex);
}

void tl_index_fans(tl_planner *planner, const tl_lit_area *lit, size_t window_count)
{
    tl_sectors *sectors = &planner->fan_sectors;
    sectors->arcs.count = planner->fan_boxes.count = 0;
    const size_t count = lit->fans.count;
    for (size_t i = 0; tl_is_worth_indexing(count, window_count) && i < count; i++)
        TL_APPEND(planner->arena, &sectors->arcs, arc_of_fan(lit, &lit->fans.items[i]));
    tl_index_sectors(sectors, planner->arena);
    for (size_t i = 0; window_count && i < count; i++)
        TL_APPEND(planner->arena, &planner->fan_boxes, box_of_fan(lit, &lit->fans.items[i]));
    planner->indexed = planner->fan_boxes.count == count ? lit : NULL;
}

static tl_arc arc_of_box(tl_box box)
{
    tl_point corners[4];
    tl_box_corners(box, corners);
    tl_spread spread = tl_start_spread(corners[0]);
    for (int i = 1; i < 4; i++)
        tl_spread_to(&spread, corners[i]);
    return tl_arc_of(spread);
}

/* Counts the fans that may touch a box. Unless that is all of them, the planner has them found. */
static size_t find_fans(tl_planner *planner, const tl_lit_area *lit, tl_box box)
{
    tl_found *found = &planner->found;
    if (planner->indexed != lit)
        return lit->fans.count;
    if (!TL_ROOM(planner->arena, found, lit->fans.count + 1))
        return 0;
    const bool by_sector = planner->fan_sectors.is_indexed;
    if (by_sector)
        tl_search_sectors(&planner->fan_sectors,
                          arc_of_box(tl_box_moved(box, tl_times(lit->centre, -1))), found,
                          planner->arena);
    size_t kept = 0;
    for (size_t i = 0, count = by_sector ? found->count : lit->fans.count; i < count; i++) {
        const uint32_t fan = found->items[kept] = by_sector ? found->items[i] : (uint32_t)i;
        const tl_box *own = &planner->fan_boxes.items[fan];
        /* With no branch, which would often be mispredicted. */
        kept += tl_max(tl_max(own->left - box.right, box.left - own->right),
                       tl_max(own->top - box.bottom, box.top - own->bottom)) <= 0;
    }
    return kept;
}

static const tl_fan *found_fan(const tl_planner *planner, const tl_lit_area *lit, size_t i)
{
    return &lit->fans.items[planner->indexed == lit ? planner->found.items[i] : i];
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
    for (size_t i = 0, count = find_fans(planner, lit, box); i < count; i++)
        add_fan(planner, lit, found_fan(planner, lit, i), window, box, with_glass, &patch);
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
                                   (tl_shaded_heights){0, 0}, &patch);
    }
    if (is_tinted)
        tl_add_tinted_patches(planner, lit, regions, &part, patch);
    else if (lit->is_soft)
        tl_planner_add_window(planner, &part, &patch);
}

double tl_reach_through(tl_planner *planner, const tl_lit_area *lit, tl_box box, tl_point way)
{
    double furthest = 0;
    for (size_t i = 0, count = find_fans(planner, lit, box); i < count; i++) {
        const tl_fan part = tl_fan_within(lit, found_fan(planner, lit, i), box);
        const tl_point own_way = tl_fan_offset(&part, way);
        const double apex = tl_dot(tl_sub(part.apex, lit->centre), way);
        const tl_edge *edges = lit->edges.items + part.first_edge;
        for (int k = 0; k < part.edge_count; k++) {
            const double far = tl_max(tl_dot(edges[k].from, own_way), tl_dot(edges[k].to, own_way));
            furthest = tl_max(furthest, apex + tl_max(far, 0));
        }
    }
    return furthest;
}

/* ---- Along one row ---- */

typedef struct row_sum {
    const tl_lit_area *lit;
    const tl_window *row;
    float *shares; /* by sample; or NULL, if only their total is wanted */
    double total;
} row_sum;

static inline void add_share(row_sum *sum, int sample, double share)
{
    sum->total += share;
    if (sum->shares)
        sum->shares[sample] += (float)share;
}

static void add_span(row_sum *sum, const tl_fan *fan, const tl_trapezoid *span)
{
    const tl_window *row = sum->row,
                    run = tl_crop_window(row, (tl_box){span->left, 0, span->right, 1});
    if (run.left >= run.right)
        return;
    const bool is_sharp = row->sampling == TL_SAMPLE_CENTRE;
    const double left = is_sharp ? run.left : tl_max(span->left, run.left);
    const double right = is_sharp ? run.right : tl_min(span->right, run.right);
    const tl_source *source = sum->lit->is_soft ? &sum->lit->sources.items[fan->source] : NULL;
    const double whole = source ? source->share : 1;
    if (!source || !fan->penumbra) {
        for (int i = run.left; sum->shares && i < run.right; i++)
            sum->shares[i] += (float)whole;
        sum->total += whole * (run.right - run.left);
        add_share(sum, run.left, whole * (run.left - left));
        add_share(sum, run.right - 1, whole * (right - run.right));
        return;
    }
    const tl_point step = tl_world_offset(row, (tl_point){1, 0});
    const tl_point start =
        tl_sub(tl_world_point(row, tl_sub((tl_point){0, 0.5}, tl_window_nudge(row))), fan->apex);
    const double middle = (tl_max(span->left, run.left) + tl_min(span->right, run.right)) / 2;
    const double signed_whole =
        whole * tl_sign_of_corner(source, fan, tl_add(start, tl_times(step, middle)));
    for (int i = run.left; i < run.right; i++)
        add_share(sum, i,
                  signed_whole * (tl_min(right, i + 1) - tl_max(left, i)) *
                      tl_share_past_corner(source, fan, tl_add(start, tl_times(step, i + 0.5))));
}

/* With `by_sample`, the shares are in the planner's list. False if no fan reaches the row. */
static bool add_up_fans(tl_planner *planner, row_sum *sum, bool by_sample)
{
    const tl_box box = tl_box_for_fans(sum->row);
    const size_t samples = (size_t)sum->row->right;
    bool is_reached = false;
    for (size_t i = 0, count = find_fans(planner, sum->lit, box); i < count; i++) {
        const tl_fan part = tl_fan_within(sum->lit, found_fan(planner, sum->lit, i), box);
        if (!part.edge_count || part.is_twin)
            continue;
        tl_cut_fan(sum->lit, &part, sum->row, &planner->fan_sides, &planner->trapezoids,
                   planner->arena);
        const size_t spans = planner->trapezoids.count;
        planner->trapezoids.count = 0;
        if (spans && by_sample && !is_reached) {
            if (!TL_ROOM(planner->arena, &planner->row_shares, samples))
                return false;
            sum->shares = memset(planner->row_shares.items, 0, samples * sizeof(float));
        }
        is_reached |= spans > 0;
        for (size_t k = 0; k < spans; k++)
            add_span(sum, &part, &planner->trapezoids.items[k]);
    }
    return is_reached;
}

const float *tl_shares_along(tl_planner *planner, const tl_lit_area *lit, const tl_window *row)
{
    row_sum sum = {lit, row, NULL, 0};
    return add_up_fans(planner, &sum, true) && sum.total > 0 ? sum.shares : NULL;
}

double tl_share_of_row(tl_planner *planner, const tl_lit_area *lit, const tl_window *row)
{
    row_sum sum = {lit, row, NULL, 0};
    add_up_fans(planner, &sum, false);
    return tl_clamp(sum.total / (row->right - row->left), 0, 1);
}

#include "plan/lamp_patches.h"

#include "plan/lamp_style.h"
#include "plan/parts.h"

/* The overlay's shape for where the lamp reaches. Its regions are numbered from 0. */
#define REACHED (-1)

#define TINT_SLOTS 128

typedef struct judging {
    tl_planner *planner;
    const tl_region *regions;
    int values[TINT_SLOTS]; /* of recent tints, by a hash */
} judging;

/* A tint's value is its place in the planner's list, plus 1. One listed twice only costs a patch.
 */
static int value_of(judging *j, tl_color tint)
{
    tl_planner *planner = j->planner;
    /* Products of the same tints in another order differ in their last bits. */
    int *known = &j->values[(unsigned)(tint.r * 7919 + tint.g * 5381 + tint.b * 3571) % TINT_SLOTS];
    if (*known) {
        const tl_color other = planner->tints.items[*known - 1];
        if (fabsf(other.r - tint.r) + fabsf(other.g - tint.g) + fabsf(other.b - tint.b) < 1e-6f)
            return *known;
    }
    TL_APPEND(planner->arena, &planner->tints, tint);
    return *known = (int)planner->tints.count;
}

static int judge_light(void *context, const tl_inside *inside, int count)
{
    judging *j = context;
    bool is_reached = false;
    float surface = 0;
    for (int i = 0; i < count; i++) {
        if (inside[i].shape == REACHED)
            is_reached = true;
        else if (j->regions[inside[i].shape].kind == TL_REGION_SURFACE)
            surface = SDL_max(surface, j->regions[inside[i].shape].height);
    }
    if (!is_reached || count == 1)
        return is_reached;
    tl_color tint = {1, 1, 1};
    for (int i = 0; i < count; i++) {
        const tl_region *region = inside[i].shape == REACHED ? NULL : &j->regions[inside[i].shape];
        if (region && region->kind == TL_REGION_SHADOW && region->height == surface)
            return 0;
        for (int turns = SDL_abs(inside[i].winding);
             region && region->kind == TL_REGION_TINT && turns; turns--)
            tint = tl_color_product(tint, region->tint);
    }
    return tl_brightest(tint) > 0 ? value_of(j, tint) : 0;
}

void tl_overlay_add_fan(tl_overlay *overlay, int shape, const tl_reach *reach, const tl_fan *whole)
{
    const tl_fan part = tl_fan_within(reach, whole, &overlay->window), *fan = &part;
    tl_point from = fan->apex;
    for (int i = 0; i <= 2 * fan->edge_count; i++) {
        tl_point to = fan->apex;
        if (i < 2 * fan->edge_count) {
            const tl_edge *edge = &reach->edges.items[fan->first_edge + (size_t)i / 2];
            to = tl_add(to, tl_fan_offset(fan, i % 2 ? edge->to : edge->from));
        }
        tl_overlay_add_side(overlay, shape, from, to);
        from = to;
    }
}

/* A patch for each tint that the light takes on, less the shadows of low things. */
static void add_by_regions(tl_planner *planner, const tl_reach *reach, const tl_window *window,
                           tl_patch patch)
{
    tl_overlay *overlay = &planner->overlay;
    tl_overlay_begin(overlay, window, planner->arena);
    if (reach->is_soft) {
        tl_point corners[4];
        tl_box_corners(reach->box, corners);
        tl_overlay_add_polygon(overlay, REACHED, corners, 4);
    }
    for (size_t i = 0; !reach->is_soft && i < reach->fans.count; i++)
        tl_overlay_add_fan(overlay, REACHED, reach, &reach->fans.items[i]);
    for (size_t i = 0; i < reach->regions.count; i++) {
        const tl_polygon outline = reach->regions.items[i].outline;
        tl_overlay_add_polygon(overlay, (int)i, reach->corners.items + outline.first,
                               outline.count);
    }
    planner->tints.count = 0;
    judging j = {.planner = planner, .regions = reach->regions.items};
    value_of(&j, (tl_color){1, 1, 1});
    tl_overlay_cut(overlay, judge_light, &j);

    const tl_color color = patch.color;
    patch.has_neighbours = planner->tints.count > 1;
    for (size_t i = 0; i < planner->tints.count; i++) {
        patch.color = tl_color_product(color, planner->tints.items[i]);
        tl_planner_add_pieces(planner, (int)i + 1, &patch);
    }
}

static tl_penumbra penumbra_of(const tl_source *source, const tl_fan *fan, const tl_window *window)
{
    const tl_point from_source = tl_sub(fan->apex, source->centre);
    const double distance = tl_length(from_source);
    const tl_point ahead = tl_times(from_source, 1 / distance), scale = window->scale;
    const bool is_line = source->radius == 0;
    const double half_width = is_line ? tl_length(source->half_line) : source->radius;
    const tl_point along =
        is_line ? (tl_point){source->half_line.y / half_width, -source->half_line.x / half_width}
                : ahead;
    const tl_point corner = tl_window_corner(window, fan->apex);
    return (tl_penumbra){
        .corner = {corner.x - 0.5, corner.y - 0.5},
        .slope = ahead.x * scale.x / ((ahead.y == 0 ? 1e-100 : ahead.y) * scale.y),
        .across = {(float)(-ahead.y / scale.x), (float)(ahead.x / scale.y)},
        .along = {(float)(along.x / scale.x), (float)(along.y / scale.y)},
        .width = (float)tl_min(distance / half_width, 1e6),
        .is_line = is_line,
        /* Where the centre's own light passes the corner, the rest is taken off it. */
        .adds_on_left = (fan->penumbra > 0) == (ahead.y < 0),
    };
}

/* Each fan is its own patch: the lamp itself if it is hard, else a part of its cover. */
static void add_fan(tl_planner *planner, const tl_reach *reach, const tl_fan *fan,
                    const tl_window *window, tl_patch *patch)
{
    const tl_fan part = tl_fan_within(reach, fan, window);
    if (part.edge_count)
        tl_cut_fan(reach, &part, window, &planner->fan_sides, &planner->trapezoids, planner->arena);
    if (!planner->trapezoids.count)
        return;
    if (reach->is_soft) {
        const tl_source *source = &reach->sources[fan->source];
        patch->paint = fan->penumbra ? TL_PAINT_PENUMBRA : TL_PAINT_COVER;
        patch->penumbra = fan->penumbra ? penumbra_of(source, fan, window) : (tl_penumbra){0};
        patch->penumbra.share = (float)source->share;
        patch->is_only_cover = source->share == 1 && !reach->regions.count;
    }
    tl_planner_add_patch(planner, window, patch);
}

/* A soft light has many fans, and each may fall on only a few of its many faces. */
static void file_fans(tl_planner *planner, const tl_reach *reach)
{
    tl_sectors *sectors = &planner->fan_sectors;
    sectors->arcs.count = 0;
    const size_t count = reach->fans.count;
    for (size_t i = 0; tl_is_worth_filing(count, planner->faces.count) && i < count; i++) {
        const tl_fan *fan = &reach->fans.items[i];
        const tl_edge *edges = reach->edges.items + fan->first_edge;
        const tl_point apex = tl_sub(fan->apex, reach->centre);
        tl_spread spread = tl_start_spread(apex);
        for (int k = 0; fan->penumbra && k < fan->edge_count; k++) {
            tl_spread_to(&spread, tl_add(apex, tl_fan_offset(fan, edges[k].from)));
            tl_spread_to(&spread, tl_add(apex, tl_fan_offset(fan, edges[k].to)));
        }
        TL_APPEND(planner->arena, &sectors->arcs,
                  fan->penumbra ? tl_arc_of(spread) : TL_WHOLE_TURN);
    }
    tl_file_sectors(sectors, planner->arena);
}

static void add_fans(tl_planner *planner, const tl_reach *reach, const tl_window *window,
                     tl_patch patch)
{
    if (!planner->fan_sectors.is_filed) {
        for (size_t i = 0; i < reach->fans.count; i++)
            add_fan(planner, reach, &reach->fans.items[i], window, &patch);
        return;
    }
    tl_point corners[4];
    tl_box_corners(tl_box_moved(tl_window_box(window), tl_times(reach->centre, -1)), corners);
    tl_spread spread = tl_start_spread(corners[0]);
    for (int i = 1; i < 4; i++)
        tl_spread_to(&spread, corners[i]);
    tl_search_sectors(&planner->fan_sectors, tl_arc_of(spread), &planner->found, planner->arena);
    for (size_t i = 0; i < planner->found.count; i++)
        add_fan(planner, reach, &reach->fans.items[planner->found.items[i]], window, &patch);
}

static void add_to_window(tl_planner *planner, const tl_light_def *light, const tl_reach *reach,
                          const tl_window *window, tl_patch patch)
{
    const tl_window part = tl_window_part(window, reach->box);
    if (tl_window_is_empty(&part))
        return;
    const size_t earlier = planner->patches.count;
    patch.group = ++planner->last_group;
    patch.centre = tl_window_point(window, reach->centre);
    patch.radius = tl_times(window->scale, light->radius);
    if (reach->is_soft || !reach->regions.count)
        add_fans(planner, reach, &part, patch);
    if (reach->is_soft && planner->patches.count == earlier)
        return;
    patch.is_covered = reach->is_soft;
    if (reach->regions.count)
        add_by_regions(planner, reach, &part, patch);
    else if (reach->is_soft)
        tl_planner_add_window(planner, &part, &patch);
}

tl_box tl_find_lit_faces(tl_planner *planner, const tl_light_def *light)
{
    const tl_plan *plan = planner->plan;
    const double reach = tl_light_reach(light) + tl_longest_move(planner->world);
    tl_box area = plan->view;
    planner->faces.count = 0;
    if (light->mode != TL_LIGHT_GLOW)
        tl_search_strips(&plan->feet, tl_box_around(tl_point_of(light->position), reach, reach),
                         &planner->faces, planner->arena);
    for (size_t i = 0; i < planner->faces.count; i++)
        area = tl_box_union(area, plan->feet.boxes.items[planner->faces.items[i]]);
    return area;
}

void tl_add_lamp(tl_planner *planner, const tl_light_def *light, const tl_reach *reach,
                 tl_layer layer, tl_layer face_layer)
{
    const tl_plan *plan = planner->plan;
    if (!reach->fans.count)
        return;
    tl_patch patch = {
        .paint = TL_PAINT_LAMP,
        .layer = (uint8_t)layer,
        .falloff = (uint8_t)light->falloff,
        .is_round = true,
        .color = tl_color_times(light->color, light->intensity),
    };
    tl_style style;
    if (tl_style_of(&plan->request, light, &style))
        patch.style = tl_planner_keep(planner, &style, sizeof style);
    file_fans(planner, reach);
    add_to_window(planner, light, reach, &plan->request.lattice.mask, patch);
    patch.layer = (uint8_t)face_layer;
    for (size_t i = 0; i < planner->faces.count; i++)
        add_to_window(planner, light, reach, &plan->faces.items[planner->faces.items[i]].window,
                      patch);
}

#include "plan/fence_patches.h"

#include "raster/convex.h"

/* In the overlay, where each surface has the number of its level. */
#define SHADOW (-1)
#define IN_FRONT (-2)

/* One fence or lid, and one source. */
typedef struct shading {
    tl_planner *planner;
    const tl_fenced_scene *scene;
    tl_receiver receiver;
    tl_patch patch;
    const tl_fence *fence; /* NULL for a lid */
    const tl_wide_source *source;
    tl_shaded_heights ground;
    float ceiling; /* surfaces this high get no shadow */
} shading;

static float total_share(const tl_fenced_scene *scene)
{
    double total = 0;
    for (size_t i = 0; i < scene->source_count; i++)
        total += scene->sources[i].share;
    return (float)total;
}

static tl_patch patch_like(const tl_patch *like)
{
    tl_patch patch = *like;
    patch.paint = TL_PAINT_FENCE;
    patch.style = like->is_round ? like->style : NULL;
    /* The ellipse only saves work, and a skewed one would cost more than it saves. */
    patch.is_round &= patch.skew == 0;
    patch.skew = 0;
    return patch;
}

/* Makes a patch of the planner's trapezoids. */
static void add_patch(const shading *s)
{
    if (!s->planner->trapezoids.count)
        return;
    tl_patch patch = s->patch;
    patch.fence.view = NULL;
    patch.fence.share = total_share(s->scene);
    patch.fence.is_for_good = s->fence && s->fence->kind < TL_FENCE_OVERHEAD;
    if (s->fence) {
        const tl_fence_view view = tl_view_fence(s->fence, s->source, &s->receiver);
        patch.fence.view = tl_planner_keep(s->planner, &view, sizeof view);
        patch.fence.share = (float)s->source->share * (s->fence->kind == TL_FENCE_GAP ? -1.0f : 1);
    }
    tl_planner_add_patch(s->planner, &s->receiver.pixels, &patch);
}

/* ---- On the floor ---- */

/* The highest surface's level, plus 1. */
static int judge_level(void *context, const tl_inside *inside, int count)
{
    const shading *s = context;
    const tl_level *levels = s->planner->levels.items;
    int level = 0;
    bool is_shaded = false;
    for (int i = 0; i < count; i++) {
        if (inside[i].shape == IN_FRONT)
            return 0;
        if (inside[i].shape == SHADOW)
            is_shaded = true;
        else if (levels[inside[i].shape].height > levels[level].height)
            level = inside[i].shape;
    }
    const float height = levels[level].height;
    return is_shaded && height >= s->ground.lowest && height < s->ceiling ? level + 1 : 0;
}

/* Whether a solid is wholly outside a side of a convex outline. `winding` is 1 or -1. */
static bool is_outside(const tl_solid *solid, const tl_point *outline, int count, double winding)
{
    const tl_box box = solid->bounds;
    const tl_point half = {(box.right - box.left) / 2, (box.bottom - box.top) / 2};
    const tl_point middle = {box.left + half.x, box.top + half.y};
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const tl_point inward = tl_times(tl_right_of(tl_sub(outline[i], outline[before])), winding);
        const double extent = solid->is_round ? half.x * tl_length(inward)
                                              : half.x * fabs(inward.x) + half.y * fabs(inward.y);
        if (tl_dot(tl_sub(middle, outline[i]), inward) + extent < -TL_CLEAR_OF_RAY_PX)
            return true;
    }
    return false;
}

/*
 * Puts in the overlay the surfaces that a shadow may touch in a box, and lists their levels after
 * the ground's. Returns whether any of them is to be shaded.
 */
static bool add_surfaces(const shading *s, tl_box box, const tl_point *outline, int count)
{
    tl_planner *planner = s->planner;
    const tl_fenced_scene *scene = s->scene;
    tl_overlay_begin(&planner->overlay, &s->receiver.pixels, planner->arena);
    planner->levels.count = 0;
    TL_APPEND(planner->arena, &planner->levels, (tl_level){s->ground.level, box});
    tl_search_boxes(&planner->surface_index, box, &planner->found, planner->arena);
    const double winding = s->receiver.pixels.is_mirrored ? -1 : 1;
    bool is_any_shaded = s->ground.lowest <= s->ground.level;
    for (size_t i = 0; i < planner->found.count; i++) {
        const tl_solid *solid = &scene->solids[planner->found.items[i]];
        /* A lid need not be convex. */
        if (solid->top <= s->ground.level ||
            (s->fence && is_outside(solid, outline, count, winding)))
            continue;
        is_any_shaded |= solid->top < s->ceiling;
        /* Those that get no shadow can all share a level. */
        const size_t level = tl_find_level(planner, TL_MIN(solid->top, s->ceiling), box);
        if (level < planner->levels.count)
            tl_overlay_add_polygon(&planner->overlay, (int)level,
                                   scene->corners + solid->outline.first, solid->outline.count);
    }
    return is_any_shaded;
}

/*
 * A smooth shadow starts exactly at its fence. Past a joint it is left to fade by itself, since to
 * cut it there would leave a crack beside the next fence's.
 */
static void add_front(const shading *s)
{
    const tl_fence *fence = s->fence;
    if (!fence || fence->kind != TL_FENCE_SIDE || s->receiver.pixels.sampling != TL_SAMPLE_AREA)
        return;
    const tl_point step = tl_times(tl_normalised(tl_sub(fence->to, fence->from)),
                                   2 * TL_FENCE_SPILL_PIXELS * tl_receiver_pixel(&s->receiver));
    const tl_point from = tl_sub(fence->from, tl_times(step, fence->is_loose[0]));
    const tl_point to = tl_add(fence->to, tl_times(step, fence->is_loose[1]));
    const tl_point corners[] = {from, to, tl_add(to, tl_right_of(step)),
                                tl_add(from, tl_right_of(step))};
    tl_overlay_add_polygon(&s->planner->overlay, IN_FRONT, corners, TL_COUNT_OF(corners));
}

/* The outline holds the shadow on every level, as it is longest on the lowest. */
static void shade_levels(shading s, const tl_point *outline, int count)
{
    tl_planner *planner = s.planner;
    tl_box box = TL_EMPTY_BOX;
    for (int i = 0; i < count; i++)
        box = tl_box_with(box, outline[i]);
    s.receiver.pixels = tl_window_part(&s.receiver.pixels, box);
    if (tl_window_is_empty(&s.receiver.pixels) ||
        !add_surfaces(&s, tl_box_intersection(box, tl_box_for_fans(&s.receiver.pixels)), outline,
                      count))
        return;
    tl_overlay_add_polygon(&planner->overlay, SHADOW, outline, count);
    add_front(&s);
    if (planner->levels.count)
        tl_overlay_cut(&planner->overlay, judge_level, &s);
    for (size_t level = 0; level < planner->levels.count; level++) {
        s.receiver.height.start = planner->levels.items[level].height;
        tl_overlay_take(&planner->overlay, (int)level + 1, &planner->trapezoids);
        add_patch(&s);
    }
}

static void shade_floor(const shading *s)
{
    tl_ramp bounds[TL_FENCE_BOUNDS];
    const int count = tl_bound_fence(s->fence, s->source, &s->receiver, bounds);
    tl_point outline[TL_MOST_BOUNDED_CORNERS];
    const int corners = count ? tl_outline_within(bounds, count, &s->receiver.pixels, outline) : 0;
    for (int i = 0; i < corners; i++)
        outline[i] = tl_world_point(&s->receiver.pixels, outline[i]);
    if (corners)
        shade_levels(*s, outline, corners);
}

void tl_add_fences_on_floor(tl_planner *planner, const tl_fenced_scene *scene,
                            const tl_fenced *thing, const tl_window *window,
                            tl_shaded_heights ground, const tl_patch *like)
{
    shading s = {planner, scene, tl_floor_receiver(window), patch_like(like), .ground = ground};
    s.receiver.height.start = ground.lowest;
    const double source_height = scene->sources->height;
    /* Under something overhead, its lid and gaps must cancel exactly. The shadow is soft anyway. */
    if (thing->lid.count && !thing->is_roof)
        s.receiver.pixels.sampling = TL_SAMPLE_CENTRE;
    s.ceiling = thing->is_roof ? INFINITY : (float)tl_min(thing->lid_height, source_height);
    if (thing->lid.count && ground.lowest < s.ceiling)
        shade_levels(s, scene->corners + thing->lid.first, thing->lid.count);
    for (size_t i = thing->first; i < thing->end; i++) {
        s.fence = &scene->fences->list.items[i];
        s.ceiling = (float)tl_min(s.fence->height, source_height);
        for (size_t k = 0; k < scene->source_count && ground.lowest < s.ceiling; k++) {
            s.source = &scene->sources[k];
            shade_floor(&s);
        }
    }
}

void tl_add_umbra(tl_planner *planner, const tl_fenced_scene *scene, const tl_window *window,
                  tl_shaded_heights ground, const tl_patch *like)
{
    const shading s = {planner,
                       scene,
                       tl_floor_receiver(window),
                       patch_like(like),
                       .ground = {ground.level, ground.level},
                       .ceiling = ground.lowest};
    tl_point corners[4];
    tl_box_corners(tl_box_for_fans(window), corners);
    shade_levels(s, corners, TL_COUNT_OF(corners));
}

/* ---- On uprights ---- */

static void add_within(const shading *s, const tl_ramp *bounds, int count)
{
    tl_cut_within(bounds, count, &s->receiver.pixels, &s->planner->trapezoids, s->planner->arena);
    add_patch(s);
}

/* An upright's feet lie in a line, so this shades those between each entry and the next exit. */
static void add_lid(const shading *s, const tl_fenced *thing)
{
    const tl_receiver *r = &s->receiver;
    const tl_point step =
        tl_length(r->per_row) > tl_length(r->per_column) ? r->per_row : r->per_column;
    const tl_point way = tl_length(step) > 0 ? tl_normalised(step) : (tl_point){1, 0};
    const tl_ramp along = tl_foot_ramp(r, r->foot, way);
    const tl_point *corners = s->scene->corners + thing->lid.first;
    for (double done = -INFINITY;;) {
        double ends[2] = {INFINITY, INFINITY};
        for (int i = 0, before = thing->lid.count - 1; i < thing->lid.count; before = i++) {
            const tl_point a = tl_sub(corners[before], r->foot), b = tl_sub(corners[i], r->foot);
            if ((tl_cross(way, a) > 0) == (tl_cross(way, b) > 0))
                continue;
            const double place = tl_cross(a, b) / tl_cross(way, tl_sub(b, a));
            if (place > done) {
                ends[1] = tl_min(ends[1], tl_max(ends[0], place));
                ends[0] = tl_min(ends[0], place);
            }
        }
        if (ends[1] == INFINITY)
            return;
        const tl_ramp bounds[] = {
            tl_mix_ramps(along, 1, (tl_ramp){ends[0], 0, 0}, -1),
            tl_mix_ramps(along, -1, (tl_ramp){ends[1], 0, 0}, 1),
            tl_mix_ramps(r->height, -1, (tl_ramp){thing->lid_height, 0, 0}, 1)};
        add_within(s, bounds, TL_COUNT_OF(bounds));
        done = ends[1];
    }
}

/* Whether any ray from the source to the box may cross the fence. */
static bool may_shade(const tl_fence *fence, const tl_wide_source *source, tl_box foot)
{
    const tl_box own = tl_box_with(tl_box_around(fence->from, 0, 0), fence->to);
    const double radius = tl_length(source->axes[0]);
    return tl_boxes_overlap(own, tl_box_union(foot, tl_box_around(source->centre, radius, radius)));
}

void tl_add_fences_on_upright(tl_planner *planner, const tl_fenced_scene *scene,
                              const tl_receiver *receiver, tl_box foot, const tl_patch *like)
{
    shading s = {planner, scene, *receiver, .patch = patch_like(like)};
    s.receiver.pixels.sampling = TL_SAMPLE_CENTRE;
    for (size_t i = 0; i < scene->fences->things.count; i++) {
        const tl_fenced *thing = &scene->fences->things.items[i];
        s.fence = NULL;
        if (thing->lid.count)
            add_lid(&s, thing);
        for (size_t k = thing->first; k < thing->end; k++) {
            s.fence = &scene->fences->list.items[k];
            for (size_t source = 0; source < scene->source_count; source++) {
                s.source = &scene->sources[source];
                tl_ramp bounds[TL_FENCE_BOUNDS];
                const int count = may_shade(s.fence, s.source, foot)
                                      ? tl_bound_fence(s.fence, s.source, &s.receiver, bounds)
                                      : 0;
                if (count)
                    add_within(&s, bounds, count);
            }
        }
    }
}

tl_fenced_scene tl_fenced_scene_of(tl_planner *planner, const tl_lit_area *lit)
{
    planner->wide_sources.count = 0;
    for (size_t i = 0; i < lit->sources.count; i++)
        TL_APPEND(planner->arena, &planner->wide_sources,
                  tl_wide_lamp(lit, &lit->sources.items[i]));
    return (tl_fenced_scene){&lit->fences, lit->corners.items, planner->wide_sources.items,
                             planner->wide_sources.count, lit->surfaces.items};
}

void tl_index_surfaces(tl_planner *planner, const tl_solid *solids, size_t count)
{
    planner->surface_index.boxes.count = 0;
    for (size_t i = 0; i < count; i++)
        TL_APPEND(planner->arena, &planner->surface_index.boxes, solids[i].bounds);
    tl_index_boxes_again(&planner->surface_index, planner->arena);
}

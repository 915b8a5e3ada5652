#include "cast/regions.h"

#include "cast/horizon.h"
#include "cast/low_shadows.h"
#include "cast/overhead.h"
#include "cast/soft_tints.h"

typedef struct finishing {
    tl_caster *caster;
    double light_height;
    bool has_solids; /* `caster->solids` has been filled in */
} finishing;

void tl_begin_regions(tl_caster *caster)
{
    const size_t count = caster->obstacles.filters.count;
    if (!TL_ROOM(caster->arena, &caster->filter_is_lit, count))
        caster->obstacles.filters.count = 0;
    for (size_t i = 0; i < caster->obstacles.filters.count; i++)
        caster->filter_is_lit.items[i] = false;
}

void tl_note_lit_filters(tl_caster *caster)
{
    const size_t count = caster->obstacles.filters.count;
    if (!count || caster->lit.is_soft || !tl_survey_outline(&caster->outline, &caster->envelope))
        return;
    const tl_filter *filters = caster->obstacles.filters.items;
    bool *is_lit = caster->filter_is_lit.items;
    for (size_t i = 0; i < count; i++)
        is_lit[i] =
            is_lit[i] || tl_outline_reaches(&caster->cast, &caster->outline, &caster->envelope,
                                            filters[i].from, filters[i].to);
}

/* A penumbra goes past the centre's outline, so a filter that the centre cannot see may matter. */
static void note_filters_of_soft_light(tl_caster *caster)
{
    bool can_cull = true;
    for (size_t i = 0; i < caster->lit.sources.count; i++)
        can_cull &= tl_is_source_in_box(&caster->lit, &caster->lit.sources.items[i]);
    tl_horizon horizon;
    tl_start_horizon(&horizon, caster->lit.centre, 0);
    tl_push_horizon(&horizon, &caster->lit);
    for (size_t i = 0; i < caster->obstacles.filters.count; i++) {
        const tl_filter *filter = &caster->obstacles.filters.items[i];
        caster->filter_is_lit.items[i] =
            !can_cull || tl_horizon_passes_edge(&horizon, filter->from, filter->to);
    }
}

static tl_polygon copy_outline(tl_caster *caster, const tl_solid *solid)
{
    tl_corners *store = &caster->lit.corners;
    const size_t first = store->count;
    for (int i = 0; i < solid->outline.count; i++)
        TL_APPEND(caster->arena, store, tl_solid_corners(&caster->solids, solid)[i]);
    return tl_polygon_since(store, first);
}

/* Adds the tops of the solids that a shadow or a roof lies over. No others change the picture. */
static void add_surfaces(tl_caster *caster)
{
    tl_lit_area *lit = &caster->lit;
    const size_t region_count = lit->regions.count;
    tl_box shaded = TL_EMPTY_BOX;
    for (size_t i = 0; i < region_count; i++) {
        const tl_region *region = &lit->regions.items[i];
        const bool shades = region->kind == TL_REGION_SHADOW || region->kind == TL_REGION_ROOF;
        shaded = shades ? tl_box_union(shaded, region->bounds) : shaded;
    }
    for (size_t i = 0; i < caster->solids.list.count; i++) {
        const tl_solid *solid = &caster->solids.list.items[i];
        if (solid->top == 0 || !tl_boxes_overlap(solid->bounds, shaded))
            continue;
        const tl_polygon outline = copy_outline(caster, solid);
        TL_APPEND(caster->arena, &lit->regions,
                  (tl_region){outline, TL_REGION_SURFACE, .height = solid->top,
                              .bounds = solid->bounds, .is_buried = solid->is_buried});
    }
}

static void find_solids(finishing *f)
{
    tl_caster *caster = f->caster;
    if (f->has_solids)
        return;
    f->has_solids = true;
    tl_gather_solids(caster->world, caster->lit.box, (tl_point){0, 0}, 0, caster->tolerance,
                     &caster->solids, caster->arena);
    caster->solid_index.boxes.count = 0;
    for (size_t i = 0; i < caster->solids.list.count; i++)
        TL_APPEND(caster->arena, &caster->solid_index.boxes, caster->solids.list.items[i].bounds);
    tl_index_boxes(&caster->solid_index, caster->arena);
}

static void add_chain(tl_caster *caster, tl_chain chain)
{
    if (tl_is_pane(chain.filters))
        tl_add_chain_region(&caster->lit, &chain, INFINITY, caster->lit.box, NULL,
                            (tl_region){.kind = TL_REGION_TINT, .tint = chain.filters->tint},
                            caster->arena);
    else
        TL_APPEND(caster->arena, &caster->low_chains, chain);
}

static bool casts_from(const tl_filter *filter, tl_point centre)
{
    return tl_faces_away(tl_sub(filter->from, centre), tl_sub(filter->to, centre));
}

static void add_regions_of_centre(finishing *f, tl_point centre)
{
    const tl_filter *filters = f->caster->obstacles.filters.items;
    const size_t count = f->caster->obstacles.filters.count;
    for (size_t first = 0, end = 1; first < count; first = end++) {
        if (!casts_from(&filters[first], centre))
            continue;
        while (end < count && tl_filter_follows(&filters[end - 1], &filters[end]) &&
               casts_from(&filters[end], centre))
            end++;
        add_chain(f->caster, (tl_chain){filters + first, (int)(end - first), .apex = centre});
    }
}

/* Makes fences of the filters that are low, and leaves the glass. */
static void take_low_edges(tl_caster *caster)
{
    tl_fences *fences = &caster->lit.fences;
    tl_filter *filters = caster->obstacles.filters.items;
    size_t kept = 0;
    for (size_t i = 0; i < caster->obstacles.filters.count; i++) {
        const tl_filter filter = filters[i];
        if (tl_is_pane(&filter))
            filters[kept++] = filter;
        else
            TL_APPEND(caster->arena, &fences->list,
                      (tl_fence){filter.from, filter.to, filter.height,
                                 .kind = filter.is_of_roof ? TL_FENCE_EAVE : TL_FENCE_SIDE});
    }
    caster->obstacles.filters.count = kept;
    if (fences->list.count)
        TL_APPEND(caster->arena, &fences->things, (tl_fenced){.end = fences->list.count});
}

static bool lies_on(tl_point point, tl_point from, tl_point to)
{
    return tl_touches(tl_nearest_on_segment(tl_sub(from, point), tl_sub(to, point)),
                      (tl_point){0, 0});
}

static bool touches_wall_or_pane(const tl_caster *caster, tl_point point)
{
    tl_point near[4];
    tl_box_corners(tl_box_around(point, TL_STEP_OFF_EDGE_PX, TL_STEP_OFF_EDGE_PX), near);
    for (int i = 0; i < 4; i++) {
        const tl_ivec2 cell = tl_grid_tile_at(caster->cast.grid, near[i]);
        if (tl_stops_cast(&caster->cast, cell.x, cell.y))
            return true;
    }
    const tl_obstacles *all = &caster->obstacles;
    for (size_t i = 0; i < all->barriers.count; i++)
        if (lies_on(point, all->barriers.items[i].from, all->barriers.items[i].to))
            return true;
    for (size_t i = 0; i < all->filters.count; i++)
        if (lies_on(point, all->filters.items[i].from, all->filters.items[i].to))
            return true;
    return false;
}

/* The edge of a wall or a pane is not smoothed quite as a fence's is, so where they meet, the two
 * must overlap. */
static void smooth_fences(tl_caster *caster)
{
    tl_fences *fences = &caster->lit.fences;
    tl_find_loose_ends(fences, &caster->fence_ends, caster->arena);
    for (tl_fence *f = fences->list.items; f < fences->list.items + fences->list.count; f++) {
        const tl_point overlap = tl_times(tl_normalised(tl_sub(f->to, f->from)), caster->pixel / 4);
        if (f->is_loose[0] && touches_wall_or_pane(caster, f->from))
            f->from = tl_sub(f->from, overlap);
        if (f->is_loose[1] && touches_wall_or_pane(caster, f->to))
            f->to = tl_add(f->to, overlap);
    }
}

static void tint_fans(finishing *f)
{
    tl_lit_area *lit = &f->caster->lit;
    const tl_fan *centre = NULL; /* the last fan from a source's centre */
    for (size_t i = 0; i < lit->fans.count; i++) {
        tl_fan *fan = &lit->fans.items[i];
        if (fan->penumbra) {
            tl_tint_penumbra(f->caster, fan);
        } else if (centre && centre->source == fan->source) {
            fan->first_tint = centre->first_tint;
            fan->tint_count = centre->tint_count;
        } else {
            fan->first_tint = (int)lit->regions.count;
            add_regions_of_centre(f, lit->sources.items[fan->source].centre);
            fan->tint_count = (int)lit->regions.count - fan->first_tint;
            centre = fan;
        }
    }
}

/* Keeps every raised surface in reach, since fences' shadows are cut to them only when painted. */
static void keep_surfaces(finishing *f)
{
    tl_caster *caster = f->caster;
    find_solids(f);
    for (size_t i = 0; i < caster->solids.list.count; i++) {
        tl_solid solid = caster->solids.list.items[i];
        if (solid.top == 0)
            continue;
        solid.outline = copy_outline(caster, &solid);
        TL_APPEND(caster->arena, &caster->lit.surfaces, solid);
    }
}

static void add_roofs(finishing *f)
{
    tl_caster *caster = f->caster;
    for (size_t i = 0; i < caster->obstacles.roofs.count; i++) {
        const tl_tile_rect roof = caster->obstacles.roofs.items[i];
        const tl_box box = tl_grid_box(&caster->world->grid, roof.tiles);
        const tl_polygon outline = tl_add_box(&caster->lit.corners, box, caster->arena);
        TL_APPEND(caster->arena, &caster->lit.regions,
                  (tl_region){outline, TL_REGION_ROOF,
                              .height = caster->world->tiles[roof.value].def.roof, .bounds = box});
        find_solids(f);
    }
}

/* Adds its shadow on a surface, if that overlaps `wanted`. Returns the shadow's bounds either way.
 */
static tl_box add_overhead_shadow(const finishing *f, const tl_overhead *overhead, float surface,
                                  tl_box wanted)
{
    tl_caster *caster = f->caster;
    tl_lit_area *lit = &caster->lit;
    const tl_polygon outline =
        tl_add_overhead_shadow(&lit->corners, overhead, lit->centre, f->light_height, surface,
                               tl_beyond_box(lit, lit->centre), caster->arena);
    tl_box bounds = TL_EMPTY_BOX;
    for (size_t i = outline.first; i < lit->corners.count; i++)
        bounds = tl_box_with(bounds, lit->corners.items[i]);
    if (tl_boxes_overlap(bounds, wanted))
        TL_APPEND(caster->arena, &lit->regions,
                  (tl_region){outline, TL_REGION_SHADOW, .height = surface,
                              .bounds = tl_box_intersection(bounds, lit->box)});
    else
        lit->corners.count = outline.first;
    return bounds;
}

static void add_overhead(void *context, const tl_overhead *overhead)
{
    finishing *f = context;
    tl_caster *caster = f->caster;
    const tl_box on_floor = add_overhead_shadow(f, overhead, 0, caster->lit.box);
    /* On a higher surface, the shadow lies between that one and the occluder. */
    find_solids(f);
    tl_search_boxes(&caster->solid_index, tl_box_union(on_floor, overhead->bounds), &caster->found,
                    caster->arena);
    float done = 0;
    for (size_t i = 0; i < caster->found.count; i++) {
        const tl_solid *solid = &caster->solids.list.items[caster->found.items[i]];
        if (solid->top != done && solid->top > 0 &&
            solid->top < tl_min(overhead->top, f->light_height) &&
            tl_boxes_overlap(add_overhead_shadow(f, overhead, solid->top, solid->bounds),
                             solid->bounds))
            done = solid->top;
    }
}

static void fence_overhead(void *context, const tl_overhead *overhead)
{
    tl_caster *caster = ((finishing *)context)->caster;
    tl_lit_area *lit = &caster->lit;
    const size_t first = lit->corners.count;
    for (int i = 0; i < overhead->count; i++)
        TL_APPEND(caster->arena, &lit->corners, tl_add(lit->centre, overhead->corners[i]));
    tl_fence_overhead(&lit->fences, &lit->corners, tl_polygon_since(&lit->corners, first),
                      overhead->bottom, overhead->top, caster->arena);
}

static void drop_unlit_filters(tl_caster *caster)
{
    tl_filter *filters = caster->obstacles.filters.items;
    size_t kept = 0;
    for (size_t i = 0; i < caster->obstacles.filters.count; i++)
        if (caster->filter_is_lit.items[i])
            filters[kept++] = filters[i];
    caster->obstacles.filters.count = kept;
}

void tl_finish_regions(tl_caster *caster, const tl_light_def *light)
{
    finishing f = {caster, light->height, false};
    if (caster->obstacles.filters.count && caster->lit.is_soft)
        note_filters_of_soft_light(caster);
    drop_unlit_filters(caster);
    caster->low_chains.count = 0;
    tl_lit_area *lit = &caster->lit;
    if (lit->is_soft)
        take_low_edges(caster);
    if (!lit->is_soft)
        add_regions_of_centre(&f, lit->centre);
    else if (caster->obstacles.filters.count)
        tint_fans(&f);
    if (caster->low_chains.count) {
        find_solids(&f);
        tl_add_low_shadows(caster, light);
    }
    add_roofs(&f);
    tl_box rays = lit->box;
    for (size_t i = 0; i < lit->sources.count; i++)
        rays = tl_box_union(rays, tl_source_box(&lit->sources.items[i]));
    if (light->height > 0)
        tl_search_overhead((tl_overhead_search){caster->world, light, lit->centre, rays, 0,
                                                caster->tolerance, &caster->obstacles.corners,
                                                caster->arena,
                                                lit->is_soft ? fence_overhead : add_overhead, &f});
    if (f.has_solids)
        add_surfaces(caster);
    if (lit->fences.list.count)
        keep_surfaces(&f);
    if (lit->fences.list.count && caster->pixel > 0)
        smooth_fences(caster);
    for (size_t i = 0; i < lit->regions.count; i++)
        lit->region_kinds |= 1u << lit->regions.items[i].kind;
    for (size_t i = 0;
         lit->region_kinds & 1u << TL_REGION_SHADOW && i < caster->obstacles.filters.count; i++) {
        const tl_filter *filter = &caster->obstacles.filters.items[i];
        if (!tl_is_pane(filter) && casts_from(filter, lit->centre))
            TL_APPEND(caster->arena, &lit->low_edges, *filter);
    }
}

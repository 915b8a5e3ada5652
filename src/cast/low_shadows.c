#include "cast/low_shadows.h"

#include <assert.h>

/* What happens at some distance from the light. It is the low bits of a rank. */
enum {
    SOLID_STARTS,
    CHAIN_STARTS,
    CHAIN_ENDS,
    EVENT_KINDS = 4
};

typedef struct shading {
    tl_caster *caster;
    double height, range; /* of the light */
} shading;

static void measure_chain(tl_chain *chain)
{
    tl_point from = tl_sub(chain->filters->from, chain->apex);
    tl_spread spread = tl_start_spread(from);
    double place = spread.start, near = INFINITY, far = tl_dot(from, from);
    /* Each filter leads clockwise, and all together may go more than half way round. */
    for (int i = 0; i < chain->count; i++) {
        const tl_point to = tl_sub(chain->filters[i].to, chain->apex);
        const tl_point gap = tl_nearest_on_segment(from, to);
        const double turn = tl_sector_place(to) - place;
        place += turn;
        spread.most =
            tl_min(spread.most + turn + (turn < -TL_SECTORS / 4.0) * TL_SECTORS, TL_SECTORS);
        near = tl_min(near, tl_dot(gap, gap));
        far = tl_max(far, tl_dot(to, to));
        from = to;
    }
    chain->bearings = (tl_bearings){spread, sqrt(near), sqrt(far)};
}

static tl_bearings bearings_of(const shading *s, const tl_solid *solid)
{
    const tl_box box = tl_box_moved(solid->bounds, tl_times(s->caster->lit.centre, -1));
    const tl_point middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    return solid->is_round ? tl_bearings_of_circle(middle, box.right - middle.x)
                           : tl_bearings_of_box(box);
}

/* How many times as far from the light as its chain a shadow ends, by similar triangles. */
static double stretch_of(const shading *s, const tl_chain *chain, float surface)
{
    assert(chain->filters->height < s->height); /* or it would be a barrier */
    return (s->height - surface) / (s->height - chain->filters->height);
}

static void add_event(tl_caster *caster, double distance, int kind, const void *item)
{
    const uint64_t rank = tl_rank_of_float((float)distance) + (kind == CHAIN_ENDS); /* rounds up */
    TL_APPEND(caster->arena, &caster->events,
              (tl_ranked){rank * EVENT_KINDS + (uint64_t)kind, item});
}

static bool is_in_shade(const shading *s, tl_spread spread, double far)
{
    return tl_is_above_round(&s->caster->shaded, spread, tl_min(far, s->range));
}

/*
 * Works outward, with stairs for how far each ray is known to stay in shade. In a crowd most of the
 * floor is in several shadows, and those that add nothing are left out.
 */
static void shade_floor(const shading *s)
{
    tl_caster *caster = s->caster;
    tl_solid *solids = caster->solids.list.items;
    caster->events.count = 0;
    for (size_t i = 0; i < caster->low_chains.count; i++) {
        const tl_chain *chain = &caster->low_chains.items[i];
        add_event(caster, chain->bearings.near, CHAIN_STARTS, chain);
        add_event(caster, chain->bearings.far, CHAIN_ENDS, chain);
    }
    for (size_t i = 0; i < caster->solids.list.count; i++)
        add_event(caster, bearings_of(s, &solids[i]).near, SOLID_STARTS, &solids[i]);
    tl_sort(&caster->events, caster->arena);
    tl_begin_stairs(&caster->shaded, caster->arena);
    for (size_t i = 0; i < caster->events.count; i++) {
        const tl_ranked event = caster->events.items[i];
        if (event.rank % EVENT_KINDS == SOLID_STARTS) {
            tl_solid *solid = &solids[(const tl_solid *)event.item - solids];
            const tl_bearings bearings = bearings_of(s, solid);
            solid->is_buried = is_in_shade(s, bearings.spread, bearings.far);
            continue;
        }
        const tl_chain *chain = event.item;
        const tl_bearings bearings = chain->bearings;
        const double stretch = stretch_of(s, chain, 0);
        if (event.rank % EVENT_KINDS == CHAIN_ENDS)
            tl_raise_round(&caster->shaded, bearings.spread, stretch * bearings.near,
                           caster->arena);
        else if (!is_in_shade(s, bearings.spread, stretch * bearings.far))
            tl_add_chain_region(&caster->lit, chain, stretch, caster->lit.box,
                                &(tl_bearings){.far = s->range},
                                (tl_region){.kind = TL_REGION_SHADOW}, caster->arena);
    }
}

/* A surface as high as a chain gets no shadow from it. */
static void shade_solid(const shading *s, const tl_solid *solid)
{
    tl_caster *caster = s->caster;
    const tl_bearings own = bearings_of(s, solid);
    if (solid->top == 0 || own.near > s->range)
        return;
    tl_search_sectors(&caster->low_sectors, tl_arc_of(own.spread), &caster->found, caster->arena);
    for (size_t i = 0; i < caster->found.count; i++) {
        const tl_chain *chain = &caster->low_chains.items[caster->found.items[i]];
        if (chain->filters->height <= solid->top || chain->bearings.near >= own.far)
            continue;
        const double stretch = stretch_of(s, chain, solid->top);
        if (stretch * chain->bearings.far > own.near &&
            tl_spreads_overlap(own.spread, chain->bearings.spread))
            tl_add_chain_region(&caster->lit, chain, stretch, solid->bounds, &own,
                                (tl_region){.kind = TL_REGION_SHADOW, .height = solid->top},
                                caster->arena);
    }
}

void tl_add_low_shadows(tl_caster *caster, const tl_light_def *light)
{
    const shading s = {caster, light->height,
                       tl_range_from_eye(light) + caster->pixel + caster->tolerance};
    caster->low_sectors.arcs.count = 0;
    for (size_t i = 0; i < caster->low_chains.count; i++) {
        tl_chain *chain = &caster->low_chains.items[i];
        measure_chain(chain);
        TL_APPEND(caster->arena, &caster->low_sectors.arcs, tl_arc_of(chain->bearings.spread));
    }
    shade_floor(&s);
    tl_index_sectors(&caster->low_sectors, caster->arena);
    for (size_t i = 0; caster->low_sectors.is_indexed && i < caster->solids.list.count; i++)
        shade_solid(&s, &caster->solids.list.items[i]);
}

#include "cast/solids.h"

typedef struct gathering {
    tl_solids *solids;
    float above;
    double tolerance;
    tl_arena *arena;
    /* Circles have corners where the sun grazes them, to keep their shadows' width. */
    tl_point spoke;
    tl_box box;
    tl_slant slant;
} gathering;

/* `solid` gives all but the outline and the bounds. */
static void add_body(const gathering *g, const tl_body *body, tl_point offset, tl_solid solid)
{
    if (solid.shadow_height <= g->above)
        return;
    solid.outline =
        tl_add_body(&g->solids->corners, body, offset, g->tolerance, g->spoke, g->arena);
    solid.is_round = !body->corner_count;
    solid.bounds = tl_box_moved(body->bounds, offset);
    TL_APPEND(g->arena, &g->solids->list, solid);
}

static bool add_occluder(void *context, const void *item)
{
    const tl_occluder *occluder = item;
    const tl_occluder_def *def = &occluder->def;
    if (!tl_is_glass(occluder))
        add_body(context, &occluder->body, (tl_point){0, 0},
                 (tl_solid){.top = tl_is_surface(occluder) ? def->height : 0,
                            .shadow_height = def->height,
                            .bottom = def->bottom,
                            .spares_own_floor = def->only_casts && !tl_is_overhead(occluder)});
    return true;
}

static void add_rect(const gathering *g, const tl_world *world, tl_tile_rect rect)
{
    const tl_tile *tile = &world->tiles[rect.value];
    const tl_box box = tl_grid_box(&world->grid, rect.tiles);
    if (!tl_shadow_touches(box, TL_MAX(tile->shadow_height, tile->def.height), g->slant, g->box))
        return;
    if (tile->shadow_height > g->above) {
        const tl_polygon outline = tl_add_box(&g->solids->corners, box, g->arena);
        TL_APPEND(g->arena, &g->solids->list,
                  (tl_solid){outline, box, tile->top, tile->shadow_height, tile->def.roof > 0,
                             .is_floor = tile->def.kind != TL_TILE_WALL, .is_tiles = true});
    }
    for (int row = rect.tiles.top; tile->def.point_count && row < rect.tiles.bottom; row++)
        for (int column = rect.tiles.left; column < rect.tiles.right; column++)
            add_body(g, &tile->body, tl_grid_corner(&world->grid, column, row),
                     (tl_solid){.top = tile->def.height, .shadow_height = tile->def.height});
}

static void gather(const tl_world *world, gathering g)
{
    tl_solids *solids = g.solids;
    const tl_point across = tl_right_of(g.slant.shift);
    g.spoke = tl_length(across) > 0 ? tl_normalised(across) : (tl_point){1, 0};
    solids->list.count = solids->corners.count = 0;
    const float tallest = world->summary.tallest;
    if (tallest > g.above) {
        tl_merge_tiles_along(&world->grid, tl_box_grown(g.box, g.slant.blur * tallest),
                             tl_times(g.slant.shift, -tallest), world->summary.raised,
                             &solids->rects, g.arena);
        for (size_t i = 0; i < solids->rects.list.count; i++)
            add_rect(&g, world, solids->rects.list.items[i]);
    }
    if (world->tallest_occluder > g.above)
        tl_pool_search_shadows(&world->occluders, g.box, g.slant, add_occluder, &g);
}

void tl_gather_solids(const tl_world *world, tl_box box, tl_point shadow_per_height, float above,
                      double tolerance, tl_solids *solids, tl_arena *arena)
{
    gather(world, (gathering){solids, above, tolerance, arena, .box = box,
                              .slant = {shadow_per_height, 0}});
}

void tl_gather_in_sun(const tl_world *world, tl_box box, const tl_sunlight *sun, double tolerance,
                      tl_solids *solids, tl_arena *arena)
{
    gather(world, (gathering){solids, 0, tolerance, arena, .box = box,
                              .slant = {sun->shadow_per_height, tl_sun_blur(sun, 1)}});
}

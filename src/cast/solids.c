#include "cast/solids.h"

typedef struct gathering {
    tl_solids *solids;
    float above;
    double tolerance;
    tl_arena *arena;
} gathering;

static void add_body(const gathering *g, const tl_body *body, tl_point offset, float height)
{
    if (height <= g->above)
        return;
    const tl_polygon outline =
        tl_add_body(&g->solids->corners, body, offset, g->tolerance, (tl_point){1, 0}, g->arena);
    TL_APPEND(g->arena, &g->solids->list,
              (tl_solid){outline, tl_box_moved(body->bounds, offset), height, height, false});
}

static bool add_occluder(void *context, const void *item)
{
    const tl_occluder *occluder = item;
    if (!tl_is_glass(occluder))
        add_body(context, &occluder->body, (tl_point){0, 0}, occluder->def.height);
    return true;
}

static void add_block(const gathering *g, const tl_world *world, tl_block block)
{
    const tl_tile *tile = &world->tiles[block.value];
    if (tile->cast > g->above) {
        const tl_box box = tl_grid_box(&world->grid, block.tiles);
        const tl_polygon outline = tl_add_box(&g->solids->corners, box, g->arena);
        TL_APPEND(g->arena, &g->solids->list,
                  (tl_solid){outline, box, tile->top, tile->cast, tile->def.roof > 0});
    }
    for (int row = block.tiles.top; tile->def.point_count && row < block.tiles.bottom; row++)
        for (int column = block.tiles.left; column < block.tiles.right; column++)
            add_body(g, &tile->body, tl_grid_corner(&world->grid, column, row), tile->def.height);
}

void tl_gather_solids(const tl_world *world, tl_box box, tl_point reach, float above,
                      double tolerance, tl_solids *solids, tl_arena *arena)
{
    gathering g = {solids, above, tolerance, arena};
    solids->list.count = solids->corners.count = 0;
    if (world->summary.tallest > above) {
        tl_merge_tiles(&world->grid, tl_box_swept(box, tl_times(reach, -world->summary.tallest)),
                       world->summary.raised, &solids->blocks, arena);
        for (size_t i = 0; i < solids->blocks.list.count; i++)
            add_block(&g, world, solids->blocks.list.items[i]);
    }
    if (world->tallest_occluder > above)
        tl_pool_search(&world->occluders,
                       tl_box_swept(box, tl_times(reach, -world->tallest_occluder)), add_occluder,
                       &g);
}

#include "cast/fences.h"

#include <string.h>

/*
 * A ray meets it if it crosses the far side below the top, unless it crossed the near side below
 * the bottom. Under it, the lid stands for the far side.
 */
void tl_fence_overhead(tl_fences *fences, const tl_corners *store, tl_polygon outline, float bottom,
                       float top, tl_arena *arena)
{
    const size_t first = fences->list.count;
    const tl_point *corners = store->items + outline.first;
    for (int i = 0, before = outline.count - 1; i < outline.count; before = i++)
        TL_APPEND(arena, &fences->list,
                  (tl_fence){corners[before], corners[i], top, .kind = TL_FENCE_OVERHEAD});
    for (int i = 0, before = outline.count - 1; i < outline.count; before = i++)
        TL_APPEND(arena, &fences->list,
                  (tl_fence){corners[i], corners[before], bottom, .kind = TL_FENCE_GAP});
    TL_APPEND(arena, &fences->things, (tl_fenced){first, fences->list.count, outline, top, false});
}

typedef struct fencing {
    tl_fences *fences;
    const tl_world *world;
    tl_wide_source sun;
    tl_arena *arena;
} fencing;

static bool may_cast(const fencing *f, tl_point from, tl_point to)
{
    const tl_point along = tl_sub(to, from);
    const tl_point spread = {tl_cross(along, f->sun.axes[0]), tl_cross(along, f->sun.axes[1])};
    return tl_cross(along, f->sun.centre) + tl_length(spread) > 0;
}

/* Leaves out the stretches against tiles that are as high, whose shadows would count twice. */
static void fence_side_of_tiles(const fencing *f, tl_fence side)
{
    const tl_grid *grid = &f->world->grid;
    const tl_point first = tl_grid_to_tiles(grid, side.from),
                   last = tl_grid_to_tiles(grid, side.to);
    tl_ivec2 at = {(int)round(first.x), (int)round(first.y)}, start = at;
    const tl_ivec2 run = {(int)round(last.x) - at.x, (int)round(last.y) - at.y};
    const tl_ivec2 step = {(run.x > 0) - (run.x < 0), (run.y > 0) - (run.y < 0)};
    const tl_ivec2 outside = tl_tile_outside(step);
    const int length = run.x * step.x + run.y * step.y;
    for (int i = 0; i <= length; i++, at.x += step.x, at.y += step.y) {
        const uint8_t beyond = tl_grid_tile(grid, at.x + outside.x, at.y + outside.y);
        if (i < length && f->world->tiles[beyond].shadow_height < side.height)
            continue;
        side.from = tl_grid_corner(grid, start.x, start.y);
        side.to = tl_grid_corner(grid, at.x, at.y);
        if (start.x != at.x || start.y != at.y)
            TL_APPEND(f->arena, &f->fences->list, side);
        start = (tl_ivec2){at.x + step.x, at.y + step.y};
    }
}

static void fence_solid(const fencing *f, const tl_solids *solids, const tl_solid *solid)
{
    const size_t first = f->fences->list.count;
    const tl_point *corners = tl_solid_corners(solids, solid);
    const int count = solid->outline.count;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const tl_fence side = {corners[before], corners[i], solid->shadow_height,
                               .kind = TL_FENCE_SIDE};
        if (!may_cast(f, side.from, side.to))
            continue;
        if (solid->is_tiles)
            fence_side_of_tiles(f, side);
        else
            TL_APPEND(f->arena, &f->fences->list, side);
    }
    const tl_polygon lid = solid->roofed ? solid->outline : (tl_polygon){0};
    TL_APPEND(f->arena, &f->fences->things,
              (tl_fenced){first, f->fences->list.count, lid, solid->shadow_height, solid->roofed});
}

void tl_fence_solids(tl_fences *fences, const tl_world *world, const tl_solids *solids,
                     const tl_sunlight *sun, tl_arena *arena)
{
    const fencing f = {fences, world, tl_wide_sun(sun), arena};
    fences->list.count = fences->things.count = 0;
    for (size_t i = 0; i < solids->list.count; i++) {
        const tl_solid *solid = &solids->list.items[i];
        if (solid->bottom > 0)
            tl_fence_overhead(fences, &solids->corners, solid->outline, solid->bottom,
                              solid->shadow_height, arena);
        else
            fence_solid(&f, solids, solid);
    }
}

/* Alike for ends that are at one point, as far as floats can tell. */
static uint64_t rank_of_point(tl_point point)
{
    const float place[2] = {(float)point.x + 0.0f, (float)point.y + 0.0f};
    uint64_t rank;
    memcpy(&rank, place, sizeof rank);
    return rank;
}

void tl_find_loose_ends(tl_fences *fences, tl_ranking *scratch, tl_arena *arena)
{
    scratch->count = 0;
    tl_fence *const list = fences->list.items;
    for (size_t i = 0; i < fences->list.count; i++) {
        if (list[i].kind >= TL_FENCE_OVERHEAD)
            continue;
        TL_APPEND(arena, scratch, (tl_ranked){rank_of_point(list[i].from), &list[i].is_loose[0]});
        TL_APPEND(arena, scratch, (tl_ranked){rank_of_point(list[i].to), &list[i].is_loose[1]});
    }
    tl_sort(scratch, arena);
    const tl_ranked *ends = scratch->items;
    for (size_t i = 0; i < scratch->count; i++) {
        /* The ranking holds the flag's address as a constant. */
        bool *is_loose = (bool *)((char *)list + ((const char *)ends[i].item - (const char *)list));
        *is_loose = (i == 0 || ends[i - 1].rank != ends[i].rank) &&
                    (i + 1 == scratch->count || ends[i + 1].rank != ends[i].rank);
    }
}

/* A world's tiles: one at a time, a region at a time, or the whole map. */
#include "base/error.h"
#include "world/light_index.h"

#include <string.h>

tl_world_def tl_default_world_def(void)
{
    return (tl_world_def){.tile_size = {TL_DEFAULT_TILE_SIDE, TL_DEFAULT_TILE_SIDE},
                          .walls = TL_WALLS_LIT};
}

static void check_def(tl_verdict *verdict, const tl_world_def *def)
{
    if (TL_MIN(def->columns, def->rows) < 1 || TL_MAX(def->columns, def->rows) > TL_MAX_MAP_SIDE) {
        verdict->status = TL_BAD_MAP_SIZE;
        tl_fail(verdict->error, TL_BAD_MAP_SIZE, "columns x rows is %d x %d: %s", def->columns,
                def->rows, tl_status_message(TL_BAD_MAP_SIZE));
    }
    tl_check_vec2(verdict, "tile_size", def->tile_size, TL_TILE_SIZE_RULE);
    tl_check_vec2(verdict, "origin", def->origin, TL_POSITION_RULE);
    tl_check_color(verdict, "ambient", def->ambient);
    tl_check_option(verdict, "walls", (int)def->walls, TL_WALLS_DARK);
    tl_check_number(verdict, "face_height", def->face_height, TL_HEIGHT_RULE);
}

static void install(tl_world *world, tl_grid grid, const tl_world_def *def)
{
    world->resizes += grid.columns != world->grid.columns || grid.rows != world->grid.rows;
    world->grid = grid;
    world->ambient = def->ambient;
    world->walls = def->walls;
    world->face_height = def->face_height;
    tl_pool *const placed[] = {&world->lights, &world->shadows, &world->occluders, &world->volumes,
                               &world->billboards};
    for (size_t i = 0; i < TL_COUNT_OF(placed); i++)
        tl_pool_set_cell(placed[i], 4 * tl_max(grid.tile_size.x, grid.tile_size.y));
    tl_note_all_reshaped(&world->changes);
}

tl_status tl_world_set_map(tl_world *world, const tl_world_def *def, tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, def, error);
    if (!verdict.status)
        check_def(&verdict, def);
    if (verdict.status)
        return verdict.status;
    const size_t count = (size_t)def->columns * (size_t)def->rows;
    uint8_t *tiles = tl_allocate(&world->allocator, count, 1);
    if (!tiles) {
        tl_fail_memory(error);
        return TL_OUT_OF_MEMORY;
    }
    if (def->tiles)
        memcpy(tiles, def->tiles, count);
    tl_release(&world->allocator, world->grid.tiles);
    tl_release(&world->allocator, world->albedos);
    world->albedos = NULL;
    install(world, (tl_grid){def->columns, def->rows, def->tile_size, def->origin, tiles}, def);
    tl_world_reset_tiles(world);
    tl_rehang_lights(world, NULL);
    return TL_OK;
}

tl_status tl_world_swap_map(tl_world *a, tl_world *b)
{
    const tl_verdict verdict = tl_check_swap(a, b);
    if (verdict.status)
        return verdict.status;
    const tl_grid grid = a->grid;
    const tl_world_def of_a = tl_world_get_def(a), of_b = tl_world_get_def(b);
    install(a, b->grid, &of_b);
    install(b, grid, &of_a);
    tl_world_swap_tiles(a, b);
    tl_rgba *albedos = a->albedos;
    a->albedos = b->albedos;
    b->albedos = albedos;
    tl_rehang_lights(a, NULL);
    tl_rehang_lights(b, NULL);
    return TL_OK;
}

tl_world_def tl_world_get_def(const tl_world *world)
{
    if (!world)
        return tl_default_world_def();
    return (tl_world_def){
        .columns = world->grid.columns,
        .rows = world->grid.rows,
        .tile_size = world->grid.tile_size,
        .origin = world->grid.origin,
        .tiles = world->grid.tiles,
        .ambient = world->ambient,
        .walls = world->walls,
        .allocator = world->allocator,
        .face_height = world->face_height,
    };
}

uint8_t tl_world_get_tile(const tl_world *world, int column, int row)
{
    return world ? tl_grid_tile(&world->grid, column, row) : 0;
}

tl_status tl_world_set_tile(tl_world *world, int column, int row, uint8_t tile)
{
    return tl_world_set_tiles(world, (tl_rect){column, row, 1, 1}, &tile, 1);
}

tl_status tl_world_set_tiles(tl_world *world, tl_rect region, const uint8_t *tiles, int pitch)
{
    if (!world || !tiles)
        return TL_NULL_ARGUMENT;
    const tl_grid *grid = &world->grid;
    if (region.w < 0 || region.h < 0 || (pitch < region.w && pitch != 0))
        return TL_BAD_OPTION;
    if (region.x < 0 || region.y < 0 || region.w > grid->columns - region.x ||
        region.h > grid->rows - region.y)
        return TL_OUTSIDE_MAP;
    bool changed = false;
    /* The source may be the world's own tiles, so go the way that reads each row before writing it.
     */
    const bool upward =
        (uintptr_t)tiles <
        (uintptr_t)(grid->tiles + (size_t)region.y * (size_t)grid->columns + region.x);
    for (int i = 0; i < region.h; i++) {
        const int row = upward ? region.h - 1 - i : i;
        uint8_t *to = grid->tiles + (size_t)(region.y + row) * (size_t)grid->columns + region.x;
        const uint8_t *from = tiles + (size_t)row * (size_t)pitch;
        changed = changed || memcmp(to, from, (size_t)region.w) != 0;
        memmove(to, from, (size_t)region.w);
    }
    /* A tile also decides which of its neighbours' faces are open. */
    const tl_tile_range around = {region.x - 1, region.y - 1, region.x + region.w + 1,
                                  region.y + region.h + 1};
    if (changed) {
        tl_note_reshaped(&world->changes, tl_grid_box(grid, around), TL_TILES_RESHAPED);
        tl_rehang_lights(world, &around);
    }
    return TL_OK;
}

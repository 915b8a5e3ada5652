/* A world's life, its tiles and its settings. */
#include "world/world.h"

#include "base/error.h"
#include "world/check.h"

#include <string.h>

tl_world_def tl_default_world_def(void)
{
    return (tl_world_def){.tile_size = {32, 32}, .walls = TL_WALLS_LIT};
}

static bool check_def(const tl_world_def *def, tl_error *error)
{
    if (!def)
        return tl_fail(error, TL_NULL_ARGUMENT, "the world's def is NULL");
    if (def->columns < 1 || def->columns > TL_MAX_MAP_SIDE || def->rows < 1 ||
        def->rows > TL_MAX_MAP_SIDE)
        return tl_fail(error, TL_BAD_MAP_SIZE, "columns x rows is %d x %d: %s", def->columns,
                       def->rows, tl_status_message(TL_BAD_MAP_SIZE));
    if (!def->allocator.allocate != !def->allocator.release)
        return tl_fail(error, TL_NULL_ARGUMENT, "an allocator needs both allocate and release");
    tl_verdict verdict = {error, TL_OK};
    tl_check_vec2(&verdict, "tile_size", def->tile_size, TL_TILE_SIZE_RULE);
    tl_check_vec2(&verdict, "origin", def->origin, TL_POSITION_RULE);
    tl_check_color(&verdict, "ambient", def->ambient);
    tl_check_option(&verdict, "walls", (int)def->walls, TL_WALLS_DARK);
    return !verdict.status;
}

tl_world *tl_create_world(const tl_world_def *def, tl_error *error)
{
    if (!check_def(def, error))
        return NULL;
    const size_t tile_count = (size_t)def->columns * (size_t)def->rows;
    tl_world *world = tl_allocate(&def->allocator, 1, sizeof *world + tile_count);
    if (!world) {
        tl_fail_memory(error);
        return NULL;
    }
    world->grid =
        (tl_grid){def->columns, def->rows, def->tile_size, def->origin, (uint8_t *)(world + 1)};
    world->ambient = def->ambient;
    world->walls = def->walls;
    world->sun = tl_default_sun();
    world->sun.intensity = 0;
    world->allocator = def->allocator;
    world->holders.value = 1;
    const tl_index index = {.finest_cell = 4 * tl_max(def->tile_size.x, def->tile_size.y)};
    world->lights = (tl_pool){.item_size = sizeof(tl_light_def), .index = index};
    world->shadows = (tl_pool){.item_size = sizeof(tl_shadow_def), .index = index};
    world->occluders = (tl_pool){.item_size = sizeof(tl_occluder), .index = index};
    world->volumes = (tl_pool){.item_size = sizeof(tl_volume), .index = index};
    world->images = (tl_pool){.item_size = sizeof(tl_image), .index = index};
    tl_world_init_tiles(world);
    if (def->tiles)
        memcpy(world->grid.tiles, def->tiles, tile_count);
    return world;
}

void tl_world_hold(tl_world *world)
{
    SDL_AtomicIncRef(&world->holders);
}

/* An occluder or a volume starts with its body. */
static void release_body(void *item, const tl_allocator *allocator)
{
    tl_release_body(item, allocator);
}

static void release_image(void *item, const tl_allocator *allocator)
{
    tl_release(allocator, ((tl_image *)item)->texels);
}

void tl_destroy_world(tl_world *world)
{
    if (!world || !SDL_AtomicDecRef(&world->holders))
        return;
    const tl_allocator allocator = world->allocator;
    tl_pool_release(&world->lights, &allocator, NULL);
    tl_pool_release(&world->shadows, &allocator, NULL);
    tl_pool_release(&world->occluders, &allocator, release_body);
    tl_pool_release(&world->volumes, &allocator, release_body);
    tl_pool_release(&world->images, &allocator, release_image);
    for (int tile = 0; tile < TL_TILE_VALUES; tile++)
        tl_release_body(&world->tiles[tile].body, &allocator);
    tl_release(&allocator, world);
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
    };
}

uint8_t tl_world_get_tile(const tl_world *world, int column, int row)
{
    return world ? tl_grid_tile(&world->grid, column, row) : 0;
}

tl_status tl_world_set_tile(tl_world *world, int column, int row, uint8_t tile)
{
    if (!world)
        return TL_NULL_ARGUMENT;
    if (!tl_grid_contains(&world->grid, column, row))
        return TL_OUTSIDE_MAP;
    world->grid.tiles[(size_t)row * (size_t)world->grid.columns + (size_t)column] = tile;
    return TL_OK;
}

tl_status tl_world_set_ambient(tl_world *world, tl_color ambient)
{
    if (!world)
        return TL_NULL_ARGUMENT;
    tl_verdict verdict = {0};
    tl_check_color(&verdict, "ambient", ambient);
    if (!verdict.status)
        world->ambient = ambient;
    return verdict.status;
}

tl_status tl_world_set_walls(tl_world *world, tl_walls walls)
{
    if (!world)
        return TL_NULL_ARGUMENT;
    tl_verdict verdict = {0};
    tl_check_option(&verdict, "walls", (int)walls, TL_WALLS_DARK);
    if (!verdict.status)
        world->walls = walls;
    return verdict.status;
}

tl_status tl_world_set_look(tl_world *world, const tl_look *look, tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, look, error);
    if (verdict.status)
        return verdict.status;
    tl_check_number(&verdict, "overbright", look->overbright, TL_FRACTION_RULE);
    tl_check_number(&verdict, "roll_off", look->roll_off, TL_FRACTION_RULE);
    tl_check_option(&verdict, "bands", look->bands, UINT8_MAX);
    if (!verdict.status)
        world->look = *look;
    return verdict.status;
}

tl_look tl_world_get_look(const tl_world *world)
{
    return world ? world->look : (tl_look){0};
}

void *tl_world_find(tl_verdict *verdict, const tl_world *world, size_t offset, uint64_t id)
{
    if (!world)
        tl_check_status(verdict, TL_NULL_ARGUMENT);
    if (!world || verdict->status)
        return NULL;
    void *item = tl_pool_find((const tl_pool *)((const char *)world + offset), id);
    if (!item)
        tl_check_status(verdict, TL_STALE_ID);
    return item;
}

void *tl_world_add(tl_verdict *verdict, tl_world *world, size_t offset, uint64_t *id)
{
    if (verdict->status)
        return NULL;
    tl_pool *pool = (tl_pool *)((char *)world + offset);
    *id = tl_pool_add(pool, &world->allocator);
    if (!*id)
        tl_check_status(verdict, TL_OUT_OF_MEMORY);
    return tl_pool_find(pool, *id);
}

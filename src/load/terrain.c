/* Carries a map's terrain into a world, and answers which of its cells are solid. */
#include "load/scene.h"

#include <stdlib.h>

/* Divides first, so that a point on a cell's side stays exactly on it. */
static float rescale(float length, float own_size, float size)
{
    return own_size == size ? length : (float)((double)length / own_size * size);
}

static tl_tile_def complete(const tl_traits *traits, tl_vec2 own_size, const tl_world *world,
                            tl_vec2 room[TL_MAX_POINTS])
{
    const tl_tile_def *own = &traits->def;
    const tl_vec2 size = tl_world_get_def(world).tile_size;
    tl_tile_def def = own->kind == TL_TILE_WALL ? tl_world_get_tile_def(world, 1)
                                                : tl_default_tile_def(world, own->kind);
    if (traits->given & TL_GIVES_HEIGHT)
        def.height = SDL_min(rescale(own->height, own_size.y, size.y), TL_MAX_DISTANCE);
    if (traits->given & TL_GIVES_ROOF)
        def.roof = SDL_min(rescale(own->roof, own_size.y, size.y), TL_MAX_DISTANCE);
    if (traits->given & TL_GIVES_TINT)
        def.tint = own->tint;
    if (traits->given & TL_GIVES_EMISSION)
        def.emission = own->emission;
    if (traits->given & TL_GIVES_LAYERS)
        def.layers = own->layers;
    if (!(traits->given & TL_GIVES_FACE) && !own->point_count)
        return def;
    def.kind = own->kind;
    def.face = own->face;
    def.points = room;
    def.point_count = own->point_count;
    for (int i = 0; i < own->point_count; i++)
        room[i] = (tl_vec2){rescale(own->points[i].x, own_size.x, size.x),
                            rescale(own->points[i].y, own_size.y, size.y)};
    return def;
}

tl_status tl_define_terrain(const tl_terrain *terrain, tl_vec2 own_size, tl_world *world,
                            tl_error *error)
{
    tl_status status = TL_OK;
    for (size_t i = 0; !status && i < terrain->kinds.count; i++) {
        tl_vec2 room[TL_MAX_POINTS];
        tl_tile_def def = complete(&terrain->kinds.items[i], own_size, world, room);
        const uint8_t tile = (uint8_t)(TL_FIRST_KIND + i);
        status = tl_world_define_tile(world, tile, &def, error);
        if (status == TL_BAD_OUTLINE) { /* Rescaling can round two near sides onto each other. */
            def.point_count = 0;
            status = tl_world_define_tile(world, tile, &def, error);
        }
    }
    return status;
}

tl_occluder_def tl_terrain_occluder(const tl_traits *wall, tl_vec2 own_size, const tl_world *world,
                                    tl_vec2 room[TL_MAX_POINTS])
{
    const tl_tile_def def = complete(wall, own_size, world, room);
    return (tl_occluder_def){.shape = {.points = def.points, .point_count = def.point_count},
                             .height = def.height,
                             .layers = def.layers};
}

static int compare_cells(const void *a, const void *b)
{
    return (int)((const tl_exception *)a)->cell - (int)((const tl_exception *)b)->cell;
}

bool tl_scene_is_solid(const tl_scene *scene, int column, int row)
{
    if (!scene)
        return false;
    const tl_world_def world = tl_world_get_def(scene->world);
    if (column < 0 || row < 0 || column >= world.columns || row >= world.rows)
        return false;
    const uint8_t tile = world.tiles[(size_t)row * (size_t)world.columns + (size_t)column];
    const tl_exceptions *all = &scene->exceptions;
    const tl_exception wanted = {.cell = (uint32_t)(row * world.columns + column)};
    const tl_exception *found =
        all->count ? bsearch(&wanted, all->items, all->count, sizeof wanted, compare_cells) : NULL;
    const bool is_floor = !tile || tl_world_get_tile_def(scene->world, tile).kind == TL_TILE_FLOOR;
    return is_floor == (found && found->tile == tile);
}

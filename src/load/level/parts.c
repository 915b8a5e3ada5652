/* Tells a host what the loader took each cell for. */
#include "base/geometry.h"
#include "load/scene.h"

#include <stdlib.h>

const char *tl_scene_get_guesses(const tl_scene *scene)
{
    return scene ? scene->guesses : "";
}

static int compare_cells(const void *a, const void *b)
{
    return (int)((const tl_collision_override *)a)->cell -
           (int)((const tl_collision_override *)b)->cell;
}

bool tl_scene_is_solid(const tl_scene *scene, int column, int row)
{
    if (!scene)
        return false;
    const tl_world_def world = tl_world_get_def(scene->world);
    if (column < 0 || row < 0 || column >= world.columns || row >= world.rows)
        return false;
    const uint8_t tile = world.tiles[(size_t)row * (size_t)world.columns + (size_t)column];
    const tl_collision_overrides *all = &scene->collision_overrides;
    const tl_collision_override wanted = {.cell = (uint32_t)(row * world.columns + column)};
    const tl_collision_override *found =
        all->count ? bsearch(&wanted, all->items, all->count, sizeof wanted, compare_cells) : NULL;
    const bool is_floor = !tile || tl_world_get_tile_def(scene->world, tile).kind == TL_TILE_FLOOR;
    return is_floor == (found && found->tile == tile);
}

static tl_tile_def tile_at(const tl_scene *scene, int column, int row)
{
    return tl_world_get_tile_def(scene->world, tl_world_get_tile(scene->world, column, row));
}

static bool is_whole_wall(tl_tile_def tile)
{
    return tile.kind == TL_TILE_WALL && !tile.point_count;
}

tl_level_part tl_scene_get_part(const tl_scene *scene, int column, int row)
{
    const tl_world_def world = tl_world_get_def(tl_scene_get_world(scene));
    if (!scene || column < 0 || row < 0 || column >= world.columns || row >= world.rows)
        return TL_PART_GROUND;
    const tl_tile_def tile = tile_at(scene, column, row);
    if (tile.kind != TL_TILE_WALL) {
        const size_t cell = (size_t)row * (size_t)world.columns + (size_t)column;
        const tl_vec2 centre = {world.origin.x + ((float)column + 0.5f) * world.tile_size.x,
                                world.origin.y + ((float)row + 0.5f) * world.tile_size.y};
        const bool is_water = scene->water && world.columns == scene->loaded_size.x &&
                                      world.rows == scene->loaded_size.y
                                  ? scene->water[cell]
                                  : tl_scene_is_solid(scene, column, row) &&
                                        tl_world_get_surface_height(scene->world, centre) == 0;
        return tile.height > 0 ? TL_PART_LOW : is_water ? TL_PART_WATER : TL_PART_GROUND;
    }
    int foot = row;
    while (is_whole_wall(tile_at(scene, column, foot)) &&
           (float)(foot - row) * world.tile_size.y < world.face_height)
        foot++;
    const bool is_face = tile.face || (foot > row && tile.rise == 0 &&
                                       tile_at(scene, column, foot).kind != TL_TILE_WALL);
    return is_face ? TL_PART_FACE : TL_PART_WALL;
}

tl_vec2 tl_scene_place_walker(const tl_scene *scene, tl_vec2 feet)
{
    const tl_world_def world = tl_world_get_def(tl_scene_get_world(scene));
    if (!scene)
        return feet;
    const int column =
        tl_floor_within((feet.x - world.origin.x) / world.tile_size.x, -1, world.columns);
    const int row = tl_floor_within((feet.y - world.origin.y) / world.tile_size.y, -1, world.rows);
    /* North is the ground behind a wall's art. South is the way out of a door. */
    for (int step = -1; step <= 1 && is_whole_wall(tile_at(scene, column, row)); step += 2) {
        int open = row;
        while (is_whole_wall(tile_at(scene, column, open)) &&
               !tl_scene_is_solid(scene, column, open))
            open += step;
        if (!tl_scene_is_solid(scene, column, open))
            return (tl_vec2){feet.x, world.origin.y + ((float)open + 0.5f - 0.45f * (float)step) *
                                                          world.tile_size.y};
    }
    return feet;
}

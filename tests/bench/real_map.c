/* Cuts the screenful with the most floor out of a map, and lights it. */
#include "real_map.h"

#include "stage.h"

#ifdef HAVE_LOADERS
#include <tilelight/load.h>

enum {
    LAMPS = 200,
    RADIUS = 192,
    BRIGHTEST = 90
};

/* Copies the tiles from `corner` on, with wall beyond the map. Returns the floor that is in view.
 */
static int cut(workload *scene, const tl_scene *map, SDL_Point corner)
{
    const tl_world_def grid = tl_world_get_def(tl_scene_get_world(map));
    int floor_count = 0;
    for (int i = 0; i < scene->columns * scene->rows; i++) {
        const int column = corner.x + i % scene->columns, row = corner.y + i / scene->columns;
        scene->tiles[i] =
            column >= grid.columns || row >= grid.rows || tl_scene_is_solid(map, column, row);
        floor_count += !scene->tiles[i] && i / scene->columns < scene->rows - 1;
    }
    return floor_count;
}

void workload_load(workload *scene, const char *path, int seed, int lights)
{
    tl_load_def def = tl_default_load_def();
    def.path = path;
    tl_error error;
    tl_scene *map = tl_load_scene(&def, &error);
    require(map, error.message);
    const tl_world_def grid = tl_world_get_def(tl_scene_get_world(map));
    const int tile = grid.columns < VIEW_WIDTH / MIN_TILE ? 2 * MIN_TILE : MIN_TILE;
    const char *slash = SDL_strrchr(path, '/');
    workload_clear(scene, slash ? slash + 1 : path, tile, lights ? lights : LAMPS, RADIUS);

    const int stride = SDL_max(8, SDL_max(grid.columns, grid.rows) / 64);
    SDL_Point best = {0};
    int most_floor = 0;
    for (SDL_Point at = {0}; at.y <= SDL_max(0, grid.rows - scene->rows); at.y += stride) {
        for (at.x = 0; at.x <= SDL_max(0, grid.columns - scene->columns); at.x += stride) {
            const int floor_count = cut(scene, map, at);
            best = floor_count > most_floor ? at : best;
            most_floor = SDL_max(floor_count, most_floor);
        }
    }
    require(cut(scene, map, best) > 0, "a --map has no floor to put lights on");
    tl_destroy_scene(map);
    workload_scatter_lamps(scene, seed, BRIGHTEST);
}
#else
void workload_load(workload *scene, const char *path, int seed, int lights)
{
    (void)scene, (void)path, (void)seed, (void)lights;
    require(false, "--map needs a build with -Dloaders=true");
}
#endif

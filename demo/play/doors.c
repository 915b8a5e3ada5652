/* An open door is an occluder that is on no layer and has no height. */
#include "play/doors.h"

#include "base/geometry.h"

#include <SDL_stdinc.h>

static tl_occluder_id find_door(const tl_scene *scene, int number)
{
    char name[24];
    SDL_snprintf(name, sizeof name, "door.%d", number);
    return tl_scene_find_occluder(scene, number > 1 ? name : "door");
}

static double distance_to(const tl_shape *line, tl_vec2 point)
{
    const tl_point from = {line->position.x - point.x, line->position.y - point.y};
    return tl_length(
        tl_nearest_on_segment(tl_add(from, (tl_point){line->points[0].x, line->points[0].y}),
                              tl_add(from, (tl_point){line->points[1].x, line->points[1].y})));
}

bool toggle_door(const tl_scene *scene, tl_vec2 point)
{
    tl_world *world = tl_scene_get_world(scene);
    const float tile = tl_world_get_def(world).tile_size.y;
    tl_occluder_id nearest = {0}, id;
    tl_occluder_def def;
    double least = tile / 2;
    for (int number = 1; (id = find_door(scene, number)).value; number++) {
        if (!tl_occluder_get_def(world, id, &def) && def.shape.point_count == 2 &&
            distance_to(&def.shape, point) < least) {
            least = distance_to(&def.shape, point);
            nearest = id;
        }
    }
    if (tl_occluder_get_def(world, nearest, &def))
        return false;
    def.height = def.layers ? 0 : tile;
    def.layers = def.layers ? 0 : TL_ALL_LAYERS;
    return !tl_occluder_set_def(world, nearest, &def, NULL);
}

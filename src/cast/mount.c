#include "cast/mount.h"

#include "cast/obstacles.h"

/* In tiles: far enough out of the outline to be clear of it after rounding. */
#define STAND_OFF (1.0 / 1024)

/* The tile, if the eye is inside an outline of its that stops the light. */
static const tl_tile *shape_around(const tl_world *world, const tl_light_def *light,
                                   const tl_eye *eye)
{
    const tl_tile *tile = &world->tiles[tl_grid_tile(&world->grid, eye->column, eye->row)];
    const tl_point in_cell =
        tl_sub(eye->position, tl_grid_corner(&world->grid, eye->column, eye->row));
    const bool stops = tile->def.point_count && tile->def.layers & tl_layers_of(light) &&
                       light->height <= tile->def.height;
    return stops && tl_body_contains(&tile->body, in_cell) ? tile : NULL;
}

bool tl_mount_light(const tl_world *world, const tl_light_def *light, const bool *blocks,
                    tl_eye *eye)
{
    const tl_grid *grid = &world->grid;
    if (!tl_place_eye(grid, blocks, light->position, eye))
        return false;
    const tl_tile *tile = world->summary.has_uneven ? shape_around(world, light, eye) : NULL;
    if (!tile)
        return true;
    const tl_point inside = eye->position;
    const tl_point corner = tl_sub(tl_grid_corner(grid, eye->column, eye->row), inside);
    double least = INFINITY;
    for (int i = 0, count = tile->body.corner_count; i < count; i++) {
        const tl_point a = tl_add(corner, tile->body.corners[i]),
                       b = tl_add(corner, tile->body.corners[(i + 1) % count]);
        const tl_point nearest = tl_nearest_on_segment(a, b);
        const double distance = tl_length(nearest);
        const tl_point way = distance > TL_TOUCHING ? nearest : (tl_point){b.y - a.y, a.x - b.x};
        const tl_point out =
            tl_add(nearest, tl_times(way, STAND_OFF * grid->tile_size.x / tl_length(way)));
        const tl_eye moved = tl_eye_beside(grid, tl_grid_place(grid, tl_add(inside, out)), way);
        if (distance < least && !blocks[tl_grid_tile(grid, moved.column, moved.row)] &&
            !shape_around(world, light, &moved)) {
            least = distance;
            *eye = moved;
        }
    }
    return least < INFINITY;
}

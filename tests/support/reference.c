/* The rules of light and shadow, applied to one ray at a time. Shares nothing with the library. */
#include "support/reference.h"

#include <math.h>

static cell moved(cell tile, cell step)
{
    return (cell){tile.column + step.column, tile.row + step.row};
}

static bool is_on_map(const tl_world_def *world, cell tile)
{
    return tile.column >= 0 && tile.column < world->columns && tile.row >= 0 &&
           tile.row < world->rows;
}

bool reference_is_solid(const tl_world_def *world, cell tile)
{
    return is_on_map(world, tile) &&
           world->tiles[(size_t)tile.row * (size_t)world->columns + (size_t)tile.column];
}

static point top_left(const tl_world_def *world, cell tile)
{
    return (point){world->origin.x + (double)tile.column * world->tile_size.x,
                   world->origin.y + (double)tile.row * world->tile_size.y};
}

/* Everything off the map is open floor, so a ring two cells deep stands for all of it. */
cell reference_cell(const tl_world_def *world, point at)
{
    const double column = floor((at.x - world->origin.x) / world->tile_size.x);
    const double row = floor((at.y - world->origin.y) / world->tile_size.y);
    return (cell){(int)SDL_clamp(column, -2, world->columns + 1),
                  (int)SDL_clamp(row, -2, world->rows + 1)};
}

static source on_nearest_open_face(const tl_world_def *world, point at, cell wall)
{
    const point low = top_left(world, wall);
    const point high = top_left(world, moved(wall, (cell){1, 1}));
    const source south_east_west_north[] = {
        {world, {at.x, high.y}, moved(wall, (cell){0, 1}), false},
        {world, {high.x, at.y}, moved(wall, (cell){1, 0}), false},
        {world, {low.x, at.y}, moved(wall, (cell){-1, 0}), false},
        {world, {at.x, low.y}, moved(wall, (cell){0, -1}), false},
    };
    source best = {world, at, wall, true};
    double best_cost = INFINITY;
    for (int i = 0; i < 4; i++) {
        const source *face = &south_east_west_north[i];
        /* More than any distance inside a tile, so that faces on the rim come last. */
        const double rim_cost = is_on_map(world, face->home) ? 0 : high.x - low.x + high.y - low.y;
        const double cost = reference_distance(face, at) + rim_cost;
        if (!reference_is_solid(world, face->home) && cost < best_cost) {
            best = *face;
            best_cost = cost;
        }
    }
    return best;
}

source reference_source(const tl_world_def *world, tl_vec2 light_position)
{
    const point at = {light_position.x, light_position.y};
    const cell south_east = reference_cell(world, at);
    const point corner = top_left(world, south_east);
    const int west = at.x == corner.x ? -1 : 0;
    const int north = at.y == corner.y ? -1 : 0;
    const cell touched[] = {{0, 0}, {west, 0}, {0, north}, {west, north}};
    for (int i = 0; i < 4; i++)
        if (!reference_is_solid(world, moved(south_east, touched[i])))
            return (source){world, at, moved(south_east, touched[i]), false};
    return on_nearest_open_face(world, at, south_east);
}

double reference_distance(const source *from, point to)
{
    const double dx = to.x - from->position.x, dy = to.y - from->position.y;
    return sqrt(dx * dx + dy * dy);
}

double reference_falloff(const tl_light_def *light, double distance)
{
    if (distance >= light->radius)
        return 0;
    const double share = distance / light->radius;
    if (light->falloff == TL_FALLOFF_SMOOTH)
        return (1 - share * share) * (1 - share * share);
    return light->falloff == TL_FALLOFF_LINEAR ? 1 - share : 1;
}

static int sign(double value)
{
    return (value > 0) - (value < 0);
}

/* Whether `goal` is in the slab of the face that a ray meets on taking `step` from `open`. */
static bool lights_wall(const tl_world_def *world, cell open, cell step, cell goal)
{
    if (world->walls == TL_WALLS_DARK)
        return false;
    cell wall = moved(open, step);
    const cell along = {sign(goal.column - wall.column), sign(goal.row - wall.row)};
    if ((along.column && step.column) || (along.row && step.row))
        return false;
    while (wall.column != goal.column || wall.row != goal.row) {
        if (!reference_is_solid(world, wall) || reference_is_solid(world, open))
            return false;
        wall = moved(wall, along);
        open = moved(open, along);
    }
    return reference_is_solid(world, goal);
}

/* How far along a ray, from 0 to 1, it leaves cell `index` of `count` on one axis. */
static double exit_time(double from, double to, int index, int count, double origin, double size)
{
    if (to > from && index <= count)
        return (origin + (index + 1) * size - from) / (to - from);
    if (to < from && index >= -1)
        return (origin + index * size - from) / (to - from);
    return INFINITY;
}

bool reference_sees(const source *from, point to)
{
    if (from->shut_in)
        return false;
    const tl_world_def *world = from->world;
    const cell goal = reference_cell(world, to);
    const cell across = {sign(to.x - from->position.x), 0};
    const cell down = {0, sign(to.y - from->position.y)};
    for (cell open = from->home;;) {
        const double time_x = exit_time(from->position.x, to.x, open.column, world->columns,
                                        world->origin.x, world->tile_size.x);
        const double time_y = exit_time(from->position.y, to.y, open.row, world->rows,
                                        world->origin.y, world->tile_size.y);
        if (time_x >= 1 && time_y >= 1)
            return true;
        cell step = time_x < time_y ? across : down;
        if (time_x == time_y) {
            /* Through a corner, the ray goes round by whichever side is open. */
            const bool across_is_open = !reference_is_solid(world, moved(open, across));
            const bool down_is_open = !reference_is_solid(world, moved(open, down));
            if (!across_is_open && lights_wall(world, open, across, goal))
                return true;
            if (across_is_open && down_is_open &&
                reference_is_solid(world, moved(moved(open, across), down)) &&
                lights_wall(world, moved(open, down), across, goal))
                return true;
            step = across_is_open ? across : down;
        }
        if (reference_is_solid(world, moved(open, step)))
            return lights_wall(world, open, step, goal);
        open = moved(open, step);
    }
}

/* Whether any of a ring of points about `centre` is seen otherwise than `seen`. */
static bool ring_differs(const source *from, point centre, double radius, int count, bool seen)
{
    const double turn = 2 * acos(-1) / count;
    for (int i = 0; i < count; i++) {
        const point probe = {centre.x + radius * cos(i * turn), centre.y + radius * sin(i * turn)};
        if (reference_sees(from, probe) != seen)
            return true;
    }
    return false;
}

/* The point nearest to `to` on the light's ray through `corner`, at least `beyond` past that. */
static point nearest_behind(const source *from, point corner, double beyond, point to)
{
    const double length = reference_distance(from, corner);
    if (length == 0)
        return corner;
    const point way = {(corner.x - from->position.x) / length,
                       (corner.y - from->position.y) / length};
    const double along = fmax((to.x - corner.x) * way.x + (to.y - corner.y) * way.y, beyond);
    return (point){corner.x + along * way.x, corner.y + along * way.y};
}

bool reference_edge_is_near(const source *from, point to, double reach)
{
    const bool seen = reference_sees(from, to);
    if (ring_differs(from, to, reach, 16, seen))
        return true;
    /* A sliver can slip between any samples, but its sides are rays through tile corners. */
    const tl_world_def *world = from->world;
    const point light = from->position;
    const cell first =
        reference_cell(world, (point){fmin(light.x, to.x - reach), fmin(light.y, to.y - reach)});
    const cell last =
        reference_cell(world, (point){fmax(light.x, to.x + reach), fmax(light.y, to.y + reach)});
    for (int row = first.row; row <= last.row + 1; row++) {
        for (int column = first.column; column <= last.column + 1; column++) {
            const point corner = top_left(world, (cell){column, row});
            const point probe = nearest_behind(from, corner, reach / 100, to);
            if (hypot(probe.x - to.x, probe.y - to.y) <= reach &&
                ring_differs(from, probe, reach * 1e-6, 7, seen))
                return true;
        }
    }
    return false;
}

/* The arithmetic of tiles. */
#include "view/grid.h"

#include <math.h>

solidity find_solid_tiles(const tl_world *world)
{
    solidity solid;
    for (int value = 0; value < TILE_VALUES; value++)
        solid.of[value] = tl_world_get_tile_def(world, (uint8_t)value).kind != TL_TILE_FLOOR;
    return solid;
}

float distance_between(tl_vec2 a, tl_vec2 b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

tl_vec2 heading_of(float degrees)
{
    const float radians = degrees * (float)M_PI / 180;
    return (tl_vec2){cosf(radians), sinf(radians)};
}

tl_vec2 turned(tl_vec2 arm, tl_vec2 heading)
{
    return (tl_vec2){arm.x * heading.x - arm.y * heading.y, arm.x * heading.y + arm.y * heading.x};
}

size_t grid_tile_count(const tl_world_def *grid)
{
    return (size_t)grid->columns * (size_t)grid->rows;
}

float grid_unit(const tl_world_def *grid)
{
    return fmaxf(grid->tile_size.x, grid->tile_size.y);
}

static int tile_index(float offset, float side, int count)
{
    const float index = floorf(offset / side);
    return (int)SDL_clamp(index, -1, (float)count);
}

cell grid_cell_at(const tl_world_def *grid, tl_vec2 point)
{
    return (cell){tile_index(point.x - grid->origin.x, grid->tile_size.x, grid->columns),
                  tile_index(point.y - grid->origin.y, grid->tile_size.y, grid->rows)};
}

cell neighbour_of(cell at, unsigned number)
{
    static const cell steps[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                  {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (cell){at.column + steps[number].column, at.row + steps[number].row};
}

tl_vec2 grid_point(const tl_world_def *grid, float columns, float rows)
{
    return (tl_vec2){grid->origin.x + columns * grid->tile_size.x,
                     grid->origin.y + rows * grid->tile_size.y};
}

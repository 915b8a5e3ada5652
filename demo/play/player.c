/* Moves the player among walls. */
#include "play/player.h"

#include <math.h>

#define HALF_BODY_TILES 0.28f
#define LONGEST_STEP_TILES 0.03f /* Short steps neither jump a wall nor stop visibly before it. */
#define STRIDE_TILES 0.7f

static cell body_corner(const tl_world_def *grid, tl_vec2 position, int corner)
{
    const float across = corner & 1 ? HALF_BODY_TILES : -HALF_BODY_TILES;
    const float down = corner & 2 ? HALF_BODY_TILES : -HALF_BODY_TILES;
    return grid_cell_at(grid, (tl_vec2){position.x + across * grid->tile_size.x,
                                        position.y + down * grid->tile_size.y});
}

static bool has_room(const tl_world *world, tl_vec2 position)
{
    const tl_world_def grid = tl_world_get_def(world);
    for (int corner = 0; corner < 4; corner++) {
        const cell at = body_corner(&grid, position, corner);
        if (!grid_contains(&grid, at) || tl_world_get_tile(world, at.column, at.row))
            return false;
    }
    return true;
}

/* A scene may start the player in a wall or off the map, and then any way out will do. */
static void step_to(player *hero, const tl_world *world, tl_vec2 position)
{
    if (has_room(world, position) || !has_room(world, hero->position))
        hero->position = position;
}

void player_walk(player *hero, const tl_world *world, tl_vec2 heading, float tiles)
{
    const float length = hypotf(heading.x, heading.y);
    if (length == 0) {
        hero->tiles_walked = 0;
        return;
    }
    hero->tiles_walked += tiles;
    if (heading.x != 0)
        hero->faces_left = heading.x < 0;

    const tl_vec2 tile = tl_world_get_def(world).tile_size;
    const int steps = 1 + (int)(tiles / LONGEST_STEP_TILES);
    const float share = tiles / (float)steps / length;
    const tl_vec2 step = {heading.x * share * tile.x, heading.y * share * tile.y};
    /* An axis at a time, so that the free one carries on along a wall. */
    for (int i = 0; i < steps; i++) {
        step_to(hero, world, (tl_vec2){hero->position.x + step.x, hero->position.y});
        step_to(hero, world, (tl_vec2){hero->position.x, hero->position.y + step.y});
    }
}

bool player_touches(const player *hero, const tl_world_def *grid, cell at)
{
    const cell first = body_corner(grid, hero->position, 0);
    const cell last = body_corner(grid, hero->position, 3);
    return at.column >= first.column && at.column <= last.column && at.row >= first.row &&
           at.row <= last.row;
}

sprite player_sprite(const player *hero)
{
    const int standing = hero->faces_left ? SPRITE_PLAYER_LEFT : SPRITE_PLAYER_RIGHT;
    if (hero->tiles_walked == 0)
        return (sprite)standing;
    return (sprite)(standing + 1 + (int)(hero->tiles_walked / STRIDE_TILES) % 2);
}

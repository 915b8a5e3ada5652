/* Moves the player among walls and over platforms. */
#include "play/player.h"

#include <math.h>

#define HALF_BODY_TILES 0.28f
#define LONGEST_STEP_TILES 0.03f /* Short steps neither jump a wall nor stop visibly before it. */
#define STRIDE_TILES 0.7f
#define STEP_UP_TILES 0.15f
#define GRAVITY_TILES 24.0f /* Tiles a second squared. */
#define JUMP_TILES_PER_SECOND 6.0f
#define GROUND_CATCH_UP 10.0f /* How fast the sprite follows a step in the ground, per second. */

static tl_vec2 body_corner(const tl_world_def *grid, tl_vec2 position, int corner)
{
    const float across = corner & 1 ? HALF_BODY_TILES : -HALF_BODY_TILES;
    const float down = corner & 2 ? HALF_BODY_TILES : -HALF_BODY_TILES;
    return (tl_vec2){position.x + across * grid->tile_size.x,
                     position.y + down * grid->tile_size.y};
}

/* Infinite for what cannot be jumped: glass, the map's edge, and walls of a tile's height or more.
 */
static float obstacle_height(const tl_scene *scene, const tl_world_def *grid, tl_vec2 point)
{
    const tl_world *world = tl_scene_get_world(scene);
    const cell at = grid_cell_at(grid, point);
    const tl_tile_def def =
        tl_world_get_tile_def(world, tl_world_get_tile(world, at.column, at.row));
    const bool is_sheer = def.kind == TL_TILE_WALL && !def.point_count &&
                          (def.height >= grid->tile_size.y || def.height == 0);
    const bool is_solid = tl_scene_is_solid(scene, at.column, at.row);
    const tl_vec2 centre = grid_point(grid, (float)at.column + 0.5f, (float)at.row + 0.5f);
    /* Light crosses water and the feet of trees, and stops at roofs that can be walked behind. */
    const bool is_flat_and_solid =
        is_solid && def.kind == TL_TILE_FLOOR && tl_world_get_surface_height(world, centre) == 0;
    if (!grid_contains(grid, at) || (is_sheer && is_solid) || is_flat_and_solid ||
        def.kind == TL_TILE_GLASS)
        return INFINITY;
    return is_sheer ? 0 : tl_world_get_surface_height(world, point);
}

static float highest_under(const tl_scene *scene, tl_vec2 position)
{
    const tl_world_def grid = tl_world_get_def(tl_scene_get_world(scene));
    float highest = obstacle_height(scene, &grid, position);
    for (int corner = 0; corner < 4; corner++)
        highest =
            fmaxf(highest, obstacle_height(scene, &grid, body_corner(&grid, position, corner)));
    return highest;
}

static float ground_under(const tl_scene *scene, tl_vec2 position)
{
    const float highest = highest_under(scene, position);
    return isinf(highest) ? 0 : highest;
}

static float tiles_high(const tl_world *world, float tiles)
{
    return tiles * tl_world_get_def(world).tile_size.y;
}

/* A billboard whose base is given keeps the player that far to its sides, and half as far in depth.
 */
static bool is_in_a_billboard(const tl_scene *scene, tl_vec2 position)
{
    tl_billboard_id id;
    for (int i = tl_scene_get_art(scene).billboard_count;
         (id = tl_scene_get_billboard(scene, i)).value; i++) {
        tl_billboard_def def;
        if (!tl_billboard_get_def(tl_scene_get_world(scene), id, &def) &&
            distance_between((tl_vec2){def.position.x, 2 * def.position.y},
                             (tl_vec2){position.x, 2 * position.y}) < def.base)
            return true;
    }
    return false;
}

static bool has_room(const player *hero, const tl_scene *scene, tl_vec2 position)
{
    return highest_under(scene, position) <=
           hero->height + tiles_high(tl_scene_get_world(scene), STEP_UP_TILES);
}

/* A line has no surface to stand on, so it takes a ray to find one. */
static bool meets_a_line(const player *hero, const tl_world *world, tl_vec2 position)
{
    const tl_vec2 from = hero->position;
    const float length = distance_between(from, position);
    if (length == 0)
        return false;
    const float reach = 1 + tiles_high(world, HALF_BODY_TILES) / length;
    const tl_ray ahead = {
        from, {from.x + (position.x - from.x) * reach, from.y + (position.y - from.y) * reach}};
    tl_hit hit;
    tl_occluder_def def;
    return !tl_world_cast_rays(world, &ahead, 1, TL_ALL_LAYERS, &hit) &&
           hit.kind == TL_HIT_OCCLUDER && hit.distance > 0 &&
           !tl_occluder_get_def(world, hit.occluder, &def) && def.is_wall &&
           def.shape.point_count == 2 && def.height > hero->height;
}

/* A scene may start the player in a wall or off the map, and then any way out will do. */
static void step_to(player *hero, const tl_scene *scene, tl_vec2 position)
{
    if ((has_room(hero, scene, position) || !has_room(hero, scene, hero->position)) &&
        !meets_a_line(hero, tl_scene_get_world(scene), position) &&
        (!is_in_a_billboard(scene, position) || is_in_a_billboard(scene, hero->position)))
        hero->position = position;
}

player player_at(const tl_scene *scene, tl_vec2 position)
{
    const float ground = ground_under(scene, position);
    return (player){.position = position, .height = ground, .drawn_ground = ground};
}

void player_jump(player *hero, const tl_scene *scene)
{
    const tl_world *world = tl_scene_get_world(scene);
    if (hero->height <= ground_under(scene, hero->position))
        hero->upward_speed = tiles_high(world, JUMP_TILES_PER_SECOND);
}

void player_fall(player *hero, const tl_scene *scene, float seconds)
{
    const tl_world *world = tl_scene_get_world(scene);
    const float ground = ground_under(scene, hero->position);
    const float slowing = tiles_high(world, GRAVITY_TILES) * seconds;
    hero->height += (hero->upward_speed - slowing / 2) * seconds;
    hero->upward_speed -= slowing;
    if (hero->height < ground) {
        hero->height = ground;
        hero->upward_speed = 0;
    }
    hero->drawn_ground += (ground - hero->drawn_ground) * fminf(1, GROUND_CATCH_UP * seconds);
}

void player_walk(player *hero, const tl_scene *scene, tl_vec2 heading, float tiles)
{
    const float length = hypotf(heading.x, heading.y);
    if (length == 0) {
        hero->tiles_walked = 0;
        return;
    }
    hero->tiles_walked += tiles;

    const tl_vec2 tile = tl_world_get_def(tl_scene_get_world(scene)).tile_size;
    const int steps = 1 + (int)(tiles / LONGEST_STEP_TILES);
    const float share = tiles / (float)steps / length;
    const tl_vec2 step = {heading.x * share * tile.x, heading.y * share * tile.y};
    /* An axis at a time, so that the free one carries on along a wall. */
    for (int i = 0; i < steps; i++) {
        step_to(hero, scene, (tl_vec2){hero->position.x + step.x, hero->position.y});
        step_to(hero, scene, (tl_vec2){hero->position.x, hero->position.y + step.y});
    }
}

bool player_touches(const player *hero, const tl_world_def *grid, cell at)
{
    const cell first = grid_cell_at(grid, body_corner(grid, hero->position, 0));
    const cell last = grid_cell_at(grid, body_corner(grid, hero->position, 3));
    return at.column >= first.column && at.column <= last.column && at.row >= first.row &&
           at.row <= last.row;
}

character player_character(const player *hero)
{
    const int stride =
        hero->tiles_walked > 0 ? 1 + (int)(hero->tiles_walked / STRIDE_TILES) % 2 : 0;
    return (character){(sprite)(SPRITE_PLAYER + stride), hero->position,
                       fmaxf(0, hero->height - hero->drawn_ground), hero->faces_left};
}

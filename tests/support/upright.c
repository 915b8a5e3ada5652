/* Looks down the line of sight through one point, and finds the foot of what it meets. */
#include "support/upright.h"

#include "support/billboard.h"
#include "support/camera.h"

#include <math.h>

/* A face takes its light from just clear of its wall, by this share of a tile. */
static const double clearance = 1.0 / 128;

/* Where a column of wall meets the ground. */
typedef struct wall_edge {
    point at, outward;
    double z; /* Of the point that it was found from. */
    const tl_tile_def *ground;
} wall_edge;

double face_direction(tl_face face)
{
    return 90.0 * (face - TL_FACE_EAST);
}

static const tl_tile_def *tile_at(const scene *s, point at)
{
    return reference_tile(s, reference_cell(&s->world, at));
}

static wall_edge edge_toward(const scene *s, point at, tl_face face)
{
    const point way = heading(face_direction(face));
    const cell step = {(int)lround(way.x), (int)lround(way.y)};
    cell tile = reference_cell(&s->world, at);
    while (reference_is_whole_wall(reference_tile(s, tile)))
        tile = cell_moved(tile, step);
    const point corner =
        reference_top_left(&s->world, cell_moved(tile, (cell){step.column < 0, step.row < 0}));
    const point edge = step.column ? (point){corner.x, at.y} : (point){at.x, corner.y};
    return (wall_edge){
        edge, {step.column, step.row}, length_of(point_less(edge, at)), reference_tile(s, tile)};
}

/* `reach` is how far up a wall with no face of its own counts as a south face. */
static tl_face face_at(const scene *s, point at, double reach)
{
    const tl_tile_def *tile = tile_at(s, at);
    if (!reference_is_whole_wall(tile))
        return TL_FACE_NONE;
    if (tile->face != TL_FACE_NONE || reach == 0)
        return tile->face;
    const wall_edge edge = edge_toward(s, at, TL_FACE_SOUTH);
    return edge.ground->kind != TL_TILE_WALL && edge.z <= reach ? TL_FACE_SOUTH : TL_FACE_NONE;
}

static point clear_of_wall(const scene *s, point edge, point outward)
{
    return (point){edge.x + outward.x * clearance * s->world.tile_size.x,
                   edge.y + outward.y * clearance * s->world.tile_size.y};
}

bool spot_is_upright(const spot *here)
{
    return here->surface != ON_FLOOR && here->surface != ON_BLOCK_TOP;
}

bool spot_is_on(const scene *s, const spot *here, int billboard)
{
    if (here->surface != ON_BILLBOARD)
        return false;
    const tl_vec2 own = s->billboards[here->billboard].position,
                  other = s->billboards[billboard].position;
    return own.x == other.x && own.y == other.y;
}

spot spot_on_floor(const terrain *land, point at)
{
    const double height = terrain_height(land, at);
    return (spot){at, ON_FLOOR, tile_at(land->scene, at), height, at, height, .depth = -INFINITY};
}

static spot standing_on(const terrain *land, spot here, surface what, point foot, double z)
{
    here.surface = what;
    here.foot = foot;
    here.foot_height = terrain_height(land, foot);
    here.z = z;
    return here;
}

spot spot_on_map(const terrain *land, point at)
{
    const scene *s = land->scene;
    spot here = spot_on_floor(land, at);
    const tl_face face = face_at(s, at, here.tile->rise > 0 ? 0 : s->world.face_height);
    if (face == TL_FACE_NONE)
        return here;
    const wall_edge edge = edge_toward(s, at, face);
    here.facing = face_direction(face);
    return standing_on(land, here, ON_FACE, clear_of_wall(s, edge.at, edge.outward), edge.z);
}

static double depth_of(const scene *s, point at)
{
    return camera_step(s, at).y;
}

/* Of blocks whose centres are as far down the screen, the one that is met higher is in front. */
static bool is_in_front(double depth, double z, const spot *other)
{
    const double other_z = other->surface == ON_BLOCK_TOP ? other->tile->rise : other->z;
    return fabs(depth - other->depth) < 1e-9 ? z >= other_z : depth > other->depth;
}

/* Puts a block in front of `here`, if the line of sight meets it. */
static void look_at_block(const terrain *land, const block *b, spot *here)
{
    const scene *s = land->scene;
    const double rise = b->def->rise, depth = depth_of(s, b->centre);
    if (!is_in_front(depth, rise, here))
        return;
    /* Going down from the top's height to the floor, the line moves up the screen. */
    const point start = point_along(here->at, camera_up(s), -rise);
    if (figure_holds(&b->figure, start)) {
        *here = standing_on(land, *here, ON_BLOCK_TOP, start, 0);
        here->tile = b->def;
        here->depth = depth;
        return;
    }
    crossing found[SCENE_MOST_CORNERS];
    for (int i = figure_crossings(&b->figure, start, here->at, found) - 1; i >= 0; i--) {
        const point outward = figure_outward(&b->figure, found[i].edge);
        const point edge = point_along(start, point_less(here->at, start), found[i].time);
        const tl_tile_def *next = tile_at(s, point_along(edge, outward, 1e-6));
        const double z = rise * (1 - found[i].time);
        if (!found[i].enters || !is_in_front(depth, z, here) ||
            (reference_is_whole_wall(next) && next->rise >= rise))
            continue;
        *here = standing_on(land, *here, ON_BLOCK_SIDE, clear_of_wall(s, edge, outward), z);
        here->facing = atan2(outward.y, outward.x) * 180 / acos(-1);
        here->tile = b->def;
        here->depth = depth;
    }
}

spot spot_shown(const terrain *land, point at)
{
    spot here = spot_on_map(land, at);
    for (int i = 0; i < land->block_count; i++)
        look_at_block(land, &land->blocks[i], &here);
    return here;
}

/* How far right of a billboard's foot a point of the picture is, and how far up. */
static point from_foot(const scene *s, const tl_billboard_def *def, point at)
{
    const point offset = point_less(at, point_of(def->position));
    if (billboard_lies_flat(def))
        return (point){offset.x, -offset.y};
    const point right = camera_right(s), up = camera_up(s);
    const double area = cross_product(right, up);
    return (point){cross_product(offset, up) / area, cross_product(right, offset) / area};
}

static double billboard_depth(const scene *s, const tl_billboard_def *def)
{
    if (billboard_lies_flat(def))
        return def->kind == TL_BILLBOARD_OVERHEAD ? INFINITY : -INFINITY;
    return depth_of(s, point_of(def->position));
}

spot spot_on_billboard(const terrain *land, int index, point at)
{
    const scene *s = land->scene;
    const tl_billboard_def *def = &s->billboards[index];
    const point place = from_foot(s, def, at);
    const double across = billboard_place(s, def, place).x;
    const point foot = billboard_base_point(s, def, SDL_clamp(across, 0, 1));
    const bool is_flat = billboard_lies_flat(def);
    spot here = standing_on(land, spot_on_floor(land, at), ON_BILLBOARD, is_flat ? at : foot,
                            is_flat ? 0 : fmax(place.y, 0));
    here.depth = billboard_depth(s, def);
    here.kind = def->kind;
    here.billboard = index;
    return here;
}

spot spot_near(const terrain *land, const spot *here, double reach, int index)
{
    const point at = terrain_probe(land, here->at, reach, index);
    return here->surface == ON_BILLBOARD ? spot_on_billboard(land, here->billboard, at)
                                         : spot_shown(land, at);
}

double billboard_cover(const terrain *land, int index, const spot *behind)
{
    const scene *s = land->scene;
    const tl_billboard_def *def = &s->billboards[index];
    return billboard_depth(s, def) < behind->depth
               ? 0
               : billboard_nearest_alpha(s, def, from_foot(s, def, behind->at));
}

static bool is_strictly_inside_walls(const scene *s, point at)
{
    for (int i = 0; i < 4; i++)
        if (!reference_is_whole_wall(tile_at(s, point_along(at, heading(45 + 90 * i), 1e-9))))
            return false;
    return true;
}

tl_light_def light_at_its_foot(const scene *s, const tl_light_def *def, double *z)
{
    const point at = point_of(def->position);
    const double rise = tile_at(s, at)->rise;
    const tl_face face = face_at(s, at, rise > 0 ? rise : s->world.face_height);
    *z = 0;
    if (def->mode == TL_LIGHT_GLOW || face == TL_FACE_NONE || !is_strictly_inside_walls(s, at))
        return *def;
    const wall_edge edge = edge_toward(s, at, face);
    if (edge.z > 32 * fabs(dot_product(edge.outward, point_of(s->world.tile_size))))
        return *def;
    tl_light_def hung = *def;
    hung.position = (tl_vec2){(float)edge.at.x, (float)edge.at.y};
    *z = edge.z;
    return hung;
}

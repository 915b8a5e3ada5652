/*
 * What a point sees of the source is a set of slices, each ending at the source's rim or at a
 * corner. So the share that it sees is 1 if it sees the centre and 0 if not, plus or minus one term
 * for each corner that it sees against the source: the part of the source beyond that corner. Laine
 * and others likewise rebuild visibility from one ray and the silhouettes, in 3D, in "Soft Shadow
 * Volumes for Ray Tracing".
 *
 * The points that see a corner against the source are a fan behind it. To find the fan, cast from
 * the corner back to the source, then onward along the rays that got there. Nothing is blurred or
 * sampled, and every fan is made of real lines of sight, so none can leak through a wall.
 */
#include "cast/penumbra.h"

#include <assert.h>

/* A barrier that touches the corner. */
typedef struct tl_spoke {
    tl_point outward, along; /* away from the corner; from the barrier's start to its end */
} spoke;

typedef struct corner {
    tl_caster *caster;
    tl_point at;
    tl_eye north_west, south_east; /* eyes just to those sides of the corner */
    tl_barriers barriers;          /* that its rays may meet */
    tl_point from_source;
    const spoke *spokes;
    size_t spoke_count;
} corner;

/* How some rays get past a corner. */
typedef struct passage {
    int x, y;       /* their quadrant, as 1 or -1 */
    bool passes[2]; /* anticlockwise of the corner, then clockwise */
} passage;

static bool spans(tl_rays rays, tl_point direction)
{
    return tl_cross(rays.first, direction) > 0 && tl_cross(direction, rays.last) > 0;
}

static tl_point middle_of(tl_rays rays)
{
    return tl_add(rays.first, rays.last);
}

/* Cuts the piece that spans `direction`, if any does. Returns the new count. */
static int cut(tl_rays *pieces, int count, tl_point direction)
{
    for (int i = 0; i < count; i++) {
        if (spans(pieces[i], direction)) {
            pieces[count] = (tl_rays){direction, pieces[i].last};
            pieces[i].last = direction;
            return count + 1;
        }
    }
    return count;
}

/* Aims a cast along rays that lie in one quadrant. Its depth is 0 if the box is behind it. */
static void aim(tl_cast *cast, tl_rays rays, tl_box box)
{
    cast->direction = middle_of(rays).y > 0 ? 1 : -1;
    if (!tl_aim_cast(cast, box))
        cast->depth = 0;
    const tl_point first = cast->direction > 0 ? rays.last : rays.first;
    const tl_point last = cast->direction > 0 ? rays.first : rays.last;
    cast->first_ray = (tl_point){first.x, fabs(first.y)};
    cast->last_ray = (tl_point){last.x, fabs(last.y)};
}

/*
 * Whether a ray back from the corner has got to the source by `point`, which is measured from the
 * corner.
 */
static bool is_past_source(const corner *c, tl_point point)
{
    const tl_source *source = c->caster->source;
    const tl_point from_source = tl_add(point, c->from_source);
    if (source->radius > 0)
        return tl_dot(point, from_source) > 0;
    return (tl_cross(source->half_line, from_source) > 0) !=
           (tl_cross(source->half_line, c->from_source) > 0);
}

/* Lists the parts of `rays` that come from the source with nothing in their way. */
static void find_open_rays(const corner *c, tl_rays rays, const tl_eye *behind)
{
    tl_caster *caster = c->caster;
    tl_cast cast = caster->cast;
    cast.eye = *behind;
    cast.walls = TL_WALLS_DARK;
    aim(&cast, (tl_rays){tl_times(rays.first, -1), tl_times(rays.last, -1)},
        tl_box_grown(tl_source_box(caster->source), TL_PAST_SOURCE_PX));
    caster->open_rays.count = 0;
    if (cast.depth == 0)
        return;
    tl_cast_outline(&cast, &caster->outline);
    tl_apply_barriers(&cast, c->barriers, true, &caster->outline, &caster->envelope);

    const size_t count = caster->outline.edges.count;
    bool was_open = false;
    for (size_t i = 0; i < count; i++) {
        /* Taken clockwise, and turned round to point the way the light goes. */
        const bool down = cast.direction > 0;
        const tl_edge *edge = &caster->outline.edges.items[down ? count - 1 - i : i];
        const tl_point a = down ? edge->to : edge->from, b = down ? edge->from : edge->to;
        const tl_rays part = {{-a.x, -a.y * cast.direction}, {-b.x, -b.y * cast.direction}};
        const bool is_open = is_past_source(c, tl_times(middle_of(part), -0.5));
        if (is_open && was_open && caster->open_rays.count)
            caster->open_rays.items[caster->open_rays.count - 1].last = part.last;
        else if (is_open)
            TL_APPEND(caster->arena, &caster->open_rays, part);
        was_open = is_open;
    }
}

/* Where a ray from within the light's reach leaves it, measured from the light. */
static tl_point end_of_ray(const corner *c, tl_point ray)
{
    const tl_point start = tl_sub(c->at, c->caster->lit.centre);
    const double reach = c->caster->reach, squared = tl_dot(ray, ray), ahead = tl_dot(start, ray);
    const double room = tl_max(reach * reach - tl_dot(start, start), 0);
    return tl_add(start, tl_times(ray, (sqrt(ahead * ahead + squared * room) - ahead) / squared));
}

/* The light's box, less the rows that these rays get to only once they are out of its reach. */
static tl_box box_of_rays(const corner *c, tl_rays rays)
{
    const tl_lit_area *lit = &c->caster->lit;
    const tl_point a = end_of_ray(c, rays.first), b = end_of_ray(c, rays.last);
    const tl_point way = middle_of(rays);
    tl_box box = TL_WHOLE_PLANE;
    if (a.x * b.x > 0 && a.y * b.y > 0) {
        if (way.y > 0)
            box.bottom = lit->centre.y + tl_max(a.y, b.y);
        else
            box.top = lit->centre.y + tl_min(a.y, b.y);
    }
    return tl_box_intersection(box, lit->box);
}

/* Casts on from just to one `side` of the corner, 1 being clockwise. */
static void add_fans(const corner *c, const tl_eye *eye, int side)
{
    tl_caster *caster = c->caster;
    tl_cast cast = caster->cast;
    cast.eye = *eye;
    for (size_t i = 0; i < caster->open_rays.count; i++) {
        aim(&cast, caster->open_rays.items[i], box_of_rays(c, caster->open_rays.items[i]));
        if (cast.depth > 0)
            tl_cast_fan(caster, &cast, c->barriers, side);
    }
}

static bool spoke_stops(const corner *c, tl_point ray, int side)
{
    for (size_t i = 0; i < c->spoke_count; i++)
        if (tl_cross(c->spokes[i].along, ray) < 0 && tl_cross(ray, c->spokes[i].outward) * side > 0)
            return true;
    return false;
}

static tl_eye eye_toward(const corner *c, int x, int y)
{
    const tl_eye *across = x > 0 ? &c->south_east : &c->north_west;
    const tl_eye *down = y > 0 ? &c->south_east : &c->north_west;
    return (tl_eye){
        across->column, down->row, {across->fraction.x, down->fraction.y}, across->position};
}

static bool is_wall_toward(const corner *c, int x, int y)
{
    const tl_eye eye = eye_toward(c, x, y);
    return tl_stops_cast(&c->caster->cast, eye.column, eye.row);
}

/*
 * Finds on which sides of the corner a ray can pass. False if the side makes no difference, so that
 * there is no penumbra.
 */
static bool find_passage(const corner *c, tl_point ray, passage *way)
{
    const tl_cast *cast = &c->caster->cast;
    const int x = way->x = ray.x > 0 ? 1 : -1, y = way->y = ray.y > 0 ? 1 : -1;
    way->passes[0] = way->passes[1] = false;
    if (is_wall_toward(c, -x, -y))
        return false;
    bool walled = false;
    for (int i = 0, side = -1; i < 2; i++, side += 2) {
        const bool wall = is_wall_toward(c, -side * y, side * x);
        walled |= wall;
        way->passes[i] = !wall && !spoke_stops(c, ray, side);
    }
    const bool sides_differ = way->passes[0] != way->passes[1];
    const tl_eye ahead = eye_toward(c, x, y);
    if (!tl_stops_cast(cast, ahead.column, ahead.row))
        return sides_differ;
    /* Rays that enter a lit wall at the corner light a different slab on each side of it. */
    return !walled && cast->walls != TL_WALLS_DARK &&
           (sides_differ || tl_stops_cast(cast, ahead.column + x, ahead.row) ||
            tl_stops_cast(cast, ahead.column, ahead.row + y));
}

static void add_piece(const corner *c, tl_rays rays, const passage *way)
{
    const tl_eye behind = eye_toward(c, -way->x, -way->y);
    find_open_rays(c, rays, &behind);
    for (int i = 0, side = -1; i < 2 && c->caster->open_rays.count; i++, side += 2) {
        const tl_eye beside = eye_toward(c, -side * way->y, side * way->x);
        if (way->passes[i])
            add_fans(c, &beside, side);
    }
}

/* Casts once, on a side that rays pass, and copies each fan for the other side. */
static void add_twins(const corner *c, tl_rays rays, const passage *way)
{
    if (!way->passes[0] && !way->passes[1])
        return;
    tl_lit_area *lit = &c->caster->lit;
    const size_t first = lit->fans.count;
    add_piece(c, rays, &(passage){way->x, way->y, {way->passes[0], !way->passes[0]}});
    for (size_t i = first, end = lit->fans.count; i < end; i++) {
        lit->fans.items[i].is_twin = true;
        tl_fan twin = lit->fans.items[i];
        twin.penumbra = -twin.penumbra;
        TL_APPEND(c->caster->arena, &lit->fans, twin);
    }
}

static void find_spokes(corner *c)
{
    tl_caster *caster = c->caster;
    caster->spokes.count = 0;
    for (size_t i = 0; i < c->barriers.count; i++) {
        const tl_barrier *barrier = &c->barriers.items[i];
        const tl_point ends[2] = {tl_sub(barrier->from, c->at), tl_sub(barrier->to, c->at)};
        /* The first test is a cheap way to rule out edges that are nowhere near the corner. */
        if (fabs(tl_cross(ends[0], ends[1])) > 1 || barrier->is_seam ||
            !tl_touches(tl_nearest_on_segment(ends[0], ends[1]), (tl_point){0, 0}))
            continue;
        for (int end = 0; end < 2; end++)
            if (!tl_touches(ends[end], (tl_point){0, 0}))
                TL_APPEND(caster->arena, &caster->spokes,
                          (spoke){tl_normalised(ends[end]), tl_sub(ends[1], ends[0])});
    }
    c->spokes = caster->spokes.items;
    c->spoke_count = caster->spokes.count;
}

/* Whether the box lies wholly to one side of the rays. */
static bool misses_box(tl_point at, tl_rays rays, tl_box box)
{
    box = tl_box_moved(box, tl_times(at, -1));
    const tl_point most_clockwise = {rays.first.y < 0 ? box.right : box.left,
                                     rays.first.x < 0 ? box.top : box.bottom};
    const tl_point least_clockwise = {rays.last.y < 0 ? box.left : box.right,
                                      rays.last.x < 0 ? box.bottom : box.top};
    return tl_cross(rays.first, most_clockwise) < 0 || tl_cross(rays.last, least_clockwise) > 0;
}

static void cast_corner(tl_caster *caster, tl_point at, tl_point place, tl_rays rays,
                        tl_barriers barriers, bool is_of_glass)
{
    if (!(tl_cross(rays.first, rays.last) > TL_SAME_RAY_RAD) ||
        misses_box(at, rays, caster->lit.box))
        return;
    corner c = {caster,
                at,
                tl_eye_beside(caster->cast.grid, place, (tl_point){-1, -1}),
                tl_eye_beside(caster->cast.grid, place, (tl_point){1, 1}),
                barriers,
                tl_sub(at, caster->source->centre),
                NULL,
                0};
    find_spokes(&c);
    /* Each piece of its rays must lie in one quadrant, and on one side of each spoke. */
    if (!TL_ROOM(caster->arena, &caster->pieces, 5 + 2 * c.spoke_count))
        return;
    tl_rays *pieces = caster->pieces.items;
    pieces[0] = rays;
    int count = 1;
    const bool in_one_quadrant = rays.first.x * rays.last.x > 0 && rays.first.y * rays.last.y > 0;
    for (size_t i = in_one_quadrant ? 2 : 0; i < 2 + c.spoke_count; i++) {
        const tl_point line = i < 2 ? (tl_point){i == 1, i == 0} : c.spokes[i - 2].outward;
        count = cut(pieces, cut(pieces, count, line), tl_times(line, -1));
    }
    assert((size_t)count <= 5 + 2 * c.spoke_count);
    passage way;
    for (int i = 0; i < count; i++)
        if (find_passage(&c, middle_of(pieces[i]), &way) != is_of_glass)
            (is_of_glass ? add_twins : add_piece)(&c, pieces[i], &way);
}

void tl_cast_corner(tl_caster *caster, tl_point at, tl_point place, tl_rays rays,
                    tl_barriers barriers)
{
    cast_corner(caster, at, place, rays, barriers, false);
}

void tl_cast_corner_of_glass(tl_caster *caster, tl_point at, tl_point place, tl_rays rays,
                             tl_barriers barriers)
{
    cast_corner(caster, at, place, rays, barriers, true);
}

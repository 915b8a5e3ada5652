#include "brute_force.h"

#include <complex.h>
#include <math.h>

#define DEGREE (3.14159265358979323846 / 180)

typedef double complex spot;

typedef struct solid {
    int count; /* 0 for a circle */
    spot corners[5], centre;
    double radius;
    uint32_t layers;
    tl_hit name;
} solid;

static spot spot_of(tl_vec2 point)
{
    return point.x + point.y * (spot)I;
}

static double cross(spot a, spot b)
{
    return creal(a) * cimag(b) - cimag(a) * creal(b);
}

static spot grid_corner(const test_world *w, int column, int row)
{
    return spot_of(w->def.origin) + column * w->def.tile_size.x +
           row * w->def.tile_size.y * (spot)I;
}

/* The tiles are numbered first, then the occluders. What is not solid is on no layer. */
static solid solid_at(const test_world *w, int index)
{
    if (index >= COLUMNS * ROWS) {
        const tl_occluder_id id = w->occluders[index - COLUMNS * ROWS];
        tl_occluder_def def;
        assert_ok(tl_occluder_get_def(w->world, id, &def));
        solid s = {.count = def.shape.point_count,
                   .centre = spot_of(def.shape.position),
                   .radius = def.shape.radius,
                   .layers = def.tint.g > 0 ? 0 : def.layers,
                   .name = {.kind = TL_HIT_OCCLUDER, .occluder = id}};
        for (int i = 0; i < s.count; i++)
            s.corners[i] =
                s.centre + spot_of(def.shape.points[i]) * cexp(def.shape.rotation * DEGREE * I);
        return s;
    }
    const int column = index % COLUMNS, row = index / COLUMNS;
    const tl_tile_def def =
        tl_world_get_tile_def(w->world, tl_world_get_tile(w->world, column, row));
    solid s = {.count = def.point_count ? def.point_count : 4,
               .layers = def.kind == TL_TILE_WALL ? def.layers : 0,
               .name = {.kind = TL_HIT_TILE, .tile = {column, row}}};
    for (int i = 0; s.layers && i < s.count; i++)
        s.corners[i] = def.point_count ? grid_corner(w, column, row) + spot_of(def.points[i])
                                       : grid_corner(w, column + (i == 1 || i == 2), row + i / 2);
    return s;
}

/* The share of the ray at which it first crosses the solid's outline, and a normal there. */
static double crossing(const solid *s, spot start, spot ray, spot *normal)
{
    double first = INFINITY;
    for (int i = 0; i < s->count; i++) {
        const spot from = s->corners[i], along = s->corners[(i + 1) % s->count] - from;
        const double share = cross(from - start, along) / cross(ray, along);
        const double place = cross(from - start, ray) / cross(ray, along);
        if (share >= 0 && share < first && place >= 0 && place <= 1) {
            first = share;
            *normal = along * (cross(ray, along) > 0 ? I : -I);
        }
    }
    const spot centre = (s->centre - start) / ray;
    const double depth = pow(s->radius / cabs(ray), 2) - pow(cimag(centre), 2);
    if (!s->count && depth > 0 && creal(centre) > 0) {
        first = creal(centre) - sqrt(depth);
        *normal = start + first * ray - s->centre;
    }
    return first;
}

tl_hit brute_hit(const test_world *w, tl_ray ray, uint32_t layers)
{
    const spot start = spot_of(ray.from), along = spot_of(ray.to) - start;
    tl_hit hit = {.kind = TL_HIT_NOTHING};
    double first = 1;
    for (int i = 0; i < COLUMNS * ROWS + w->occluder_count; i++) {
        const solid s = solid_at(w, i);
        spot normal = 0;
        const double share = s.layers & layers ? crossing(&s, start, along, &normal) : INFINITY;
        if (share < first) {
            first = share;
            hit = s.name;
            normal /= cabs(normal);
            hit.normal = (tl_vec2){(float)creal(normal), (float)cimag(normal)};
        }
    }
    const spot at = start + first * along;
    hit.position = (tl_vec2){(float)creal(at), (float)cimag(at)};
    hit.distance = (float)(first * cabs(along));
    return hit;
}

bool brute_is_clear(const test_world *w, tl_vec2 point)
{
    const spot at = spot_of(point);
    for (int i = 0; i < COLUMNS * ROWS + w->occluder_count; i++) {
        const solid s = solid_at(w, i);
        double turned = 0;
        for (int j = 0; s.layers && j < s.count; j++)
            turned += carg((s.corners[(j + 1) % s.count] - at) / (s.corners[j] - at));
        if (s.layers && (s.count ? fabs(turned) > 1 : cabs(at - s.centre) < s.radius))
            return false;
    }
    return true;
}

static bool is_in_cone(const tl_viewer *viewer, double angle)
{
    return fabs(remainder(angle / DEGREE - viewer->direction, 360)) <= viewer->cone / 2.0;
}

bool brute_sees(const test_world *w, const tl_viewer *viewer, tl_vec2 point)
{
    const spot offset = spot_of(point) - spot_of(viewer->position);
    return cabs(offset) <= viewer->range && is_in_cone(viewer, carg(offset)) &&
           !brute_hit(w, (tl_ray){viewer->position, point}, viewer->layers).kind;
}

/* ---- Tiles ---- */

/* What is in view changes only at grid corners, so rays this far to each side of them find all. */
#define ASIDE 1e-9

static bool is_wall(const test_world *w, const tl_viewer *viewer, int column, int row)
{
    const uint8_t value = tl_world_get_tile(w->world, column, row);
    return value && tl_world_get_tile_def(w->world, value).layers & viewer->layers;
}

static void mark(const test_world *w, const tl_viewer *viewer, int column, int row,
                 bool seen[ROWS][COLUMNS])
{
    const spot first = grid_corner(w, column, row) - spot_of(viewer->position);
    const spot last = first + spot_of(w->def.tile_size);
    if (column >= 0 && column < COLUMNS && row >= 0 && row < ROWS &&
        hypot(SDL_clamp(0, creal(first), creal(last)), SDL_clamp(0, cimag(first), cimag(last))) <
            viewer->range)
        seen[row][column] = true;
}

/* Marks the tiles along a ray, and returns the one at which it stops. */
static SDL_Point follow(const test_world *w, const tl_viewer *viewer, double angle,
                        bool seen[ROWS][COLUMNS])
{
    const spot start = spot_of(viewer->position) - spot_of(w->def.origin);
    const double x = creal(start) / w->def.tile_size.x, dx = cos(angle) / w->def.tile_size.x;
    const double y = cimag(start) / w->def.tile_size.y, dy = sin(angle) / w->def.tile_size.y;
    SDL_Point at = {(int)floor(x), (int)floor(y)};
    for (int i = 0; is_in_cone(viewer, angle) && i < 2 * (COLUMNS + ROWS); i++) {
        mark(w, viewer, at.x, at.y, seen);
        if (is_wall(w, viewer, at.x, at.y))
            return at;
        if ((at.x + (dx > 0) - x) / dx < (at.y + (dy > 0) - y) / dy)
            at.x += dx > 0 ? 1 : -1;
        else
            at.y += dy > 0 ? 1 : -1;
    }
    return (SDL_Point){-9, -9};
}

void brute_tiles(const test_world *w, const tl_viewer *viewer, bool seen[ROWS][COLUMNS])
{
    SDL_memset(seen, 0, sizeof(bool[ROWS][COLUMNS]));
    for (int side = -1; side <= 1; side += 2)
        follow(w, viewer, (viewer->direction + side * viewer->cone / 2.0) * DEGREE - side * ASIDE,
               seen);
    for (int i = 0; i < (COLUMNS + 1) * (ROWS + 1); i++) {
        const int column = i % (COLUMNS + 1), row = i / (COLUMNS + 1);
        const spot offset = grid_corner(w, column, row) - spot_of(viewer->position);
        const SDL_Point a = follow(w, viewer, carg(offset) - ASIDE, seen);
        const SDL_Point b = follow(w, viewer, carg(offset) + ASIDE, seen);
        const SDL_Point behind = {column - (creal(offset) < 0), row - (cimag(offset) < 0)};
        const bool meet_here = abs(a.x - b.x) == 1 && abs(a.y - b.y) == 1 &&
                               SDL_max(a.x, b.x) == column && SDL_max(a.y, b.y) == row;
        if (meet_here && is_wall(w, viewer, behind.x, behind.y))
            mark(w, viewer, behind.x, behind.y, seen);
    }
}

#include "cast/sun_ray.h"

#include "cast/ray.h"
#include "world/faces.h"

typedef struct probe {
    tl_point start, ray; /* the ray ends at the height of the tallest thing */
    float surface;
    double rise; /* along the whole ray */
} probe;

static bool raise_to_occluder(void *context, const void *item)
{
    probe *p = context;
    const tl_occluder *occluder = item;
    if (occluder->def.height > p->surface && tl_is_surface(occluder) &&
        tl_body_contains(&occluder->body, p->start))
        p->surface = occluder->def.height;
    return true;
}

static const tl_tile *tile_at(const tl_world *world, tl_ivec2 cell)
{
    return &world->tiles[tl_grid_tile(&world->grid, cell.x, cell.y)];
}

float tl_surface_height(const tl_world *world, tl_point point)
{
    probe p = {.start = point};
    const tl_ivec2 cell = tl_grid_tile_at(&world->grid, p.start);
    const tl_tile *tile = tile_at(world, cell);
    const tl_point in_cell = tl_sub(p.start, tl_grid_corner(&world->grid, cell.x, cell.y));
    p.surface = tl_body_contains(&tile->body, in_cell) ? tile->def.height : tile->top;
    tl_pool_search(&world->occluders, tl_box_around(p.start, 0, 0), raise_to_occluder, &p);
    return p.surface;
}

/* The ray only climbs, so it passes through a thing if it is below its top where it meets it. */
static bool is_below(const probe *p, double share, float height)
{
    return p->surface + share * p->rise < height;
}

/* Follows the ray from where it has climbed to the occluder's bottom. That may also be its top. */
static bool meets_overhead(const probe *p, const tl_occluder *occluder)
{
    const double bottom = TL_MAX(occluder->def.bottom, p->surface);
    const tl_point start = tl_add(p->start, tl_times(p->ray, (bottom - p->surface) / p->rise));
    return tl_ray_meets_body(start, p->ray, &occluder->body) * p->rise <=
           occluder->def.height - bottom;
}

static bool misses_occluder(void *context, const void *item)
{
    const probe *p = context;
    const tl_occluder *occluder = item;
    const tl_body *body = &occluder->body;
    const float height = occluder->def.height;
    if (height <= p->surface || tl_is_glass(occluder))
        return true;
    if (tl_is_overhead(occluder))
        return !meets_overhead(p, occluder);
    /* One that only casts does not shade the floor that it stands on. */
    if (occluder->def.only_casts && tl_body_contains(body, p->start))
        return !body->corner_count ||
               !is_below(p, tl_ray_enters_body(p->start, p->ray, body, &(tl_point){0, 0}), height);
    return !is_below(p, tl_ray_meets_body(p->start, p->ray, body), height);
}

static bool meets_tile(const tl_world *world, const probe *p)
{
    for (tl_walk walk = tl_start_walk(&world->grid, p->start, p->ray); tl_walk_on(&walk);) {
        const tl_tile *tile = &world->tiles[tl_walk_tile(&walk)];
        if (is_below(p, walk.entered, tile->shadow_height))
            return true;
        const tl_point start =
            tl_sub(p->start, tl_grid_corner(&world->grid, walk.column, walk.row));
        if (tile->def.point_count &&
            is_below(p, tl_ray_meets_body(start, p->ray, &tile->body), tile->def.height))
            return true;
    }
    return false;
}

bool tl_is_shaded_at_height(const tl_world *world, const tl_sunlight *sun, tl_point point,
                            float height)
{
    if (!sun->shines)
        return true;
    probe p = {.start = point, .surface = height};
    p.rise = tl_max(TL_MAX(world->summary.tallest, world->tallest_occluder) - (double)height, 0);
    p.ray = tl_times(sun->shadow_per_height, -p.rise);
    return meets_tile(world, &p) ||
           !tl_pool_search_shadows(&world->occluders, tl_box_around(point, 0, 0),
                                   (tl_slant){sun->shadow_per_height, 0}, misses_occluder, &p);
}

bool tl_takes_no_sun_shadow(const tl_world *world, tl_point point)
{
    const tl_ivec2 cell = tl_grid_tile_at(&world->grid, point);
    return tile_at(world, cell)->def.roof > 0 || tl_find_face(world, cell, point).side;
}

bool tl_is_shaded(const tl_world *world, const tl_sunlight *sun, tl_point point)
{
    if (!sun->shines)
        return true;
    const tl_ivec2 cell = tl_grid_tile_at(&world->grid, point);
    const tl_face_point face = tl_find_face(world, cell, point);
    if (face.side)
        return tile_at(world, face.foot_tile)->def.roof > 0;
    return tile_at(world, cell)->def.roof > 0 ||
           tl_is_shaded_at_height(world, sun, point, tl_surface_height(world, point));
}

#include "cast/obstacles.h"

#include "cast/seen_occluders.h"

#include <assert.h>

/* Circles get no more sides than a shadow this many times their size needs. */
#define MOST_MAGNIFYING 16

typedef struct gathering {
    tl_obstacle_search search;
    tl_point eye;
    uint32_t layers;
    tl_obstacles *found;
    tl_arena *arena;
} gathering;

/* What an outline is made of. */
typedef struct material {
    float height;
    tl_color tint;
    bool is_barrier, is_wall, is_roof;
    bool is_dark; /* a dark wall: its outline is reversed, to stop the rays that enter it */
} material;

const bool *tl_tiles_blocking(const tl_world *world, const tl_light_def *light,
                              bool room[TL_TILE_VALUES])
{
    const tl_tile_summary *summary = &world->summary;
    const uint32_t layers = tl_layers_of(light);
    if (layers & summary->common_layers && light->height <= summary->lowest_wall)
        return summary->blocks;
    for (int value = 0; value < TL_TILE_VALUES; value++) {
        const tl_tile_def *def = &world->tiles[value].def;
        room[value] =
            summary->blocks[value] && def->layers & layers && light->height <= def->height;
    }
    return room;
}

static material solid_material(const gathering *g, float height, bool is_wall)
{
    const bool is_barrier = g->search.light->height <= height;
    return (material){.height = height,
                      .is_barrier = is_barrier,
                      .is_wall = is_wall,
                      .is_dark = is_barrier && is_wall && g->search.cast->walls == TL_WALLS_DARK};
}

static material glass_material(tl_color tint)
{
    return (material){.height = INFINITY, .tint = tint};
}

static bool may_face_away(const gathering *g, tl_point from, tl_point to)
{
    const tl_point a = tl_sub(from, g->eye), b = tl_sub(to, g->eye);
    return tl_cross(a, b) >= -g->search.spread * (fabs(b.x - a.x) + fabs(b.y - a.y));
}

/*
 * An edge that faces all of a wide source stops none of its rays, but its first corner may still
 * cast a penumbra.
 */
static bool matters_to_wide_source(const gathering *g, const tl_barrier *edge)
{
    return g->search.spread > 0 && (edge->by_seam || may_face_away(g, edge->from, edge->to) ||
                                    may_face_away(g, edge->before, edge->from));
}

static bool may_cast_from_rim(const gathering *g, const tl_barrier *edge)
{
    return g->search.spread > 0 && !edge->is_seam && !tl_touches(edge->from, edge->to) &&
           may_face_away(g, edge->from, edge->to);
}

static void add_edge(const gathering *g, material made_of, tl_barrier edge)
{
    const tl_point eye = g->eye;
    const bool casts = !edge.is_seam && tl_faces_away(tl_sub(edge.from, eye), tl_sub(edge.to, eye));
    edge.number = (uint32_t)g->found->barriers.count;
    edge.is_wall = made_of.is_wall;
    if (made_of.is_barrier && (casts || matters_to_wide_source(g, &edge)))
        TL_APPEND(g->arena, &g->found->barriers, edge);
    else if (!made_of.is_barrier && made_of.height > 0 && (casts || may_cast_from_rim(g, &edge)))
        TL_APPEND(g->arena, &g->found->filters,
                  (tl_filter){edge.from, edge.to, made_of.height, made_of.tint, made_of.is_roof});
}

/* ---- Occluders ---- */

static void add_polygon(const gathering *g, material made_of, const tl_point *corners, int count)
{
    assert(count >= 2);
    const int first = made_of.is_dark ? count - 1 : 0, step = made_of.is_dark ? -1 : 1;
    tl_barrier edge = {.from = corners[first + (count - 2) * step],
                       .to = corners[first + (count - 1) * step]};
    for (int i = 0; i < count; i++) {
        edge = (tl_barrier){.before = edge.from, .from = edge.to, .to = corners[first + i * step]};
        add_edge(g, made_of, edge);
    }
}

/* A low thing's shadow ends in a larger copy of its outline, which magnifies any error. */
static double tolerance_for(const gathering *g, material made_of)
{
    const double light = g->search.light->height;
    const double share = made_of.height < light ? 1 - made_of.height / light : 1;
    return g->search.tolerance * tl_max(share, 1.0 / MOST_MAGNIFYING);
}

/* Carries a chain of edges on round a circle, by `sides` turns of its last spoke. */
static void extend_arc(const gathering *g, material made_of, tl_point centre, tl_point *spoke,
                       tl_barrier *edge, double angle, int sides)
{
    const tl_point turn = {cos(angle / sides), sin(angle / sides)};
    for (int i = 0; i < sides; i++) {
        *spoke = tl_turn(*spoke, turn);
        *edge = (tl_barrier){.before = edge->from, .from = edge->to, .to = tl_add(centre, *spoke)};
        add_edge(g, made_of, *edge);
    }
}

/*
 * Adds only a circle's far side, from one tangent to the other, so the shadow's sides are exact.
 * A wide source grazes a short arc about each tangent. Unless the source is near, the tangent's
 * point stands for all of that arc, and the circle throws just two penumbrae.
 */
static void add_far_arc(const gathering *g, material made_of, const tl_body *circle)
{
    const tl_point toward_eye = tl_sub(g->eye, circle->centre);
    const double radius = circle->radius, distance = tl_length(toward_eye);
    const double tangent = acos(tl_min(radius / distance, 1));
    const double side = 2 * TL_PI / tl_circle_sides(radius, tolerance_for(g, made_of));
    const double spread = g->search.spread;
    /* A corner stands for the arc within half a step of it. */
    const double step =
        sqrt(8 * tl_min(g->search.tolerance, TL_GRAZED_ARC_SHARE * spread) / radius);
    const double grazed = spread > 0 ? tangent - acos((radius + spread) / distance) : 0;
    const int steps = spread > 0 ? (int)tl_min(grazed / step + 0.5, TL_MAX_POINTS / 8.0) : 0;
    const double fine = steps ? 2 * steps * grazed / (steps + 0.5) : 0;
    const double start = tangent - fine / 2, far = 2 * (TL_PI - tangent) - fine;

    const tl_point nearest = tl_times(toward_eye, radius / distance),
                   turn = {cos(start), sin(start)};
    tl_point spoke = tl_turn(nearest, turn);
    const tl_point first = tl_add(circle->centre, spoke);
    tl_barrier edge = {
        .from = tl_add(circle->centre, tl_turn(nearest, (tl_point){turn.x, -turn.y})), .to = first};
    if (steps)
        extend_arc(g, made_of, circle->centre, &spoke, &edge, fine, 2 * steps);
    extend_arc(g, made_of, circle->centre, &spoke, &edge, far, 1 + (int)(far / side));
    if (steps)
        extend_arc(g, made_of, circle->centre, &spoke, &edge, fine, 2 * steps);
    if (spread > 0)
        add_edge(g, made_of, (tl_barrier){.before = edge.from, .from = edge.to, .to = first});
}

static bool is_clear_of_source(const gathering *g, material made_of, const tl_body *circle)
{
    const double spread = g->search.spread;
    const bool is_low = !made_of.is_barrier && !isinf(made_of.height);
    return spread == 0 ||
           (!is_low && tl_length(tl_sub(g->eye, circle->centre)) > circle->radius + 1.25 * spread);
}

static bool add_occluder(void *context, const void *item)
{
    const gathering *g = context;
    const tl_occluder *occluder = item;
    const tl_body *body = &occluder->body;
    const tl_point eye = g->eye;
    const tl_point gap = tl_sub(tl_nearest_in_box(body->bounds, eye), eye);
    const double range = tl_range_from_eye(g->search.light) + g->search.light->source_radius;
    if (tl_dot(gap, gap) > range * range)
        return true;
    const bool holds_light = gap.x == 0 && gap.y == 0 && tl_body_contains(body, eye);
    if (holds_light && !tl_is_glass(occluder) && !occluder->def.is_wall)
        return true;
    const material made_of = tl_is_glass(occluder)
                                 ? glass_material(occluder->def.tint)
                                 : solid_material(g, occluder->def.height, occluder->def.is_wall);
    if (body->corner_count) {
        add_polygon(g, made_of, body->corners, body->corner_count);
    } else if (!holds_light && !made_of.is_dark && is_clear_of_source(g, made_of, body)) {
        add_far_arc(g, made_of, body);
    } else {
        /* The polygon's corners make the shadow's sides, which magnify any error: use more. */
        tl_corners *store = &g->found->corners;
        store->count = 0;
        const bool is_low = !made_of.is_barrier && !tl_is_glass(occluder);
        const double tolerance = is_low ? tolerance_for(g, made_of) : g->search.tolerance / 4;
        if (tl_add_body(store, body, (tl_point){0, 0}, tolerance, (tl_point){1, 0}, g->arena)
                .count > 2)
            add_polygon(g, made_of, store->items, (int)store->count);
    }
    return true;
}

/* ---- Tiles with outlines ---- */

static bool is_shaped_obstacle(const gathering *g, const tl_tile *tile)
{
    return tile->def.point_count && tile->def.layers & g->layers;
}

/* Whether an edge lies on its cell's side against more wall, so that the two are lit as one. */
static bool lies_on_seam(const gathering *g, tl_ivec2 cell, const tl_tile *tile, tl_point a,
                         tl_point b)
{
    const tl_world *world = g->search.world;
    const tl_vec2 size = world->grid.tile_size;
    const tl_ivec2 out = {(a.x == size.x && b.x == size.x) - (a.x == 0 && b.x == 0),
                          (a.y == size.y && b.y == size.y) - (a.y == 0 && b.y == 0)};
    if (!out.x && !out.y)
        return false;
    const uint8_t value = tl_grid_tile(&world->grid, cell.x + out.x, cell.y + out.y);
    const tl_tile *beyond = &world->tiles[value];
    const float least_height = TL_MIN(tile->def.height, g->search.light->height);
    if (!is_shaped_obstacle(g, beyond) || beyond->def.height < least_height)
        return g->search.cast->blocks[value];
    const tl_point shift = {out.x * (double)size.x, out.y * (double)size.y}, along = tl_sub(b, a);
    for (int i = 0, count = beyond->body.corner_count; i < count; i++) {
        const tl_point c = tl_sub(tl_add(beyond->body.corners[i], shift), a);
        const tl_point d = tl_sub(tl_add(beyond->body.corners[(i + 1) % count], shift), a);
        if (tl_cross(along, c) == 0 && tl_cross(along, d) == 0 && tl_dot(d, along) <= 0 &&
            tl_dot(c, along) >= tl_dot(along, along))
            return true;
    }
    return false;
}

static void add_shaped_tile(const gathering *g, tl_ivec2 cell, const tl_tile *tile)
{
    const tl_world *world = g->search.world;
    const tl_point corner = tl_grid_corner(&world->grid, cell.x, cell.y);
    const tl_point *points = tile->body.corners;
    const int count = tile->body.corner_count;
    const material made_of = solid_material(g, tile->def.height, true);
    const bool is_dark = made_of.is_dark;
    const int step = is_dark ? count - 1 : 1;
    for (int i = 0; i < count; i++) {
        const tl_point before = points[(i + count - step) % count], from = points[i];
        const tl_point to = points[(i + step) % count];
        const bool is_seam = !is_dark && lies_on_seam(g, cell, tile, from, to);
        const bool by_seam = is_seam || is_dark || lies_on_seam(g, cell, tile, before, from);
        add_edge(g, made_of,
                 (tl_barrier){tl_add(corner, from), tl_add(corner, to), tl_add(corner, before), 0,
                              is_seam, by_seam, true});
    }
}

/* ---- Glass and low walls ---- */

/*
 * Whether the next tile, `value`, is more of the same glass or low wall, so that no edge lies
 * between the two.
 */
static bool carries_on(const gathering *g, const tl_tile_def *from, uint8_t value)
{
    const tl_tile_def *into = &g->search.world->tiles[value].def;
    /* Keep the edge beside a blocking wall: a soft light's outer rays may get past that wall. */
    if (g->search.cast->blocks[value] || into->kind != from->kind || into->point_count ||
        !(into->layers & g->layers))
        return false;
    return from->kind == TL_TILE_GLASS ? tl_colors_equal(from->tint, into->tint)
                                       : into->height >= from->height;
}

/* Walks `length` tiles clockwise along a block's side from the grid corner `at`. */
static void add_rect_side(const gathering *g, const tl_tile_def *def, tl_ivec2 at, tl_ivec2 step,
                          int length)
{
    const tl_grid *grid = &g->search.world->grid;
    const material made_of = def->kind == TL_TILE_GLASS ? glass_material(def->tint)
                                                        : solid_material(g, def->height, true);
    const tl_ivec2 outside = tl_tile_outside(step);
    tl_ivec2 start = at;
    for (int i = 0; i <= length; i++, at.x += step.x, at.y += step.y) {
        if (i < length &&
            !carries_on(g, def, tl_grid_tile(grid, at.x + outside.x, at.y + outside.y)))
            continue;
        add_edge(g, made_of,
                 (tl_barrier){.from = tl_grid_corner(grid, start.x, start.y),
                              .to = tl_grid_corner(grid, at.x, at.y)});
        start = (tl_ivec2){at.x + step.x, at.y + step.y};
    }
}

static void add_rect(const gathering *g, tl_tile_rect rect)
{
    const tl_tile *tile = &g->search.world->tiles[rect.value];
    const tl_tile_range r = rect.tiles;
    if (tile->def.point_count) {
        for (int row = r.top; row < r.bottom; row++)
            for (int column = r.left; column < r.right; column++)
                add_shaped_tile(g, (tl_ivec2){column, row}, tile);
        return;
    }
    const int width = r.right - r.left, height = r.bottom - r.top;
    add_rect_side(g, &tile->def, (tl_ivec2){r.left, r.top}, (tl_ivec2){1, 0}, width);
    add_rect_side(g, &tile->def, (tl_ivec2){r.right, r.top}, (tl_ivec2){0, 1}, height);
    add_rect_side(g, &tile->def, (tl_ivec2){r.right, r.bottom}, (tl_ivec2){-1, 0}, width);
    add_rect_side(g, &tile->def, (tl_ivec2){r.left, r.bottom}, (tl_ivec2){0, -1}, height);
}

static void add_tiles(const gathering *g)
{
    const tl_world *world = g->search.world;
    const tl_tile_summary *summary = &world->summary;
    const bool *wanted = summary->uneven;
    bool own[TL_TILE_VALUES];
    if (g->search.cast->blocks != summary->blocks) {
        for (int value = 0; value < TL_TILE_VALUES; value++)
            own[value] =
                wanted[value] || (summary->blocks[value] && !g->search.cast->blocks[value]);
        wanted = own;
    } else if (!summary->has_uneven) {
        return;
    }
    tl_merge_tiles(&world->grid, g->search.box, wanted, &g->found->rects, g->arena);
    for (size_t i = 0; i < g->found->rects.list.count; i++) {
        const tl_tile_rect rect = g->found->rects.list.items[i];
        if (world->tiles[rect.value].def.layers & g->layers)
            add_rect(g, rect);
    }
}

/* ---- Roofs ---- */

/* To a light above it, as to the sun, a roof is the top of a solid rect. */
static void add_roofs(const gathering *g)
{
    const tl_world *world = g->search.world;
    const float height = g->search.light->height;
    if (height <= world->summary.lowest_roof)
        return;
    bool wanted[TL_TILE_VALUES];
    for (int value = 0; value < TL_TILE_VALUES; value++) {
        const tl_tile *tile = &world->tiles[value];
        wanted[value] =
            tile->def.roof > tile->top && tile->def.roof < height && tile->def.layers & g->layers;
    }
    tl_merge_tiles(&world->grid, g->search.box, wanted, &g->found->rects, g->arena);
    for (size_t i = 0; i < g->found->rects.list.count; i++) {
        const tl_tile_rect rect = g->found->rects.list.items[i];
        tl_point corners[4];
        tl_box_corners(tl_grid_box(&world->grid, rect.tiles), corners);
        material made_of = solid_material(g, world->tiles[rect.value].def.roof, false);
        made_of.is_roof = true;
        add_polygon(g, made_of, corners, 4);
        TL_APPEND(g->arena, &g->found->roofs, rect);
    }
}

void tl_gather_obstacles(const tl_obstacle_search *search, tl_obstacles *obstacles, tl_arena *arena)
{
    gathering g = {*search, search->cast->eye.position, tl_layers_of(search->light), obstacles,
                   arena};
    obstacles->barriers.count = obstacles->filters.count = obstacles->roofs.count = 0;
    if (!g.layers)
        return;
    add_tiles(&g);
    add_roofs(&g);
    if (search->world->occluders.count)
        tl_search_seen_occluders(search, obstacles, arena, add_occluder, &g);
}

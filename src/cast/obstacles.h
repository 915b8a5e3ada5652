/*
 * Lists the edges that stop or alter one light, other than those of the whole wall tiles that block
 * it. Barriers stop it; filters tint it or cast a shadow that ends. Each edge belongs to an outline
 * that runs clockwise on the screen, and acts on the rays that leave that outline.
 */
#pragma once

#include "base/sort.h"
#include "base/stairs.h"
#include "cast/outline.h"
#include "cast/polygons.h"
#include "cast/tile_rects.h"
#include "world/world.h"

/* An edge of an occluder or shaped tile that is at least as high as the light. */
typedef struct tl_barrier {
    tl_point from, to;
    tl_point before; /* the corner that comes before `from` */
    uint32_t number; /* in the light's list */
    bool is_seam;    /* a seam between two tiles' shapes, kept only for its corners */
    bool by_seam;    /* this edge, or the one before it, is such a seam */
    bool is_wall;    /* of a shaped tile, or an occluder that acts as one */
} tl_barrier;

typedef struct tl_barriers {
    const tl_barrier *items;
    size_t count;
} tl_barriers;

/*
 * A filter: an edge of glass, or of something lower than the light. Only edges that some ray may
 * leave by are listed.
 */
typedef struct tl_filter {
    tl_point from, to;
    float height; /* infinite for glass */
    tl_color tint;
    bool is_of_roof;
} tl_filter;

static inline bool tl_is_pane(const tl_filter *filter)
{
    return isinf(filter->height);
}

/* Whether `b` carries on where `a` ends, and acts alike. */
static inline bool tl_filter_follows(const tl_filter *a, const tl_filter *b)
{
    return a->to.x == b->from.x && a->to.y == b->from.y && a->height == b->height &&
           tl_colors_equal(a->tint, b->tint);
}

typedef struct tl_obstacles {
    TL_ARRAY(tl_barrier) barriers;
    TL_ARRAY(tl_filter) filters;  /* those of one outline are consecutive */
    TL_ARRAY(tl_tile_rect) roofs; /* that are below the light */
    tl_tile_rects rects;          /* scratch */
    tl_corners corners;           /* scratch */
    tl_ranking occluders;         /* scratch */
    tl_stairs stopped;            /* scratch */
} tl_obstacles;

typedef struct tl_obstacle_search {
    const tl_world *world;
    const tl_light_def *light;
    const tl_cast *cast; /* gives the eye, how walls are lit, and the tiles that block */
    tl_box box;
    double tolerance; /* how far a circle's straight sides may stray from it */
    double spread;    /* how far from the eye a ray may start */
} tl_obstacle_search;

void tl_gather_obstacles(const tl_obstacle_search *search, tl_obstacles *obstacles,
                         tl_arena *arena);

static inline tl_barriers tl_all_barriers(const tl_obstacles *obstacles)
{
    return (tl_barriers){obstacles->barriers.items, obstacles->barriers.count};
}

static inline uint32_t tl_layers_of(const tl_light_def *light)
{
    return light->mode == TL_LIGHT_GLOW ? 0 : light->layers;
}

/* A table by tile value of the whole walls that block a light. It may be `room`, filled in. */
const bool *tl_tiles_blocking(const tl_world *world, const tl_light_def *light,
                              bool room[TL_TILE_VALUES]);

static inline bool tl_touches(tl_point a, tl_point b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) <= TL_TOUCHING_PX;
}

/* Whether rays from (0, 0) leave an outline by its edge from `a` to `b`. */
static inline bool tl_faces_away(tl_point a, tl_point b)
{
    return tl_cross(a, b) > TL_TOUCHING_PX * (fabs(b.x - a.x) + fabs(b.y - a.y));
}

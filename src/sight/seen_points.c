/* Answers whether a viewer sees a point, by casting one narrow beam at it. */
#include "sight/field.h"
#include "world/arguments.h"

/* Half the beam's width at the point, in tiles. */
#define BEAM (1.0 / 1024)

/* In radians. A point on the edge of a shadow or of the cone is seen, however it rounds. */
#define SLACK 1e-12

typedef struct test {
    const tl_world *world;
    const tl_viewer *viewer;
    const tl_vec2 *points;
    bool *seen;
    int count, next;
} test;

/* With y as depth, whether `b` is no further left than `a`. */
static bool is_in_order(tl_point a, tl_point b)
{
    return tl_cross(a, b) <= SLACK * fabs(tl_dot(a, b));
}

static bool is_inside(const tl_outline *outline, tl_point point)
{
    for (size_t i = 0; point.y >= 0 && i < outline->edges.count; i++) {
        const tl_edge edge = outline->edges.items[i];
        if (is_in_order(edge.from, point) && is_in_order(point, edge.to) &&
            tl_cross(tl_sub(edge.to, edge.from), tl_sub(point, edge.from)) <= 0 &&
            tl_dot(point, point) <= tl_max(tl_dot(edge.from, edge.from), tl_dot(edge.to, edge.to)))
            return true;
    }
    return false;
}

static bool sees(const test *t, tl_arena *arena, tl_point point)
{
    tl_field field;
    tl_begin_field(&field, t->world, arena);
    tl_aim_field(&field, t->viewer);
    if (!field.sector_count)
        return false;
    const tl_point offset = tl_sub(point, field.cast.eye.position);
    const double distance = tl_length(offset);
    if (distance == 0 || distance > t->viewer->range)
        return distance == 0;
    const tl_vec2 size = t->world->grid.tile_size;
    tl_trace_field(&field, tl_box_around(point, BEAM * size.x, BEAM * size.y), t->world->walls);
    for (int i = 0; i < field.sector_count; i++)
        if (is_inside(&field.outlines[i],
                      (tl_point){offset.x, offset.y * field.sectors[i].direction}))
            return true;
    return false;
}

static void test_rest(void *context, tl_arena *arena)
{
    for (test *t = context; t->next < t->count; t->next++) {
        const bool is_seen = sees(t, arena, tl_point_of(t->points[t->next]));
        if (tl_arena_ran_out(arena))
            return;
        t->seen[t->next] = is_seen;
        tl_arena_reset(arena);
    }
}

tl_status tl_world_test_sight(const tl_world *world, const tl_viewer *viewer, const tl_vec2 *points,
                              int count, bool *seen)
{
    tl_verdict verdict = {NULL, tl_check_points(world, points, count, seen)};
    tl_check_viewer(&verdict, viewer);
    if (!world || verdict.status)
        return verdict.status;
    test t = {.world = world, .viewer = viewer, .points = points, .count = count};
    t.seen = seen;
    return tl_run_on_arena(&world->allocator, test_rest, &t);
}

bool tl_viewer_sees(const tl_world *world, const tl_viewer *viewer, tl_vec2 point)
{
    bool seen = false;
    tl_world_test_sight(world, viewer, &point, 1, &seen);
    return seen;
}

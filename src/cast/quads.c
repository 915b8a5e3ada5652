/* Extends a light's outline into the shadow quads that hosts can ask for. */
#include "cast/outline.h"

typedef struct quad_list {
    tl_quad *quads;
    int capacity, count;
    tl_point eye;
    double radius;
} quad_list;

static tl_vec2 world_point(const quad_list *list, tl_point from_eye, double stretch)
{
    return (tl_vec2){(float)(list->eye.x + from_eye.x * stretch),
                     (float)(list->eye.y + from_eye.y * stretch)};
}

/* The edge spans at most a right angle. */
static void add_quad(quad_list *list, tl_point a, tl_point b, int side)
{
    const double length_a = hypot(a.x, a.y), length_b = hypot(b.x, b.y);
    const double cosine = (a.x * b.x + a.y * b.y) / (length_a * length_b);
    /* The far side is a chord, so its ends must be out far enough for its middle to clear. */
    const double clearance = tl_max(list->radius, tl_max(length_a, length_b)) * 1.001;
    const double reach = clearance / sqrt((1 + cosine) / 2);
    if (list->count < list->capacity)
        list->quads[list->count] = (tl_quad){
            {world_point(list, a, 1), world_point(list, b, 1),
             world_point(list, b, reach / length_b), world_point(list, a, reach / length_a)},
            (tl_side)side,
        };
    list->count++;
}

static void add_edge(quad_list *list, tl_edge edge)
{
    const tl_point a = edge.from, b = edge.to;
    const tl_point nearest = {tl_clamp(0, tl_min(a.x, b.x), tl_max(a.x, b.x)),
                              tl_clamp(0, tl_min(a.y, b.y), tl_max(a.y, b.y))};
    const double dot = a.x * b.x + a.y * b.y, cross = a.x * b.y - a.y * b.x;
    /* The eye's nudge off a grid line leaves shadows too thin for a float to hold. */
    const bool is_sliver = fabs(cross) < 1e-6 * dot;
    if (edge.side == TL_SIDE_NONE || is_sliver || hypot(nearest.x, nearest.y) >= list->radius)
        return;
    if (dot >= 0) {
        add_quad(list, a, b, edge.side);
    } else {
        add_quad(list, a, nearest, edge.side);
        add_quad(list, nearest, b, edge.side);
    }
}

static bool cast_growing(const tl_cast *cast, tl_outline *outline, const tl_allocator *allocator)
{
    while (!tl_cast_outline(cast, outline))
        if (!tl_outline_reserve(outline, allocator, SDL_max(256, 4 * outline->capacity)))
            return false;
    return true;
}

/* An edge level with the eye comes in two pieces, one from each half. Makes them one. */
static void join_halves(tl_edge *upper, tl_point upper_far_end, const tl_edge *lower,
                        tl_point *lower_near_end)
{
    if (upper->side == lower->side && upper_far_end.x == lower_near_end->x) {
        *lower_near_end = upper_far_end;
        upper->side = TL_SIDE_NONE;
    }
}

static void add_halves(quad_list *list, tl_outline *upper, tl_outline *lower)
{
    for (tl_edge *edge = upper->edges; edge < upper->edges + upper->count; edge++) {
        edge->from.y = -edge->from.y;
        edge->to.y = -edge->to.y;
    }
    tl_edge *upper_last = &upper->edges[upper->count - 1];
    tl_edge *lower_last = &lower->edges[lower->count - 1];
    join_halves(upper->edges, upper->edges->to, lower->edges, &lower->edges->from);
    join_halves(upper_last, upper_last->from, lower_last, &lower_last->to);
    for (int i = 0; i < upper->count; i++)
        add_edge(list, upper->edges[i]);
    for (int i = 0; i < lower->count; i++)
        add_edge(list, lower->edges[i]);
}

tl_status tl_light_get_quads(const tl_world *world, tl_light_id id, tl_quad *quads, int capacity,
                             int *count)
{
    if (!count || (!quads && capacity > 0))
        return TL_NULL_ARGUMENT;
    tl_light_def light;
    tl_status status = tl_light_get_def(world, id, &light);
    if (status || capacity < 0)
        return status ? status : TL_BAD_OPTION;

    tl_cast up = {
        .grid = &world->grid,
        .blocks = world->blocks,
        .walls = world->walls,
        .direction = -1,
        .left = -light.radius,
        .right = light.radius,
        .depth = light.radius,
    };
    quad_list list = {.quads = quads, .capacity = capacity, .radius = light.radius};
    if (light.radius > 0 && tl_place_eye(up.grid, up.blocks, light.position, &up.eye)) {
        tl_cast down = up;
        down.direction = 1;
        list.eye = up.eye.position;
        tl_outline upper = {0}, lower = {0};
        if (cast_growing(&up, &upper, &world->allocator) &&
            cast_growing(&down, &lower, &world->allocator))
            add_halves(&list, &upper, &lower);
        else
            status = TL_OUT_OF_MEMORY;
        tl_outline_release(&upper, &world->allocator);
        tl_outline_release(&lower, &world->allocator);
    }
    if (!status)
        *count = list.count;
    return status;
}

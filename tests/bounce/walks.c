#include "walks.h"

enum {
    WALKS = 2048,
    CIRCLE_SIDES = 24,
    MOST_EDGES = 512
};

static const double TURN = 6.283185307179586;

/* A walk stops this far short of a wall, so that the pixel there is one of the floor. */
static const double FOOT_PX = 0.72;

typedef struct point {
    double x, y;
} point;

typedef struct edge {
    point from, to;
    bool is_two_sided; /* else its body is on its right */
    tl_color albedo, tint;
} edge;

typedef struct leg {
    point way;
    double length;
} leg;

struct walker {
    level level;
    mask direct;
    tl_bounce bounce;
    tl_tile_def defs[256];
    edge edges[MOST_EDGES];
    int edge_count;
    leg legs[WALKS][TL_MAX_BOUNCES];
};

static double squared(tl_color color, int channel)
{
    const double value = channel == 0 ? color.r : channel == 1 ? color.g : color.b;
    return value * value;
}

static bool is_glass(const edge *e)
{
    return e->tint.r + e->tint.g + e->tint.b > 0;
}

static void add_body(walker *w, const tl_shape *shape, tl_color albedo, tl_color tint)
{
    const int count = shape->point_count ? shape->point_count : CIRCLE_SIDES;
    point corners[CIRCLE_SIDES];
    double area = 0;
    for (int i = 0; i < count; i++)
        corners[i] = shape->point_count ? (point){shape->points[i].x, shape->points[i].y}
                                        : (point){shape->radius * cos(TURN * i / count),
                                                  shape->radius * sin(TURN * i / count)};
    for (int i = 0; i < count; i++)
        area +=
            corners[i].x * corners[(i + 1) % count].y - corners[i].y * corners[(i + 1) % count].x;
    for (int i = 0; i < (count == 2 ? 1 : count); i++) {
        const point a = corners[area < 0 ? (i + 1) % count : i];
        const point b = corners[area < 0 ? i : (i + 1) % count];
        require(w->edge_count < MOST_EDGES, "too many edges");
        w->edges[w->edge_count++] = (edge){{a.x + shape->position.x, a.y + shape->position.y},
                                           {b.x + shape->position.x, b.y + shape->position.y},
                                           count == 2,
                                           albedo,
                                           tint};
    }
}

/* The digits of a number, mirrored about the point: a Halton sequence. */
static double spread_evenly(int number, int base)
{
    double value = 0, place = 1.0 / base;
    for (; number; number /= base, place /= base)
        value += number % base * place;
    return value;
}

walker *create_walker(const level *l, mask direct)
{
    static const int bases[TL_MAX_BOUNCES][2] = {{2, 3}, {5, 7}, {11, 13}, {17, 19}};
    walker *w = calloc(1, sizeof *w);
    require(w, "no memory");
    w->level = *l;
    w->direct = direct;
    w->bounce = tl_world_get_bounce(l->world);
    for (int value = 0; value < 256; value++)
        w->defs[value] = tl_world_get_tile_def(l->world, (uint8_t)value);
    for (int i = 0; i < l->columns * l->rows; i++) {
        const int column = i % l->columns, row = i / l->columns;
        const tl_tile_def *def = &w->defs[tl_world_get_tile(l->world, column, row)];
        const tl_shape shape = {def->points, def->point_count,
                                .position = {(float)column * l->tile, (float)row * l->tile}};
        if (def->point_count)
            add_body(w, &shape, def->albedo, (tl_color){0, 0, 0});
    }
    for (int i = 0; i < l->occluder_count; i++) {
        tl_occluder_def def;
        assert_ok(tl_occluder_get_def(l->world, l->occluders[i], &def));
        add_body(w, &def.shape, (tl_color){180 / 255.0f, 180 / 255.0f, 180 / 255.0f}, def.tint);
    }
    for (int i = 0; i < WALKS; i++) {
        for (int b = 0; b < TL_MAX_BOUNCES; b++) {
            const double angle = TURN * (spread_evenly(i + 1, bases[b][0]) + 1e-4);
            const double length = -w->bounce.reach * log(spread_evenly(i + 1, bases[b][1]));
            w->legs[i][b] = (leg){{cos(angle), sin(angle)}, length};
        }
    }
    return w;
}

void destroy_walker(walker *w)
{
    free(w);
}

/* NULL off the map. */
static const tl_tile_def *def_at(const walker *w, int column, int row)
{
    const level *l = &w->level;
    if (column < 0 || row < 0 || column >= l->columns || row >= l->rows)
        return NULL;
    return &w->defs[tl_world_get_tile(l->world, column, row)];
}

static const tl_tile_def *def_under(const walker *w, point p)
{
    return def_at(w, (int)floor(p.x / w->level.tile), (int)floor(p.y / w->level.tile));
}

static bool is_whole_wall(const tl_tile_def *def)
{
    return def->kind == TL_TILE_WALL && !def->point_count;
}

/* How far along a way an edge is met, or infinity. `enters` is whether that is from outside. */
static double distance_to(const edge *e, point p, point way, bool *enters)
{
    const point along = {e->to.x - e->from.x, e->to.y - e->from.y};
    const point gap = {e->from.x - p.x, e->from.y - p.y};
    const double facing = way.x * along.y - way.y * along.x;
    const double distance = (gap.x * along.y - gap.y * along.x) / facing;
    const double share = (gap.x * way.y - gap.y * way.x) / facing;
    *enters = facing < 0 || e->is_two_sided;
    return distance > 0 && share >= 0 && share < 1 ? distance : INFINITY;
}

bool is_open_floor(const walker *w, double x, double y)
{
    const point p = {x, y};
    int depth = 0;
    for (const edge *e = w->edges; e < w->edges + w->edge_count; e++) {
        bool enters;
        if (!is_glass(e) && !e->is_two_sided &&
            isfinite(distance_to(e, p, (point){0.8, 0.6}, &enters)))
            depth += enters ? -1 : 1;
    }
    return !depth && !is_whole_wall(def_under(w, p));
}

typedef struct ending {
    double distance;
    point outward; /* from the wall; (0, 0) on the floor */
    tl_color albedo, glow;
} ending;

static void tint(double weights[3], tl_color color)
{
    for (int channel = 0; channel < 3; channel++)
        weights[channel] *= squared(color, channel);
}

/* Steps from tile to tile, as far as the ending. False if it leaves the map. */
static bool cross_tiles(const walker *w, point p, point way, ending *end, double weights[3])
{
    const double tile = w->level.tile;
    int column = (int)floor(p.x / tile), row = (int)floor(p.y / tile);
    for (const tl_tile_def *def = def_at(w, column, row), *next; def; def = next) {
        const double to_side = ((column + (way.x > 0)) * tile - p.x) / way.x;
        const double to_end = ((row + (way.y > 0)) * tile - p.y) / way.y;
        if (fmin(to_side, to_end) >= end->distance)
            return true;
        const int across = to_side < to_end ? (way.x > 0) - (way.x < 0) : 0;
        const int down = across ? 0 : (way.y > 0) - (way.y < 0);
        next = def_at(w, column += across, row += down);
        if (next && is_whole_wall(next)) {
            *end = (ending){fmin(to_side, to_end), {-across, -down}, next->albedo, next->emission};
            return true;
        }
        /* The light comes the other way, and is tinted as it enters the glass. */
        if (def->kind == TL_TILE_GLASS && next != def)
            tint(weights, def->tint);
    }
    return false;
}

static bool walk(const walker *w, point p, leg l, ending *end, double weights[3])
{
    *end = (ending){.distance = l.length};
    bool enters;
    for (const edge *e = w->edges; e < w->edges + w->edge_count; e++) {
        const double distance = is_glass(e) ? INFINITY : distance_to(e, p, l.way, &enters);
        if (distance >= end->distance)
            continue;
        const point out = {e->to.y - e->from.y, e->from.x - e->to.x};
        const double scale = copysign(1 / hypot(out.x, out.y), -out.x * l.way.x - out.y * l.way.y);
        *end = (ending){distance, {out.x * scale, out.y * scale}, .albedo = e->albedo};
    }
    if (!cross_tiles(w, p, l.way, end, weights))
        return false;
    for (const edge *e = w->edges; e < w->edges + w->edge_count; e++)
        if (is_glass(e) && distance_to(e, p, l.way, &enters) < end->distance &&
            (!enters || e->is_two_sided))
            tint(weights, e->tint);
    return true;
}

static void end_on_floor(const walker *w, point p, ending *end)
{
    const tl_tile_def *def = def_under(w, p);
    const tl_color sky = def->roof > 0 ? (tl_color){0, 0, 0} : w->bounce.sky;
    end->albedo = def->point_count ? w->defs[0].albedo : def->albedo;
    end->glow =
        (tl_color){def->emission.r + sky.r, def->emission.g + sky.g, def->emission.b + sky.b};
}

static void add_walk(const walker *w, point p, const leg *legs, double sums[3])
{
    double weights[3] = {1, 1, 1};
    ending end;
    for (int b = 0; b < w->bounce.bounces && walk(w, p, legs[b], &end, weights); b++) {
        const double distance = end.distance - 1e-6;
        p = (point){p.x + legs[b].way.x * distance, p.y + legs[b].way.y * distance};
        if (end.outward.x == 0 && end.outward.y == 0)
            end_on_floor(w, p, &end);
        const int x = (int)(p.x + end.outward.x * FOOT_PX),
                  y = (int)(p.y + end.outward.y * FOOT_PX);
        const uint8_t *direct = mask_at(w->direct, SDL_clamp(x, 0, w->direct.width - 1),
                                        SDL_clamp(y, 0, w->direct.height - 1));
        for (int c = 0; c < 3; c++) {
            const double lit = direct[c] / 255.0;
            sums[c] += weights[c] * (squared(end.glow, c) + squared(end.albedo, c) * lit * lit);
        }
        tint(weights, end.albedo);
    }
}

void bounce_by_walking(const walker *w, double x, double y, double bounce[3])
{
    double sums[3] = {0, 0, 0};
    for (int i = 0; i < WALKS; i++)
        add_walk(w, (point){x, y}, w->legs[i], sums);
    for (int c = 0; c < 3; c++)
        bounce[c] = w->bounce.intensity * fmin(sqrt(sums[c] / WALKS + 1.0 / 1024) - 1.0 / 32, 1);
}

#include "cast/source.h"

#include "cast/ray.h"

#define MOST_FENCES 12
#define HALVINGS 12
#define SIDE_RAYS 24

/* A straight line that keeps the disc off something. Lengths are world pixels from the eye. */
typedef struct fence {
    tl_point normal; /* a unit vector toward it */
    double gap;
} fence;

typedef struct pen {
    fence fences[MOST_FENCES];
    int count;
    fence nearest; /* of what is not yet fenced off */
} pen;

/* Considers a convex thing, given its corners and its nearest point. */
static void consider(pen *p, const tl_point *corners, int count, tl_point nearest)
{
    const double gap = tl_length(nearest);
    if (gap >= p->nearest.gap)
        return;
    for (const fence *f = p->fences; f < p->fences + p->count; f++) {
        int beyond = 0;
        while (beyond < count && tl_dot(corners[beyond], f->normal) >= f->gap - TL_TOUCHING)
            beyond++;
        if (beyond == count)
            return;
    }
    /* An edge through the eye has its inside to the right. */
    const tl_point along = tl_sub(corners[1], corners[0]);
    const tl_point toward =
        gap > (count == 2 ? TL_TOUCHING : 0) ? nearest : (tl_point){-along.y, along.x};
    p->nearest = (fence){tl_times(toward, 1 / tl_length(toward)), gap};
}

static void consider_all(pen *p, const tl_cast *cast, const tl_obstacles *obstacles, double radius)
{
    const tl_grid *grid = cast->grid;
    const tl_eye *eye = &cast->eye;
    const tl_tile_range range = tl_grid_range(grid, tl_box_around(eye->position, radius, radius));
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            if (!cast->blocks[tl_grid_row(grid, row)[column]])
                continue;
            const double x = column - eye->column, y = row - eye->row;
            const tl_box box = {(x - eye->fraction.x) * grid->tile_size.x,
                                (y - eye->fraction.y) * grid->tile_size.y,
                                (x + 1 - eye->fraction.x) * grid->tile_size.x,
                                (y + 1 - eye->fraction.y) * grid->tile_size.y};
            tl_point corners[4];
            tl_box_corners(box, corners);
            consider(p, corners, 4, tl_nearest_in_box(box, (tl_point){0, 0}));
        }
    }
    for (size_t i = 0; i < obstacles->barriers.count; i++) {
        const tl_barrier *barrier = &obstacles->barriers.items[i];
        const tl_point ends[2] = {tl_sub(barrier->from, eye->position),
                                  tl_sub(barrier->to, eye->position)};
        if (!barrier->is_open)
            consider(p, ends, 2, tl_nearest_on_segment(ends[0], ends[1]));
    }
}

/* Takes `centre` if a disc there is inside the pen and nearer to the eye than the best so far. */
static void try_centre(const pen *p, double radius, tl_point centre, tl_point *best)
{
    if (!(tl_dot(centre, centre) < tl_dot(*best, *best)))
        return;
    for (const fence *f = p->fences; f < p->fences + p->count; f++)
        if (tl_dot(centre, f->normal) + radius > f->gap + 1e-9)
            return;
    *best = centre;
}

/* The best place for a disc is at the eye, against one fence, or against two. */
static tl_point nearest_centre(const pen *p, double radius)
{
    tl_point best = {INFINITY, 0};
    try_centre(p, radius, (tl_point){0, 0}, &best);
    for (const fence *a = p->fences; a < p->fences + p->count; a++) {
        const double room = a->gap - radius;
        try_centre(p, radius, tl_times(a->normal, room), &best);
        for (const fence *b = p->fences; b < a; b++) {
            const tl_point mixed =
                tl_sub(tl_times(b->normal, room), tl_times(a->normal, b->gap - radius));
            const double turn = tl_cross(a->normal, b->normal);
            try_centre(p, radius, (tl_point){mixed.y / turn, -mixed.x / turn}, &best);
        }
    }
    return best;
}

/* Fences off all that is within the radius. If the fences run out, `nearest` is what is left. */
static pen build_pen(const tl_cast *cast, const tl_obstacles *obstacles, double radius)
{
    pen p = {.count = 0};
    for (;; p.fences[p.count++] = p.nearest) {
        p.nearest.gap = radius;
        consider_all(&p, cast, obstacles, radius);
        if (p.nearest.gap == radius || p.count == MOST_FENCES)
            return p;
    }
}

/* Its centre is measured from the eye. */
static tl_source largest_disc(const pen *p)
{
    const double limit = p->nearest.gap;
    double fits = p->count ? tl_min(p->fences[0].gap, limit) : limit, too_large = limit;
    tl_point centre = {0, 0};
    for (int i = 0; p->count && i < HALVINGS; i++) {
        const double tried = (fits + too_large) / 2;
        const tl_point found = nearest_centre(p, tried);
        const bool inside = tl_length(found) + tried <= limit;
        centre = inside ? found : centre;
        *(inside ? &fits : &too_large) = tried;
    }
    return (tl_source){.centre = centre, .radius = fits, .share = TL_PI * fits * fits};
}

/* A disc at the middle of what the largest leaves over, on one side. Its share is that area. */
static tl_source side_disc(const pen *p, const tl_source *largest, int side)
{
    const double step = TL_PI / SIDE_RAYS;
    const tl_point turn = {cos(step), side * sin(step)}, centre = largest->centre;
    tl_point ray = tl_turn(p->fences[0].normal, (tl_point){cos(step / 2), side * sin(step / 2)});
    tl_point moment = {0, 0};
    double area = 0;
    for (int i = 0; i < SIDE_RAYS; i++, ray = tl_turn(ray, turn)) {
        double end = p->nearest.gap;
        for (const fence *f = p->fences; f < p->fences + p->count; f++)
            end = tl_dot(ray, f->normal) > 0 ? tl_min(end, f->gap / tl_dot(ray, f->normal)) : end;
        const double aside = tl_cross(ray, centre), ahead = tl_dot(ray, centre);
        const double half = sqrt(tl_max(largest->radius * largest->radius - aside * aside, 0));
        const double in = tl_clamp(ahead - half, 0, end), out = tl_clamp(ahead + half, 0, end);
        area += step * (in * in + end * end - out * out) / 2;
        moment = tl_add(
            moment, tl_times(ray, step * (in * in * in + end * end * end - out * out * out) / 3));
    }
    tl_source disc = {.centre = tl_times(moment, area > 0 ? 1 / area : 0), .share = area};
    disc.radius = p->nearest.gap - tl_length(disc.centre);
    for (const fence *f = p->fences; f < p->fences + p->count; f++)
        disc.radius = tl_min(disc.radius, f->gap - tl_dot(disc.centre, f->normal));
    return disc;
}

int tl_fit_disc(const tl_cast *cast, const tl_obstacles *obstacles, double radius,
                tl_source sources[TL_MAX_SOURCES])
{
    const pen p = build_pen(cast, obstacles, radius);
    sources[0] = largest_disc(&p);
    int count = 1;
    double area = sources[0].share;
    for (int side = -1; p.count && side <= 1; side += 2) {
        sources[count] = side_disc(&p, sources, side);
        if (sources[count].share > 1e-3 * area && sources[count].radius > 1e-3 * sources[0].radius)
            area += sources[count++].share;
    }
    for (int i = 0; i < count; i++) {
        sources[i].centre = tl_add(cast->eye.position, sources[i].centre);
        /* A corner exactly on the rim would see the disc over a whole half turn. */
        sources[i].radius *= 0.9999;
        sources[i].share = area > 0 ? sources[i].share / area : 1;
    }
    return count;
}

/* The share of the way along `ray` that is clear. */
static double clear_share(const tl_cast *cast, const tl_obstacles *obstacles, tl_point start,
                          tl_point ray)
{
    double share = 1;
    for (tl_walk walk = tl_start_walk(cast->grid, start, ray); tl_walk_on(&walk);) {
        if (cast->blocks[tl_walk_tile(&walk)]) {
            share = walk.entered;
            break;
        }
    }
    for (size_t i = 0; i < obstacles->barriers.count; i++) {
        const tl_barrier *barrier = &obstacles->barriers.items[i];
        if (!barrier->is_open)
            share = tl_min(share, tl_ray_meets_edge(start, ray, barrier->from, barrier->to));
    }
    return share * 0.9999;
}

tl_source tl_fit_line(const tl_cast *cast, const tl_obstacles *obstacles, tl_point half_line)
{
    const pen p = build_pen(cast, obstacles, tl_line_stand_off(cast->grid));
    const tl_source room = largest_disc(&p);
    /*
     * A corner right on the line would see it over a whole half turn, and get no penumbra. So the
     * line moves a hair, at an odd angle, to the south-east, where a light on a grid line belongs.
     */
    const tl_point hair = tl_times((tl_point){0.1137, 0.0713}, room.radius);
    const tl_point start = tl_add(cast->eye.position, tl_add(room.centre, hair));
    const double ahead = clear_share(cast, obstacles, start, half_line);
    const double behind = clear_share(cast, obstacles, start, tl_times(half_line, -1));
    return (tl_source){.centre = tl_add(start, tl_times(half_line, (ahead - behind) / 2)),
                       .half_line = tl_times(half_line, (ahead + behind) / 2),
                       .share = 1};
}

#include "cast/source.h"

#include "cast/ray.h"

#define MOST_FENCES 12
#define HALVINGS 12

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

tl_source tl_fit_disc(const tl_cast *cast, const tl_obstacles *obstacles, double radius)
{
    pen p = {.count = 0};
    for (;; p.fences[p.count++] = p.nearest) {
        p.nearest.gap = radius;
        consider_all(&p, cast, obstacles, radius);
        if (p.nearest.gap == radius || p.count == MOST_FENCES)
            break;
    }
    /* With the fences used up, the disc stays short of whatever is left. */
    const double limit = p.nearest.gap;
    double fits = p.count ? tl_min(p.fences[0].gap, limit) : limit, too_large = limit;
    tl_point centre = {0, 0};
    for (int i = 0; p.count && i < HALVINGS; i++) {
        const double tried = (fits + too_large) / 2;
        const tl_point found = nearest_centre(&p, tried);
        const bool inside = tl_length(found) + tried <= limit;
        centre = inside ? found : centre;
        *(inside ? &fits : &too_large) = tried;
    }
    /* A corner exactly on the rim would see the disc over a whole half turn. */
    return (tl_source){.centre = tl_add(cast->eye.position, centre), .radius = fits * 0.9999};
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
    /* A tube fixed to a wall stands a hair clear of it. */
    const tl_point start = tl_fit_disc(cast, obstacles, cast->grid->tile_size.x / 512).centre;
    const double ahead = clear_share(cast, obstacles, start, half_line);
    const double behind = clear_share(cast, obstacles, start, tl_times(half_line, -1));
    return (tl_source){.centre = tl_add(start, tl_times(half_line, (ahead - behind) / 2)),
                       .half_line = tl_times(half_line, (ahead + behind) / 2)};
}

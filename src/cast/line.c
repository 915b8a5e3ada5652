/*
 * A line light that only just clips something must not lose the part beyond it all at once, or the
 * picture would jump. So where the line is blocked, parallel copies of it, called lanes, are tried
 * further and further to each side.
 *
 * The light is the mean of LANES versions of the line, each allowed one more pair of lanes than the
 * last. Deepening the clip thus dims it a step at a time. A lane must be reachable from the centre
 * at a shallow angle, so it cannot get through a wall.
 */
#include "cast/line.h"

#include "cast/ray.h"

/* Lanes on each side. They are about 1/50 of a pixel apart, so that each matters little. */
#define LANES 16

/*
 * The offset of the innermost lanes, as a share of the bend. It is not a round number, because a
 * corner exactly on a lane would get no penumbra.
 */
#define HAIR 0.00887

/* A lane starts this many times its offset along the line. */
#define RUN_UP 8

/* Where a lane enters an occluder, with 1, or leaves one, with -1. */
typedef struct tl_crossing {
    double at;
    int depth;
} crossing;

/* Part of a lane. `from` and `to` are distances from the eye, in direction `way`, 1 or -1. */
typedef struct tl_line_piece {
    double from, to, offset;
    int way, rank; /* 0 for the innermost lanes */
} piece;

typedef struct line {
    tl_fitter *fitter;
    tl_point start, along, across;
    double half_length, bend;
    double gained[LANES]; /* the length that each rank of lanes adds before walls end them */
} line;

static tl_point point_on(const line *l, double place, double offset)
{
    return tl_add(l->start, tl_add(tl_times(l->along, place), tl_times(l->across, offset)));
}

static void add_crossing(tl_fitter *fitter, crossing added)
{
    if (!TL_ROOM(fitter->arena, &fitter->crossings, fitter->crossings.count + 1))
        return;
    crossing *at = fitter->crossings.items + fitter->crossings.count++;
    for (; at > fitter->crossings.items && at[-1].at > added.at; at--)
        *at = at[-1];
    *at = added;
}

/*
 * Follows the segment from `start` to `end`, which are at distances `from` and `to` along the line,
 * and records the occluders that it crosses. Returns the distance at which a wall ends it, or `to`.
 */
static double follow(const line *l, tl_point start, tl_point end, double from, double to)
{
    tl_fitter *fitter = l->fitter;
    const tl_point ray = tl_sub(end, start);
    double clear = INFINITY;
    for (tl_walk walk = tl_start_walk(fitter->cast.grid, start, ray);
         clear == INFINITY && tl_walk_on(&walk);)
        clear = fitter->cast.blocks[tl_walk_tile(&walk)] ? walk.entered : INFINITY;
    /* Pieces stop just short of what they meet, which also gives a thin occluder some width. */
    const double margin = l->bend * HAIR;
    for (size_t i = 0; i < fitter->near.count; i++) {
        const tl_barrier *barrier = &fitter->near.items[i];
        const double share = tl_ray_meets_edge(start, ray, barrier->from, barrier->to);
        const int depth = tl_cross(ray, tl_sub(barrier->to, barrier->from)) > 0 ? -1 : 1;
        if (share <= 1 && barrier->is_wall)
            clear = tl_min(clear, share);
        else if (share <= 1)
            add_crossing(fitter, (crossing){from + share * (to - from) - depth * margin, depth});
    }
    /* A pane parts the line and takes none of it, as each piece must lie on one side. */
    for (size_t i = 0; i < fitter->panes.count; i++) {
        const double share =
            tl_ray_meets_edge(start, ray, fitter->panes.items[i].from, fitter->panes.items[i].to);
        for (int depth = 1; share <= 1 && depth >= -1; depth -= 2)
            add_crossing(fitter,
                         (crossing){from + share * (to - from) - depth * margin / 8, depth});
    }
    return clear == INFINITY ? to : from + clear * (to - from) - margin;
}

/* Adds the parts of a piece that no earlier one covers, if they are `least` long. */
static void claim(tl_fitter *fitter, piece wanted, double least)
{
    while (wanted.to - wanted.from >= least) {
        piece next = {.from = wanted.to, .to = wanted.to};
        for (size_t i = 0; i < fitter->pieces.count; i++) {
            const piece *other = &fitter->pieces.items[i];
            if (other->way == wanted.way && other->to > wanted.from && other->from < next.from)
                next = *other;
        }
        piece part = wanted;
        part.to = next.from;
        if (part.to - part.from >= least)
            TL_APPEND(fitter->arena, &fitter->pieces, part);
        wanted.from = next.to;
    }
}

/* Adds the parts of a lane that lie outside occluders. */
static void claim_open_parts(tl_fitter *fitter, piece lane, double least)
{
    piece part = lane;
    int depth = 0;
    for (size_t i = 0; i < fitter->crossings.count; i++) {
        const crossing met = fitter->crossings.items[i];
        part.to = tl_min(met.at, lane.to);
        if (!depth)
            claim(fitter, part, least);
        depth = TL_MAX(depth + met.depth, 0);
        part.from = tl_max(met.at, lane.from);
    }
    part.to = lane.to;
    if (!depth)
        claim(fitter, part, least);
}

static void fit_half(line *l, int way)
{
    double reached = 0;
    for (int i = 0; i < 2 * LANES; i++) {
        const int rank = i / 2;
        const double out = (double)rank / LANES, offset = l->bend * (out + HAIR) * (i % 2 ? -1 : 1);
        piece lane = {RUN_UP * fabs(offset), 0, offset, way, rank};
        if (lane.from >= l->half_length)
            return;
        const tl_point start = point_on(l, way * lane.from, offset);
        l->fitter->crossings.count = 0;
        if (follow(l, l->start, start, 0, lane.from) < lane.from)
            continue;
        lane.to =
            follow(l, start, point_on(l, way * l->half_length, offset), lane.from, l->half_length);
        /*
         * Past a slanted wall each lane gets a little further. Such scraps are not worth casting.
         */
        const double least = rank ? tl_max(1.5 * l->bend, reached / 32) : l->bend / 8;
        claim_open_parts(l->fitter, lane, least);
        const double gained = lane.to - tl_max(reached, lane.from);
        if (gained >= least) {
            l->gained[rank] += gained;
            reached = lane.to;
        }
        if (lane.to == l->half_length && !l->fitter->crossings.count)
            return;
    }
}

/* Makes one piece of the two that start at the centre, if nothing lies between them. */
static void join_halves(line *l, size_t first_behind)
{
    tl_fitter *fitter = l->fitter;
    if (!first_behind || first_behind == fitter->pieces.count)
        return;
    piece *ahead = fitter->pieces.items, *behind = ahead + first_behind;
    const double gap = ahead->from, offset = ahead->offset;
    fitter->crossings.count = 0;
    if (ahead->rank || offset != behind->offset || gap != behind->from ||
        gap != RUN_UP * fabs(offset) ||
        follow(l, point_on(l, -gap, offset), point_on(l, gap, offset), -gap, gap) < gap ||
        fitter->crossings.count)
        return;
    l->gained[0] += 2 * gap;
    ahead->from = -behind->to;
    *behind = fitter->pieces.items[--fitter->pieces.count];
}

/* For each rank of lanes, the share of the light that one pixel of its length gives. */
static void find_strengths(const line *l, double strengths[LANES])
{
    const tl_fitter *fitter = l->fitter;
    double lit[LANES] = {0}, lengths[LANES], walled = 0, shining = 0;
    for (size_t i = 0; i < fitter->pieces.count; i++)
        lit[fitter->pieces.items[i].rank] +=
            fitter->pieces.items[i].to - fitter->pieces.items[i].from;
    int lines = 0;
    for (int rank = 0; rank < LANES; rank++) {
        walled += l->gained[rank];
        shining += lit[rank];
        lengths[rank] = tl_max(walled, shining);
        lines += lengths[rank] > 0;
    }
    double sum = 0;
    for (int rank = LANES - 1; rank >= 0; rank--)
        strengths[rank] = sum += lengths[rank] > 0 ? 1 / (lines * lengths[rank]) : 0;
}

/*
 * How far to move the line's start off a grid line, in tiles. The eye's own nudge is too small to
 * survive being added to a world position.
 */
static double off_grid_line(double fraction)
{
    const double gap = tl_min(fraction, 1 - fraction);
    return gap > 2 * TL_EYE_LARGE_NUDGE_TILES
               ? 0
               : copysign(tl_max(100 * gap, TL_OFF_GRID_LINE_TILES), 0.5 - fraction);
}

/* Adds a line's pieces, which together give this share of the light. */
static void fit_pieces(line l, double share, tl_sources *sources)
{
    tl_fitter *fitter = l.fitter;
    fitter->pieces.count = 0;
    fit_half(&l, 1);
    const size_t first_behind = fitter->pieces.count;
    fit_half(&l, -1);
    join_halves(&l, first_behind);

    double strengths[LANES];
    find_strengths(&l, strengths);
    for (size_t i = 0; i < fitter->pieces.count; i++) {
        const piece p = fitter->pieces.items[i];
        TL_APPEND(fitter->arena, sources,
                  (tl_source){.centre = point_on(&l, p.way * (p.from + p.to) / 2, p.offset),
                              .half_line = tl_times(l.along, (p.to - p.from) / 2),
                              .share = share * strengths[p.rank] * (p.to - p.from)});
    }
}

/* A segment has two, back to back, and so do two kinds of glass that touch. */
static bool has_reverse(const tl_obstacles *obstacles, const tl_filter *filter)
{
    for (size_t i = 0; i < obstacles->filters.count; i++)
        if (tl_touches(obstacles->filters.items[i].from, filter->to) &&
            tl_touches(obstacles->filters.items[i].to, filter->from))
            return true;
    return false;
}

/* How far across the line must move to be outside a filter that it only just clips; or else 0. */
static double offset_to_clear(const line *l, const tl_obstacles *obstacles)
{
    double furthest = 0;
    for (size_t i = 0; i < obstacles->filters.count; i++) {
        const tl_filter *filter = &obstacles->filters.items[i];
        const tl_point from = tl_sub(filter->from, l->start), to = tl_sub(filter->to, l->start);
        tl_point ends[2] = {{tl_dot(from, l->along), tl_dot(from, l->across)},
                            {tl_dot(to, l->along), tl_dot(to, l->across)}};
        const double way = tl_cross(tl_sub(to, from), l->across) < 0 ? 1 : -1;
        if (!tl_clip_segment(ends,
                             (tl_box){-l->half_length, -2 * l->bend, l->half_length, 2 * l->bend}))
            continue;
        const double needed = tl_max(way * ends[0].y, way * ends[1].y) + 2 * HAIR * l->bend;
        if (needed > fabs(furthest) && needed < l->bend && !has_reverse(obstacles, filter))
            furthest = way * needed;
    }
    return furthest;
}

void tl_fit_line(tl_fitter *fitter, const tl_obstacles *obstacles, tl_point half_line,
                 tl_sources *sources)
{
    const tl_eye *eye = &fitter->cast.eye;
    const tl_vec2 tile = fitter->cast.grid->tile_size;
    const tl_point along = tl_normalised(half_line), left = {along.y, -along.x};
    line l = {
        .fitter = fitter,
        .start = {eye->position.x + tile.x * off_grid_line(eye->fraction.x),
                  eye->position.y + tile.y * off_grid_line(eye->fraction.y)},
        .along = along,
        /* The first lane is to the south-east, where a light on a grid line belongs. */
        .across = tl_times(left, left.x + left.y < 0 ? -1 : 1),
        .half_length = tl_length(half_line),
        .bend = tl_line_bend(fitter->cast.grid),
    };
    /* A line that sinks sideways into glass, or something low, fades from a copy that stays
     * outside. */
    const double offset = offset_to_clear(&l, obstacles);
    const tl_point moved = point_on(&l, 0, offset);
    const bool can_move = offset != 0 && follow(&l, l.start, moved, 0, 1) == 1;
    const double outside = can_move ? tl_min((1 - fabs(offset) / l.bend) / (1 - 4 * HAIR), 1) : 0;
    if (outside < 1)
        fit_pieces(l, 1 - outside, sources);
    l.start = moved;
    if (outside > 0)
        fit_pieces(l, outside, sources);
}

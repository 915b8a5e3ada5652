#include "cast/source.h"

static double distance_to(tl_point eye, tl_point from, tl_point to)
{
    return tl_length(tl_nearest_on_segment(tl_sub(from, eye), tl_sub(to, eye)));
}

static tl_point step_off(tl_point from, tl_point to)
{
    return tl_times(tl_normalised((tl_point){to.y - from.y, from.x - to.x}), TL_STEP_OFF_EDGE_PX);
}

static void keep_panes(tl_fitter *fitter, const tl_obstacles *obstacles, double spread)
{
    const tl_cast *cast = &fitter->cast;
    tl_point *eye = &fitter->cast.eye.position;
    fitter->panes.count = 0;
    for (size_t i = 0; i < obstacles->filters.count; i++) {
        const tl_filter *pane = &obstacles->filters.items[i];
        const double gap = tl_is_pane(pane) ? distance_to(*eye, pane->from, pane->to) : INFINITY;
        if (gap > spread)
            continue;
        TL_APPEND(fitter->arena, &fitter->panes, *pane);
        /* A light on a pane is outside it, unless a wall is there. */
        const tl_point step = step_off(pane->from, pane->to);
        const tl_ivec2 beyond = tl_grid_tile_at(cast->grid, tl_add(*eye, step));
        if (gap <= 2 * TL_TOUCHING_PX)
            *eye = tl_add(*eye, tl_times(step, tl_stops_cast(cast, beyond.x, beyond.y) ? -1 : 1));
    }
}

void tl_begin_fitting(tl_fitter *fitter, const tl_cast *cast, const tl_obstacles *obstacles,
                      double spread, tl_arena *arena)
{
    fitter->arena = fitter->outline.arena = arena;
    fitter->cast = *cast;
    fitter->near.count = 0;
    tl_point *eye = &fitter->cast.eye.position;
    for (size_t i = 0; i < obstacles->barriers.count; i++) {
        const tl_barrier *barrier = &obstacles->barriers.items[i];
        const double gap =
            barrier->is_seam ? INFINITY : distance_to(*eye, barrier->from, barrier->to);
        if (gap > spread)
            continue;
        TL_APPEND(arena, &fitter->near, *barrier);
        if (gap <= 2 * TL_TOUCHING_PX)
            *eye = tl_add(*eye, step_off(barrier->from, barrier->to));
    }
    keep_panes(fitter, obstacles, spread);
}

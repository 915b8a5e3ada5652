#include "raster/bounce_grid.h"

void tl_spread_corners(tl_corner_levels *levels, unsigned known)
{
    for (unsigned corner = 0; corner < 4; corner++) {
        if (known >> corner & 1)
            continue;
        const unsigned beside = corner ^ 1, above = corner ^ 2, opposite = corner ^ 3;
        const bool has_beside = known >> beside & 1, has_above = known >> above & 1;
        const uint16_t *first = levels->of[has_beside ? beside : has_above ? above : opposite];
        const uint16_t *second = has_above ? levels->of[above] : first;
        for (int channel = 0; channel < 3; channel++)
            levels->of[corner][channel] =
                known ? (uint16_t)((first[channel] + second[channel]) / 2) : 0;
    }
}

/* Whether the way from a point past the first cut leaves a body with a lit top before all else. */
static bool is_on_top(const tl_cut *cuts, const tl_cut *end, tl_vec2 point)
{
    const tl_vec2 to = {cuts->from.x + cuts->to.x - point.x, cuts->from.y + cuts->to.y - point.y};
    float leaves = INFINITY, stops = INFINITY;
    for (const tl_cut *cut = cuts; cut < end; cut++) {
        if (!tl_crosses_cut(cut, point, to))
            continue;
        const float before = tl_side_of(cut->from, cut->to, point);
        const float share = before / (before - tl_side_of(cut->from, cut->to, to));
        float *nearest = before > 0 && !cut->hides_body ? &leaves : &stops;
        *nearest = TL_MIN(*nearest, share);
    }
    return leaves < stops - TL_SAME_CUT_CELLS;
}

tl_corner_levels tl_corners_seen(const tl_bounce_grid *grid, const tl_bounce_cell *cell,
                                 tl_vec2 point)
{
    const tl_cut *cuts = grid->cuts + cell->first_cut, *end = cuts + cell->cut_count;
    unsigned seen = cell->known;
    for (int corner = 0; corner < 4; corner++) {
        if (!(cell->known >> corner & 1))
            continue;
        const tl_cut *cut = cuts;
        while (cut < end && !tl_crosses_cut(cut, point, tl_corner_place(corner)))
            cut++;
        seen ^= (unsigned)(cut < end) << corner;
    }
    tl_corner_levels levels = cell->corners;
    if (seen || !is_on_top(cuts, end, point))
        tl_spread_corners(&levels, seen);
    return levels;
}

int tl_steps_to_cut(const tl_bounce_grid *grid, const tl_bounce_cell *cell, tl_vec2 first,
                    tl_vec2 step, int count)
{
    const tl_cut *cuts = grid->cuts + cell->first_cut;
    const float steps = (float)(count - 1);
    const tl_vec2 last = {first.x + step.x * steps, first.y + step.y * steps};
    float share = 1;
    for (const tl_cut *cut = cuts; cut < cuts + cell->cut_count; cut++) {
        if (!tl_crosses_cut(cut, first, last))
            continue;
        const float before = tl_side_of(cut->from, cut->to, first);
        const float crossing = before / (before - tl_side_of(cut->from, cut->to, last));
        share = TL_MIN(share, crossing - TL_SAME_CUT_CELLS);
    }
    return 1 + (int)(TL_MAX(share, 0) * steps);
}

tl_color tl_bounce_at(const tl_bounce_grid *grid, tl_point point)
{
    const tl_point place = {(point.x - grid->origin.x) * grid->cells_a_pixel.x,
                            (point.y - grid->origin.y) * grid->cells_a_pixel.y};
    if (!(place.x >= 0 && place.y >= 0 && place.x < grid->columns && place.y < grid->rows))
        return (tl_color){0, 0, 0};
    const tl_bounce_cell *cell = &grid->cells[(int)place.y * grid->columns + (int)place.x];
    const tl_vec2 at = {(float)(place.x - (int)place.x), (float)(place.y - (int)place.y)};
    const tl_corner_levels levels =
        cell->cut_count ? tl_corners_seen(grid, cell, at) : cell->corners;
    tl_color sum = {0, 0, 0};
    for (int corner = 0; corner < 4; corner++) {
        const uint16_t *level = levels.of[corner];
        const float weight = (corner & 1 ? at.x : 1 - at.x) * (corner & 2 ? at.y : 1 - at.y);
        sum = tl_color_sum(sum, tl_color_times((tl_color){level[0], level[1], level[2]}, weight));
    }
    return tl_color_times(sum, 1.0f / TL_FULL_LIGHT);
}

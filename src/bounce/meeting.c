#include "bounce/meeting.h"

#include "bounce/cuts.h"

static bool is_passable(const tl_cells *cells, int cell)
{
    return cell >= 0 && cells->grounds[cell] != TL_GROUND_WALL;
}

/* Whether the corners of two cells that share a side are on the same side of every cut. */
static bool are_joined(const tl_cells *cells, const tl_meeting *m, int a, int b)
{
    if (!is_passable(cells, m->cells[a]) || !is_passable(cells, m->cells[b]))
        return false;
    const tl_vec2 own = tl_corner_place(a ^ 3), other = tl_corner_place(b ^ 3);
    const tl_vec2 beyond = {other.x + (float)((b & 1) - (a & 1)),
                            other.y + (float)((b >> 1) - (a >> 1))};
    return !tl_is_cut_between(cells, m->cells[a], own, beyond);
}

static bool sees_centre(const tl_cells *cells, int cell, int corner)
{
    return cell >= 0 && cells->grounds[cell] == TL_GROUND_OPEN &&
           !tl_is_cut_between(cells, cell, tl_corner_place(corner), (tl_vec2){0.5f, 0.5f});
}

static bool is_top(const tl_cells *cells, int cell)
{
    return cell >= 0 && cells->grounds[cell] != TL_GROUND_OPEN && !tl_is_cut(cells, cell);
}

static tl_color mean_of(const tl_color levels[4], unsigned members)
{
    tl_color sum = {0, 0, 0};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        sum = tl_color_sum(sum, tl_color_times(levels[i], (float)(members >> i & 1)));
        count += (int)(members >> i & 1);
    }
    return tl_color_times(sum, 1 / (float)TL_MAX(count, 1));
}

unsigned tl_part_corners(const tl_cells *cells, tl_meeting *meeting)
{
    static const int pairs[][2] = {{0, 1}, {2, 3}, {0, 2}, {1, 3}};
    const tl_meeting centres = *meeting;
    unsigned groups[4] = {1, 2, 4, 8}, seen = 0, known = 0;
    for (int i = 0; i < 4; i++) {
        seen |= (unsigned)sees_centre(cells, centres.cells[i], i ^ 3) << i;
        if (!are_joined(cells, &centres, pairs[i][0], pairs[i][1]))
            continue;
        const unsigned joined = groups[pairs[i][0]] | groups[pairs[i][1]];
        for (int k = 0; k < 4; k++)
            groups[k] = joined >> k & 1 ? joined : groups[k];
    }
    for (int i = 0; i < 4; i++) {
        const unsigned members = is_top(cells, centres.cells[i]) ? seen : groups[i] & seen;
        meeting->levels[i] = mean_of(centres.levels, members);
        known |= (unsigned)(members != 0) << i;
    }
    return known;
}

/* Fills any row of pixels up by a grid of bounce light, a cell at a time. */
#pragma once

#include "raster/kernels/passage.h"

/* Levels are laid out for this many columns at a time, on the stack. */
#define STRETCH_COLUMNS 512

/* A cell's levels are stored in whole vectors, whose excess the next cell's overwrite. */
typedef uint16_t stretch_line[STRETCH_COLUMNS + TL_MAX_LANES];

typedef struct bounce_brush {
    const tl_strip *strip;
    const tl_bounce_grid *grid;
    tl_ramp across, down; /* in cells */
} bounce_brush;

static inline vword mix_levels(vword a, vword b, vword share)
{
    return vw_add(vw_scale(a, vw_sub(vw_splat(WHOLE_WORD), share)), vw_scale(b, share));
}

/* Along the top of a cell from corner 0, or along its bottom from corner 2. */
static inline vword along_side(const tl_corner_levels *levels, int corner, int channel, vword share)
{
    return mix_levels(vw_splat(levels->of[corner][channel]),
                      vw_splat(levels->of[corner + 1][channel]), share);
}

static inline void fill_up(uint16_t *light, vword bounce)
{
    const vword level = vw_load(light), room = vw_sub_saturated(vw_splat(TL_FULL_LIGHT - 1), level);
    vw_store(light, vw_add(level, vw_scale(bounce, vw_add(room, room))));
}

TL_FORCE_INLINE void lay_cell(const tl_corner_levels *levels, const passage *across,
                              const passage *down, int count, stretch_line lines[3], int at)
{
    for (int lane = 0; lane < count; lane += LANES) {
        const vword right = shares_after(across, lane), lower = shares_after(down, lane);
        for (int channel = 0; channel < 3; channel++)
            vw_store(lines[channel] + at + lane,
                     mix_levels(along_side(levels, 0, channel, right),
                                along_side(levels, 2, channel, right), lower));
    }
}

/* Gives how many of the pixels come before a cut. All take the corners that the middle one sees. */
static int find_run(const bounce_brush *b, const tl_bounce_cell *cell, tl_vec2 start, int count,
                    tl_corner_levels *levels)
{
    const tl_vec2 step = {(float)b->across.per_column, (float)b->down.per_column};
    const int run = tl_steps_to_cut(b->grid, cell, start, step, count);
    const float half = (float)(run - 1) / 2;
    *levels =
        tl_corners_seen(b->grid, cell, (tl_vec2){start.x + step.x * half, start.y + step.y * half});
    return run;
}

/* The lines start at column `origin`. */
static void lay_row(const bounce_brush *b, int row, int left, int right, stretch_line lines[3],
                    int origin)
{
    static const tl_bounce_cell outside;
    const tl_bounce_grid grid = *b->grid;
    const int y = b->strip->top + row;
    passage across = start_passage(tl_ramp_at(b->across, left, y), b->across.per_column);
    passage down = start_passage(tl_ramp_at(b->down, left, y), b->down.per_column);
    for (int x = left, count; x < right; x += count) {
        const uint32_t column = cell_of(&across), line = cell_of(&down);
        const bool is_inside = column < (uint32_t)grid.columns && line < (uint32_t)grid.rows;
        const tl_bounce_cell *cell =
            is_inside ? &grid.cells[line * (uint32_t)grid.columns + column] : &outside;
        count = pixels_in_cell(&across, pixels_in_cell(&down, right - x));
        tl_corner_levels seen;
        if (cell->cut_count)
            count = find_run(b, cell, (tl_vec2){place_in_cell(&across), place_in_cell(&down)},
                             count, &seen);
        lay_cell(cell->cut_count ? &seen : &cell->corners, &across, &down, count, lines,
                 x - origin);
        pass(&across, count);
        pass(&down, count);
    }
}

/* Lays the levels for the first of the rows, and uses them for all. */
static void bounce_rows(const bounce_brush *b, int row, int end_row, int left, int right)
{
    stretch_line lines[3];
    for (int end; left < right; left = end) {
        const int origin = left & -TL_MAX_LANES;
        end = TL_MIN(origin + STRETCH_COLUMNS, right);
        for (int channel = 0; channel < 3; channel++)
            vw_store(lines[channel] + ((left - origin) & -LANES), vw_splat(0));
        lay_row(b, row, left, end, lines, origin);
        cursor at = start_span(left, end);
        do {
            for (int channel = 0; channel < 3; channel++) {
                const vword bounce =
                    inside(&at, vw_load(lines[channel] + at.x - origin), vw_splat(0));
                for (int y = row; y < end_row; y++)
                    fill_up(tl_strip_line(b->strip, y, channel) + at.x, bounce);
            }
        } while (advance(&at));
    }
}

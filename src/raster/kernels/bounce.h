/* Stretches a grid of bounce light over a patch, and fills the light up by it. */
#pragma once

#include "raster/kernels/flat.h"

/* Levels are laid out for this many columns at a time, on the stack. */
#define STRETCH_COLUMNS 512

/* A cell's levels are stored in whole vectors, whose excess the next cell's overwrite. */
typedef uint16_t stretch_line[STRETCH_COLUMNS + TL_MAX_LANES];

typedef struct bounce_brush {
    const tl_strip *strip;
    const tl_bounce_grid *grid;
    tl_ramp across, down; /* in cells */
} bounce_brush;

/* The pixels of a row that are in one column of cells, or in one row of them. */
typedef struct passage {
    int cell, end;
    double start; /* the first one's place in the cell, from 0 to 1 */
} passage;

/* For a place that is `first` at pixel 0. Cells before the grid are -1, and after it `count`. */
static inline passage passage_from(double first, double step, int x, int right, int count)
{
    const double place = first + x * step;
    const int cell = tl_floor_within(place, -1, count);
    if (step == 0 || cell == (step > 0 ? count : -1))
        return (passage){cell, right, place - cell};
    const double steps = (cell + (step > 0) - place) / step;
    const int inside_count = (int)tl_clamp(steps - TL_ALMOST_ZERO_FLOAT, 0, right - x - 1) + 1;
    return (passage){cell, x + inside_count, place - cell};
}

static inline uint16_t share_word(double share)
{
    return (uint16_t)(int)(tl_clamp(share, -1, 1) * WHOLE_WORD);
}

/* Shares of a word that go up or down by `step` a lane. It is rounded toward 0, so none within a
 * cell overflows. */
static inline vword shares_from(double start, uint16_t step, int lane)
{
    return vw_add(vw_splat((uint16_t)(share_word(tl_max(start, 0)) + lane * step)),
                  vw_mul(vw_load(lane_words), vw_splat(step)));
}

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

/* ---- Any row of pixels ---- */

static inline void lay_cell(const tl_corner_levels *levels, tl_point start, const bounce_brush *b,
                            int count, stretch_line lines[3], int at)
{
    const uint16_t right = share_word(b->across.per_column), down = share_word(b->down.per_column);
    for (int lane = 0; lane < count; lane += LANES) {
        const vword across = shares_from(start.x, right, lane);
        const vword lower = shares_from(start.y, down, lane);
        for (int channel = 0; channel < 3; channel++)
            vw_store(lines[channel] + at + lane,
                     mix_levels(along_side(levels, 0, channel, across),
                                along_side(levels, 2, channel, across), lower));
    }
}

/* Between one cut and the next, all pixels take the corners that the middle one sees. */
static void lay_cut_cell(const tl_bounce_cell *cell, tl_point start, const bounce_brush *b,
                         int count, stretch_line lines[3], int at)
{
    const tl_point step = {b->across.per_column, b->down.per_column};
    while (count) {
        const int run = tl_steps_to_cut(b->grid, cell, (tl_vec2){(float)start.x, (float)start.y},
                                        (tl_vec2){(float)step.x, (float)step.y}, count);
        const tl_point middle = tl_add(start, tl_times(step, (run - 1) / 2.0));
        const tl_corner_levels levels =
            tl_corners_seen(b->grid, cell, (tl_vec2){(float)middle.x, (float)middle.y});
        lay_cell(&levels, start, b, run, lines, at);
        start = tl_add(start, tl_times(step, run));
        at += run;
        count -= run;
    }
}

/* The lines start at column `origin`. */
static void lay_row(const bounce_brush *b, int row, int left, int right, stretch_line lines[3],
                    int origin)
{
    static const tl_bounce_cell outside;
    const tl_bounce_grid *grid = b->grid;
    const tl_point first = {tl_ramp_at(b->across, 0, b->strip->top + row),
                            tl_ramp_at(b->down, 0, b->strip->top + row)};
    const tl_point step = {b->across.per_column, b->down.per_column};
    passage column = {.end = left}, line = {.end = left};
    for (int x = left, end; x < right; x = end) {
        if (x == column.end)
            column = passage_from(first.x, step.x, x, right, grid->columns);
        if (x == line.end)
            line = passage_from(first.y, step.y, x, right, grid->rows);
        end = TL_MIN(column.end, line.end);
        const bool is_inside = (unsigned)column.cell < (unsigned)grid->columns &&
                               (unsigned)line.cell < (unsigned)grid->rows;
        const tl_bounce_cell *cell =
            is_inside ? &grid->cells[line.cell * grid->columns + column.cell] : &outside;
        const tl_point start = {first.x + x * step.x - column.cell,
                                first.y + x * step.y - line.cell};
        if (cell->cut_count)
            lay_cut_cell(cell, start, b, end - x, lines, x - origin);
        else
            lay_cell(&cell->corners, start, b, end - x, lines, x - origin);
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

TL_FORCE_INLINE void bounce_span(void *context, int row, int left, int right)
{
    bounce_rows(context, row, row + 1, left, right);
}

/* ---- A floor that is not turned: each row of cells is laid once, for all its rows of pixels ----
 */

typedef struct level_floor {
    int left, right, count;
    stretch_line shares; /* of the way across its cell, for each column */
    struct {
        int cell, left, right;
    } columns[STRETCH_COLUMNS]; /* within the grid */
} level_floor;

static void find_columns(const bounce_brush *b, level_floor *floor)
{
    const uint16_t step = share_word(b->across.per_column);
    floor->count = 0;
    for (int x = floor->left; x < floor->right;) {
        const passage p =
            passage_from(b->across.start, b->across.per_column, x, floor->right, b->grid->columns);
        for (int lane = 0; lane < p.end - x; lane += LANES)
            vw_store(floor->shares + x - floor->left + lane, shares_from(p.start, step, lane));
        floor->columns[floor->count].cell = p.cell;
        floor->columns[floor->count].left = x;
        floor->columns[floor->count].right = x = p.end;
        floor->count += (unsigned)p.cell < (unsigned)b->grid->columns;
    }
}

/* Returns whether any of the cells is cut. Those are left dark. */
static bool lay_sides(const level_floor *floor, const tl_bounce_cell *cells, stretch_line sides[6])
{
    static const tl_corner_levels dark;
    bool has_cuts = false;
    for (int i = 0; i < floor->count; i++) {
        const tl_bounce_cell *cell = &cells[floor->columns[i].cell];
        const tl_corner_levels *levels = cell->cut_count ? &dark : &cell->corners;
        has_cuts |= cell->cut_count != 0;
        for (int x = floor->columns[i].left - floor->left;
             x < floor->columns[i].right - floor->left; x += LANES) {
            const vword share = vw_load(floor->shares + x);
            for (int channel = 0; channel < 3; channel++) {
                vw_store(sides[channel] + x, along_side(levels, 0, channel, share));
                vw_store(sides[3 + channel] + x, along_side(levels, 2, channel, share));
            }
        }
    }
    return has_cuts;
}

static void bounce_row_of_cells(const bounce_brush *b, const level_floor *floor, passage rows,
                                int first_row)
{
    const tl_bounce_cell *cells = b->grid->cells + rows.cell * b->grid->columns;
    stretch_line sides[6];
    for (int side = 0; side < 6; side++)
        vw_store(sides[side] + ((floor->columns[0].left - floor->left) & -LANES), vw_splat(0));
    const bool has_cuts = lay_sides(floor, cells, sides);
    vword upper[TL_STRIP_ROWS], lower[TL_STRIP_ROWS];
    for (int row = first_row; row < rows.end; row++) {
        lower[row] = vw_splat(share_word(rows.start + (row - first_row) * b->down.per_row));
        upper[row] = vw_sub(vw_splat(WHOLE_WORD), lower[row]);
    }
    const int pitch = b->strip->pitch;
    cursor at = start_span(floor->columns[0].left, floor->columns[floor->count - 1].right);
    do {
        vword top[3], bottom[3], any = vw_splat(0);
        for (int channel = 0; channel < 3; channel++) {
            top[channel] = inside(&at, vw_load(sides[channel] + at.x - floor->left), vw_splat(0));
            bottom[channel] =
                inside(&at, vw_load(sides[3 + channel] + at.x - floor->left), vw_splat(0));
            any = vw_add_saturated(any, vw_add(top[channel], bottom[channel]));
        }
        uint16_t *red = tl_strip_line(b->strip, first_row, 0) + at.x;
        for (int row = vw_any(any) ? first_row : rows.end; row < rows.end; row++, red += 3 * pitch)
            for (int channel = 0; channel < 3; channel++)
                fill_up(red + channel * pitch, vw_add(vw_scale(top[channel], upper[row]),
                                                      vw_scale(bottom[channel], lower[row])));
    } while (advance(&at));
    for (int i = 0; has_cuts && i < floor->count; i++)
        for (int row = first_row; cells[floor->columns[i].cell].cut_count && row < rows.end; row++)
            bounce_rows(b, row, row + 1, floor->columns[i].left, floor->columns[i].right);
}

static void bounce_level_floor(const bounce_brush *b)
{
    const tl_strip *strip = b->strip;
    level_floor floor;
    for (floor.left = 0; floor.left < strip->width; floor.left = floor.right) {
        floor.right = TL_MIN(floor.left + STRETCH_COLUMNS, strip->width);
        find_columns(b, &floor);
        for (int row = 0; floor.count && row < strip->rows;) {
            const passage rows = passage_from(tl_ramp_at(b->down, 0, strip->top), b->down.per_row,
                                              row, strip->rows, b->grid->rows);
            if ((unsigned)rows.cell < (unsigned)b->grid->rows)
                bounce_row_of_cells(b, &floor, rows, row);
            row = rows.end;
        }
    }
}

/* ---- Patches ---- */

static inline tl_ramp in_cells(tl_ramp world, double origin, double cells_a_pixel)
{
    return tl_mix_ramps(world, cells_a_pixel, (tl_ramp){origin, 0, 0}, -cells_a_pixel);
}

static inline bool is_rectangle(const tl_patch *patch)
{
    const tl_trapezoid *t = patch->trapezoids;
    return patch->count == 1 && t->left_step == 0 && t->right_step == 0;
}

static void paint_bounce(tl_strip *strip, const tl_patch *patch, const tl_bounce_grid *grid)
{
    bounce_brush b = {strip, grid, in_cells(patch->floor->x, grid->origin.x, grid->cells_a_pixel.x),
                      in_cells(patch->floor->y, grid->origin.y, grid->cells_a_pixel.y)};
    if (patch->floor->is_whole_mask && b.across.per_row == 0 && b.down.per_column == 0) {
        bounce_level_floor(&b);
        return;
    }
    tl_find_limits(patch, strip->top, &strip->limits);
    strip->limited_light = 0;
    if (b.across.per_row != 0 || b.down.per_row != 0 || !is_rectangle(patch)) {
        tl_scan_patch(patch, strip->top, strip->rows, &strip->limits, NULL, bounce_span, &b);
        return;
    }
    /* All the rows of something upright stand on the same floor. */
    const int first = patch->top - strip->top, row = TL_MAX(first, 0);
    const int end = TL_MIN(patch->bottom - strip->top, strip->rows);
    tl_extents runs;
    tl_find_runs(patch->trapezoids, first, end, &strip->limits, &runs);
    bounce_rows(&b, row, end, runs.left[row], runs.right[row]);
}

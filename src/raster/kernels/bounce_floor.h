/* Fills a floor that is not turned up by its bounce light, laying each row of cells just once. */
#pragma once

#include "raster/kernels/bounce_rows.h"

typedef struct level_floor {
    int left, right, count;
    stretch_line shares; /* of the way across its cell, for each column */
    struct {
        uint32_t cell;
        int left, right;
    } columns[STRETCH_COLUMNS]; /* within the grid */
} level_floor;

static void find_columns(const bounce_brush *b, level_floor *floor)
{
    passage across = start_passage(tl_ramp_at(b->across, floor->left, 0), b->across.per_column);
    floor->count = 0;
    for (int x = floor->left, count; x < floor->right; x += count) {
        count = pixels_in_cell(&across, floor->right - x);
        for (int lane = 0; lane < count; lane += LANES)
            vw_store(floor->shares + x - floor->left + lane, shares_after(&across, lane));
        floor->columns[floor->count].cell = cell_of(&across);
        floor->columns[floor->count].left = x;
        floor->columns[floor->count].right = x + count;
        floor->count += cell_of(&across) < (uint32_t)b->grid->columns;
        pass(&across, count);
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

static void bounce_row_of_cells(const bounce_brush *b, const level_floor *floor,
                                const passage *down, int first_row, int end_row)
{
    const tl_bounce_cell *cells = b->grid->cells + cell_of(down) * (uint32_t)b->grid->columns;
    stretch_line sides[6];
    for (int side = 0; side < 6; side++)
        vw_store(sides[side] + ((floor->columns[0].left - floor->left) & -LANES), vw_splat(0));
    const bool has_cuts = lay_sides(floor, cells, sides);
    vword upper[TL_STRIP_ROWS], lower[TL_STRIP_ROWS];
    for (int row = first_row; row < end_row; row++) {
        lower[row] = vw_splat(share_after(down, row - first_row));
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
        for (int row = vw_any(any) ? first_row : end_row; row < end_row; row++, red += 3 * pitch)
            for (int channel = 0; channel < 3; channel++)
                fill_up(red + channel * pitch, vw_add(vw_scale(top[channel], upper[row]),
                                                      vw_scale(bottom[channel], lower[row])));
    } while (advance(&at));
    for (int i = 0; has_cuts && i < floor->count; i++)
        for (int row = first_row; cells[floor->columns[i].cell].cut_count && row < end_row; row++)
            bounce_rows(b, row, row + 1, floor->columns[i].left, floor->columns[i].right);
}

static void bounce_level_floor(const bounce_brush *b)
{
    const tl_strip *strip = b->strip;
    level_floor floor;
    for (floor.left = 0; floor.left < strip->width; floor.left = floor.right) {
        floor.right = TL_MIN(floor.left + STRETCH_COLUMNS, strip->width);
        find_columns(b, &floor);
        passage down = start_passage(tl_ramp_at(b->down, 0, strip->top), b->down.per_row);
        for (int row = 0, count; floor.count && row < strip->rows; row += count) {
            count = pixels_in_cell(&down, strip->rows - row);
            if (cell_of(&down) < (uint32_t)b->grid->rows)
                bounce_row_of_cells(b, &floor, &down, row, row + count);
            pass(&down, count);
        }
    }
}

/*
 * Lights the tops of bodies. Their corners take the mean of the levels round them, one ring at a
 * time from the floor inward. Cells that meet there all get the same, so a top is smooth.
 */
#include "bounce/steps.h"

/* A cell's `filled` has these too, for the corners that the ring being made has filled. */
#define NEW_SHIFT 4

typedef struct filling {
    const tl_cells *cells;
    tl_bounce_cell *shown;
    int width, height;
} filling;

/* NULL unless the cell is shown, and holds some of a body's top. */
static tl_bounce_cell *body_cell(const filling *f, int x, int y)
{
    if (x < 0 || x >= f->width || y < 0 || y >= f->height)
        return NULL;
    tl_bounce_cell *cell = &f->shown[y * f->width + x];
    return cell->cut_count || f->cells->grounds[tl_shown_cell(f->cells, x, y)] == TL_GROUND_BURIED
               ? cell
               : NULL;
}

/* For the point at the top left of a cell. False if there are no levels round it yet. */
static bool find_mean(const filling *f, int x, int y, uint16_t level[3])
{
    int sums[3] = {0, 0, 0}, count = 0;
    for (int i = 0; i < 4; i++) {
        const tl_bounce_cell *cell = body_cell(f, x - i % 2, y - i / 2);
        for (int corner = 0; cell && corner < 4; corner++) {
            const int is_filled = cell->filled >> corner & 1;
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += is_filled * cell->corners.of[corner][channel];
            count += is_filled;
        }
    }
    for (int channel = 0; count && channel < 3; channel++)
        level[channel] = (uint16_t)(sums[channel] / count);
    return count;
}

void tl_light_body_tops(const tl_cells *cells, tl_bounce_cell *shown, uint32_t *list)
{
    const filling f = {cells, shown, cells->lattice.shown.w, cells->lattice.shown.h};
    uint32_t *end = list;
    for (int y = 0; cells->detail_list.count && y < f.height; y++) {
        for (int x = 0; x < f.width; x++) {
            tl_bounce_cell *cell = body_cell(&f, x, y);
            if (cell && (cell->filled = cell->known) != TL_ALL_CORNERS)
                *end++ = (uint32_t)(y * f.width + x);
        }
    }
    for (int ring = 0; ring < TL_MAX(cells->lattice.top_depth, 1); ring++) {
        for (const uint32_t *index = list; index < end; index++) {
            tl_bounce_cell *cell = &shown[*index];
            const int x = (int)*index % f.width, y = (int)*index / f.width;
            for (int corner = 0; corner < 4; corner++)
                if (!(cell->filled >> corner & 1) &&
                    find_mean(&f, x + corner % 2, y + corner / 2, cell->corners.of[corner]))
                    cell->filled |= (uint8_t)(1 << (corner + NEW_SHIFT));
        }
        for (const uint32_t *index = list; index < end; index++)
            shown[*index].filled |= shown[*index].filled >> NEW_SHIFT;
    }
}

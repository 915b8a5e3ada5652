#include "bounce/gates.h"

tl_detail *tl_make_detail(tl_cells *cells, int x, int y)
{
    uint32_t *number = &cells->details[y * cells->width + x];
    if (!*number) {
        if (!TL_ROOM(cells->arena, &cells->detail_list, cells->detail_list.count + 1))
            return NULL;
        cells->detail_list.items[cells->detail_list.count++] = (tl_detail){.cuts = 0};
        *number = (uint32_t)cells->detail_list.count;
    }
    return &cells->detail_list.items[*number - 1];
}

tl_gate *tl_make_gate(tl_cells *cells, int x, int y, tl_side side)
{
    const uint32_t detail = cells->details[y * cells->width + x];
    uint32_t *number = detail ? &cells->detail_list.items[detail - 1].gates[side] : NULL;
    if (number && *number)
        return &cells->gates.items[*number - 1];
    if (cells->gates.count == cells->gates.capacity) {
        cells->missing_gates++;
        return NULL;
    }
    tl_gate *gate = &cells->gates.items[cells->gates.count++];
    *gate = (tl_gate){(uint16_t)x, (uint16_t)y, side, .passed = {1, 1, 1}};
    if (number)
        *number = (uint32_t)cells->gates.count;
    return gate;
}

static tl_bin_range row_of(const void *gates, size_t index)
{
    const int row = ((const tl_gate *)gates)[index].y;
    return (tl_bin_range){row, row + 1};
}

static tl_bin_range column_of(const void *gates, size_t index)
{
    const int column = ((const tl_gate *)gates)[index].x;
    return (tl_bin_range){column, column + 1};
}

void tl_index_gates(tl_cells *cells)
{
    const size_t count = cells->gates.count;
    tl_fill_bins(&cells->gates_by[0], cells->arena, cells->height, count, row_of,
                 cells->gates.items);
    tl_fill_bins(&cells->gates_by[1], cells->arena, cells->width, count, column_of,
                 cells->gates.items);
}

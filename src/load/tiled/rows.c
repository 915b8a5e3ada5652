/* Decodes a tile layer, and hands its rows to a visitor. */
#include "load/tiled/tiled.h"

/* Hands each row to `visit`, or else copies it to `kept`. */
static bool visit_chunk(tl_tiled *map, const tl_tiled_layer *layer, const tl_chunk *chunk,
                        tl_row_visitor *visit, uint32_t *kept)
{
    tl_cell_reader *reader = &map->shared->cells;
    if (!tl_cells_begin(reader, layer->name, chunk->format, chunk->data, chunk->columns,
                        chunk->rows))
        return false;
    for (int row = 0; row < chunk->rows; row++) {
        const uint32_t *cells = tl_cells_next_row(reader);
        if (!cells ||
            (visit && !visit(map, layer, chunk->column, chunk->row + row, cells, chunk->columns)))
            return false;
        if (kept)
            memcpy(kept + (ptrdiff_t)row * chunk->columns, cells,
                   (size_t)chunk->columns * sizeof *kept);
    }
    return tl_cells_end(reader);
}

bool tl_tiled_read_chunk(tl_tiled *map, const tl_tiled_layer *layer, const tl_chunk *chunk,
                         uint32_t *cells)
{
    return visit_chunk(map, layer, chunk, NULL, cells);
}

bool tl_tiled_visit_rows(tl_tiled *map, const tl_tiled_layer *layer, tl_row_visitor *visit)
{
    for (size_t i = layer->chunks.first; i < layer->chunks.end; i++)
        if (!visit_chunk(map, layer, &map->chunks.items[i], visit, NULL))
            return false;
    return true;
}

/* Decodes a layer's cells a row at a time, so that no more is unpacked than the layer can hold. */
#pragma once

#include "load/node.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

/* Set `loader` and zero the rest. One reader serves many layers and chunks, and must not move. */
typedef struct tl_cell_reader {
    tl_loader *loader;
    const char *layer_name;
    tl_file_position place;
    int columns, rows;
    enum {
        TL_CELLS_CSV,
        TL_CELLS_PLAIN,
        TL_CELLS_ZLIB,
        TL_CELLS_ZSTD
    } packing;
    tl_text rest;
    bool ended; /* the compressed stream has ended, with the right checksum */
    z_stream zlib;
    ZSTD_DCtx *zstd;
    TL_ARRAY(char) bytes; /* decoded from base64 */
    TL_ARRAY(uint32_t) row;
} tl_cell_reader;

/*
 * Starts on the text of `data`. `format` holds Tiled's encoding and
 * compression, or is NULL for comma-separated numbers.
 */
bool tl_cells_begin(tl_cell_reader *reader, const char *layer_name, const tl_node *format,
                    const tl_node *data, int columns, int rows);

/* The next row, valid until the next call. NULL on failure. */
const uint32_t *tl_cells_next_row(tl_cell_reader *reader);

/* Refuses data that goes on after the last row. */
bool tl_cells_end(tl_cell_reader *reader);

void tl_cells_release(tl_cell_reader *reader);

/* Unpacks cells from comma-separated numbers, base64, zlib, gzip and zstd. */
#include "load/cells.h"

#include "base/bytes.h"

#include <math.h>

static bool refuse(const tl_cell_reader *reader, const char *fault, const char *detail)
{
    return tl_refuse(reader->loader, reader->place, "the data of layer \"%.60s\" %s%.60s",
                     reader->layer_name, fault, detail);
}

static bool refuse_count(const tl_cell_reader *reader, const char *fewer_or_more)
{
    return tl_refuse(reader->loader, reader->place,
                     "the data of layer \"%.60s\" has %s than its %d x %d cells",
                     reader->layer_name, fewer_or_more, reader->columns, reader->rows);
}

static bool decode_base64(tl_cell_reader *reader, const char *text)
{
    if (!TL_RESERVE(&reader->loader->scratch.allocator, &reader->bytes, strlen(text) / 4 * 3 + 3))
        return false;
    size_t size;
    const char *fault = tl_decode_base64(text, reader->bytes.items, &size);
    reader->rest = (tl_text){reader->bytes.items, reader->bytes.items + size};
    return !fault || refuse(reader, "is not base64 at: ", fault);
}

static void *zlib_allocate(void *heap, uInt count, uInt size)
{
    return tl_heap_take(heap, count, size);
}

static void zlib_release(void *heap, void *memory)
{
    tl_release(&((tl_heap *)heap)->allocator, memory);
}

static bool begin_zlib(tl_cell_reader *reader)
{
    enum {
        ZLIB_OR_GZIP = MAX_WBITS + 32
    };
    reader->packing = TL_CELLS_ZLIB;
    if (reader->zlib.opaque)
        return inflateReset(&reader->zlib) == Z_OK;
    reader->zlib = (z_stream){
        .zalloc = zlib_allocate, .zfree = zlib_release, .opaque = &reader->loader->scratch};
    return inflateInit2(&reader->zlib, ZLIB_OR_GZIP) == Z_OK;
}

static bool begin_zstd(tl_cell_reader *reader)
{
    reader->packing = TL_CELLS_ZSTD;
    if (!reader->zstd)
        reader->zstd = ZSTD_createDCtx();
    return reader->zstd; /* It is ready for a new frame whenever one has ended. */
}

bool tl_cells_begin(tl_cell_reader *reader, const char *layer_name, const tl_node *format,
                    const tl_node *data, int columns, int rows)
{
    reader->layer_name = layer_name;
    reader->place = data->place;
    reader->columns = columns;
    reader->rows = rows;
    reader->ended = false;
    if (!TL_RESERVE(&reader->loader->scratch.allocator, &reader->row, (size_t)columns))
        return false;
    if (!data->text || data->in_array)
        return refuse(reader, "is not a list of tile numbers", "");
    const char *encoding = tl_get_text(format, "encoding", "csv");
    if (tl_same_name(encoding, "csv")) {
        reader->packing = TL_CELLS_CSV;
        reader->rest = tl_text_of(data->text);
        return true;
    }
    if (!tl_same_name(encoding, "base64"))
        return refuse(reader, "has an unknown encoding: ", encoding);
    if (!decode_base64(reader, data->text))
        return false;
    reader->packing = TL_CELLS_PLAIN;
    const char *compression = tl_get_text(format, "compression", NULL);
    if (tl_same_name(compression, "zlib") || tl_same_name(compression, "gzip"))
        return begin_zlib(reader);
    if (tl_same_name(compression, "zstd"))
        return begin_zstd(reader);
    return !compression || refuse(reader, "has an unknown compression: ", compression);
}

/* For what is not plain digits, such as the "1.0" of a script's output. NULL on failure. */
static const char *read_unusual_number(const tl_cell_reader *reader, const char *start,
                                       uint64_t *value)
{
    tl_text rest = {start, reader->rest.end};
    double number;
    if (tl_text_is_empty(rest)) {
        refuse_count(reader, "fewer");
    } else if (tl_take_number(&rest, &number) && number >= 0 && number <= UINT32_MAX &&
               number == floor(number)) {
        *value = (uint64_t)number;
        rest = tl_trim(rest);
        if (tl_text_is_empty(rest))
            return reader->rest.end;
        if (*rest.start == ',')
            return rest.start;
    }
    refuse(reader, "is not a list of tile numbers at: ", start);
    return NULL;
}

static bool read_csv_row(tl_cell_reader *reader, uint32_t *row)
{
    const char *c = reader->rest.start;
    for (int column = 0, columns = reader->columns; column < columns; column++) {
        while (tl_is_space(*c))
            c++;
        const char *start = c;
        uint64_t value = 0;
        for (; tl_is_digit(*c) && value <= UINT32_MAX; c++)
            value = value * 10 + (uint64_t)(*c - '0');
        if (c == start || *c != ',' || value > UINT32_MAX)
            c = read_unusual_number(reader, start, &value);
        if (!c)
            return false;
        c += *c == ',';
        row[column] = (uint32_t)value;
    }
    reader->rest.start = c;
    return true;
}

static bool unpack_zlib(tl_cell_reader *reader, void *out, size_t *size)
{
    z_stream *zlib = &reader->zlib;
    zlib->next_in = (const Bytef *)reader->rest.start;
    zlib->avail_in = (uInt)tl_text_length(reader->rest);
    zlib->next_out = out;
    zlib->avail_out = (uInt)*size;
    const int result = inflate(zlib, Z_NO_FLUSH);
    reader->rest.start = (const char *)zlib->next_in;
    reader->ended = result == Z_STREAM_END;
    *size -= zlib->avail_out;
    if (result == Z_DATA_ERROR || result == Z_NEED_DICT)
        return refuse(reader, "is corrupt: ", zlib->msg ? zlib->msg : "it needs a dictionary");
    return result != Z_MEM_ERROR;
}

static bool unpack_zstd(tl_cell_reader *reader, void *out, size_t *size)
{
    ZSTD_inBuffer input = {reader->rest.start, tl_text_length(reader->rest), 0};
    ZSTD_outBuffer output = {out, *size, 0};
    const size_t result = ZSTD_decompressStream(reader->zstd, &output, &input);
    reader->rest.start += input.pos;
    reader->ended = result == 0;
    *size = output.pos;
    return !ZSTD_isError(result) || refuse(reader, "is corrupt: ", ZSTD_getErrorName(result));
}

/* Unpacks `*size` bytes, or lowers that to the number left. */
static bool unpack(tl_cell_reader *reader, void *out, size_t *size)
{
    if (reader->ended) {
        *size = 0;
        return true;
    }
    if (reader->packing == TL_CELLS_ZLIB)
        return unpack_zlib(reader, out, size);
    if (reader->packing == TL_CELLS_ZSTD)
        return unpack_zstd(reader, out, size);
    *size = TL_MIN(*size, tl_text_length(reader->rest));
    memcpy(out, reader->rest.start, *size);
    reader->rest.start += *size;
    reader->ended = tl_text_is_empty(reader->rest);
    return true;
}

const uint32_t *tl_cells_next_row(tl_cell_reader *reader)
{
    uint32_t *row = reader->row.items;
    if (reader->packing == TL_CELLS_CSV)
        return read_csv_row(reader, row) ? row : NULL;
    const size_t wanted = (size_t)reader->columns * sizeof *row;
    size_t size = wanted;
    if (!unpack(reader, row, &size) || (size < wanted && !refuse_count(reader, "fewer")))
        return NULL;
    for (int column = 0; column < reader->columns; column++)
        row[column] = tl_swap_le32(row[column]);
    return row;
}

bool tl_cells_end(tl_cell_reader *reader)
{
    if (reader->packing == TL_CELLS_CSV)
        return tl_text_is_empty(tl_trim(reader->rest)) || refuse_count(reader, "more");
    uint8_t extra;
    size_t size = 1;
    if (!unpack(reader, &extra, &size))
        return false;
    if (size)
        return refuse_count(reader, "more");
    return reader->ended || refuse(reader, "is cut short", "");
}

/* zlib needs no clean-up, since its memory is in the scratch heap. */
void tl_cells_release(tl_cell_reader *reader)
{
    ZSTD_freeDCtx(reader->zstd);
}

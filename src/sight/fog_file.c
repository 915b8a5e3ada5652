/* Saves and restores a fog, in the format that docs/queries.md gives. */
#include "base/error.h"
#include "sight/fog.h"

#define MAGIC 0x47464c54u /* "TLFG", lowest byte first */
#define VERSION 1u

/* In the byte order of the file. */
typedef struct header {
    Uint32 magic, version, columns, rows;
} header;

static tl_status check_arguments(const tl_fog *fog, const SDL_RWops *stream, tl_error *error)
{
    if (fog && stream)
        return TL_OK;
    tl_fail(error, TL_NULL_ARGUMENT, "the %s is NULL", fog ? "stream" : "fog");
    return TL_NULL_ARGUMENT;
}

static bool write_part(SDL_RWops *stream, const void *data, size_t size, Uint32 *checksum)
{
    *checksum = SDL_crc32(*checksum, data, size);
    return SDL_RWwrite(stream, data, 1, size) == size;
}

tl_status tl_fog_save(const tl_fog *fog, SDL_RWops *stream, tl_error *error)
{
    static const uint8_t unseen_row[TL_MAX_MAP_SIDE / 8] = {0};
    if (check_arguments(fog, stream, error))
        return TL_NULL_ARGUMENT;
    const tl_grid *grid = &fog->world->grid;
    const size_t pitch = tl_fog_pitch(grid->columns);
    const header head = {SDL_SwapLE32(MAGIC), SDL_SwapLE32(VERSION),
                         SDL_SwapLE32((Uint32)grid->columns), SDL_SwapLE32((Uint32)grid->rows)};
    Uint32 checksum = 0;
    bool written = write_part(stream, &head, sizeof head, &checksum);
    for (size_t row = 0; written && row < (size_t)grid->rows; row++)
        written = write_part(stream, tl_fog_fits(fog) ? fog->remembered + row * pitch : unseen_row,
                             pitch, &checksum);
    if (written && SDL_WriteLE32(stream, checksum))
        return TL_OK;
    tl_fail(error, TL_SDL_FAILED, "the stream did not take the whole of the fog's save");
    return TL_SDL_FAILED;
}

/* A stream may give less than is asked for and still have more. */
static bool read_part(SDL_RWops *stream, void *data, size_t size, tl_error *error)
{
    for (size_t done = 0, part; done < size; done += part) {
        part = SDL_RWread(stream, (char *)data + done, 1, size - done);
        if (!part || part > size - done)
            return tl_fail(error, TL_BAD_FILE, "the fog's save is cut short");
    }
    return true;
}

static bool read_header(SDL_RWops *stream, const tl_grid *grid, header *head, tl_error *error)
{
    if (!read_part(stream, head, sizeof *head, error))
        return false;
    const unsigned version = SDL_SwapLE32(head->version);
    const unsigned columns = SDL_SwapLE32(head->columns), rows = SDL_SwapLE32(head->rows);
    if (SDL_SwapLE32(head->magic) != MAGIC)
        return tl_fail(error, TL_BAD_FILE, "this is not a fog's save: it must start with TLFG");
    if (version != VERSION)
        return tl_fail(error, TL_BAD_FILE, "the fog's save is version %u: this tilelight reads %u",
                       version, VERSION);
    if (columns != (unsigned)grid->columns || rows != (unsigned)grid->rows)
        return tl_fail(error, TL_BAD_FILE,
                       "the fog's save is for %u x %u tiles: the map is %d x %d", columns, rows,
                       grid->columns, grid->rows);
    return true;
}

static bool read_tiles(SDL_RWops *stream, const tl_grid *grid, const header *head, uint8_t *plane,
                       tl_error *error)
{
    const size_t pitch = tl_fog_pitch(grid->columns), size = pitch * (size_t)grid->rows;
    Uint32 checksum = 0;
    if (!read_part(stream, plane, size, error) ||
        !read_part(stream, &checksum, sizeof checksum, error))
        return false;
    if (SDL_SwapLE32(checksum) != SDL_crc32(SDL_crc32(0, head, sizeof *head), plane, size))
        return tl_fail(error, TL_BAD_FILE, "the fog's save is damaged: its checksum is wrong");
    for (size_t end = pitch; end <= size; end += pitch)
        if (plane[end - 1] >> ((grid->columns - 1) % 8 + 1))
            return tl_fail(error, TL_BAD_FILE, "the fog's save has tiles beyond the map's side");
    return true;
}

tl_status tl_fog_restore(tl_fog *fog, SDL_RWops *stream, tl_error *error)
{
    if (check_arguments(fog, stream, error))
        return TL_NULL_ARGUMENT;
    const tl_world *world = fog->world;
    /* Before any reading, so that the host can try again from the same place in the stream. */
    uint8_t *planes = tl_allocate_fog_planes(world);
    if (!planes) {
        tl_fail_memory(error);
        return TL_OUT_OF_MEMORY;
    }
    header head = {0};
    if (!read_header(stream, &world->grid, &head, error) ||
        !read_tiles(stream, &world->grid, &head, planes, error)) {
        tl_release(&world->allocator, planes);
        return TL_BAD_FILE;
    }
    tl_fog_adopt(fog, planes);
    return TL_OK;
}

/* Watches files by their stamps, and reads them where a stamp cannot tell. */
#include "load/live/watch.h"

#include <string.h>
#include <time.h>
#include <zlib.h>

enum {
    COARSEST_CLOCK_SECONDS = 2, /* FAT's */
    QUICK_READ_BYTES = 1 << 18
};

tl_watch *tl_create_watch(tl_allocator allocator)
{
    tl_watch *watch = tl_allocate(&allocator, 1, sizeof *watch);
    if (watch)
        tl_heap_init(&watch->heap, allocator);
    return watch;
}

void tl_destroy_watch(tl_watch *watch)
{
    if (!watch)
        return;
    const tl_allocator host = watch->heap.host;
    tl_heap_release(&watch->heap);
    tl_release(&host, watch);
}

SDL_RWops *tl_open_file(const tl_load_def *def, const char *path)
{
    return def->open ? def->open(def->open_user, path) : SDL_RWFromFile(path, "rb");
}

tl_digest tl_digest_bytes(const char *bytes, size_t size)
{
    return (tl_digest){(int64_t)size, (int64_t)crc32(0, (const Bytef *)bytes, (uInt)size)};
}

tl_digest tl_digest_file(const tl_load_def *def, const char *path)
{
    SDL_RWops *stream = tl_open_file(def, path);
    if (!stream)
        return TL_NO_DIGEST;
    const Sint64 claimed = stream->size ? SDL_RWsize(stream) : 0;
    tl_digest digest = {claimed > TL_MAX_LOAD_BYTES ? claimed : 0, 0};
    for (size_t got = 1; got && digest.size <= TL_MAX_LOAD_BYTES; digest.size += (int64_t)got) {
        Bytef chunk[16384];
        got = SDL_RWread(stream, chunk, 1, sizeof chunk);
        digest.checksum = (int64_t)crc32((uLong)digest.checksum, chunk, (uInt)got);
    }
    SDL_RWclose(stream);
    return digest;
}

static tl_watched restamped(tl_watched file)
{
    const int64_t now = time(NULL);
    file.stamp = tl_stamp_file(file.path);
    file.is_recent =
        now - SDL_max(file.stamp.modified, file.stamp.changed) <= COARSEST_CLOCK_SECONDS;
    return file;
}

tl_watched *tl_watch_add(tl_watch *watch, const tl_load_def *def, const char *path)
{
    const size_t index = tl_names_find(&watch->paths, path);
    if (index != TL_NO_INDEX)
        return &watch->files.items[index];
    const tl_watched file = {.path = tl_heap_copy(&watch->heap, path, strlen(path))};
    if (!file.path ||
        !TL_PUSH(&watch->heap.allocator, &watch->files, def->open ? file : restamped(file)) ||
        !tl_names_add(&watch->paths, &watch->heap, file.path, watch->files.count - 1))
        return NULL;
    return &watch->files.items[watch->files.count - 1];
}

/* A large file that is recent is read just once more, when its stamp can be trusted again. */
static bool may_differ(const tl_watched *before, const tl_watched *now)
{
    return memcmp(&before->stamp, &now->stamp, sizeof now->stamp) != 0 ||
           (before->is_recent && (!now->is_recent || now->stamp.size <= QUICK_READ_BYTES));
}

bool tl_watch_has_changed(tl_watch *watch, const tl_load_def *def)
{
    for (size_t i = 0; i < watch->files.count; i++) {
        tl_watched *file = &watch->files.items[i];
        const tl_watched now = def->open ? *file : restamped(*file);
        if ((def->open || may_differ(file, &now)) &&
            !tl_same_digest(file->digest, tl_digest_file(def, file->path)))
            return true;
        *file = now;
    }
    return false;
}

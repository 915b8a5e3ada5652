/* Watches files by their size and times, and reads them when those cannot show a change. */
#include "load/live/watch.h"

#include "base/clock.h"
#include "load/streams.h"

#include <math.h>
#include <string.h>
#include <zlib.h>

/*
 * A writer that has paused looks like one that has finished, so files must stay unchanged for a
 * while. The wait is longer for a file that has vanished or shrunk a lot, since it is probably
 * being rewritten from its start.
 */
#define SETTLE_SECONDS 0.25
#define REFILL_SECONDS 0.75

enum {
    SMALL_EDIT_BYTES = 16,
    COARSEST_CLOCK_SECONDS = 2, /* FAT's */
    QUICK_READ_BYTES = 1 << 18
};

static double now(void)
{
    return (double)tl_nanoseconds() / 1e9;
}

tl_watch *tl_create_watch(tl_allocator allocator)
{
    tl_watch *watch = tl_allocate(&allocator, 1, sizeof *watch);
    if (!watch)
        return NULL;
    tl_heap_init(&watch->heap, allocator);
    watch->looked_at = now();
    watch->written_at = -INFINITY;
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

bool tl_is_special_file(const tl_load_def *def, const char *path)
{
    return !def->open && tl_stamp_file(path).type == TL_FILE_SPECIAL;
}

tl_digest tl_digest_bytes(const char *bytes, size_t size)
{
    return (tl_digest){(int64_t)size, (int64_t)crc32(0, (const Bytef *)bytes, (uInt)size)};
}

tl_digest tl_digest_file(const tl_load_def *def, const char *path)
{
    tl_stream stream;
    if (tl_is_special_file(def, path) || !tl_open_file(def, path, &stream))
        return TL_NO_DIGEST;
    const int64_t claimed = tl_bytes_left(&stream);
    tl_digest digest = {claimed > TL_MAX_LOAD_BYTES ? claimed : 0, 0};
    for (size_t got = 1; got && digest.size <= TL_MAX_LOAD_BYTES; digest.size += (int64_t)got) {
        Bytef chunk[16384];
        got = tl_read_bytes(&stream, chunk, sizeof chunk);
        digest.checksum = (int64_t)crc32((uLong)digest.checksum, chunk, (uInt)got);
    }
    tl_close_stream(&stream);
    return digest;
}

/* In seconds, by the file system's clock. */
static double age_of(tl_stamp stamp)
{
    return tl_date() - fmax(stamp.modified, stamp.changed);
}

static tl_watched restamped(tl_watched file)
{
    file.stamp = tl_stamp_file(file.path);
    file.is_recent = age_of(file.stamp) <= COARSEST_CLOCK_SECONDS + 1;
    return file;
}

tl_watched *tl_watch_add(tl_watch *watch, const tl_load_def *def, const char *path)
{
    const size_t index = tl_names_find(&watch->paths, path);
    if (index != TL_NO_INDEX)
        return &watch->files.items[index];
    const tl_watched file = {.path = tl_heap_copy(&watch->heap, path, strlen(path))};
    if (!file.path || !TL_RESERVE(&watch->heap.allocator, &watch->files, watch->files.count + 1) ||
        !tl_names_add(&watch->paths, &watch->heap, file.path, watch->files.count))
        return NULL;
    watch->files.items[watch->files.count] = def->open ? file : restamped(file);
    return &watch->files.items[watch->files.count++];
}

bool tl_is_map_name(const char *name)
{
    return tl_has_ending(name, ".tmx") || tl_has_ending(name, ".tmj") ||
           tl_has_ending(name, ".json");
}

static void add_name(void *user, const char *name)
{
    tl_digest *digest = user;
    if (tl_is_map_name(name))
        digest->checksum += tl_digest_bytes(name, strlen(name)).checksum;
}

static tl_digest digest_folder(const char *path)
{
    tl_digest digest = {0};
    tl_visit_folder(path, add_name, &digest);
    return digest;
}

bool tl_watch_folder(tl_watch *watch, const tl_load_def *def, const char *path)
{
    tl_watched *folder = tl_watch_add(watch, def, path);
    if (folder) {
        folder->is_folder = true;
        folder->digest = digest_folder(path);
    }
    return folder;
}

void tl_watch_begin(tl_watch *watch)
{
    for (size_t i = 0; i < watch->files.count; i++)
        watch->files.items[i].seen = watch->files.items[i].digest;
}

/* The latest that a file can have been written, by its stamp. With no stamp, that is now. */
static double time_of_write(tl_stamp stamp)
{
    const double slack = stamp.changed == floor(stamp.changed) ? COARSEST_CLOCK_SECONDS : 0;
    return now() - (stamp.type == TL_FILE_ABSENT ? 0 : fmax(age_of(stamp) - slack, 0));
}

static void note_write(tl_watch *watch, double time)
{
    watch->written_at = fmax(watch->written_at, time);
}

static void read_again(tl_watch *watch, const tl_load_def *def, tl_watched *file)
{
    const tl_digest digest =
        file->is_folder ? digest_folder(file->path) : tl_digest_file(def, file->path);
    if (!file->is_unread && !tl_same_digest(digest, file->seen))
        note_write(watch, now());
    file->seen = digest;
    file->is_unread = false;
}

static bool same_stamp(tl_stamp a, tl_stamp b)
{
    return a.type == b.type && a.size == b.size && a.inode == b.inode && a.modified == b.modified &&
           a.changed == b.changed;
}

/*
 * A write soon after another may leave the stamp unchanged, so recent files are read again. A large
 * one is read only once more, when its stamp can be trusted.
 */
static bool may_hide_write(const tl_watched *before, const tl_watched *file)
{
    return before->is_recent && (!file->is_recent || file->stamp.size <= QUICK_READ_BYTES);
}

/* Notes any writes. A file whose stamp has changed is not read, as it may be large and growing. */
static void look(tl_watch *watch, const tl_load_def *def)
{
    const double start = now();
    for (size_t i = 0; i < watch->files.count; i++) {
        tl_watched *file = &watch->files.items[i];
        const tl_watched before = *file;
        if (!def->open)
            *file = restamped(before);
        if (!same_stamp(before.stamp, file->stamp)) {
            /* A server's clock may be slow, but the write came after the last look. */
            note_write(watch, fmax(time_of_write(file->stamp), watch->looked_at));
            file->is_unread = true;
        } else if (!file->is_unread && (def->open || may_hide_write(&before, file))) {
            read_again(watch, def, file);
        }
    }
    watch->looked_at = start;
}

static bool is_still(const tl_watch *watch)
{
    double wait = SETTLE_SECONDS;
    for (size_t i = 0; i < watch->files.count; i++) {
        const tl_watched *file = &watch->files.items[i];
        const int64_t size = file->is_unread ? file->stamp.size : file->seen.size;
        if (file->digest.size > 0 && (size <= 0 || size < file->digest.size - SMALL_EDIT_BYTES))
            wait = REFILL_SECONDS;
    }
    /* Count only up to the last look, since a file may have been written after it. */
    return watch->looked_at - watch->written_at >= wait;
}

static bool differs(tl_watch *watch, const tl_load_def *def)
{
    bool any = false;
    for (size_t i = 0; i < watch->files.count; i++) {
        tl_watched *file = &watch->files.items[i];
        if (file->is_unread)
            read_again(watch, def, file);
        any |= !file->is_newcomer && !tl_same_digest(file->seen, file->digest);
    }
    return any;
}

bool tl_watch_has_changed(tl_watch *watch, const tl_load_def *def)
{
    look(watch, def);
    return differs(watch, def);
}

bool tl_watch_has_settled(tl_watch *watch, const tl_load_def *def)
{
    look(watch, def);
    return is_still(watch) && differs(watch, def);
}

bool tl_watch_confirm(tl_watch *watch, const tl_load_def *def, const tl_watch *fresh,
                      bool *is_early)
{
    for (size_t i = 0; i < fresh->files.count; i++) {
        const tl_watched *read = &fresh->files.items[i];
        const size_t known = watch->files.count;
        tl_watched *file = tl_watch_add(watch, def, read->path);
        if (!file)
            return false;
        if (watch->files.count > known) {
            file->is_newcomer = true;
            file->is_folder = read->is_folder;
            note_write(watch, time_of_write(file->stamp));
        } else if (!tl_same_digest(file->seen, read->digest)) {
            note_write(watch, now());
        }
        file->seen = read->digest;
    }
    look(watch, def);
    *is_early = !is_still(watch);
    return true;
}

/* Tells whether the files of a load have changed since, and whether their writers are done. */
#pragma once

#include "load/live/disk.h"
#include "load/names.h"

#include <tilelight/load.h>

/* Of a file's bytes. */
typedef struct tl_digest {
    int64_t size, checksum;
} tl_digest;

#define TL_NO_DIGEST ((tl_digest){-1, 0}) /* for a file that cannot be opened */

typedef struct tl_watched {
    const char *path;
    tl_digest digest, seen; /* as it was loaded, and as it was last read */
    tl_stamp stamp;
    bool is_recent;   /* so that another write might leave the stamp as it is */
    bool is_unread;   /* since its stamp changed */
    bool is_newcomer; /* no part of the load, but the next one will read it */
    bool is_folder;   /* its digest is of the names of the maps in it */
} tl_watched;

/* Times are seconds on a clock that never goes back. */
typedef struct tl_watch {
    tl_heap heap;
    TL_ARRAY(tl_watched) files;
    tl_names paths;
    double looked_at, written_at; /* the last look at the files, and the last write to any */
    bool is_of_failure;           /* these files did not load, so the scene is from older ones */
} tl_watch;

tl_watch *tl_create_watch(tl_allocator allocator);
void tl_destroy_watch(tl_watch *watch);

/* Call it before reading the file, and set the digest after. Valid until the next call. */
tl_watched *tl_watch_add(tl_watch *watch, const tl_load_def *def, const char *path);

/* Watches for Tiled maps that come into a folder or leave it. False if out of memory. */
bool tl_watch_folder(tl_watch *watch, const tl_load_def *def, const char *path);
bool tl_is_map_name(const char *name);

/* Call it once the load has read all its files. */
void tl_watch_begin(tl_watch *watch);

/* Whether any file's bytes differ, at this moment, from those that were loaded. */
bool tl_watch_has_changed(tl_watch *watch, const tl_load_def *def);

/* The same, but false until every file has been left alone for long enough to be whole. */
bool tl_watch_has_settled(tl_watch *watch, const tl_load_def *def);

/*
 * Sets `is_early` if the load that `fresh` watches read a file that may have been half written: one
 * that `watch` has not seen stay unchanged. `watch` then waits for it. False if out of memory.
 */
bool tl_watch_confirm(tl_watch *watch, const tl_load_def *def, const tl_watch *fresh,
                      bool *is_early);

/* A pipe, device or folder on the disk. To read one may take for ever. */
bool tl_is_special_file(const tl_load_def *def, const char *path);

tl_digest tl_digest_bytes(const char *bytes, size_t size);
tl_digest tl_digest_file(const tl_load_def *def, const char *path);

static inline bool tl_same_digest(tl_digest a, tl_digest b)
{
    return a.size == b.size && a.checksum == b.checksum;
}

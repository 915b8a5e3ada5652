/* Tells whether any file of a load has changed since. */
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
    tl_stamp stamp;
    bool is_recent; /* so that another write might leave the stamp as it is */
    tl_digest digest;
} tl_watched;

typedef struct tl_watch {
    tl_heap heap;
    TL_ARRAY(tl_watched) files; /* the scene's own first */
    tl_names paths;
    bool is_of_failure; /* these files did not load, so the scene is from older ones */
} tl_watch;

tl_watch *tl_create_watch(tl_allocator allocator);
void tl_destroy_watch(tl_watch *watch);

/* Call it before reading the file, and set the digest after. Valid until the next call. */
tl_watched *tl_watch_add(tl_watch *watch, const tl_load_def *def, const char *path);

bool tl_watch_has_changed(tl_watch *watch, const tl_load_def *def);

/* Through the host's callback, if it has one. */
SDL_RWops *tl_open_file(const tl_load_def *def, const char *path);

tl_digest tl_digest_bytes(const char *bytes, size_t size);
tl_digest tl_digest_file(const tl_load_def *def, const char *path);

static inline bool tl_same_digest(tl_digest a, tl_digest b)
{
    return a.size == b.size && a.checksum == b.checksum;
}

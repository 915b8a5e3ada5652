/* The calls on files that SDL lacks. Paths are UTF-8. */
#pragma once

#include "load/heap.h"

/* All zeros for a file that is not there. Times are in seconds. */
typedef struct tl_stamp {
    int64_t size, modified, changed, inode;
} tl_stamp;

tl_stamp tl_stamp_file(const char *path);
bool tl_file_exists(const char *path);

/*
 * Writes the bytes beside the file, and renames them over it only once they are on the disk.
 * Returns 0, or an errno value with the file as it was.
 */
int tl_replace_file(tl_heap *heap, const char *path, const char *bytes, size_t size);

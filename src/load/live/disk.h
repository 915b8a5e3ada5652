/*
 * The calls on files that differ between systems. Paths are UTF-8, an open file is a descriptor of
 * the C library's, and a failure sets errno.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define TL_PATH_SIZE 4096

typedef enum tl_file_type {
    TL_FILE_ABSENT,
    TL_FILE_PLAIN,
    TL_FILE_SPECIAL /* a pipe, a device or a folder */
} tl_file_type;

/* All zeros for a file that is not there. Times are seconds, as tl_date gives them. */
typedef struct tl_stamp {
    tl_file_type type;
    int64_t size, inode;
    double modified, changed;
} tl_stamp;

tl_stamp tl_stamp_file(const char *path);
double tl_date(void);

/* The path that symbolic links lead to, whether or not a file is there. */
bool tl_follow_links(const char *path, char target[TL_PATH_SIZE]);

/* The path of a folder from the root, with a slash at its end. */
bool tl_full_folder_path(const char *path, char full[TL_PATH_SIZE]);

/* Visits the names in a folder, in no order. Its path ends with a slash. */
typedef void tl_name_visitor(void *user, const char *name);
void tl_visit_folder(const char *folder, tl_name_visitor *visit, void *user);

/* In any letter case. */
bool tl_has_ending(const char *name, const char *ending);

/*
 * Replaces `name` with the next, in the order of their bytes, that is in the folder and has that
 * ending in any letter case. Start it empty. False if there is none.
 */
bool tl_next_file(const char *folder, const char *ending, char name[TL_PATH_SIZE]);

/* NULL on failure. */
FILE *tl_open_to_read(const char *path);

/* Each gives -1 on failure. A file is created only under a name that is free. */
int tl_open_to_write(const char *path, bool also_to_read);
int tl_create_file(const char *path, bool is_private);

/*
 * Gives `draft` the owner and mode of `old`. False if renaming it over `old` would still lose
 * something, such as a hard link.
 */
bool tl_make_stand_in(int draft, int old);

bool tl_set_file_size(int file, size_t size);
void tl_remove_file(const char *path);

/* These two return once the change is on the disk. */
bool tl_sync_file(int file);
bool tl_rename_over(const char *from, const char *to);

/* The keys of one section, as the loader describes them. Nothing here knows any key by name. */
#pragma once

#include <tilelight/load.h>

enum {
    MOST_ROWS = 64
};

typedef struct key_row {
    tl_key_info key; /* Its value is `text`. */
    char *text;
} key_row;

/* Start from all zeros. Read it again after any edit, reload or save. */
typedef struct row_list {
    key_row items[MOST_ROWS];
    int count;
} row_list;

typedef struct short_text {
    char text[64];
} short_text;

/* False if out of memory. */
bool rows_read(row_list *rows, tl_scene *scene, const char *section, const char *name);
void rows_release(row_list *rows);

/* A blank key if there is none. */
const tl_key_info *rows_find(const row_list *rows, const char *name);

bool is_in_tiles(const tl_key_info *key);

/* A number of the world's, rounded to a whole number of steps, in the unit that the key has now. */
short_text word_number(const tl_key_info *key, float number, float step);

/* The round value that is so far along the key's slider. */
short_text word_share(const tl_key_info *key, float share);

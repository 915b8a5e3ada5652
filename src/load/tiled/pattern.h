/*
 * Matches file names with the regular expressions of Tiled's worlds. The C library's are missing on
 * Windows, and lack \d everywhere.
 */
#pragma once

#include "load/text.h"

enum {
    TL_MAX_PATTERN_PARTS = 128
};

/* A run of characters from one set; or a mark, which takes none. */
typedef struct tl_pattern_part {
    char mark; /* one of ^ $ ( ), or 0 */
    bool holds[256], is_lazy;
    size_t fewest, most;
} tl_pattern_part;

typedef struct tl_pattern {
    tl_pattern_part parts[TL_MAX_PATTERN_PARTS];
    int count;
} tl_pattern;

/*
 * It takes characters, classes, anchors, repeats of one character, and two groups that are neither
 * nested nor repeated. False for anything else.
 */
bool tl_read_pattern(const char *text, tl_pattern *pattern);

/* Searches a name, and gives what the groups took. It gives up once `steps_left` has run out. */
bool tl_match_pattern(const tl_pattern *pattern, const char *name, tl_text groups[2],
                      double *steps_left);

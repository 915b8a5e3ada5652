/* Scene files taken apart into sections and entries, whose values are still text. */
#pragma once

#include "load/file.h"
#include "load/scene_file/keys.h"

/* One `key = value` or `key@time = value`. In a scene file, its texts point into the file. */
typedef struct tl_entry {
    const tl_key *key;
    tl_file_position place;
    tl_text value;
    bool is_quoted, is_keyframe;
    tl_ease ease;
    double time;
} tl_entry;

/* A section of a scene file, or a light placed in a map editor. */
typedef struct tl_section {
    tl_kind kind;
    const char *name; /* may be NULL or empty */
    tl_file_position place;
    size_t number;              /* in its scene file, from 1 */
    TL_ARRAY(tl_entry) entries; /* plain keys in their order, then keyframes by key and time */
    const char *editor_id;      /* which outlasts edits in the editor; NULL if it has none */
    tl_vec2 position;           /* from an editor, in the map's own pixels */
    bool is_painted;            /* it is carried by a tile of a layer */
    int rank;                   /* among the lights of one tile or object, from 0 */
    uint32_t flips;             /* a cell's, which turn its direction */
    uint64_t keys_written;      /* even those whose lines were refused */
    bool may_hide_keys;         /* a line or its preset could not be made out */
    struct tl_preset *preset;   /* what a [preset] comes to, once that is known */
} tl_section;

/* Adds the sections of one file. Faults are set aside, so it fails only if it cannot go on. */
bool tl_parse_sections(tl_loader *loader, tl_text text, const char *path, tl_sections *sections);

/* The plain entry of a key, or NULL. */
tl_entry *tl_find_entry(const tl_section *section, const char *key_name);

/* A key's earliest keyframe, or NULL. */
const tl_entry *tl_find_keyframe(const tl_section *section, const tl_key *key);

/* The TL_GIVES bits for the keys that `[tile #]` has. */
unsigned tl_keys_of_plain_wall(const tl_sections *sections);

/* Just past the closing bracket of a line that is a section's header. */
const char *tl_find_header_end(tl_text line);

/* Whether a [tile] names a tileset's tiles, and not a character. */
static inline bool tl_is_tileset_section(const tl_section *section)
{
    return section->kind == TL_KIND_TILE && section->name[1];
}

/* The ASCII character that the text is, or 0. */
char tl_tile_character(tl_text text);

/* Finds the name that a mistyped one was meant to be. */
typedef struct tl_guess {
    tl_text typed;
    const char *best; /* NULL if none is near */
    int distance;
} tl_guess;

void tl_guess_offer(tl_guess *guess, const char *name);

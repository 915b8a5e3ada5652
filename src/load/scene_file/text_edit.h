/* Changes keys and sections in a scene file's text, and leaves every other byte alone. */
#pragma once

#include "load/scene_file/sections.h"

/*
 * Changes are gathered against the text as it was opened, and made together at the end. All of its
 * memory is the loader's scratch. A step that fails sets `has_failed`, and later ones do no harm.
 */
typedef struct tl_text_edit {
    tl_loader *loader;
    const char *path;
    tl_text text;
    tl_sections sections;
    TL_ARRAY(tl_text) lines; /* with their line ends */
    TL_ARRAY(struct tl_splice) splices;
    const char *newline;
    bool has_failed;
} tl_text_edit;

/* Fails for a text whose syntax is at fault. */
bool tl_open_text(tl_text_edit *edit, tl_loader *loader, const char *path, const char *text);

/* The new text, or NULL. */
const char *tl_finish_text(tl_text_edit *edit);

/* Refuses, as tl_refuse does, and fails the edit. */
#define TL_REFUSE_EDIT(edit, ...)                                                                  \
    ((edit)->has_failed =                                                                          \
         !tl_refuse((edit)->loader, (tl_file_position){(edit)->path, 0}, __VA_ARGS__))

/* The texts one after another, or "" if out of memory. */
#define TL_JOIN(edit, ...) tl_join(edit, (const char *[]){__VA_ARGS__, NULL})
const char *tl_join(tl_text_edit *edit, const char *const *parts);
const char *tl_string_of(tl_text_edit *edit, tl_text text);

/* The first with that header, or NULL. */
tl_section *tl_find_section(const tl_text_edit *edit, tl_kind kind, const char *name);

/* Starts a section at the end of the text. The calls below take NULL for the newest of these. */
void tl_append_section(tl_text_edit *edit, tl_kind kind, const char *name);

/* `label` is a key's name, with any keyframe's time. */
void tl_add_entry(tl_text_edit *edit, const tl_section *section, const char *label,
                  const char *value);

/* Adds another text's entry as it is written there, with its comment. */
void tl_copy_entry(tl_text_edit *edit, const tl_section *section, const tl_text_edit *from,
                   const tl_entry *entry);

/* Replaces the key's plain value, or adds it. */
void tl_put_key(tl_text_edit *edit, const tl_section *section, const char *key, const char *value);

void tl_replace_value(tl_text_edit *edit, const tl_entry *entry, const char *value);
void tl_rename_section(tl_text_edit *edit, const tl_section *section, const char *name);

/* Each takes the comments in it and just above it too. */
void tl_drop_entry(tl_text_edit *edit, const tl_entry *entry);
void tl_drop_section(tl_text_edit *edit, const tl_section *section);

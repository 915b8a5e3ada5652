/* Writes a scene's values and lights into its text as a person would type them. */
#pragma once

#include "load/live/own_text.h"

/*
 * A length keeps the unit of `typed`, the entry that it replaces. With none it is in pixels, or
 * with `likes_tiles`, in tiles if that makes it round. "" for a key whose text the scene forgets.
 * `old` is as for tl_format_value.
 */
const char *tl_word_value(tl_text_edit *edit, const tl_key *key, const void *field, const void *old,
                          const tl_entry *typed, bool likes_tiles);

/* Adds a key's keyframes. `first`, unless it is NULL, takes the place of the first one's value. */
void tl_add_keyframes(tl_text_edit *edit, const tl_section *section, const tl_track *track,
                      const void *first);

/* The section that takes a light's keys. NULL stands for one that this has just appended. */
const tl_section *tl_open_light(tl_text_edit *edit, const tl_thing *light);

/* Drops its section; or for a light from elsewhere, says to leave it out. */
void tl_remove_light(tl_text_edit *edit, const tl_thing *light);

/* Adds a light's keys, but for those with a bit in `left_out`, to the newest section. */
void tl_copy_light(tl_text_edit *edit, const tl_thing *light, uint64_t left_out);

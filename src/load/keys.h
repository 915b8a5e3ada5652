/* The sections and keys of scene files, which editors' properties share. */
#pragma once

#include "load/loader.h"

/* Each names the C type that it fills. */
typedef enum tl_value_type {
    TL_VALUE_NUMBER, /* float */
    TL_VALUE_POINT,  /* tl_vec2 */
    TL_VALUE_SIZE,   /* tl_vec2, from one number or two */
    TL_VALUE_COLOR,  /* tl_color */
    TL_VALUE_CHOICE, /* an enumeration, in the order of `choices` */
    TL_VALUE_SWITCH, /* bool */
    TL_VALUE_TEXT    /* tl_setting */
} tl_value_type;

typedef struct tl_key {
    const char *name; /* NULL ends a table */
    tl_value_type type;
    bool required; /* in a scene file; an editor has its own way to say it */
    size_t offset; /* in the section's item */
    double low, high;
    const char *const *choices; /* ends with NULL */
} tl_key;

#define TL_MAX_KEYS 64 /* in one section */

typedef struct tl_section {
    const char *name; /* NULL ends the table */
    const tl_key *keys;
    bool is_named; /* as in [light torch]; a section that is not appears at most once */
    /* Adds an item with its defaults. It stays put until the next is added. */
    void *(*add_item)(tl_loader *loader, const char *name, tl_place place);
} tl_section;

extern const tl_section tl_sections[];
extern const tl_key tl_light_keys[]; /* of a tl_placed_light */

/* In any letter case. NULL if there is none. */
const tl_key *tl_find_key(const tl_key *keys, tl_text name);

/* Checks a value and stores it in the item. */
bool tl_set_key(tl_loader *loader, tl_place place, const tl_key *key, tl_text value, void *item);

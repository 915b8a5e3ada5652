/* The sections and keys of scene files: for reading, saving, editors and the manual alike. */
#pragma once

#include "load/scene_file/spec.h"

/* Each names the C type that it fills. */
typedef enum tl_value_type {
    TL_VALUE_NUMBER, /* float */
    TL_VALUE_POINT,  /* tl_vec2 */
    TL_VALUE_SIZE,   /* tl_vec2, from one number or two */
    TL_VALUE_COLOR,  /* tl_color */
    TL_VALUE_CIRCLE, /* float[3] */
    TL_VALUE_WHOLE,  /* int */
    TL_VALUE_CHOICE, /* an enumeration, in the order of `choices` */
    TL_VALUE_SWITCH, /* bool */
    TL_VALUE_LAYERS, /* uint32_t */
    TL_VALUE_CURVE,  /* tl_curve */
    TL_VALUE_RECT,   /* tl_rect */
    TL_VALUE_POINTS, /* tl_points */
    TL_VALUE_PATH,   /* tl_path */
    TL_VALUE_SPOTS,  /* nothing: its places are gathered as the map is read */
    TL_VALUE_TEXT,   /* tl_setting */
    TL_VALUE_IMAGE,  /* tl_image_id */
    TL_VALUE_ANCHOR, /* size_t */
    TL_VALUE_GROUP,  /* size_t */
    TL_VALUE_ID,     /* nothing: it picks the light that the other keys are set on */
    TL_VALUE_PRESET, /* nothing: it is followed before the other keys are set */
    TL_VALUE_INCLUDE /* nothing: it is followed as the file is read */
} tl_value_type;

/* What a value that ends in "tiles" is measured by. */
typedef enum tl_unit {
    TL_UNIT_NONE,
    TL_UNIT_LENGTH, /* a tile's width, and its height for a y */
    TL_UNIT_HEIGHT,
    TL_UNIT_PLACE /* as a length, from the map's corner */
} tl_unit;

typedef struct tl_key {
    const char *name; /* NULL ends a table */
    tl_value_type type;
    unsigned offset; /* in a tl_spec */
    const char *about;
    double low, high;
    float usual_low, usual_high; /* for a slider, in tiles if it has a unit; 0 for those limits */
    const char *const *choices;  /* ends with NULL */
    const char *fallback;        /* the default in words, where no value says it */
    tl_unit unit;
    unsigned only; /* a bit for each kind that takes it; 0 for all that have its table */
    bool animates;
    bool is_negated; /* a switch whose field holds the opposite */
} tl_key;

typedef struct tl_section_type {
    const char *name;
    const tl_key *keys; /* its own; some of tl_motion_keys come on top */
    enum {
        TL_NAME_NONE,
        TL_NAME_OPTIONAL,
        TL_NAME_NEEDED
    } naming;
} tl_section_type;

extern const tl_section_type tl_section_types[TL_KIND_COUNT];
extern const tl_key tl_motion_keys[];
extern const char *const tl_ease_names[];

/* The built-in presets, as a scene file. */
extern const char tl_built_in_presets[];

/* The next key that a kind takes. Pass NULL for the first; NULL follows the last. */
const tl_key *tl_next_key(tl_kind kind, const tl_key *key);
#define TL_EACH_KEY(key, kind)                                                                     \
    for (const tl_key *key = NULL; ((key) = tl_next_key(kind, key));) /* NOLINT(bugprone-*) */

/* In any letter case. TL_KIND_COUNT if there is none. */
tl_kind tl_find_kind(tl_text name);

/* In any letter case. NULL if there is none. */
const tl_key *tl_find_key(tl_kind kind, tl_text name);

bool tl_is_motion_key(const tl_key *key);

/* The key's keyframes, or NULL. */
const tl_track *tl_find_track(const tl_spec *spec, const tl_key *key);

/* Its bit in tl_spec.given. */
uint64_t tl_key_bit(tl_kind kind, const tl_key *key);
bool tl_is_given(const tl_spec *spec, tl_kind kind, const char *name);

/* Whether a light in a map editor takes it. The editor has its own way to place one. */
bool tl_is_editor_key(const tl_key *key);

tl_spec tl_default_spec(tl_kind kind, const tl_world *world);

static inline void *tl_field(void *spec, const tl_key *key)
{
    return (char *)spec + key->offset;
}

static inline const void *tl_const_field(const void *spec, const tl_key *key)
{
    return (const char *)spec + key->offset;
}

/* The floats in a number, point, size or colour. */
static inline size_t tl_float_count(const tl_key *key)
{
    return key->type == TL_VALUE_NUMBER ? 1 : key->type < TL_VALUE_COLOR ? 2 : 3;
}

/* A scene's lights, occluders, billboards, shadows and volumes, handled alike. */
#pragma once

#include "load/names.h"
#include "load/scene_file/keys.h"

typedef struct tl_thing {
    tl_kind kind;
    const char *name;
    uint64_t id;      /* 0 until it is in the world */
    uint64_t host_id; /* its id in the world that a reload moves it to */
    tl_spec spec;     /* its values before animation, and its motion */
    tl_def shown;     /* what the world held when the scene last looked */
    uint32_t name_hash;
    size_t namesakes; /* later things that asked for its name */
    bool is_numbered; /* its name is missing or shared, so it goes by a number */
    bool has_editor_id;
    bool names_own_section; /* its name is that of its section, in the scene's own file */
    const char *ids[3];     /* of a light, the most lasting first: see light_ids.h */
    struct tl_thing *match; /* in the other scene, during a reload or a save */

    /* For editing and saving a light. */
    tl_light_def saved;
    tl_vec2 saved_offset;
    size_t section_number; /* of its [light] or [change] in the scene's own file, or 0 */
    bool is_unsaved;
} tl_thing;

typedef struct tl_things {
    TL_ARRAY(tl_thing *) present;
    TL_ARRAY(tl_thing *) named; /* also those that a [change] removed */
    tl_names names, ids;        /* in `named` */
    tl_names shared_ids;
} tl_things;

/* Makes a thing with the first free name of `name`, `name.2` and so on. It is not yet present. */
tl_thing *tl_name_thing(tl_things *things, tl_heap *heap, const char *name);

/* NULL if there is none. It may be one that was removed. */
tl_thing *tl_find_thing(const tl_things *things, const char *name);

/* The core's calls, by kind. tl_create_thing returns 0 on failure. */
uint64_t tl_create_thing(tl_world *world, tl_kind kind, const tl_def *def, tl_error *error);
tl_status tl_get_thing(const tl_world *world, tl_kind kind, uint64_t id, tl_def *def);
tl_status tl_set_thing(tl_world *world, tl_kind kind, uint64_t id, const tl_def *def,
                       tl_error *error);
void tl_destroy_thing(tl_world *world, tl_kind kind, uint64_t id);

/* Where a kind's def keeps what animation alters. NULL for what it lacks. */
typedef struct tl_animated_fields {
    tl_vec2 *position;
    float *angle, *strength;
} tl_animated_fields;

tl_animated_fields tl_animated_fields_of(tl_kind kind, tl_def *def);

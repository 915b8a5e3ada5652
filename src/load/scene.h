/* What a tl_scene holds. */
#pragma once

#include "load/art.h"
#include "load/images/bitmap.h"
#include "load/live/things.h"
#include "load/live/watch.h"
#include "load/terrain.h"

typedef struct tl_anchor {
    const char *name;
    bool is_set;
    tl_vec2 position;
    TL_ARRAY(tl_thing *) followers;
} tl_anchor;

typedef struct tl_fade {
    bool is_set;
    float from, to;
    double start, seconds;
} tl_fade;

typedef struct tl_group {
    const char *name;
    float own_level, level; /* from its section, and now */
    tl_motion motion;
    tl_fade fade;
    TL_ARRAY(tl_thing *) members;
} tl_group;

/* The file of a cookie or a billboard, which the world has a copy of. */
typedef struct tl_scene_image {
    const char *path;
    tl_digest digest;
    tl_bitmap bitmap;
    tl_image_id id;
    tl_image_id host_id; /* its id in the world that a reload moves it to */
} tl_scene_image;

/* Pixels that the scene holds elsewhere, and what they were made from. */
typedef struct tl_decoded_image {
    tl_digest digest;
    tl_rgba transparent;
    tl_pixels pixels;
} tl_decoded_image;

/* The text of a scene's own file, which may have edits that are not saved. */
typedef struct tl_draft {
    const char *text;
    const char *saved_text; /* without those edits */
    tl_digest digest;       /* of the file: TL_NO_DIGEST until it is first saved */
} tl_draft;

/* A reload builds a new one and swaps it with the host's, so nothing in it may point at it. */
struct tl_scene {
    tl_heap heap;
    tl_load_def def; /* with its own copies of the texts, and no stream */
    tl_world *world;
    bool has_scene_file, is_from_stream;
    tl_draft draft;            /* all zeros for a bare map */
    char *loose_text;          /* the newest that was made with no load, to be freed by the next */
    bool lost_edits;           /* the files overruled some, in the load that made it */
    const char **preset_names; /* ends with NULL */
    bool is_other_level, is_other_size; /* the def's level or tile size is not the files' own */
    char wall_rule[768];
    tl_art_store art;
    tl_collision_overrides collision_overrides;
    int map_occluder_count, map_billboard_count;
    char guesses[1024];
    bool is_three_quarter;
    bool *water;          /* for each cell; NULL if the level was not looked at */
    tl_ivec2 loaded_size; /* of that grid */
    tl_view_hints hints;
    tl_watch *watch;

    tl_things things[TL_THING_KINDS];
    TL_ARRAY(tl_thing *) animated;
    tl_spec settings, sun, bounce; /* their texts do not outlast the load */
    bool has_sun, has_bounce;
    TL_ARRAY(tl_anchor) anchors;
    TL_ARRAY(tl_group) groups;
    TL_ARRAY(tl_decoded_image) decoded;
    TL_ARRAY(tl_scene_image) images;
    tl_names anchor_names, group_names, image_paths;
    double time;
};

/*
 * The index of the anchor or group with this name, which is added if it is new. TL_NO_INDEX if out
 * of memory.
 */
size_t tl_need_anchor(tl_scene *scene, const char *name);
size_t tl_need_group(tl_scene *scene, const char *name);

/* Adds a thing to the scene, and to its anchor's and group's lists. False if out of memory. */
bool tl_add_thing(tl_scene *scene, tl_thing *thing);

/* Adds to the scene a light that is already in its world. NULL if out of memory. */
tl_thing *tl_add_unsaved_light(tl_scene *scene, const char *name, tl_light_id id);

/* Updates all that is animated to the scene's time. With `is_first`, also sets a fixed sun. */
tl_status tl_play_scene(tl_scene *scene, bool is_first);

/* What a reload asks of a load, and learns from one that gives no scene. */
typedef struct tl_attempt {
    tl_watch *settled; /* if set, the load may read only files that this saw settle */
    bool is_early;     /* it read another, and failed without reporting anything */
    bool keeps_refused;
    tl_watch *refused;      /* with that, the files that were at fault, for the caller to keep */
    const tl_draft *draft;  /* if set, it stands in for the scene's own file */
    bool merges;            /* or else its edits are made to that file as it is now */
    const tl_scene *edited; /* if set, its decoded images may be copied */
} tl_attempt;

/* As tl_load_scene, but the def's stream is always a tl_stream. */
tl_scene *tl_run_load(const tl_load_def *def, tl_attempt *attempt, tl_error *error);

/* Gives `error` to the host's callback and to `out`. Returns false. */
bool tl_report(const tl_load_def *def, const tl_error *error, tl_error *out);
bool tl_report_memory(const tl_load_def *def, const char *path, tl_error *out);

/* What the keys of one section fill in. */
#pragma once

#include "load/terrain.h"
#include "load/text.h"

/* Those before the scene are things, which a world holds by id. */
typedef enum tl_kind {
    TL_KIND_LIGHT,
    TL_KIND_OCCLUDER,
    TL_KIND_BILLBOARD,
    TL_KIND_SHADOW,
    TL_KIND_VOLUME,
    TL_KIND_SCENE,
    TL_KIND_SUN,
    TL_KIND_BOUNCE,
    TL_KIND_GROUP,
    TL_KIND_TILE,
    TL_KIND_LAYER,
    TL_KIND_AREA,
    TL_KIND_PRESET,
    TL_KIND_CHANGE,
    TL_KIND_COUNT,
    TL_THING_KINDS = TL_KIND_SCENE
} tl_kind;

typedef struct tl_file_position {
    const char *path;
    int line; /* 0 if unknown */
} tl_file_position;

/* Text from a scene file or the caller, with where it was written. */
typedef struct tl_setting {
    const char *text; /* NULL if not given */
    tl_file_position place;
} tl_setting;

/* The [scene] section. */
typedef struct tl_settings {
    tl_setting map, wall_layer, level, normals;
    tl_vec2 tile_size; /* (0, 0) if not given */
    tl_color ambient;
    tl_walls walls;
    enum {
        TL_SEEN_OVERHEAD,
        TL_SEEN_IN_THREE_QUARTER
    } view;
    float face_height;
    tl_look look;
    int mask_shift;
    float pixel_size;
} tl_settings;

typedef union tl_def {
    tl_light_def light;
    tl_occluder_def occluder;
    tl_billboard_def billboard;
    tl_shadow_def shadow;
    tl_volume_def volume;
    tl_shape shape; /* the start of an occluder or a volume */
    tl_settings scene;
    struct {
        tl_sun sun;
        float hour;
    };
    tl_bounce bounce;
    float level;
    tl_tile_properties tile;
} tl_def;

typedef struct tl_points {
    const tl_vec2 *items;
    size_t count;
} tl_points;

typedef struct tl_path {
    tl_points points;
    const double *ends; /* how far along the loop each leg ends */
} tl_path;

typedef enum tl_ease {
    TL_EASE_LINEAR,
    TL_EASE_SMOOTH,
    TL_EASE_IN,
    TL_EASE_OUT,
    TL_EASE_STEP,
    TL_EASE_UNSET
} tl_ease;

typedef enum tl_loop {
    TL_LOOP_REPEAT,
    TL_LOOP_BOUNCE,
    TL_LOOP_ONCE
} tl_loop;

typedef struct tl_keyframe {
    double time;
    tl_ease ease;
    float value[3];
} tl_keyframe;

/* The keyframes of one key. Specs that inherit it share it. */
typedef struct tl_track {
    const struct tl_track *next;
    const struct tl_key *key;
    const tl_keyframe *frames; /* by rising time */
    size_t count;
} tl_track;

typedef struct tl_motion {
    const tl_track *tracks;
    tl_path path;
    tl_vec2 offset, orbit;
    float speed, orbit_period, spin, sweep, sweep_period;
    float flicker, flicker_rate, pulse, pulse_period, blink, blink_duty, phase;
    int seed;
    tl_ease ease;
    tl_loop loop;
    size_t anchor, group; /* in the scene's lists, from 1; 0 for none */
} tl_motion;

typedef struct tl_spec {
    tl_def def; /* first, so that a key's offset serves for a lone def too */
    tl_motion motion;
    uint64_t given;   /* a bit for each key */
    tl_points points; /* an outline, or where `at` puts things */
    float circle[3];
    float stagger;
    bool remove;
} tl_spec;

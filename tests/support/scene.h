/* A test's own record of a world and a camera, which the library and the reference both read. */
#pragma once

#include "support/check.h"

enum {
    SCENE_MOST_KINDS = 32,
    SCENE_MOST_THINGS = 16, /* Occluders, drop shadows, volumes or billboards. */
    SCENE_MOST_CORNERS = 12
};

typedef struct scene {
    unsigned seed;      /* 0 unless it was made at random. */
    tl_world_def world; /* Its `tiles` are those below. */
    uint8_t *tiles;
    tl_light_def *lights;
    tl_light_id *ids; /* Of each light, in the world last built. */
    int light_count;
    tl_tile_def kinds[SCENE_MOST_KINDS]; /* Of tile values from 1 up. */
    tl_occluder_def occluders[SCENE_MOST_THINGS];
    tl_occluder_id occluder_ids[SCENE_MOST_THINGS];
    tl_shadow_def shadows[SCENE_MOST_THINGS];
    tl_shadow_id shadow_ids[SCENE_MOST_THINGS];
    tl_volume_def volumes[SCENE_MOST_THINGS];
    tl_volume_id volume_ids[SCENE_MOST_THINGS];
    tl_billboard_def billboards[SCENE_MOST_THINGS];
    tl_billboard_id billboard_ids[SCENE_MOST_THINGS];
    int kind_count, occluder_count, shadow_count, volume_count, billboard_count;
    tl_vec2 *points; /* Of all outlines. */
    int point_count;
    tl_sun sun;
    tl_look look;
    SDL_Surface *cookie; /* For each light whose cookie is not null. */
    tl_image_id cookie_id;
    SDL_Surface *atlas; /* For every billboard. */
    tl_image_id atlas_id;
    SDL_Surface *normals;
    SDL_FRect normals_area;
    Uint32 background; /* Of the picture before it is lit. */
    tl_vec2 camera;
    float zoom;
    tl_transform transform; /* Replaces those two, unless it is all zeros. */
    int width, height;      /* Of the picture. */
} scene;

/* Whether scenes start with anti-aliasing off. The rig sets it. */
extern bool scenes_are_aliased;

/* All floor, with tiles of 16, no lights and a picture that covers the map. */
scene scene_of_floor(int columns, int rows);

/* The same from a map in which `#` is wall, `.` floor, a digit that tile value, and `/` a new row.
 */
scene scene_of_map(const char *map);

/* One wall tile at (32, 16) to (48, 32), and a light of radius 96 to its west, at (8, 24). */
scene scene_of_pillar(void);

void scene_free(scene *s);

uint8_t *scene_tile(const scene *s, int column, int row);

/* Adds a white light. The pointer lasts until the next is added. */
tl_light_def *scene_add_light(scene *s, float x, float y, float radius);

/* Each of these adds one with the documented defaults. The kind is tile value `kind_count`. */
tl_tile_def *scene_add_kind(scene *s, tl_tile_kind kind);
tl_occluder_def *scene_add_occluder(scene *s, tl_shape shape);
tl_shadow_def *scene_add_shadow(scene *s, float x, float y, float height);
tl_volume_def *scene_add_volume(scene *s, tl_shape shape);

/* A scene with no atlas gets one opaque texel. */
tl_billboard_def *scene_add_billboard(scene *s, float x, float y, float width, float height);

/* A copy of an outline that lasts as long as the scene. */
const tl_vec2 *scene_keep_points(scene *s, const tl_vec2 *points, int count);
tl_shape scene_box(scene *s, float left, float top, float right, float bottom);

tl_world *scene_build_world(scene *s);

bool scene_has_transform(const scene *s);

/* Gives a view the scene's camera or transform. */
void scene_aim(const scene *s, tl_view *view);

/* The calls that fill an empty world, one at a time so that a test can repeat one that fails. */
int scene_step_count(const scene *s);
bool scene_take_step(scene *s, tl_world *world, int step, tl_error *error);

/* Prints enough to make the scene again. */
void scene_print(const scene *s);

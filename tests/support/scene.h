/* A test's own record of a world and a camera, which the library and the reference both read. */
#pragma once

#include "support/check.h"

typedef struct scene {
    unsigned seed;      /* 0 unless it was made at random. */
    tl_world_def world; /* Its `tiles` are those below. */
    uint8_t *tiles;
    tl_light_def *lights;
    tl_light_id *ids; /* Of each light, in the world last built. */
    int light_count;
    tl_vec2 camera;
    float zoom;
    int width, height; /* Of the picture. */
} scene;

/* All floor, with tiles of 16, no lights and a picture that covers the map. */
scene scene_of_floor(int columns, int rows);

/* The same from a map in which `#` is wall, `.` is floor and `/` starts the next row. */
scene scene_of_map(const char *map);

/* One wall tile at (32, 16) to (48, 32), and a light of radius 96 to its west, at (8, 24). */
scene scene_of_pillar(void);

void scene_free(scene *s);

uint8_t *scene_tile(const scene *s, int column, int row);

/* Adds a white light. The pointer lasts until the next is added. */
tl_light_def *scene_add_light(scene *s, float x, float y, float radius);

tl_world *scene_build_world(scene *s);

/* Prints enough to make the scene again. */
void scene_print(const scene *s);

/* What stands at a point of a scene: tiles, shaped tiles and occluders, with their heights. */
#pragma once

#include "support/reference.h"

/* An occluder or a shaped tile. */
typedef struct body {
    figure figure;
    double height;
    tl_color tint;
    uint32_t layers;
    bool is_glass, is_tile, is_wall;
    cell tile;
} body;

/* A wall tile that rises. */
typedef struct block {
    const tl_tile_def *def;
    figure figure;
    point centre; /* Of its cell. */
} block;

/* An occluder that starts above the floor. */
typedef struct prism {
    figure figure;
    const tl_occluder_def *def;
} prism;

/* Whether the straight line between two points, at those heights, touches it. */
bool prism_meets(const prism *p, point from, double from_height, point to, double to_height);

typedef struct terrain {
    const scene *scene;
    body *bodies;
    block *blocks;
    prism *prisms;
    int body_count, block_count, prism_count;
} terrain;

/* `s` must outlive the result, and stay as it is. */
terrain terrain_of(const scene *s);
void terrain_free(terrain *land);

double terrain_height(const terrain *land, point at);

/* probe_near, by whichever circle passes within reach. The probes make a disc on the screen. */
point terrain_probe(const terrain *land, point at, double reach, int index);

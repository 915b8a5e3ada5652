/* What one light gives one point, worked out in doubles by following the ray between them. */
#pragma once

#include <tilelight/tilelight.h>

typedef struct point {
    double x, y;
} point;

typedef struct cell {
    int column, row;
} cell;

/* Where a light really shines from. */
typedef struct source {
    const tl_world_def *world;
    point position;
    cell home;    /* The floor tile that it belongs to. */
    bool shut_in; /* In a wall tile with no open face. */
} source;

/* `world` must outlive the result. */
source reference_source(const tl_world_def *world, tl_vec2 light_position);

cell reference_cell(const tl_world_def *world, point at);
bool reference_is_solid(const tl_world_def *world, cell tile);
double reference_distance(const source *from, point to);
double reference_falloff(const tl_light_def *light, double distance);

/* Whether the light reaches the point, whatever its radius. */
bool reference_sees(const source *from, point to);

/* Whether a shadow's edge, however thin the shadow or the beam, is within `reach` of the point. */
bool reference_edge_is_near(const source *from, point to, double reach);

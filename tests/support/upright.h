/* What a point of the picture shows: floor, a face, a block or a billboard. */
#pragma once

#include "support/terrain.h"

typedef enum surface {
    ON_FLOOR, /* Or on the top of something that does not rise. */
    ON_FACE,
    ON_BLOCK_TOP,
    ON_BLOCK_SIDE,
    ON_BILLBOARD
} surface;

/* A point of the picture, with the place whose lamp light it takes. */
typedef struct spot {
    point at; /* The floor that it is drawn over. */
    surface surface;
    const tl_tile_def *tile;
    double height; /* Of the terrain at `at`. */
    point foot;    /* The point itself on the floor, and the footprint for a block's top. */
    double foot_height;
    double z;      /* Above the ground. */
    double facing; /* The way that a face or a side looks, in degrees. */
    double depth;  /* Of a block or a billboard: the greater is in front. */
    int billboard;
    tl_billboard_kind kind; /* Of that. Anything else has the default. */
} spot;

bool spot_is_upright(const spot *here);

/* Whether it is on this billboard, or on another with the same foot. */
bool spot_is_on(const scene *s, const spot *here, int billboard);

/* The floor at a point, whatever is drawn over it. */
spot spot_on_floor(const terrain *land, point at);

/* The floor or a face. */
spot spot_on_map(const terrain *land, point at);

/* What shows at a point, leaving out billboards. */
spot spot_shown(const terrain *land, point at);

/* A billboard's picture, carried on past its edges. */
spot spot_on_billboard(const terrain *land, int index, point at);

/* One of the points within `reach` of a spot: on the same billboard, or else whatever shows. */
spot spot_near(const terrain *land, const spot *here, double reach, int index);

/* The share of a spot that a billboard hides. */
double billboard_cover(const terrain *land, int index, const spot *behind);

/* The way that a face looks, in degrees. */
double face_direction(tl_face face);

/* A light, moved to its foot if it hangs. `z` is how far up it hangs. */
tl_light_def light_at_its_foot(const scene *s, const tl_light_def *def, double *z);

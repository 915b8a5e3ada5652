/* A billboard's picture, its base and its silhouettes. */
#pragma once

#include "support/plane.h"

/* A `place` is how far right of the foot a point is, and how far above the floor. */

bool billboard_lies_flat(const tl_billboard_def *def);

/* Where a place is in the picture, from (0, 0) at its top left to (1, 1), before any flip. */
point billboard_place(const scene *s, const tl_billboard_def *def, point place);
double billboard_nearest_alpha(const scene *s, const tl_billboard_def *def, point place);

/* `across` is from 0 at the base's left end to 1 at its right. */
point billboard_base_point(const scene *s, const tl_billboard_def *def, double across);

/* The alpha that a lamp of this height throws on a point `z` above the floor at `at`. */
double billboard_lamp_silhouette(const scene *s, const tl_billboard_def *def, point lamp,
                                 double height, point at, double z);
double billboard_sun_silhouette(const scene *s, const tl_billboard_def *def, point at);

enum {
    BASE_SAMPLES = 1024
};

/* The point of the base that stands for one of BASE_SAMPLES equal parts. */
point billboard_base_sample(const scene *s, const tl_billboard_def *def, int index);

/* The solids whose sun shadows may fall on what a frame shows. */
#pragma once

#include "base/box_index.h"
#include "cast/fences.h"

typedef struct tl_skyline {
    bool is_sampled;    /* then it lists none */
    tl_box_index lanes; /* each solid's, with its blur */
    double stretch;     /* the length of a shadow, over the height */
    tl_solids solids;
    tl_box_index bounds; /* each solid's, under a soft sun */
    tl_fences fences;    /* of a soft sun: a thing for each solid */
} tl_skyline;

/* The solids whose sun shadows may fall on what a frame shows. */
#pragma once

#include "base/box_index.h"
#include "cast/fences.h"

typedef struct tl_skyline {
    tl_solids solids;
    tl_box_index shadows; /* each solid's, on the floor */
    tl_fences fences;     /* of a soft sun: a thing for each solid */
} tl_skyline;

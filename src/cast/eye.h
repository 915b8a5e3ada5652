/* Where a light's rays start, which is always strictly inside an open tile. */
#pragma once

#include "base/geometry.h"
#include "world/world.h"

typedef struct tl_eye {
    int column, row;   /* the open tile, which may be outside the map */
    tl_point fraction; /* the place in that tile, above 0 and below 1 */
    tl_point position; /* world pixels */
} tl_eye;

/* `blocks` says which tile values stop the light. False if it is shut inside a wall. */
bool tl_place_eye(const tl_grid *grid, const bool *blocks, tl_vec2 position, tl_eye *eye);

/* Finds how high a box of the world lies in the full shadow of tiles, with none of a soft sun. */
#pragma once

#include "world/sun.h"

/* All that is in the box and no higher than this is wholly hidden. It may fall short, to below 0.
 */
double tl_umbra_height(const tl_world *world, const tl_sunlight *sun, tl_box box);

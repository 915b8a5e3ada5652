/* The light that the demo brings to any map. */
#pragma once

#include "cli/report.h"

#include <tilelight/load.h>

#define DEFAULT_AMBIENT "#3d425c"

/* Replaces a black ambient with one that shows the map's shape. */
void give_default_ambient(tl_world *world);

/* A warm light, sized to the tiles, on open floor near the middle of the largest open area. */
exit_status create_torch(const tl_scene *scene, tl_light_id *torch);

/* A map alone would come out black, so it gets the ambient, and the torch if it has no lights. */
exit_status light_bare_map(const tl_scene *scene);

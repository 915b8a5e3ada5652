/* Finds a good place to stand on any map. */
#pragma once

#include "view/grid.h"

#include <tilelight/load.h>

/*
 * The floor tile nearest the centre of the largest connected area, preferring one with no wall
 * beside it. Only painted floor that can be walked on counts, if the map's art has any. With no
 * floor at all, the map's middle. Returns false when out of memory.
 */
bool find_centre_of_largest_area(const tl_scene *scene, cell *centre);

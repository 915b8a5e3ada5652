/* Tells a level from the empty space around it, by its art. */
#pragma once

#include "view/grid.h"

#include <tilelight/load.h>

/*
 * For each cell, row by row, whether the art shows anything there but black. The caller frees it
 * with SDL_free. NULL when out of memory.
 */
bool *find_painted_cells(const tl_scene *scene);

/* The slow twin of the sight queries: it tries a ray against everything in a world. */
#pragma once

#include "worlds.h"

/* As tl_world_cast_rays, for a ray that starts clear and touches no corner. */
tl_hit brute_hit(const test_world *w, tl_ray ray, uint32_t layers);

/* Whether the point is outside every wall and solid occluder, on any layer. */
bool brute_is_clear(const test_world *w, tl_vec2 point);

/* As tl_viewer_sees, for a viewer and a point that are both clear. */
bool brute_sees(const test_world *w, const tl_viewer *viewer, tl_vec2 point);

/* As tl_world_get_visible_tiles, for a viewer on open floor in a world of whole walls. */
void brute_tiles(const test_world *w, const tl_viewer *viewer, bool seen[ROWS][COLUMNS]);

/* Finds the occluders that a light may reach, at a cost that follows what it sees, not its range.
 */
#pragma once

#include "cast/obstacles.h"

/* Visits each once. It leaves out only those that the light ignores, or that others hide wholly. */
void tl_search_seen_occluders(const tl_obstacle_search *search, tl_obstacles *scratch,
                              tl_arena *arena, tl_pool_visitor *visit, void *context);

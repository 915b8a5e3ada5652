/*
 * The ids by which a [change] and a reload recognise a light. Names are not enough: lights that
 * share one are numbered in order, as torch.2, and an edit to the map shifts those numbers.
 */
#pragma once

#include "load/live/things.h"
#include "load/scene_file/sections.h"

/*
 * Each gives ids to the light that was named last, and is false if out of memory. A place is in
 * the units of the file that gave it, so that it is the same at any tile size.
 */
bool tl_identify_map_light(tl_things *lights, tl_heap *heap, const tl_placed_light *light);

/* `place` is NULL for a light that has a named section to itself. */
bool tl_identify_scene_light(tl_things *lights, tl_heap *heap, const char *name,
                             const tl_vec2 *place);

/* The light's id that best survives edits, of those that no other light shares; or NULL. */
const char *tl_best_id(const tl_things *lights, const tl_thing *light);

/* NULL unless just one light has that id. It may be one that was removed. */
tl_thing *tl_find_by_id(const tl_things *lights, const char *id);

/* The scene file that a save puts beside a bare map. */
#pragma once

#include "load/loader.h"

/* The first free one of "keep.ini", "keep-2.ini" and so on, for keep.tmx. NULL without memory. */
const char *tl_free_scene_path(tl_heap *heap, const char *map_path);

/*
 * Points the scene's path at the first of those files that names the map, if the def asks for that.
 * False if out of memory.
 */
bool tl_prefer_saved_scene(tl_loader *loader);

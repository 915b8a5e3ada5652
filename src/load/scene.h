/* The inside of a scene. */
#pragma once

#include "load/art.h"
#include "load/names.h"
#include "load/terrain.h"

struct tl_scene {
    tl_heap heap;
    tl_world *world;
    TL_ARRAY(tl_light_id) lights;
    tl_names light_names;
    bool has_scene_file;
    char wall_rule[768];
    tl_art_store art;
    tl_exceptions exceptions;
};

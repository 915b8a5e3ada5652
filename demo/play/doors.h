/* The doors of a Universal VTT map: lines that are named door, door.2 and so on. */
#pragma once

#include <tilelight/load.h>

/* Opens or shuts the door nearest to a point. False if none is within half a tile. */
bool toggle_door(const tl_scene *scene, tl_vec2 point);

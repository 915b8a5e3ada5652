/* Draws billboards and blocks over the ground, back to front, in the order that they are lit. */
#pragma once

#include "paint/blocks.h"
#include "paint/sprites.h"
#include "paint/textured.h"

typedef struct upright {
    double depth;
    size_t number; /* Of those that are level, the last to be listed is in front. */
    cell block;
    screen_point corners[4];
    texture_map picture; /* A block has no image. */
    tl_billboard_kind kind;
    bool is_in_ground;     /* It was cut from the map's art, so it has been painted already. */
    size_t next_in_ground; /* The index of the next such one in front, or the list's count. */
} upright;

/* Room that one frame leaves for the next. Start from all zeros. */
typedef struct upright_list {
    upright *items;
    size_t count, capacity;
} upright_list;

/* The scene's billboards, the demo's sprites and the world's blocks. */
exit_status paint_uprights(upright_list *list, const block_painter *with, const tl_scene *scene,
                           const sprite_set *sprites);

void upright_list_release(upright_list *list);

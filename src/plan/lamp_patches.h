/* Turns a light's reach into patches for one window. */
#pragma once

#include "plan/planner.h"

typedef struct tl_lamp {
    const tl_light_def *light;
    const tl_reach *reach;
    const tl_style *style;
    tl_layer layer;
} tl_lamp;

void tl_add_lamp_patches(tl_planner *planner, const tl_lamp *lamp, const tl_window *window);

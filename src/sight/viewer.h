/* A viewer's rules, and its shape in the terms that the caster uses. */
#pragma once

#include "base/geometry.h"
#include "world/check.h"

#include <tilelight/query.h>

void tl_check_viewer(tl_verdict *verdict, const tl_viewer *viewer);

/* The list may be NULL if it is empty. */
void tl_check_viewers(tl_verdict *verdict, const tl_viewer *viewers, int count);

/* The hard white light that reaches what the viewer sees. Glass tints it, but not sight. */
tl_light_def tl_viewer_light(const tl_viewer *viewer);

/* The part of a cone that lies above the eye, or below it. The fields are as for a tl_cast. */
typedef struct tl_sector {
    int direction;
    tl_point first_ray, last_ray;
} tl_sector;

#define TL_MAX_SECTORS 3

/* Lists them clockwise on the screen, and returns their count. */
int tl_viewer_sectors(const tl_viewer *viewer, tl_sector sectors[TL_MAX_SECTORS]);

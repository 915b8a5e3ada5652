/* One worker's means of turning tasks into patches. */
#pragma once

#include "plan/fan.h"
#include "plan/upright.h"
#include "raster/overlay.h"

/* The surfaces at one height, on which shadows fall. */
typedef struct tl_level {
    float height;
    tl_box bounds;
} tl_level;

struct tl_planner {
    const tl_plan *plan;
    const tl_world *world;
    tl_arena *arena;
    tl_task *task; /* being run */
    int quad_count, cast_count;
    uint32_t last_light_number;

    tl_trapezoids trapezoids;   /* of the patch being made */
    TL_ARRAY(tl_patch) patches; /* of the task being run */
    char *room;                 /* taken from the arena in bulk, for results */
    size_t room_left;

    /* Scratch. */
    tl_caster caster;
    tl_caster base_caster; /* for a billboard's base that sticks out of the light's own cast */
    tl_overlay overlay;
    tl_fan_sides fan_sides;
    const tl_lit_area *indexed; /* whose fans the next two are of; or NULL */
    tl_sectors fan_sectors;
    TL_ARRAY(tl_box) fan_boxes;
    tl_found found;
    tl_found casting; /* solids that may shade a window, kept while `found` serves each of them */
    TL_ARRAY(tl_wide_source) wide_sources;
    tl_found uprights;                          /* that the present light may reach */
    TL_ARRAY(struct tl_silhouette) silhouettes; /* that it throws */
    tl_box_index shadows;                       /* those, and then its low edges' */
    tl_corners corners;
    TL_ARRAY(tl_color) tints;
    TL_ARRAY(tl_level) levels;
    tl_found regions, near_regions; /* in a window, and places in that list */
    tl_box_index region_index, surface_index;
    tl_stairs shaded;
    tl_found surfaces, shading; /* solids: in a window, and that shade one of those */
    TL_ARRAY(tl_solid) raised;  /* in a window, under a soft sun */
    tl_trapezoids lit_tops;
    TL_ARRAY(struct tl_sun_share) sun_shares;
    TL_ARRAY(float) row_shares;
    tl_strip foot_strip; /* one row, for the light along a foot */
    int foot_strip_room;
};

void tl_planner_begin(tl_planner *planner, const tl_plan *plan, int worker);
void tl_planner_run(tl_planner *planner, tl_task *task);

/* Room, or a copy, that lasts as long as the plan. NULL if the arena ran out. */
void *tl_planner_take(tl_planner *planner, size_t size);
void *tl_planner_keep(tl_planner *planner, const void *data, size_t size);

/* Makes a patch of the planner's trapezoids, if there are any, and empties that list. */
void tl_planner_add_patch(tl_planner *planner, const tl_window *window, const tl_patch *patch);

/* The place of a height among the planner's levels, which then holds the box. It is their count if
 * the arena ran out. */
size_t tl_find_level(tl_planner *planner, float height, tl_box bounds);

/* As tl_planner_add_patch, for a whole window, a box of the world, and the overlay's pieces of one
 * value. */
void tl_planner_add_window(tl_planner *planner, const tl_window *window, const tl_patch *patch);
void tl_planner_add_box(tl_planner *planner, const tl_window *window, tl_box box,
                        const tl_patch *patch);
void tl_planner_add_pieces(tl_planner *planner, int value, const tl_patch *patch);

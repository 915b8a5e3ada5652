/* Something that stands up, whose pixels each show a point above a foot on the floor. */
#pragma once

#include "plan/outlines.h"

typedef enum tl_upright_kind {
    TL_UPRIGHT_FACE, /* drawn flat in the map, and so behind all the others */
    TL_UPRIGHT_SIDE, /* of a block: a wall with a rise */
    TL_UPRIGHT_TOP,  /* of one */
    TL_UPRIGHT_BILLBOARD,
    TL_UPRIGHT_GABLE, /* a billboard that is part of a face */
    TL_UPRIGHT_OVERHEAD,
    TL_UPRIGHT_UNLIT
} tl_upright_kind;

typedef struct tl_upright {
    tl_upright_kind kind;
    uint32_t number;           /* in the plan's list, which runs from back to front */
    tl_window pixels;          /* the part of the mask that holds it */
    const tl_trapezoid *shape; /* its own pixels */
    int shape_count;

    /* One row of samples on the floor. A level one has its own pixels here, showing its footprint.
     */
    tl_window foot;
    tl_ramp sample; /* that each pixel stands on */
    tl_ramp height; /* of each pixel above the floor, in world pixels */

    tl_color sky;        /* of a face, a side or a gable: its light from the ambient and the sun */
    const tl_tile *tile; /* of a block */
    const tl_billboard *billboard;
    tl_cutout cutout; /* of that */
} tl_upright;

static inline bool tl_is_level(const tl_upright *upright)
{
    return upright->kind == TL_UPRIGHT_TOP || upright->kind == TL_UPRIGHT_OVERHEAD ||
           upright->kind == TL_UPRIGHT_UNLIT;
}

/* The order of one upright's patches. */
typedef enum tl_upright_step {
    TL_STEP_SKY,
    TL_STEP_LIGHTS,
    TL_STEP_DARKNESS,
    TL_STEP_FINISH,
    TL_STEP_COUNT
} tl_upright_step;

static inline uint32_t tl_order_of(const tl_upright *upright, tl_upright_step step)
{
    return upright->number * TL_STEP_COUNT + step;
}

/* Uprights as they are found, before they are put in order. */
typedef struct tl_upright_list {
    tl_plan *plan;
    TL_ARRAY(struct tl_found_upright) items;
    tl_trapezoids shape; /* of the one being made */
    tl_outlines outlines;
} tl_upright_list;

typedef struct tl_found_upright {
    tl_upright upright;
    double depth;   /* how far down the mask it stands */
    uint64_t birth; /* settles ties */
} tl_found_upright;

/* Gives it the list's shape, and lists it if that has any pixels. */
void tl_list_upright(tl_upright_list *list, tl_upright upright, double depth, uint64_t birth);

/* The rows of a billboard that hang below its foot lie on the floor. Returns the count of parts. */
int tl_split_at_floor(const tl_upright *upright, tl_upright parts[2]);

/* A row of `count` samples, the first at `first` and each one `step` on from the last. */
tl_window tl_lay_foot(const tl_world *world, tl_point first, tl_point step, int count);

/* Notes where along its foot, in samples, the upright begins and ends. */
static inline void tl_end_foot(tl_window *foot, double start, double end)
{
    foot->overhangs[0] = (float)tl_max(start, 0);
    foot->overhangs[1] = (float)tl_max(foot->right - end, 0);
}

/* The ambient and the sun on a wall that looks along `outward` from a point of the floor. */
tl_color tl_sky_on_wall(const tl_world *world, tl_point outward, tl_point foot);

/* Lists of polygons and lines, and plain geometry on them. */
#pragma once

#include "base/geometry.h"
#include "load/heap.h"

/* Outlines are rounded to this, so that like cells share a kind and floats hold them exactly. */
#define TL_ROUNDING_STEP (1.0 / 256)

/* The widest gap that is taken for a slip of the hand, as a share of a cell. */
#define TL_SLIVER 0.1

/* Lets one piece of code work along either axis. */
static inline tl_point tl_transposed_if(bool swaps, tl_point point)
{
    return swaps ? (tl_point){point.y, point.x} : point;
}

/* A polygon, filled by the even-odd rule, or an open line. It may repeat points or cross itself. */
typedef struct tl_polyline {
    tl_point *points;
    size_t count;
    bool is_line;
} tl_polyline;

/* Set the two pointers and zero the rest. Once memory has run out, it takes nothing more. */
typedef struct tl_outline_list {
    tl_heap *heap;
    bool *out_of_memory;
    TL_ARRAY(tl_point) points;
    TL_ARRAY(struct tl_outline_end) ends;
} tl_outline_list;

struct tl_outline_end {
    uint32_t at;
    bool is_line;
};

/* Bits for the sides of a cell. */
enum {
    TL_AT_LEFT = 1,
    TL_AT_TOP = 2,
    TL_AT_RIGHT = 4,
    TL_AT_BOTTOM = 8,
    TL_AT_ALL_SIDES = 15
};

static inline void tl_outlines_clear(tl_outline_list *list)
{
    list->points.count = list->ends.count = 0;
}

static inline tl_range tl_outlines_range(const tl_outline_list *list)
{
    return (tl_range){0, list->ends.count};
}

/* Its points stay where they are until the list grows. */
tl_polyline tl_outlines_get(const tl_outline_list *list, size_t index);

/* Adds a point to an outline that is being drawn. */
void tl_outlines_add_point(tl_outline_list *list, tl_point point);

/* Ends that outline, or drops it if it has too few points. */
void tl_outlines_end(tl_outline_list *list, bool is_line);

/* The outline must come from another list. */
void tl_outlines_add(tl_outline_list *list, tl_polyline outline, tl_point shift);
void tl_outlines_add_box(tl_outline_list *list, tl_box box);

/* Makes the part of a polygon between two lines across x, or y, a list's only outline. */
tl_polyline tl_clip_between(tl_polyline polygon, bool by_y, double low, double high,
                            tl_outline_list *room);

/* Likewise its part in a box, which is left in `room[1]`. */
tl_polyline tl_clip_to_box(tl_polyline polygon, tl_box box, tl_outline_list room[2]);

tl_box tl_bounds_of(tl_polyline outline);

/* Whether all of a polygon's sides lie along those of a box. It then covers all of it, or none. */
bool tl_runs_along(tl_polyline polygon, tl_box box);

/* Whether a polygon that lies in a box is the whole of it. */
bool tl_fills(tl_polyline polygon, tl_box box);

/* The sides of the cell that the outline comes within this share of a cell of. */
unsigned tl_sides_near(tl_polyline outline, tl_point cell, double share);

/* Where a point of an outline goes when its gaps to these sides of the cell are closed. */
tl_point tl_close_sliver(tl_point point, tl_box bounds, tl_point cell, unsigned sides);

/* Adds an outline, and what it takes to close those gaps. */
void tl_outlines_add_closed(tl_outline_list *list, tl_polyline outline, tl_point cell,
                            unsigned sides, tl_point shift);

/*
 * Rounds a polygon to TL_ROUNDING_STEP, leaves out the points at which it does not turn, and has it
 * run clockwise from its top left. Its count is 0 if nothing is left.
 */
tl_polyline tl_tidy(tl_polyline polygon);

static inline bool tl_box_holds(tl_box outer, tl_box inner)
{
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

/* The columns and rows of the cells whose centres are in a box. The far sides are exclusive. */
static inline tl_box tl_cells_centred_in(tl_box box, tl_point cell)
{
    return (tl_box){ceil(box.left / cell.x - 0.5), ceil(box.top / cell.y - 0.5),
                    ceil(box.right / cell.x - 0.5), ceil(box.bottom / cell.y - 0.5)};
}

static inline double tl_round_to_step(double length)
{
    return round(length / TL_ROUNDING_STEP) * TL_ROUNDING_STEP +
           0.0; /* Adding 0 turns -0 into 0. */
}

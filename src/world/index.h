/*
 * Finds the items whose bounds overlap a box, at a cost that does not grow with the world. Each
 * item is filed under the cell of its centre, in the finest of a stack of hashed grids whose cells
 * are no smaller than it. An item that is given a height is no higher than its cells are wide, so
 * one tall thing does not lengthen the search for the shadows of the rest.
 */
#pragma once

#include "base/memory.h"
#include "world/slant.h"

#define TL_INDEX_LEVELS 48

typedef struct tl_index_node {
    tl_box bounds;
    int32_t column, row;
    uint32_t previous, next; /* in its bucket: a node's number plus 1, or 0 */
    int level;               /* of its grid, from 1; 0 if the node is not in use */
    float height;
} tl_index_node;

typedef struct tl_index {
    double finest_cell;
    TL_ARRAY(tl_index_node) nodes;
    uint32_t *buckets;
    size_t bucket_count; /* a power of two */
    int last_level;      /* none after it has ever been used */
    uint32_t level_counts[TL_INDEX_LEVELS];
    float level_heights[TL_INDEX_LEVELS]; /* the tallest that each has held since it was empty */
} tl_index;

/* Makes room for nodes 0 to `count` - 1. False if memory ran out. */
bool tl_index_reserve(tl_index *index, const tl_allocator *allocator, size_t count);

/* Sets the size of the finest cells, and files every node anew. */
void tl_index_set_cell(tl_index *index, double finest_cell);

/* Files a node, or moves it. */
void tl_index_place(tl_index *index, uint32_t node, tl_box bounds, float height);
void tl_index_remove(tl_index *index, uint32_t node);

/* Returns false to end the search. */
typedef bool tl_index_visitor(void *context, uint32_t node);

/* Visits, in no set order, each node that overlaps or touches `box`. False if it was ended. */
bool tl_index_search(const tl_index *index, tl_box box, tl_index_visitor *visit, void *context);

/* The same for the nodes whose shadows touch `box`. Those nearest to it tend to come first. */
bool tl_index_search_shadows(const tl_index *index, tl_box box, tl_slant slant,
                             tl_index_visitor *visit, void *context);

void tl_index_release(tl_index *index, const tl_allocator *allocator);

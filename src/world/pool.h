/* Items of one type, named by ids that go stale safely, and found by where they are. */
#pragma once

#include "world/index.h"

typedef struct tl_pool_slot {
    uint32_t generation; /* odd while the slot is in use */
    uint32_t next_free;  /* plus 1, or 0 */
    bool lasts_one_frame;
    uint32_t earlier, later; /* among those that do: slots plus 1, or 0 */
} tl_pool_slot;

typedef struct tl_pool {
    void *items; /* by slot */
    size_t item_size, capacity;
    size_t count; /* in use */
    TL_ARRAY(tl_pool_slot) slots;
    uint32_t free_slot;        /* plus 1, or 0 */
    uint32_t latest_one_frame; /* plus 1, or 0 */
    uint32_t first_generation;
    tl_index index;
    bool casts_shadows; /* then its items are in `by_height` as well */
    tl_index by_height;
} tl_pool;

void tl_pool_init(tl_pool *pool, size_t item_size);

/* Sets the size of the finest cells in which items are filed. */
void tl_pool_set_cell(tl_pool *pool, double finest_cell);

/* Adds a zeroed item and returns its id, or 0 if there is no memory. */
uint64_t tl_pool_add(tl_pool *pool, const tl_allocator *allocator);

/* NULL if the id is stale. Adding an item may move the others. */
void *tl_pool_find(const tl_pool *pool, uint64_t id);

/* The item in a slot, or NULL if that is free. */
static inline void *tl_pool_item(const tl_pool *pool, size_t slot)
{
    return pool->slots.items[slot].generation & 1 ? (char *)pool->items + slot * pool->item_size
                                                  : NULL;
}

/* The id of an item in use. */
uint64_t tl_pool_id_of(const tl_pool *pool, const void *item);

/* Where an item in use was last placed, or NULL if it never was. */
static inline const tl_box *tl_pool_bounds(const tl_pool *pool, uint64_t id)
{
    const tl_index_node *node = &pool->index.nodes.items[(uint32_t)id];
    return node->level ? &node->bounds : NULL;
}

/* These take ids that are not stale. An item that was never placed is never found. */
void tl_pool_place(tl_pool *pool, uint64_t id, tl_box bounds);
void tl_pool_remove(tl_pool *pool, uint64_t id);

/* In a pool that casts shadows, this follows each placing. */
void tl_pool_stand(tl_pool *pool, uint64_t id, float height);

/* Says whether an item in use lasts one frame. */
void tl_pool_set_one_frame(tl_pool *pool, const void *item, bool lasts_one_frame);

/* The id of the item that last became one that does, or 0 if there are none. */
uint64_t tl_pool_latest_one_frame(const tl_pool *pool);

/* Returns false to end the search. */
typedef bool tl_pool_visitor(void *context, const void *item);

/* Visits the items whose bounds touch `box`, in no set order. False if it was ended. */
bool tl_pool_search(const tl_pool *pool, tl_box box, tl_pool_visitor *visit, void *context);

/* The same for the standing items whose shadows touch it. */
bool tl_pool_search_shadows(const tl_pool *pool, tl_box box, tl_slant slant, tl_pool_visitor *visit,
                            void *context);

/* `release_item`, which may be NULL, frees what an item in use owns. */
void tl_pool_release(tl_pool *pool, const tl_allocator *allocator,
                     void (*release_item)(void *item, const tl_allocator *allocator));

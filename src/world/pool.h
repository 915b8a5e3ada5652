/* Items of one type, packed for fast loops and named by ids that go stale safely. */
#pragma once

#include "base/memory.h"

typedef struct tl_pool_slot {
    uint32_t generation; /* odd while the slot is in use */
    uint32_t link;       /* in use: the item's place; free: the next free slot plus 1, or 0 */
} tl_pool_slot;

typedef struct tl_pool {
    void *items; /* `count` of them with no gaps; removing one moves the last into its place */
    size_t item_size, count, capacity;
    TL_ARRAY(uint32_t) slot_of_item;
    TL_ARRAY(tl_pool_slot) slots;
    uint32_t free_slot; /* plus 1, or 0 */
} tl_pool;

/* Copies an item in and returns its id, or 0 if there is no memory. The pool must not move. */
uint64_t tl_pool_add(tl_pool *pool, const tl_allocator *allocator, const void *item);

/* NULL if the id is stale. */
void *tl_pool_find(const tl_pool *pool, uint64_t id);

/* False if the id is stale. */
bool tl_pool_remove(tl_pool *pool, uint64_t id);

void tl_pool_release(tl_pool *pool, const tl_allocator *allocator);

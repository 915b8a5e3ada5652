#include "world/pool.h"

#include <string.h>

/* An id is a slot's generation above its index. */
static uint32_t slot_of(uint64_t id)
{
    return (uint32_t)id;
}

/* Pools start from different generations, so that one refuses the ids of another. */
static uint32_t first_generation(const tl_pool *pool)
{
    return (uint32_t)(((uint64_t)(uintptr_t)pool * 0x9e3779b97f4a7c15u) >> 32) & ~1u;
}

static void *item_at(const tl_pool *pool, size_t place)
{
    return (char *)pool->items + place * pool->item_size;
}

uint64_t tl_pool_add(tl_pool *pool, const tl_allocator *allocator, const void *item)
{
    const size_t needed = pool->count + 1;
    if (needed > INT32_MAX || !TL_RESERVE(allocator, &pool->slot_of_item, needed) ||
        (needed > pool->capacity &&
         !tl_grow(allocator, &pool->items, &pool->capacity, needed, pool->item_size)))
        return 0;
    if (!pool->free_slot) {
        if (!TL_PUSH(allocator, &pool->slots, (tl_pool_slot){first_generation(pool), 0}))
            return 0;
        pool->free_slot = (uint32_t)pool->slots.count;
    }
    const uint32_t index = pool->free_slot - 1;
    tl_pool_slot *slot = &pool->slots.items[index];
    pool->free_slot = slot->link;
    slot->generation++;
    slot->link = (uint32_t)pool->count;
    pool->slot_of_item.items[pool->count] = index;
    memcpy(item_at(pool, pool->count++), item, pool->item_size);
    return (uint64_t)slot->generation << 32 | index;
}

void *tl_pool_find(const tl_pool *pool, uint64_t id)
{
    if (slot_of(id) >= pool->slots.count)
        return NULL;
    const tl_pool_slot slot = pool->slots.items[slot_of(id)];
    return slot.generation == id >> 32 && slot.generation & 1 ? item_at(pool, slot.link) : NULL;
}

bool tl_pool_remove(tl_pool *pool, uint64_t id)
{
    void *item = tl_pool_find(pool, id);
    if (!item)
        return false;
    tl_pool_slot *slot = &pool->slots.items[slot_of(id)];
    const uint32_t last_slot = pool->slot_of_item.items[--pool->count];
    memmove(item, item_at(pool, pool->count), pool->item_size);
    pool->slot_of_item.items[slot->link] = last_slot;
    pool->slots.items[last_slot].link = slot->link;
    slot->generation++;
    slot->link = pool->free_slot;
    pool->free_slot = slot_of(id) + 1;
    return true;
}

void tl_pool_release(tl_pool *pool, const tl_allocator *allocator)
{
    tl_release(allocator, pool->items);
    tl_release(allocator, pool->slot_of_item.items);
    tl_release(allocator, pool->slots.items);
}

#include "world/pool.h"

#include "base/clock.h"

#include <assert.h>
#include <string.h>

/* An id has a slot's generation in its high 32 bits, and the slot's number in the low ones. */
static uint32_t slot_of(uint64_t id)
{
    return (uint32_t)id;
}

static uint64_t id_of(const tl_pool *pool, uint32_t slot)
{
    return (uint64_t)pool->slots.items[slot].generation << 32 | slot;
}

static void *item_at(const tl_pool *pool, size_t slot)
{
    return (char *)pool->items + slot * pool->item_size;
}

void tl_pool_init(tl_pool *pool, size_t item_size)
{
    /*
     * Generations start at a random number, so that a pool refuses the ids of any other, even one
     * that had the same address before it.
     */
    const uint64_t seed = (uint64_t)(uintptr_t)pool ^ tl_nanoseconds() << 8;
    *pool = (tl_pool){.item_size = item_size,
                      .first_generation = (uint32_t)(seed * 0x9e3779b97f4a7c15u >> 32) & ~1u};
}

void tl_pool_set_cell(tl_pool *pool, double finest_cell)
{
    tl_index_set_cell(&pool->index, finest_cell);
    tl_index_set_cell(&pool->by_height, finest_cell);
}

uint64_t tl_pool_add(tl_pool *pool, const tl_allocator *allocator)
{
    if (!pool->free_slot) {
        const size_t needed = pool->slots.count + 1;
        if (needed > INT32_MAX || !tl_index_reserve(&pool->index, allocator, needed) ||
            (pool->casts_shadows && !tl_index_reserve(&pool->by_height, allocator, needed)) ||
            (needed > pool->capacity &&
             !tl_grow(allocator, &pool->items, &pool->capacity, needed, pool->item_size)) ||
            !TL_PUSH(allocator, &pool->slots, (tl_pool_slot){.generation = pool->first_generation}))
            return 0;
        pool->free_slot = (uint32_t)needed;
    }
    const uint32_t slot = pool->free_slot - 1;
    pool->free_slot = pool->slots.items[slot].next_free;
    assert(pool->slots.items[slot].generation % 2 == 0); /* A free slot is not in use. */
    pool->slots.items[slot].generation++;
    pool->count++;
    memset(item_at(pool, slot), 0, pool->item_size);
    return id_of(pool, slot);
}

void *tl_pool_find(const tl_pool *pool, uint64_t id)
{
    const uint32_t slot = slot_of(id);
    const bool in_use = slot < pool->slots.count && id_of(pool, slot) == id && id >> 32 & 1;
    return in_use ? item_at(pool, slot) : NULL;
}

uint64_t tl_pool_id_of(const tl_pool *pool, const void *item)
{
    const size_t offset = (size_t)((const char *)item - (const char *)pool->items);
    assert(offset % pool->item_size == 0 && offset / pool->item_size < pool->slots.count);
    return id_of(pool, (uint32_t)(offset / pool->item_size));
}

void tl_pool_place(tl_pool *pool, uint64_t id, tl_box bounds)
{
    assert(tl_pool_find(pool, id));
    tl_index_place(&pool->index, slot_of(id), bounds, 0);
}

void tl_pool_stand(tl_pool *pool, uint64_t id, float height)
{
    assert(pool->casts_shadows && tl_pool_find(pool, id));
    tl_index_place(&pool->by_height, slot_of(id), pool->index.nodes.items[slot_of(id)].bounds,
                   height);
}

void tl_pool_set_one_frame(tl_pool *pool, const void *item, bool lasts_one_frame)
{
    if (!lasts_one_frame && !pool->latest_one_frame)
        return;
    const uint32_t number = slot_of(tl_pool_id_of(pool, item)) + 1;
    tl_pool_slot *slots = pool->slots.items, *slot = &slots[number - 1];
    if (slot->lasts_one_frame == lasts_one_frame)
        return;
    slot->lasts_one_frame = lasts_one_frame;
    if (lasts_one_frame) {
        slot->earlier = pool->latest_one_frame;
        slot->later = 0;
    }
    if (slot->earlier)
        slots[slot->earlier - 1].later = lasts_one_frame ? number : slot->later;
    if (slot->later)
        slots[slot->later - 1].earlier = slot->earlier;
    else
        pool->latest_one_frame = lasts_one_frame ? number : slot->earlier;
}

uint64_t tl_pool_latest_one_frame(const tl_pool *pool)
{
    return pool->latest_one_frame ? id_of(pool, pool->latest_one_frame - 1) : 0;
}

void tl_pool_remove(tl_pool *pool, uint64_t id)
{
    assert(tl_pool_find(pool, id));
    tl_pool_slot *slot = &pool->slots.items[slot_of(id)];
    tl_pool_set_one_frame(pool, item_at(pool, slot_of(id)), false);
    tl_index_remove(&pool->index, slot_of(id));
    if (pool->casts_shadows)
        tl_index_remove(&pool->by_height, slot_of(id));
    slot->generation++;
    slot->next_free = pool->free_slot;
    pool->free_slot = slot_of(id) + 1;
    pool->count--;
}

typedef struct search {
    const tl_pool *pool;
    tl_pool_visitor *visit;
    void *context;
} search;

static bool visit_slot(void *context, uint32_t slot)
{
    const search *s = context;
    return s->visit(s->context, item_at(s->pool, slot));
}

bool tl_pool_search(const tl_pool *pool, tl_box box, tl_pool_visitor *visit, void *context)
{
    search s = {pool, visit, context};
    return !pool->count || tl_index_search(&pool->index, box, visit_slot, &s);
}

bool tl_pool_search_shadows(const tl_pool *pool, tl_box box, tl_slant slant, tl_pool_visitor *visit,
                            void *context)
{
    search s = {pool, visit, context};
    return !pool->count || tl_index_search_shadows(&pool->by_height, box, slant, visit_slot, &s);
}

void tl_pool_release(tl_pool *pool, const tl_allocator *allocator,
                     void (*release_item)(void *item, const tl_allocator *allocator))
{
    for (size_t slot = 0; release_item && slot < pool->slots.count; slot++)
        if (pool->slots.items[slot].generation & 1)
            release_item(item_at(pool, slot), allocator);
    tl_release(allocator, pool->items);
    tl_release(allocator, pool->slots.items);
    tl_index_release(&pool->index, allocator);
    tl_index_release(&pool->by_height, allocator);
}

/* The steps that the calls which edit a world share. */
#include "world/world.h"

#include <string.h>

void *tl_world_find(tl_verdict *verdict, const tl_world *world, size_t offset, uint64_t id)
{
    if (!world)
        tl_check_status(verdict, TL_NULL_ARGUMENT);
    if (!world || verdict->status)
        return NULL;
    void *item = tl_pool_find((const tl_pool *)((const char *)world + offset), id);
    if (!item)
        tl_check_status(verdict, TL_STALE_ID);
    return item;
}

void *tl_world_add(tl_verdict *verdict, tl_world *world, size_t offset, uint64_t *id)
{
    if (verdict->status)
        return NULL;
    tl_pool *pool = (tl_pool *)((char *)world + offset);
    const size_t capacity = pool->capacity;
    *id = tl_pool_add(pool, &world->allocator);
    /* Plans hold pointers to items, so even a failed call is a change if it moved the items. */
    if (pool->capacity != capacity)
        tl_note_change(&world->changes);
    if (!*id)
        tl_check_status(verdict, TL_OUT_OF_MEMORY);
    return tl_pool_find(pool, *id);
}

bool tl_assign(void *field, const void *value, size_t size)
{
    /* If only padding differs, the worst result is one frame drawn that could have been reused. */
    if (memcmp(field, value, size) == 0)
        return false;
    memcpy(field, value, size);
    return true;
}

bool tl_world_change(tl_world *world, void *field, const void *value, size_t size)
{
    const bool differs = tl_assign(field, value, size);
    if (differs)
        tl_note_change(&world->changes);
    return differs;
}

tl_verdict tl_check_swap(const tl_world *a, const tl_world *b)
{
    tl_verdict verdict = tl_check_call(a, b, NULL);
    if (!verdict.status && (a->allocator.release != b->allocator.release ||
                            (a->allocator.release && a->allocator.user != b->allocator.user)))
        tl_check_status(&verdict, TL_BAD_OPTION);
    return verdict;
}

void tl_world_place(tl_world *world, tl_pool *pool, uint64_t id, tl_thing thing, tl_box bounds)
{
    const tl_box *before = tl_pool_bounds(pool, id);
    /* A short move takes one record, not two. A billboard's must be centred on its foot. */
    const bool is_short =
        before && thing != TL_THING_BILLBOARD && tl_boxes_overlap(*before, bounds);
    if (before && !is_short)
        tl_note_edit(&world->changes, thing, *before);
    tl_note_edit(&world->changes, thing, is_short ? tl_box_union(*before, bounds) : bounds);
    tl_pool_place(pool, id, bounds);
}

void tl_world_remove(tl_world *world, tl_pool *pool, uint64_t id, tl_thing thing)
{
    tl_note_edit(&world->changes, thing, *tl_pool_bounds(pool, id));
    tl_pool_remove(pool, id);
}

/* Keeps a heap's allocations on one list. */
#include "load/heap.h"

#include <string.h>

typedef union tl_heap_block {
    struct {
        union tl_heap_block *older, *newer;
    };
    long double alignment;
} block;

void *tl_heap_take(tl_heap *heap, size_t count, size_t item_size)
{
    if (count > (SIZE_MAX - sizeof(block)) / item_size)
        return NULL;
    block *added = tl_allocate(&heap->host, 1, sizeof(block) + count * item_size);
    if (!added)
        return NULL;
    added->older = heap->newest;
    if (heap->newest)
        heap->newest->newer = added;
    heap->newest = added;
    return added + 1;
}

static void *allocate(void *heap, size_t size)
{
    return tl_heap_take(heap, size, 1);
}

static void release(void *user, void *memory)
{
    tl_heap *heap = user;
    block *removed = (block *)memory - 1;
    if (removed->older)
        removed->older->newer = removed->newer;
    if (removed->newer)
        removed->newer->older = removed->older;
    else
        heap->newest = removed->older;
    tl_release(&heap->host, removed);
}

void tl_heap_init(tl_heap *heap, tl_allocator host)
{
    *heap = (tl_heap){.allocator = {allocate, release, heap}, .host = host};
}

void tl_heap_settle(tl_heap *heap)
{
    heap->allocator.user = heap;
}

void tl_heap_release(tl_heap *heap)
{
    while (heap->newest) {
        block *removed = heap->newest;
        heap->newest = removed->older;
        tl_release(&heap->host, removed);
    }
}

char *tl_heap_copy(tl_heap *heap, const char *text, size_t length)
{
    char *copy = tl_heap_take(heap, length + 1, 1);
    return copy && length ? memcpy(copy, text, length) : copy;
}

/* Keeps an arena's allocations on one list. */
#include "load/arena.h"

#include <string.h>

typedef union tl_arena_block {
    struct {
        union tl_arena_block *older, *newer;
    };
    long double alignment;
} block;

void *tl_arena_take(tl_arena *arena, size_t count, size_t item_size)
{
    if (count > (SIZE_MAX - sizeof(block)) / item_size)
        return NULL;
    block *added = tl_allocate(&arena->host, 1, sizeof(block) + count * item_size);
    if (!added)
        return NULL;
    added->older = arena->newest;
    if (arena->newest)
        arena->newest->newer = added;
    arena->newest = added;
    return added + 1;
}

static void *allocate(void *arena, size_t size)
{
    return tl_arena_take(arena, size, 1);
}

static void release(void *user, void *memory)
{
    tl_arena *arena = user;
    block *removed = (block *)memory - 1;
    if (removed->older)
        removed->older->newer = removed->newer;
    if (removed->newer)
        removed->newer->older = removed->older;
    else
        arena->newest = removed->older;
    tl_release(&arena->host, removed);
}

void tl_arena_init(tl_arena *arena, tl_allocator host)
{
    *arena = (tl_arena){.allocator = {allocate, release, arena}, .host = host};
}

void tl_arena_release(tl_arena *arena)
{
    while (arena->newest) {
        block *removed = arena->newest;
        arena->newest = removed->older;
        tl_release(&arena->host, removed);
    }
}

char *tl_arena_copy(tl_arena *arena, const char *text, size_t length)
{
    char *copy = tl_arena_take(arena, length + 1, 1);
    return copy && length ? memcpy(copy, text, length) : copy;
}

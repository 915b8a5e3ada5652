#include "base/arena.h"

#include <string.h>

#define UNIT 16 /* keeps every piece aligned for any type */
#define SMALLEST_BLOCK (256 * (size_t)1024)
#define LARGEST_BLOCK ((uint64_t)UNIT << 28)
#define STACK_BLOCK (64 * 1024)

void *tl_arena_take(tl_arena *arena, size_t count, size_t item_size)
{
    const size_t capacity = arena->size / UNIT;
    const uint64_t units = ((uint64_t)count * item_size + UNIT - 1) / UNIT;
    for (;;) {
        const int used = tl_atomic_get(&arena->units_used);
        if (count > INT32_MAX || units > capacity - (size_t)used || !capacity) {
            tl_atomic_set(&arena->ran_out, 1);
            return NULL;
        }
        if (tl_atomic_replace(&arena->units_used, used, used + (int)units))
            return arena->block + (size_t)used * UNIT;
    }
}

bool tl_arena_grow(tl_arena *arena, void *items, size_t *capacity, size_t needed, size_t item_size)
{
    const size_t grown_capacity = TL_MAX(TL_MAX(needed, 2 * *capacity), 16);
    void *grown = tl_arena_take(arena, grown_capacity, item_size), *old;
    if (!grown)
        return false;
    memcpy(&old, items, sizeof old);
    if (old)
        memcpy(grown, old, *capacity * item_size);
    memcpy(items, &grown, sizeof grown);
    *capacity = grown_capacity;
    return true;
}

void tl_arena_give_up(tl_arena *arena)
{
    tl_atomic_set(&arena->has_given_up, 1);
    tl_atomic_set(&arena->ran_out, 1);
}

bool tl_arena_is_half_full(tl_arena *arena)
{
    return (size_t)tl_atomic_get(&arena->units_used) > arena->size / UNIT / 2;
}

void tl_arena_reset(tl_arena *arena)
{
    tl_atomic_set(&arena->units_used, 0);
    tl_atomic_set(&arena->ran_out, 0);
}

static bool replace_block(tl_arena *arena, const tl_allocator *allocator, uint64_t size)
{
    const bool has_given_up = tl_atomic_get(&arena->has_given_up);
    tl_arena_release(arena, allocator);
    if (has_given_up || size > LARGEST_BLOCK || size > SIZE_MAX / 2)
        return false;
    arena->block = tl_allocate(allocator, (size_t)size, 1);
    arena->size = arena->block ? (size_t)size : 0;
    arena->owns_block = true;
    return arena->block;
}

bool tl_arena_enlarge(tl_arena *arena, const tl_allocator *allocator)
{
    return replace_block(arena, allocator, TL_MAX(2 * (uint64_t)arena->size, SMALLEST_BLOCK));
}

bool tl_arena_fit(tl_arena *arena, const tl_allocator *allocator)
{
    const uint64_t used = (uint64_t)tl_atomic_get(&arena->units_used) * UNIT;
    return replace_block(arena, allocator, used + used / 3 + SMALLEST_BLOCK);
}

void tl_arena_release(tl_arena *arena, const tl_allocator *allocator)
{
    if (arena->owns_block)
        tl_release(allocator, arena->block);
    *arena = (tl_arena){0};
}

tl_status tl_run_on_kept_arena(const tl_allocator *allocator, tl_arena *kept,
                               void (*work)(void *context, tl_arena *arena), void *context)
{
    _Alignas(UNIT) char block[STACK_BLOCK];
    tl_arena arena = kept->block ? *kept : (tl_arena){.block = block, .size = sizeof block};
    tl_arena_reset(&arena);
    bool has_room = true;
    do
        work(context, &arena);
    while (tl_arena_ran_out(&arena) && (has_room = tl_arena_enlarge(&arena, allocator)));
    *kept = arena.owns_block ? arena : (tl_arena){0};
    return has_room ? TL_OK : TL_OUT_OF_MEMORY;
}

tl_status tl_run_on_arena(const tl_allocator *allocator,
                          void (*work)(void *context, tl_arena *arena), void *context)
{
    tl_arena kept = {0};
    const tl_status status = tl_run_on_kept_arena(allocator, &kept, work, context);
    tl_arena_release(&kept, allocator);
    return status;
}

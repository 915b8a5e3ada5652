/*
 * Scratch memory that any thread can take from without calling the host's allocator. It hands out
 * one block piece by piece and takes nothing back.
 *
 * Code that runs on an arena need not report failure: it carries on without what it could not
 * store. The arena's owner then sees that it ran out, makes it larger, and has the work done again.
 */
#pragma once

#include "base/atomic.h"
#include "base/memory.h"

typedef struct tl_arena {
    char *block;
    size_t size;
    bool owns_block;
    tl_atomic units_used, ran_out, has_given_up;
} tl_arena;

/* Not zeroed. NULL if the arena has run out. */
void *tl_arena_take(tl_arena *arena, size_t count, size_t item_size);

/* As TL_RESERVE, for an array that lives in an arena. New room is not zeroed. */
#define TL_ROOM(arena, array, needed)                                                              \
    ((size_t)(needed) <= (array)->capacity ||                                                      \
     tl_arena_grow(arena, &(array)->items, &(array)->capacity, (size_t)(needed),                   \
                   sizeof((array)->items[0])))

/* Appends the item given last, if there is room. */
#define TL_APPEND(arena, array, ...)                                                               \
    (void)(TL_ROOM(arena, array, (array)->count + 1) &&                                            \
           ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

bool tl_arena_grow(tl_arena *arena, void *items, size_t *capacity, size_t needed, size_t item_size);

static inline bool tl_arena_ran_out(tl_arena *arena)
{
    return tl_atomic_get(&arena->ran_out);
}

/* For work that could not get other memory: the arena has run out, and will not be enlarged. */
void tl_arena_give_up(tl_arena *arena);

bool tl_arena_is_half_full(tl_arena *arena);

/* Forgets everything that was taken. */
void tl_arena_reset(tl_arena *arena);

/* Rewinding to a mark forgets what was taken since, but not that the arena ran out. */
static inline int tl_arena_mark(tl_arena *arena)
{
    return tl_atomic_get(&arena->units_used);
}

static inline void tl_arena_rewind(tl_arena *arena, int mark)
{
    tl_atomic_set(&arena->units_used, mark);
}

/* Resets it with a larger block. False if memory ran out. */
bool tl_arena_enlarge(tl_arena *arena, const tl_allocator *allocator);

/* The same, with a block that holds what is in use and some to spare. It may be smaller. */
bool tl_arena_fit(tl_arena *arena, const tl_allocator *allocator);

void tl_arena_release(tl_arena *arena, const tl_allocator *allocator);

/* Runs `work` on an arena that starts on the stack, until it has had enough. */
tl_status tl_run_on_arena(const tl_allocator *allocator,
                          void (*work)(void *context, tl_arena *arena), void *context);

/* The same, but a block that it has to allocate stays in `kept` for the next call. */
tl_status tl_run_on_kept_arena(const tl_allocator *allocator, tl_arena *kept,
                               void (*work)(void *context, tl_arena *arena), void *context);

/* Memory that is all released at once, so that a reader can give up anywhere without a leak. */
#pragma once

#include "base/memory.h"

typedef struct tl_arena {
    tl_allocator allocator; /* draws on this arena, for TL_PUSH and tl_release */
    tl_allocator host;
    union tl_arena_block *newest;
} tl_arena;

/* The arena must not move afterwards. */
void tl_arena_init(tl_arena *arena, tl_allocator host);
void tl_arena_release(tl_arena *arena);

/* Zeroed room for `count` items, or NULL. */
void *tl_arena_take(tl_arena *arena, size_t count, size_t item_size);

/* A terminated copy of `length` bytes, or NULL. */
char *tl_arena_copy(tl_arena *arena, const char *text, size_t length);

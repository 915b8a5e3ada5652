/* Memory that is all released at once, so that a reader can give up anywhere without a leak. */
#pragma once

#include "base/memory.h"

/* A stretch of an array. */
typedef struct tl_range {
    size_t first, end;
} tl_range;

typedef struct tl_heap {
    tl_allocator allocator; /* draws on this heap, for TL_PUSH and tl_release */
    tl_allocator host;
    union tl_heap_block *newest;
} tl_heap;

void tl_heap_init(tl_heap *heap, tl_allocator host);

/* Call this on a heap that has been copied to another place. */
void tl_heap_settle(tl_heap *heap);

void tl_heap_release(tl_heap *heap);

/* Zeroed room for `count` items, or NULL. */
void *tl_heap_take(tl_heap *heap, size_t count, size_t item_size);

/* A terminated copy of `length` bytes, or NULL. */
char *tl_heap_copy(tl_heap *heap, const char *text, size_t length);

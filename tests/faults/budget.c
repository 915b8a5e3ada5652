/* Puts a cap in front of a ledger. */
#include "faults/budget.h"

static void *allocate(void *user, size_t size)
{
    budget *b = user;
    if (size > b->most_bytes - b->book.bytes || b->book.block_count == LEDGER_MOST_BLOCKS)
        return NULL;
    return ledger_allocator(&b->book).allocate(&b->book, size);
}

static void release(void *user, void *memory)
{
    budget *b = user;
    ledger_allocator(&b->book).release(&b->book, memory);
}

tl_allocator budget_open(budget *b, size_t most_bytes)
{
    b->book.requests = b->book.refuse = b->book.block_count = 0;
    b->book.bytes = b->book.peak_bytes = 0;
    b->most_bytes = most_bytes;
    return (tl_allocator){allocate, release, b};
}

void budget_close(const budget *b)
{
    require(b->book.block_count == 0, "%d blocks were never released", b->book.block_count);
}

/* Counts bytes by keeping each block's size in front of it. */
#include "faults/budget.h"

typedef union prefix {
    size_t size;
    long double alignment;
} prefix;

static void *allocate(void *user, size_t size)
{
    budget *b = user;
    if ((b->countdown > 0 && --b->countdown == 0) || size > b->most_bytes - b->bytes)
        return NULL;
    prefix *block = malloc(sizeof *block + size);
    require(block, "out of memory within the budget");
    block->size = size;
    b->bytes += size;
    return block + 1;
}

static void release(void *user, void *memory)
{
    budget *b = user;
    prefix *block = (prefix *)memory - 1;
    b->bytes -= block->size;
    free(block);
}

tl_allocator budget_open(budget *b, size_t most_bytes)
{
    *b = (budget){.most_bytes = most_bytes};
    return (tl_allocator){allocate, release, b};
}

void budget_close(const budget *b)
{
    assert_int_equal(b->bytes, 0);
}

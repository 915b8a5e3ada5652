/* An allocator that refuses to go over a number of bytes, in any number of blocks. */
#pragma once

#include "support/check.h"

typedef struct budget {
    size_t bytes, most_bytes;
    int countdown; /* Above 0, the request that brings it to 0 is refused too. */
} budget;

tl_allocator budget_open(budget *b, size_t most_bytes);

/* Requires that everything was given back. */
void budget_close(const budget *b);

/* An allocator that refuses to go over a number of bytes. */
#pragma once

#include "support/ledger.h"

typedef struct budget {
    ledger book;
    size_t most_bytes;
} budget;

/* Starts the count anew. Nothing may still be held from an earlier one. */
tl_allocator budget_open(budget *b, size_t most_bytes);

/* Requires that everything was given back. */
void budget_close(const budget *b);

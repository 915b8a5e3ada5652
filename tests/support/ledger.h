/* Counts memory, and can refuse one allocation. */
#pragma once

#include "support/check.h"

enum {
    LEDGER_MOST_BLOCKS = 4096
};

/* All zeros is an empty one. */
typedef struct ledger {
    int requests; /* Of memory, whether granted or not. */
    int refuse;   /* Refuses the request of this number, counting from 1. */
    size_t bytes, peak_bytes;
    int block_count;
    struct {
        void *memory;
        size_t size;
    } blocks[LEDGER_MOST_BLOCKS];
    SDL_SpinLock lock;
} ledger;

/* Only for the calling thread. Releasing a block that it didn't give fails the test. */
tl_allocator ledger_allocator(ledger *book);

/* Enters all that SDL_malloc and its kin give from now on in `book`; NULL stops that. */
void ledger_watch_sdl(ledger *book);

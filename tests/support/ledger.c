/* Keeps a list of live blocks behind tl_allocator and SDL's memory functions. */
#include "support/ledger.h"

#include <string.h>

static void enter(ledger *book, void *memory, size_t size)
{
    SDL_AtomicLock(&book->lock);
    book->requests++;
    if (memory) {
        assert_true(book->block_count < LEDGER_MOST_BLOCKS);
        book->blocks[book->block_count].memory = memory;
        book->blocks[book->block_count++].size = size;
        book->bytes += size;
        book->peak_bytes = SDL_max(book->peak_bytes, book->bytes);
    }
    SDL_AtomicUnlock(&book->lock);
}

/* False if the block was not in the book. */
static bool strike_out(ledger *book, const void *memory)
{
    SDL_AtomicLock(&book->lock);
    int index = book->block_count - 1;
    while (index >= 0 && book->blocks[index].memory != memory)
        index--;
    if (index >= 0) {
        book->bytes -= book->blocks[index].size;
        book->blocks[index] = book->blocks[--book->block_count];
    }
    SDL_AtomicUnlock(&book->lock);
    return index >= 0;
}

static SDL_threadID calling_thread;

static void *allocate(void *user, size_t size)
{
    ledger *book = user;
    assert_true(SDL_ThreadID() == calling_thread);
    void *memory = book->requests + 1 == book->refuse ? NULL : malloc(size);
    /* Dirty, to expose code that counts on fresh memory being zero. */
    if (memory)
        memset(memory, 0xa5, size);
    enter(book, memory, size);
    return memory;
}

static void release(void *user, void *memory)
{
    assert_true(SDL_ThreadID() == calling_thread);
    assert_true(strike_out(user, memory));
    free(memory);
}

tl_allocator ledger_allocator(ledger *book)
{
    calling_thread = SDL_ThreadID();
    return (tl_allocator){allocate, release, book};
}

/* These wrap SDL's own functions, so blocks may be taken and freed on either side of a watch. */
static struct {
    ledger *book;
    SDL_malloc_func allocate;
    SDL_calloc_func allocate_zeros;
    SDL_realloc_func resize;
    SDL_free_func release;
} sdl;

static void *SDLCALL watched_malloc(size_t size)
{
    void *memory = sdl.allocate(size);
    enter(sdl.book, memory, size);
    return memory;
}

static void *SDLCALL watched_calloc(size_t count, size_t size)
{
    void *memory = sdl.allocate_zeros(count, size);
    enter(sdl.book, memory, count * size);
    return memory;
}

static void *SDLCALL watched_realloc(void *old, size_t size)
{
    strike_out(sdl.book, old);
    void *memory = sdl.resize(old, size);
    enter(sdl.book, memory, size);
    return memory;
}

static void SDLCALL watched_free(void *memory)
{
    strike_out(sdl.book, memory);
    sdl.release(memory);
}

void ledger_watch_sdl(ledger *book)
{
    if (!sdl.allocate)
        SDL_GetMemoryFunctions(&sdl.allocate, &sdl.allocate_zeros, &sdl.resize, &sdl.release);
    if (book) {
        sdl.book = book;
        SDL_SetMemoryFunctions(watched_malloc, watched_calloc, watched_realloc, watched_free);
    } else {
        SDL_SetMemoryFunctions(sdl.allocate, sdl.allocate_zeros, sdl.resize, sdl.release);
    }
}

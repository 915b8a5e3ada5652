/* The system's threads: POSIX's or Windows'. */
#pragma once

#include <tilelight/core.h>

/* At least 1, and just that in a build that cannot start threads. */
int tl_count_cores(void);

/* Lets a thread that is waiting for this core have it. */
void tl_yield_core(void);

typedef struct tl_thread tl_thread;

/* NULL if there is no memory, or the system refuses. */
tl_thread *tl_start_thread(void (*run)(void *data), void *data, const tl_allocator *allocator);

/* Waits for it to end, and frees it. */
void tl_join_thread(tl_thread *thread, const tl_allocator *allocator);

/* A count that threads can wait for. It starts at 0. */
typedef struct tl_semaphore tl_semaphore;

/* NULL on failure, which tl_destroy_semaphore allows. */
tl_semaphore *tl_create_semaphore(const tl_allocator *allocator);
void tl_destroy_semaphore(tl_semaphore *semaphore, const tl_allocator *allocator);

void tl_semaphore_give(tl_semaphore *semaphore);

/* Sleeps until the count is above 0, and takes 1 from it. */
void tl_semaphore_take(tl_semaphore *semaphore);

/* The same if there is no need to sleep. It makes no system call, so it suits a busy wait. */
bool tl_semaphore_try_take(tl_semaphore *semaphore);

/* Runs one job on several threads: the library's own, or the host's. */
#pragma once

#include <tilelight/core.h>

typedef struct tl_workers tl_workers;

/*
 * Takes items of work from a shared counter until none is left. `worker` is below the count of
 * workers and is used by one thread at a time, so it can index scratch memory.
 */
typedef void tl_job(void *context, int worker);

/* `count` includes the caller. With a `parallel_for`, no threads are started. NULL on failure. */
tl_workers *tl_create_workers(int count, tl_parallel_for *parallel_for, void *user,
                              const tl_allocator *allocator, tl_error *error);

void tl_destroy_workers(tl_workers *workers, const tl_allocator *allocator);

/* Starts a job, which the other threads may get on with while the caller does something else. */
void tl_workers_start(tl_workers *workers, tl_job *job, void *context);

/* The same for a frame's last job, after which the threads do not stay awake for another. */
void tl_workers_start_last(tl_workers *workers, tl_job *job, void *context);

/* Joins in the job that was started, and returns when it is done. */
void tl_workers_finish(tl_workers *workers);

/* Between those two, the caller may offer items as they become ready. Accepting waits for one. */
void tl_workers_offer(tl_workers *workers, int count);
void tl_workers_accept(tl_workers *workers);

/* Whether a worker is sure to be the thread that started the job. */
bool tl_is_calling_thread(const tl_workers *workers, int worker);

static inline void tl_workers_run(tl_workers *workers, tl_job *job, void *context)
{
    tl_workers_start(workers, job, context);
    tl_workers_finish(workers);
}

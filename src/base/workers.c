#include "base/workers.h"

#include "base/error.h"
#include "base/memory.h"

#include <SDL_atomic.h>
#include <SDL_thread.h>
#include <SDL_timer.h>

/* Waking takes tens of microseconds, and a worker is seldom longer over its last item. */
#define SPIN_MICROSECONDS 100

struct tl_workers {
    int count;
    tl_parallel_for *parallel_for;
    void *user;
    tl_job *job; /* NULL tells a thread to end */
    void *context;
    SDL_sem *tickets, *finished; /* a thread takes a ticket to join in the job */
    SDL_atomic_t last_worker;
    int thread_count;
    SDL_Thread *threads[TL_MAX_THREADS];
};

static void take(SDL_sem *semaphore)
{
    const Uint64 spin = SDL_GetPerformanceFrequency() * SPIN_MICROSECONDS / 1000000;
    const Uint64 start = SDL_GetPerformanceCounter();
    while (SDL_GetPerformanceCounter() - start < spin)
        if (SDL_SemValue(semaphore) && SDL_SemTryWait(semaphore) == 0)
            return;
    SDL_SemWait(semaphore);
}

static int SDLCALL work(void *data)
{
    tl_workers *workers = data;
    SDL_SemPost(workers->finished);
    while (SDL_SemWait(workers->tickets) == 0 && workers->job) {
        workers->job(workers->context, SDL_AtomicAdd(&workers->last_worker, 1) + 1);
        SDL_SemPost(workers->finished);
    }
    return 0;
}

static bool start_threads(tl_workers *workers)
{
    workers->tickets = SDL_CreateSemaphore(0);
    workers->finished = SDL_CreateSemaphore(0);
    if (!workers->tickets || !workers->finished)
        return false;
    for (; workers->thread_count < workers->count - 1; workers->thread_count++) {
        SDL_Thread *thread = SDL_CreateThread(work, "tilelight", workers);
        if (!thread)
            return false;
        workers->threads[workers->thread_count] = thread;
        /* Starting up allocates on some systems, which must not happen during a later frame. */
        SDL_SemWait(workers->finished);
    }
    return true;
}

tl_workers *tl_create_workers(int count, tl_parallel_for *parallel_for, void *user,
                              const tl_allocator *allocator, tl_error *error)
{
    tl_workers *workers = tl_allocate(allocator, 1, sizeof *workers);
    if (!workers) {
        tl_fail_memory(error);
        return NULL;
    }
    workers->count = count;
    workers->parallel_for = parallel_for;
    workers->user = user;
    if (count > 1 && !parallel_for && !start_threads(workers)) {
        tl_fail_sdl(error, "starting threads (set threads to 1 for none)");
        tl_destroy_workers(workers, allocator);
        return NULL;
    }
    return workers;
}

void tl_destroy_workers(tl_workers *workers, const tl_allocator *allocator)
{
    if (!workers)
        return;
    tl_workers_start(workers, NULL, NULL);
    for (int i = 0; i < workers->thread_count; i++)
        SDL_WaitThread(workers->threads[i], NULL);
    if (workers->tickets)
        SDL_DestroySemaphore(workers->tickets);
    if (workers->finished)
        SDL_DestroySemaphore(workers->finished);
    tl_release(allocator, workers);
}

void tl_workers_start(tl_workers *workers, tl_job *job, void *context)
{
    workers->job = job;
    workers->context = context;
    SDL_AtomicSet(&workers->last_worker, 0);
    for (int i = 0; i < workers->thread_count; i++)
        SDL_SemPost(workers->tickets);
}

void tl_workers_finish(tl_workers *workers)
{
    if (workers->parallel_for) {
        workers->parallel_for(workers->user, workers->count, workers->job, workers->context);
        return;
    }
    workers->job(workers->context, 0);
    /* No items are left, so take back the tickets of threads that have not woken yet. */
    int busy = workers->thread_count;
    while (busy && SDL_SemTryWait(workers->tickets) == 0)
        busy--;
    for (; busy; busy--)
        take(workers->finished);
}

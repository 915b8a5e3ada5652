#include "base/workers.h"

#include "base/atomic.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/threads.h"

/* Waking takes tens of microseconds, and a worker is seldom longer over its last item. */
#define SPIN_NANOSECONDS 100000

struct tl_workers {
    int count;
    tl_parallel_for *parallel_for;
    void *user;
    tl_job *job; /* NULL tells a thread to end */
    void *context;
    tl_semaphore *tickets, *finished; /* a thread takes a ticket to join in the job */
    tl_semaphore *offers;
    tl_atomic last_worker;
    bool is_last; /* no job follows this one soon, so its threads may sleep at once */
    int thread_count;
    tl_thread *threads[TL_MAX_THREADS];
};

/* Workers yield, since on a busy machine the caller that they wait for may need their core. */
static void spin_then_take(tl_semaphore *semaphore, bool yields)
{
    for (const uint64_t start = tl_nanoseconds(); tl_nanoseconds() - start < SPIN_NANOSECONDS;) {
        if (tl_semaphore_try_take(semaphore))
            return;
        if (yields)
            tl_yield_core();
    }
    tl_semaphore_take(semaphore);
}

static void work(void *data)
{
    tl_workers *workers = data;
    for (bool sleeps = true;; sleeps = workers->is_last) {
        tl_semaphore_give(workers->finished);
        if (sleeps)
            tl_semaphore_take(workers->tickets);
        else
            spin_then_take(workers->tickets, true);
        if (!workers->job)
            return;
        workers->job(workers->context, tl_atomic_add(&workers->last_worker, 1) + 1);
    }
}

static bool start_threads(tl_workers *workers, const tl_allocator *allocator)
{
    workers->tickets = tl_create_semaphore(allocator);
    workers->finished = tl_create_semaphore(allocator);
    workers->offers = tl_create_semaphore(allocator);
    if (!workers->tickets || !workers->finished || !workers->offers)
        return false;
    for (; workers->thread_count < workers->count - 1; workers->thread_count++) {
        tl_thread *thread = tl_start_thread(work, workers, allocator);
        if (!thread)
            return false;
        workers->threads[workers->thread_count] = thread;
        /* Starting up allocates on some systems, which must not happen during a later frame. */
        tl_semaphore_take(workers->finished);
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
    if (count > 1 && !parallel_for && !start_threads(workers, allocator)) {
        tl_fail(error, TL_OUT_OF_MEMORY,
                "out of memory or of threads: set threads to 1 to start none");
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
        tl_join_thread(workers->threads[i], allocator);
    tl_destroy_semaphore(workers->tickets, allocator);
    tl_destroy_semaphore(workers->finished, allocator);
    tl_destroy_semaphore(workers->offers, allocator);
    tl_release(allocator, workers);
}

static void start(tl_workers *workers, tl_job *job, void *context, bool is_last)
{
    workers->is_last = is_last;
    workers->job = job;
    workers->context = context;
    tl_atomic_set(&workers->last_worker, 0);
    for (int i = 0; i < workers->thread_count; i++)
        tl_semaphore_give(workers->tickets);
}

void tl_workers_start(tl_workers *workers, tl_job *job, void *context)
{
    start(workers, job, context, false);
}

void tl_workers_start_last(tl_workers *workers, tl_job *job, void *context)
{
    start(workers, job, context, true);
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
    while (busy && tl_semaphore_try_take(workers->tickets))
        busy--;
    for (; busy; busy--)
        spin_then_take(workers->finished, false);
}

/* With no threads of ours, the job does not begin until every item has been offered. */
void tl_workers_offer(tl_workers *workers, int count)
{
    for (int i = 0; workers->thread_count && i < count; i++)
        tl_semaphore_give(workers->offers);
}

void tl_workers_accept(tl_workers *workers)
{
    if (workers->thread_count && !tl_semaphore_try_take(workers->offers))
        spin_then_take(workers->offers, true);
}

bool tl_is_calling_thread(const tl_workers *workers, int worker)
{
    return worker == 0 && !workers->parallel_for;
}

#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): strict C11 hides POSIX. */

#include "base/threads.h"

#include "base/atomic.h"
#include "base/memory.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <process.h>
#include <windows.h>
typedef HANDLE system_thread;
typedef SRWLOCK system_lock;
typedef CONDITION_VARIABLE system_condition;
#else
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <unistd.h>
typedef pthread_t system_thread;
typedef pthread_mutex_t system_lock;
typedef pthread_cond_t system_condition;
#endif

struct tl_thread {
    system_thread handle;
    void (*run)(void *data);
    void *data;
};

/* Not POSIX's sem_t, which macOS lacks. */
struct tl_semaphore {
    tl_atomic count; /* raised only under the lock, so that no sleeper misses it */
    system_lock lock;
    system_condition raised;
};

#ifdef _WIN32

int tl_count_cores(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)TL_MAX(system.dwNumberOfProcessors, 1);
}

void tl_yield_core(void)
{
    SwitchToThread();
}

static unsigned __stdcall enter_thread(void *data)
{
    const tl_thread *thread = data;
    thread->run(thread->data);
    return 0;
}

static bool launch_thread(tl_thread *thread)
{
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, enter_thread, thread, 0, NULL);
    return thread->handle;
}

static void wait_for_thread(const tl_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

static bool open_semaphore(tl_semaphore *semaphore)
{
    InitializeSRWLock(&semaphore->lock);
    InitializeConditionVariable(&semaphore->raised);
    return true;
}

static void close_semaphore(tl_semaphore *semaphore)
{
    (void)semaphore;
}

void tl_semaphore_give(tl_semaphore *semaphore)
{
    AcquireSRWLockExclusive(&semaphore->lock);
    tl_atomic_add(&semaphore->count, 1);
    ReleaseSRWLockExclusive(&semaphore->lock);
    WakeConditionVariable(&semaphore->raised);
}

void tl_semaphore_take(tl_semaphore *semaphore)
{
    AcquireSRWLockExclusive(&semaphore->lock);
    while (!tl_semaphore_try_take(semaphore))
        SleepConditionVariableSRW(&semaphore->raised, &semaphore->lock, INFINITE, 0);
    ReleaseSRWLockExclusive(&semaphore->lock);
}

#else

int tl_count_cores(void)
{
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
    return 1;
#else
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return (int)TL_MAX(count, 1);
#endif
}

void tl_yield_core(void)
{
    sched_yield();
}

static void *enter_thread(void *data)
{
    const tl_thread *thread = data;
    thread->run(thread->data);
    return NULL;
}

/* A thread inherits its blocked signals. The host's handlers expect the host's own threads. */
static bool launch_thread(tl_thread *thread)
{
#ifdef __EMSCRIPTEN__
    return pthread_create(&thread->handle, NULL, enter_thread, thread) == 0;
#else
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL}; /* for crash reporters */
    sigset_t blocked, before;
    sigfillset(&blocked);
    for (size_t i = 0; i < TL_COUNT_OF(faults); i++)
        sigdelset(&blocked, faults[i]);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    const bool is_launched = pthread_create(&thread->handle, NULL, enter_thread, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return is_launched;
#endif
}

static void wait_for_thread(const tl_thread *thread)
{
    pthread_join(thread->handle, NULL);
}

static bool open_semaphore(tl_semaphore *semaphore)
{
    if (pthread_mutex_init(&semaphore->lock, NULL) != 0)
        return false;
    if (pthread_cond_init(&semaphore->raised, NULL) == 0)
        return true;
    pthread_mutex_destroy(&semaphore->lock);
    return false;
}

static void close_semaphore(tl_semaphore *semaphore)
{
    pthread_cond_destroy(&semaphore->raised);
    pthread_mutex_destroy(&semaphore->lock);
}

void tl_semaphore_give(tl_semaphore *semaphore)
{
    pthread_mutex_lock(&semaphore->lock);
    tl_atomic_add(&semaphore->count, 1);
    pthread_mutex_unlock(&semaphore->lock);
    pthread_cond_signal(&semaphore->raised);
}

void tl_semaphore_take(tl_semaphore *semaphore)
{
    pthread_mutex_lock(&semaphore->lock);
    while (!tl_semaphore_try_take(semaphore))
        pthread_cond_wait(&semaphore->raised, &semaphore->lock);
    pthread_mutex_unlock(&semaphore->lock);
}

#endif

tl_thread *tl_start_thread(void (*run)(void *data), void *data, const tl_allocator *allocator)
{
    tl_thread *thread = tl_allocate(allocator, 1, sizeof *thread);
    if (!thread)
        return NULL;
    thread->run = run;
    thread->data = data;
    if (launch_thread(thread))
        return thread;
    tl_release(allocator, thread);
    return NULL;
}

void tl_join_thread(tl_thread *thread, const tl_allocator *allocator)
{
    wait_for_thread(thread);
    tl_release(allocator, thread);
}

tl_semaphore *tl_create_semaphore(const tl_allocator *allocator)
{
    tl_semaphore *semaphore = tl_allocate(allocator, 1, sizeof *semaphore);
    if (!semaphore || open_semaphore(semaphore))
        return semaphore;
    tl_release(allocator, semaphore);
    return NULL;
}

void tl_destroy_semaphore(tl_semaphore *semaphore, const tl_allocator *allocator)
{
    if (semaphore)
        close_semaphore(semaphore);
    tl_release(allocator, semaphore);
}

bool tl_semaphore_try_take(tl_semaphore *semaphore)
{
    for (int count; (count = tl_atomic_get(&semaphore->count)) > 0;)
        if (tl_atomic_replace(&semaphore->count, count, count - 1))
            return true;
    return false;
}

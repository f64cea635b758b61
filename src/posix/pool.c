#include "posix/pool.h"

#include "base/array.h"
#include "base/memory.h"

#include <errno.h>
#include <time.h>

static bool is_done(const task_loop *loop) {
    return loop->next == loop->count && !loop->running;
}

static bool has_work(const task_loop *loop) {
    return loop->next < loop->count && !(loop->is_serial && loop->running);
}

/* Called, and returns, with the lock held. Waits for a change if there is nothing to do. */
static void work_or_wait(worker_pool *pool, task_loop *loop) {
    if (!loop || !has_work(loop)) {
        pthread_cond_wait(&pool->changed, &pool->lock);
        return;
    }
    size_t index = loop->next++;
    loop->running++;
    pthread_mutex_unlock(&pool->lock);
    bool go_on = loop->task(loop->context, index);
    pthread_mutex_lock(&pool->lock);
    loop->running--;
    if (!go_on) loop->next = loop->count;
    if (is_done(loop) || loop->is_serial) pthread_cond_broadcast(&pool->changed);
}

static void *work(void *context) {
    worker_pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!is_done(&pool->outer)) {
        task_loop *loop = &pool->outer;
        while (loop && !has_work(loop)) loop = loop->later;
        work_or_wait(pool, loop);
    }
    pthread_cond_signal(&pool->finished);
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

void pool_for(worker_pool *pool, task_loop loop) {
    task_loop *before = &pool->outer;
    pthread_mutex_lock(&pool->lock);
    while (before->later) before = before->later;
    before->later = &loop;
    pthread_cond_broadcast(&pool->changed);
    while (!is_done(&loop)) work_or_wait(pool, &loop);
    for (before = &pool->outer; before->later != &loop;) before = before->later;
    before->later = loop.later;
    pthread_mutex_unlock(&pool->lock);
}

static void wait_for_end(worker_pool *pool, void (*tick)(void *context)) {
    enum { TICK_NS = 100000000, SECOND_NS = 1000000000 };
    for (bool done = false; !done;) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        long ns = now.tv_nsec + TICK_NS;
        struct timespec until = {now.tv_sec + ns / SECOND_NS, ns % SECOND_NS};
        pthread_mutex_lock(&pool->lock);
        if (!is_done(&pool->outer)) pthread_cond_timedwait(&pool->finished, &pool->lock, &until);
        done = is_done(&pool->outer);
        pthread_mutex_unlock(&pool->lock);
        if (!done) tick(pool->outer.context);
    }
}

int pool_run(worker_pool *pool, int threads, task_loop outer, void (*tick)(void *context)) {
    enum { STACK_BYTES = 2 << 20 }; /* macOS would give 512 KB */
    pthread_t *workers = xcalloc((size_t)threads, sizeof(pthread_t));
    pool->outer = outer;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int started = 0, error = 0;
    while (started < threads && !error) {
        error = pthread_create(&workers[started], &attributes, work, pool);
        started += !error;
    }
    if (started) wait_for_end(pool, tick);
    for (int i = 0; i < started; i++) pthread_join(workers[i], NULL);
    pthread_attr_destroy(&attributes);
    free(workers);
    return started ? 0 : error;
}

/* One child process under limits, with nothing of it left behind. */
#ifndef BAEM_POSIX_PROCESS_H
#define BAEM_POSIX_PROCESS_H

#include "run/host.h"

#include <poll.h>
#include <sys/types.h>

typedef struct {
    char *const *arguments; /* the first is a path */
    char *const *environment;
    const char *folder; /* or NULL for baem's own */
    int input_fd;
    bool is_runner;       /* it speaks the protocol of runners/README.md */
    int64_t cpu_ms_alone; /* after which the system ends it, should baem be gone */
} process_spec;

enum { STREAM_OUT, STREAM_ERR, STREAM_REPLIES, STREAM_COUNT };

typedef struct {
    pid_t pid; /* 0 once it is gone */
    int requests;
    struct pollfd streams[STREAM_COUNT];
    bool has_replied;
    int64_t idle_memory_kb;  /* a runner's, before its first game */
    text_buffer *transcript; /* if set, gets more of the output than a capture holds */
} child_process;

/* Call once, before any thread starts. */
void process_prepare(void);

/* What a child may count on, in KB. */
int64_t process_stack_kb(void);

/* Returns an errno value. */
int process_start(const process_spec *spec, child_process *child);

/* Waits for a runner's reply, or else for the child's end, which it forces at a broken limit.
 * After Ctrl-C the result is RUN_NOT_MADE. */
void process_watch(child_process *child, run_limits limits, run_result *result);

void process_stop(child_process *child);

#endif

/* The command's host: it builds in scratch folders, and runs programs as child processes. */
#ifndef BAEM_POSIX_HOST_H
#define BAEM_POSIX_HOST_H

#include "check/check.h"
#include "posix/pool.h"
#include "posix/toolbox.h"

#include <stdatomic.h>

/* Whether the sandbox starts here, which is tried once. */
typedef struct {
    pthread_mutex_t lock;
    bool is_done, starts;
    char bwrap[PATH_MAX];
} sandbox_probe;

typedef struct {
    check_host host;
    worker_pool pool; /* every call of the host must come from one of its tasks */
    tool_box tools, sandboxed_tools;
    const char *bwrap;   /* its path, if every program is to run in the sandbox */
    sandbox_probe probe; /* for the changed copies of a program that does not */
    const char *build_command, *run_command; /* for the shell, instead of the language's; or NULL */
    atomic_size_t runs_done;                 /* for a display of progress */
} posix_host;

/* Call process_prepare as well, before the first check. */
void host_init(posix_host *host);

/* After a check that was cancelled, in which a tool may have been stopped as it was tried. */
void host_forget_tools(posix_host *host);

/* Reads a file, or standard input for "-", and checks it. NULL is for a command on its own. */
void host_check_file(posix_host *host, const check_settings *settings, const char *path,
                     check_report *report);

/* Whether bubblewrap can start here. If not, the caller frees the trouble's detail. */
bool host_try_sandbox(posix_host *host, check_trouble *trouble);

#endif

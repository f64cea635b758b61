/* Checks many solutions through one pool, and tells of each as soon as those before it are done. */
#ifndef BAEM_CLI_GRADING_H
#define BAEM_CLI_GRADING_H

#include "cli/results.h"
#include "cli/roster.h"
#include "cli/watch.h"
#include "posix/host.h"

#include <stdatomic.h>

typedef struct {
    check_report report;
    atomic_bool is_done;
} graded_row;

/* Fill in the first group of members, and zero the rest. */
typedef struct {
    const invocation *call;
    posix_host *host;
    check_settings settings;
    int jobs;
    solution_roster *roster;
    const check_results *results;
    const file_stamp *watched; /* of the one file, if a save is to cancel its check */

    graded_row *graded; /* one for each row of the roster */
    atomic_size_t files_done;
    pthread_mutex_t screen; /* guards the streams, and the rest of this */
    size_t rows_told, runs_before;
    bool diagnosis_is_told, shows_progress;
} grading;

/* Has the host isolate every program, and keeps bubblewrap's path in `bwrap`. Complains, and is
 * false, if the sandbox cannot start. */
bool start_sandbox(const invocation *call, posix_host *host, char bwrap[PATH_MAX]);

/* Gives each row of the roster its report, unless Ctrl-C comes first. */
void grade_all(grading *job);
void grading_release(grading *job);

#endif

/* A source that has been copied into a scratch folder and built there, ready to be given games. */
#ifndef BAEM_POSIX_PROGRAM_H
#define BAEM_POSIX_PROGRAM_H

#include "base/string_list.h"
#include "posix/host.h"
#include "posix/process.h"
#include "posix/scratch.h"

/* Where one run at a time takes place, so that runs side by side never meet. */
typedef struct run_slot {
    char folder[PATH_MAX];
    int input_fd;
    child_process runner; /* if it has a pid, it waits for its next game */
    int64_t runner_ms;    /* the CPU time that was seen of it */
    struct run_slot *next;
} run_slot;

struct host_program {
    const posix_host *host;
    const char *bwrap;           /* NULL outside the sandbox */
    build_job job;               /* its text is no longer valid */
    const language_tools *tools; /* NULL for the user's own command */
    scratch_folder scratch;
    char source_name[32];
    string_list environment; /* its first entry is for runners only */
    pthread_mutex_t lock;    /* over the slots */
    run_slot *idle_slots;
    int slot_count;
    atomic_bool runs_cold;
};

/* These two are the host's functions for one job. */
bool program_build(posix_host *host, const char *bwrap, build_job *job, check_trouble *trouble);
bool program_run(host_program *program, run_job *job, run_options options, check_trouble *trouble);
void program_release(host_program *program);

/* slots.c */

/* Runs the program's build command. Returns an errno value. */
int slots_build(host_program *program, word_array command, run_result *result, text_buffer *said);

/* Whether a runner gets ready, which it is then left to be. */
bool slots_warm_up(host_program *program);
void slots_release(host_program *program);

/* command.c */

void make_environment(host_program *program);

/* One of the language's commands with its blanks filled in, or the user's own; and the sandbox
 * around it. */
string_list make_command(const host_program *program, word_array words, const char *folder);

#endif

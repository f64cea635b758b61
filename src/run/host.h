/* All that the check needs of the world: to build a program, to run it, and to let it go.
 * The command's host uses processes, the page's uses WebAssembly, and the tests have a fake. */
#ifndef BAEM_RUN_HOST_H
#define BAEM_RUN_HOST_H

#include "lang/language.h"
#include "run/capture.h"

enum { OUTPUT_LIMIT_BYTES = 16 << 20, REQUEST_BYTES = 256 };

/* Waiting for a core counts towards neither time. */
typedef struct {
    int64_t cpu_ms, wall_ms, memory_kb;
} run_limits;

/* Why baem could not do its job. None of these is the learner's verdict. */
typedef enum {
    TROUBLE_INTERRUPTED,
    TROUBLE_UNREADABLE,
    TROUBLE_NO_WRITER, /* at the other end of a pipe */
    TROUBLE_NO_CODE,
    TROUBLE_TOO_LONG,
    TROUBLE_UNKNOWN_LANGUAGE,
    TROUBLE_MISSING_TOOL,
    TROUBLE_BROKEN_TOOL,
    TROUBLE_OLD_TOOL,
    TROUBLE_NO_SCRATCH,
    TROUBLE_CANNOT_RUN,
    TROUBLE_NO_COMMAND,
    TROUBLE_NO_SANDBOX
} trouble_kind;

typedef struct {
    trouble_kind kind;
    int error;    /* the errno value behind it, or 0 */
    char *detail; /* the tool, the folder, or what a tool said; owned, and may be NULL */
} check_trouble;

typedef struct host_program host_program;

typedef enum {
    BUILD_PLAIN,
    BUILD_CHECKED, /* with sanitizers */
    BUILD_QUICK    /* for it has many switches or probes; see runners/README.md */
} build_kind;

/* A copy that baem has changed may reach code that the learner's program never runs. */
typedef enum {
    ISOLATE_AS_ASKED, /* it is the learner's own program */
    ISOLATE_IF_ABLE,  /* a copy that has no way to harm anything */
    ISOLATE_OR_DECLINE
} isolation_need;

typedef struct {
    const language_spec *language;
    isolation_need isolation;
    build_kind kind;
    bool is_newer_dialect;
    const char *file; /* the learner's name for it, or NULL for a command on its own */
    const char *text;
    size_t size;
    const char *entry;
    run_limits limits;

    /* The host sets one of these, or neither if it does not offer this build. */
    host_program *program;
    char *complaint;  /* the compiler's, about a file of the language's source_name; owned */
    int tool_version; /* the host may set this too */
} build_job;

/* NULL if the language needs none, or has none of this kind. */
static inline word_array build_command(const build_job *job) {
    const language_spec *language = job->language;
    if (job->kind == BUILD_CHECKED) return language->checked_build;
    return job->kind == BUILD_QUICK && language->quick_build ? language->quick_build
                                                             : language->build;
}

typedef enum {
    RUN_NOT_MADE,
    RUN_EXITED,    /* `code` is its status */
    RUN_SIGNALLED, /* `code` is the signal */
    RUN_OUT_OF_TIME,
    RUN_OUT_OF_MEMORY,
    RUN_FLOODED
} run_end;

typedef struct {
    run_end end;
    int code;
    int64_t cpu_ms, memory_kb;
    output_capture out, err;
} run_result;

static inline bool run_succeeded(const run_result *result) {
    return result->end == RUN_EXITED && result->code == 0;
}

/* Whether it used up the limit by the clock, and far from that of the CPU. */
static inline bool run_slept(const run_result *result, run_limits limits) {
    return result->end == RUN_OUT_OF_TIME && result->cpu_ms < limits.cpu_ms / 2;
}

/* A shell's statuses for a command that it cannot run, and for one that it cannot find. */
static inline bool is_shell_failure(int status) {
    return status == 126 || status == 127;
}

typedef struct {
    char *input;
    const char *request; /* for a bundle: which of its switches are on; see runners/README.md */
    run_result result;   /* comes cleared, as RUN_NOT_MADE */
} run_job;

/* From the fastest to the most faithful. A host that has only one way ignores this. */
typedef enum { RUN_WARM, RUN_FRESH, RUN_ALONE } run_mode;

/* After which kind of run a host need not make those that follow it in the batch. */
typedef enum { STOP_NEVER, STOP_AT_RUNAWAY, STOP_AT_CRASH } stop_rule;

typedef struct {
    run_limits limits;
    run_mode mode;
    stop_rule stop;
} run_options;

static inline bool run_stops_batch(const run_result *result, stop_rule rule) {
    return rule == STOP_AT_CRASH ? !run_succeeded(result)
                                 : rule == STOP_AT_RUNAWAY && result->end >= RUN_OUT_OF_TIME;
}

/* The first member of each host's own struct. The jobs of one call may be done side by side.
 * On trouble, a function fills that in and returns false. */
typedef struct check_host check_host;
struct check_host {
    bool (*build)(check_host *host, build_job *jobs, size_t count, check_trouble *trouble);
    bool (*run)(check_host *host, host_program *program, run_job *jobs, size_t count,
                run_options options, check_trouble *trouble);
    void (*release)(check_host *host, host_program *program);
};

#endif

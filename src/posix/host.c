#include "posix/host.h"

#include "posix/file.h"
#include "posix/interrupt.h"
#include "posix/program.h"

#include <errno.h>

typedef struct {
    posix_host *host;
    build_job *builds;
    host_program *program;
    run_job *runs;
    run_options options;
    check_trouble *trouble;
    atomic_bool failed;
} job_batch;

/* The first trouble is the one that is told. */
static bool fail(job_batch *batch, check_trouble trouble) {
    if (interrupt_pending()) trouble.kind = TROUBLE_INTERRUPTED;
    if (atomic_exchange(&batch->failed, true))
        free(trouble.detail);
    else
        *batch->trouble = trouble;
    return false;
}

/* Whether a job builds in the sandbox. If not, `trouble` says why. */
static bool builds_in_sandbox(posix_host *host, const char *bwrap, build_job job,
                              check_trouble *trouble) {
    if (!program_build(host, bwrap, &job, trouble)) return false;
    if (job.complaint) {
        job.complaint[line_length(job.complaint)] = '\0';
        *trouble = (check_trouble){.kind = TROUBLE_NO_SANDBOX, .detail = job.complaint};
    }
    program_release(job.program);
    return !job.complaint;
}

static bool sandbox_starts(const char *bwrap, check_trouble *trouble) {
    posix_host trial;
    host_init(&trial);
    trial.build_command = trial.run_command = "true";
    return builds_in_sandbox(&trial, bwrap, (build_job){.language = &other_language, .text = ""},
                             trouble);
}

/* The path of bubblewrap, or NULL if it cannot start here. */
static const char *working_bwrap(sandbox_probe *probe) {
    check_trouble trouble = {0};
    pthread_mutex_lock(&probe->lock);
    if (!probe->is_done)
        probe->starts =
            find_on_path(WORDS("bwrap"), probe->bwrap) && sandbox_starts(probe->bwrap, &trouble);
    probe->is_done = true;
    pthread_mutex_unlock(&probe->lock);
    free(trouble.detail);
    return probe->starts ? probe->bwrap : NULL;
}

/* Some toolchains, such as a snap or a wrapper script, need files that the sandbox hides. */
static bool tools_work_in_sandbox(posix_host *host, const char *bwrap, const build_job *job) {
    const char *text = job->language->empty_program;
    build_job empty = {.language = job->language,
                       .text = text,
                       .size = strlen(text),
                       .entry = job->entry,
                       .limits = job->limits};
    check_trouble trouble = {0};
    bool works = builds_in_sandbox(host, bwrap, empty, &trouble);
    free(trouble.detail);
    return works;
}

static bool build_isolated(posix_host *host, build_job *job, check_trouble *trouble) {
    const char *bwrap = working_bwrap(&host->probe);
    if (bwrap) {
        bool ok = program_build(host, bwrap, job, trouble);
        /* A complaint that names the source comes from a tool that works. */
        if (job->program ||
            (job->complaint && strstr(job->complaint, job->language->source_name)) ||
            tools_work_in_sandbox(host, bwrap, job))
            return ok;
        free(job->complaint);
        free(trouble->detail);
        job->complaint = trouble->detail = NULL;
    }
    return job->isolation == ISOLATE_OR_DECLINE || program_build(host, NULL, job, trouble);
}

static bool build_one(void *context, size_t index) {
    job_batch *batch = context;
    posix_host *host = batch->host;
    build_job *job = &batch->builds[index];
    check_trouble trouble = {0};
    bool ok = job->isolation && !host->bwrap ? build_isolated(host, job, &trouble)
                                             : program_build(host, host->bwrap, job, &trouble);
    return ok || fail(batch, trouble);
}

static bool run_one(void *context, size_t index) {
    job_batch *batch = context;
    run_job *job = &batch->runs[index];
    check_trouble trouble = {0};
    if (!program_run(batch->program, job, batch->options, &trouble)) return fail(batch, trouble);
    batch->host->runs_done++;
    return !run_stops_batch(&job->result, batch->options.stop);
}

static bool build(check_host *self, build_job *jobs, size_t count, check_trouble *trouble) {
    job_batch batch = {.host = (posix_host *)self, .builds = jobs, .trouble = trouble};
    pool_for(&batch.host->pool, (task_loop){.task = build_one, .context = &batch, .count = count});
    return !batch.failed;
}

static bool run(check_host *self, host_program *program, run_job *jobs, size_t count,
                run_options options, check_trouble *trouble) {
    job_batch batch = {.host = (posix_host *)self,
                       .program = program,
                       .runs = jobs,
                       .options = options,
                       .trouble = trouble};
    pool_for(&batch.host->pool, (task_loop){.task = run_one,
                                            .context = &batch,
                                            .count = count,
                                            .is_serial = options.mode == RUN_ALONE});
    return !batch.failed;
}

static void release(check_host *self, host_program *program) {
    (void)self;
    program_release(program);
}

void host_init(posix_host *host) {
    *host = (posix_host){.host = {build, run, release},
                         .pool = POOL_INITIALIZER,
                         .tools.lock = PTHREAD_MUTEX_INITIALIZER,
                         .sandboxed_tools.lock = PTHREAD_MUTEX_INITIALIZER,
                         .probe.lock = PTHREAD_MUTEX_INITIALIZER};
}

void host_forget_tools(posix_host *host) {
    memset(host->tools.by_language, 0, sizeof host->tools.by_language);
    memset(host->sandboxed_tools.by_language, 0, sizeof host->sandboxed_tools.by_language);
    host->probe.is_done = false;
}

void host_check_file(posix_host *host, const check_settings *settings, const char *path,
                     check_report *report) {
    enum { MAX_SOURCE_BYTES = 64 << 20 }; /* a notebook keeps its pictures */
    size_t size = 0;
    char *bytes =
        path ? file_read(text_equals(path, "-") ? NULL : path, MAX_SOURCE_BYTES, &size) : NULL;
    if (path && !bytes) {
        report->language = language_of(path);
        report->trouble = (check_trouble){.kind = errno == EINTR   ? TROUBLE_INTERRUPTED
                                                  : errno == EPIPE ? TROUBLE_NO_WRITER
                                                                   : TROUBLE_UNREADABLE,
                                          .error = errno};
        return;
    }
    check_solution(&host->host, settings, bytes, size, report);
    free(bytes);
}

bool host_try_sandbox(posix_host *host, check_trouble *trouble) {
    return sandbox_starts(host->bwrap, trouble);
}

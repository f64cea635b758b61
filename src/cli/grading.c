#include "cli/grading.h"

#include "cli/input.h"
#include "cli/stream.h"
#include "posix/interrupt.h"
#include "posix/process.h"
#include "view/report/notes.h"
#include "view/report/text.h"

bool start_sandbox(const invocation *call, posix_host *host, char bwrap[PATH_MAX]) {
    if (!find_on_path(WORDS("bwrap"), bwrap)) return complain(call, MSG_SANDBOX_MISSING);
    host->bwrap = bwrap;
    check_report trial = {0};
    if (host_try_sandbox(host, &trial.trouble)) return true;
    start_complaint(call);
    put_trouble(call->err, &trial);
    put_char(call->err, '\n');
    report_release(&trial);
    return false;
}

static bool grade_one(void *context, size_t index) {
    grading *job = context;
    graded_row *graded = &job->graded[index];
    const char *file = job->roster->rows[index].file;
    if (file) {
        const char *path = job->call->operand_count ? file : NULL;
        graded->report.file = path ? input_name(path) : file;
        host_check_file(job->host, &job->settings, path, &graded->report);
        job->files_done++;
    }
    graded->is_done = true;
    return !interrupt_pending();
}

static void clear_progress(const grading *job) {
    if (!job->shows_progress) return;
    put_raw(job->call->err, "\r\033[K");
    fflush(stderr);
}

static void show_progress(const grading *job) {
    enum { BAR_WIDTH = 24 };
    text_writer err = job->call->err;
    err.wrapper = NULL; /* a line that is redrawn must stay one line */
    size_t runs = job->host->runs_done - job->runs_before;
    size_t done = job->files_done, files = job->roster->file_count;
    /* How many runs a failure will take is not known, so one file's bar stops short of its end. */
    size_t expected = job->settings.plan.suite->list.count + job->settings.plan.extra_games;
    size_t filled =
        files > 1 ? BAR_WIDTH * done / files : MIN(BAR_WIDTH * runs / expected, BAR_WIDTH - 1);
    put_raw(err, "\r\033[K");
    if (job->diagnosis_is_told) {
        say(err, MSG_PROGRESS_SEARCHING, NUMBER(runs));
    } else {
        put_char(err, '[');
        for (size_t i = 0; i < BAR_WIDTH; i++) put_char(err, i < filled ? '#' : '.');
        put_raw(err, "] ");
        if (files > 1)
            say(err, MSG_PROGRESS_FILES, NUMBER(done), NUMBER(files), NUMBER(runs));
        else
            say(err, runs ? MSG_PROGRESS_RUNS : MSG_PROGRESS_BUILDING, NUMBER(runs));
    }
    fflush(stderr);
}

static void tell_diagnosis(void *context, const check_report *report) {
    grading *job = context;
    pthread_mutex_lock(&job->screen);
    clear_progress(job);
    put_report_part(job->call->out, report, PART_DIAGNOSIS);
    job->diagnosis_is_told = true;
    job->runs_before = job->host->runs_done;
    fflush(stdout);
    pthread_mutex_unlock(&job->screen);
}

/* A zeroed report is one that was interrupted. */
static void tell_next_row(grading *job) {
    const check_report *report = &job->graded[job->rows_told].report;
    group_row *row = &job->roster->rows[job->rows_told++];
    if (row->file && !report->verdict && report->trouble.kind == TROUBLE_INTERRUPTED) return;
    if (row->file) row->report = report;
    clear_progress(job);
    results_print_row(job->call, job->results, row, job->diagnosis_is_told);
}

static void tick(void *context) {
    grading *job = context;
    if (job->watched && was_saved_since(job->roster->rows->file, *job->watched))
        interrupt_cancel(true);
    pthread_mutex_lock(&job->screen);
    while (job->rows_told < job->roster->count && job->graded[job->rows_told].is_done)
        tell_next_row(job);
    if (job->shows_progress) show_progress(job);
    pthread_mutex_unlock(&job->screen);
}

void grade_all(grading *job) {
    size_t count = job->roster->count;
    job->graded = xcalloc(count, sizeof *job->graded);
    job->shows_progress = stream_is_screen(stderr);
    job->runs_before = job->host->runs_done;
    if (!job->results->is_group && !job->results->as_json) {
        job->settings.diagnosed = tell_diagnosis;
        job->settings.context = job;
    }
    /* The user's own commands all work in the current folder, where two builds would meet. */
    task_loop rows = {.task = grade_one,
                      .context = job,
                      .count = count,
                      .is_serial = job->host->run_command && !job->host->bwrap};
    pthread_mutex_init(&job->screen, NULL);
    int error = pool_run(&job->host->pool, job->jobs, rows, tick);
    pthread_mutex_destroy(&job->screen);
    for (size_t i = 0; error && i < count; i++)
        job->graded[i].report = (check_report){.file = job->roster->rows[i].file,
                                               .trouble = {TROUBLE_CANNOT_RUN, error, NULL}};
    while (job->rows_told < count) tell_next_row(job);
    clear_progress(job);
}

void grading_release(grading *job) {
    for (size_t i = 0; i < job->roster->count; i++) {
        report_release(&job->graded[i].report);
        job->roster->rows[i].report = NULL;
    }
    free(job->graded);
}

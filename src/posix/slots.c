/* Runs a program's games: by a warm runner where it has one, or else a process each. */
#include "base/memory.h"
#include "posix/interrupt.h"
#include "posix/program.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const run_limits build_limits = {120000, 240000, 4 << 20};

/* A runner is retired after a third of this, since short games go unseen. */
enum { RUNNER_CPU_MS = 600000 };

static run_slot *new_slot(const host_program *program, int number) {
    run_slot *slot = xcalloc(1, sizeof *slot);
    bool ok = scratch_make_folder(&program->scratch, number, slot->folder);
    slot->input_fd = ok ? scratch_make_input(slot->folder) : -1;
    if (slot->input_fd >= 0) return slot;
    free(slot);
    return NULL;
}

/* NULL with errno set. */
static run_slot *take_slot(host_program *program) {
    pthread_mutex_lock(&program->lock);
    run_slot *slot = program->idle_slots;
    int number = slot ? 0 : ++program->slot_count;
    if (slot) program->idle_slots = slot->next;
    pthread_mutex_unlock(&program->lock);
    return slot ? slot : new_slot(program, number);
}

static void return_slot(host_program *program, run_slot *slot) {
    pthread_mutex_lock(&program->lock);
    slot->next = program->idle_slots;
    program->idle_slots = slot;
    pthread_mutex_unlock(&program->lock);
}

void slots_release(host_program *program) {
    while (program->idle_slots) {
        run_slot *slot = program->idle_slots;
        program->idle_slots = slot->next;
        process_stop(&slot->runner);
        close(slot->input_fd);
        free(slot);
    }
}

/* `spec` has all but the words. Returns an errno value. */
static int start(const host_program *program, word_array words, process_spec spec,
                 child_process *child) {
    /* The user's own commands may name paths from where they stand, and what one of them made. */
    string_list command =
        make_command(program, words, program->tools ? spec.folder : program->scratch.path);
    if (!program->tools) spec.folder = NULL;
    spec.arguments = command.items;
    spec.environment = program->environment.items + !spec.is_runner;
    int error = process_start(&spec, child);
    strings_release(&command);
    return error;
}

static void watch(const host_program *program, child_process *child, run_limits limits,
                  run_result *result) {
    process_watch(child, limits, result);
    /* bwrap and the shell report a death by signal as an exit status. */
    bool is_relayed = !child->pid && (program->bwrap || !program->tools);
    if (is_relayed && result->end == RUN_EXITED && result->code > 128 &&
        result->code < 128 + NSIG) {
        result->end = RUN_SIGNALLED;
        result->code -= 128;
    }
}

static process_spec spec_for(const run_slot *slot, run_limits limits) {
    return (process_spec){
        .folder = slot->folder, .input_fd = slot->input_fd, .cpu_ms_alone = limits.cpu_ms + 2000};
}

int slots_build(host_program *program, word_array command, run_result *result, text_buffer *said) {
    run_slot *slot = take_slot(program);
    if (!slot) return errno;
    process_spec spec = spec_for(slot, build_limits);
    spec.folder = program->scratch.path;
    child_process child;
    int error = start(program, command, spec, &child);
    child.transcript = said;
    if (!error) watch(program, &child, build_limits, result);
    return_slot(program, slot);
    return error;
}

static bool has_runner(host_program *program, run_slot *slot) {
    if (slot->runner.pid || program->runs_cold) return slot->runner.pid;
    process_spec spec = spec_for(slot, program->job.limits);
    spec.is_runner = true;
    spec.cpu_ms_alone = RUNNER_CPU_MS;
    run_limits limits = {program->job.limits.cpu_ms + 10000, 20000, build_limits.memory_kb};
    run_result greeting = {0};
    if (!start(program, program->job.language->serve, spec, &slot->runner))
        watch(program, &slot->runner, limits, &greeting);
    slot->runner_ms = 0;
    if (!slot->runner.pid) program->runs_cold = true;
    return slot->runner.pid;
}

bool slots_warm_up(host_program *program) {
    run_slot *slot = take_slot(program);
    bool is_warm = slot && has_runner(program, slot);
    if (slot) return_slot(program, slot);
    return is_warm;
}

/* Returns false if the game has to be played by a process of its own. */
static bool play_warm(host_program *program, run_slot *slot, run_job *job, run_limits limits) {
    run_result *result = &job->result;
    char request[REQUEST_BYTES] = "";
    snprintf(request, sizeof request, "%s", job->request);
    bool was_asked = write(slot->runner.requests, request, sizeof request) == sizeof request;
    if (was_asked) watch(program, &slot->runner, limits, result);
    slot->runner_ms += result->cpu_ms + 1;
    /* A runner is only sampled, so near a limit its figures prove nothing either way. */
    bool is_close = result->end < RUN_OUT_OF_TIME && (result->memory_kb > limits.memory_kb / 2 ||
                                                      result->cpu_ms > limits.cpu_ms * 3 / 4);
    if (!was_asked || is_close || slot->runner_ms > RUNNER_CPU_MS / 3) process_stop(&slot->runner);
    return was_asked && !is_close;
}

static bool prepare(const run_slot *slot, const run_job *job, check_trouble *trouble) {
    scratch_clear(slot->folder);
    if (scratch_fill_input(slot->input_fd, job->input)) return true;
    *trouble = (check_trouble){.kind = TROUBLE_NO_SCRATCH, .error = errno};
    trouble->detail = must_have(strdup(scratch_parent()));
    return false;
}

static bool play(host_program *program, run_slot *slot, run_job *job, run_options options,
                 check_trouble *trouble) {
    if (options.mode == RUN_WARM && has_runner(program, slot)) {
        if (!prepare(slot, job, trouble)) return false;
        if (play_warm(program, slot, job, options.limits)) return true;
    }
    if (*job->request) return true; /* only a runner sets switches */
    if (!prepare(slot, job, trouble)) return false;
    word_array own = WORDS(program->host->run_command);
    child_process child;
    int error = start(program, program->tools ? program->job.language->run : own,
                      spec_for(slot, options.limits), &child);
    if (!error) watch(program, &child, options.limits, &job->result);
    *trouble = (check_trouble){.kind = TROUBLE_CANNOT_RUN, .error = error};
    return !error;
}

bool program_run(host_program *program, run_job *job, run_options options, check_trouble *trouble) {
    run_slot *slot = take_slot(program);
    if (!slot) {
        *trouble = (check_trouble){.kind = TROUBLE_NO_SCRATCH, .error = errno};
        trouble->detail = must_have(strdup(scratch_parent()));
        return false;
    }
    bool ok = play(program, slot, job, options, trouble);
    return_slot(program, slot);
    output_capture *err = &job->result.err;
    size_t hidden = scratch_hide(&program->scratch, err->text);
    if (err->total == err->length) err->total -= hidden;
    err->length -= hidden;
    return ok && !interrupt_pending();
}

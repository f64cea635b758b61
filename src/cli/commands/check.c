#include "cli/feedback.h"
#include "cli/folder.h"
#include "cli/gather.h"
#include "cli/grading.h"
#include "cli/output.h"
#include "cli/stream.h"
#include "cli/watch.h"
#include "generate/generate.h"
#include "posix/interrupt.h"
#include "posix/platform.h"
#include "posix/process.h"

#include <unistd.h>

enum {
    RUN,
    STRICT,
    TIME_LIMIT,
    MEMORY_LIMIT,
    RUNS,
    SEED,
    CASES,
    SAVE,
    JOBS,
    SANDBOX,
    NO_SANDBOX,
    JSON,
    OUTPUT,
    LANGUAGE,
    REVEAL,
    BUILD,
    COLD,
    WATCH,
    MEMBERS,
    LAYOUT,
    MATCH,
    FEEDBACK,
    OPTION_COUNT
};

static const option_spec options[OPTION_COUNT] = {
    [RUN] = {.name = "run", .value = "COMMAND", .help = MSG_OPTION_RUN},
    [STRICT] = {.name = "strict", .help = MSG_OPTION_STRICT},
    [TIME_LIMIT] = {.name = "time-limit", .value = "SECONDS", .help = MSG_OPTION_TIME_LIMIT},
    [MEMORY_LIMIT] = {.name = "memory-limit", .value = "MB", .help = MSG_OPTION_MEMORY_LIMIT},
    [RUNS] = {.name = "runs", .value = "N", .help = MSG_OPTION_RUNS},
    [SEED] = {.name = "seed", .value = "S", .help = MSG_OPTION_CHECK_SEED},
    [CASES] = {.name = "cases", .value = "PATH", .help = MSG_OPTION_CASES},
    [SAVE] = {.name = "save", .value = "DIR", .help = MSG_OPTION_SAVE},
    [JOBS] = {.name = "jobs", .letter = 'j', .value = "N", .help = MSG_OPTION_JOBS},
    [SANDBOX] = {.name = "sandbox", .help = MSG_OPTION_SANDBOX},
    [NO_SANDBOX] = {.name = "no-sandbox", .help = MSG_OPTION_NO_SANDBOX},
    [JSON] = {.name = "json", .help = MSG_OPTION_JSON},
    [OUTPUT] = {.name = "output", .letter = 'o', .value = "FILE", .help = MSG_OPTION_REPORT},
    [LANGUAGE] = {.name = "language", .value = &language_ids[1], .help = MSG_OPTION_LANGUAGE},
    [REVEAL] = {.name = "reveal", .value = REVEAL_NAMES, .help = MSG_OPTION_REVEAL},
    [BUILD] = {.name = "build", .value = "COMMAND", .help = MSG_OPTION_BUILD},
    [COLD] = {.name = "cold", .help = MSG_OPTION_COLD},
    [WATCH] = {.name = "watch", .help = MSG_OPTION_WATCH},
    [MEMBERS] = {.name = "members", .help = MSG_OPTION_MEMBERS},
    [LAYOUT] = {.name = "layout", .value = "PATTERN", .help = MSG_OPTION_LAYOUT},
    [MATCH] = {.name = "match", .value = "GLOB", .help = MSG_OPTION_MATCH},
    [FEEDBACK] = {.name = "feedback", .value = "DIR", .help = MSG_OPTION_FEEDBACK},
};

typedef struct {
    const invocation *call;
    check_settings settings;
    posix_host host;
    int64_t jobs;
    char bwrap[PATH_MAX];
    game_suite suite;
    game_list own_games;
    solution_roster roster;
    bool is_group;
} check_job;

static bool read_time_limit(const invocation *call, int64_t *ms) {
    const char *text = option_value(call, TIME_LIMIT);
    if (!text) return true;
    char *end;
    double seconds = strtod(text, &end);
    if (*end || !(seconds >= 0.01 && seconds <= 3600))
        return complain(call, MSG_BAD_TIME_LIMIT, text);
    *ms = (int64_t)(seconds * 1000 + 0.5);
    return true;
}

static bool read_options(check_job *job) {
    enum { RUNS_FOR_A_SEED = 200, MAX_RUNS = 100000, MAX_JOBS = 256 };
    const invocation *call = job->call;
    check_settings *settings = &job->settings;
    int64_t runs = option_value(call, SEED) ? RUNS_FOR_A_SEED : 0, seed = 1;
    job->jobs = MIN(platform_core_count(), MAX_JOBS);
    if (!read_time_limit(call, &settings->time_limit_ms) ||
        !option_number(call, MEMORY_LIMIT, 16, 1 << 20, &settings->memory_limit_mb) ||
        !option_number(call, RUNS, 0, MAX_RUNS, &runs) ||
        !option_number(call, SEED, 0, INT64_MAX, &seed) ||
        !option_number(call, JOBS, 1, MAX_JOBS, &job->jobs))
        return false;
    settings->plan = (hunt_plan){.suite = &job->suite,
                                 .own_games = &job->own_games,
                                 .extra_games = (size_t)runs,
                                 .seed = (uint64_t)seed};
    const char *language = option_value(call, LANGUAGE);
    settings->language = language ? language_named(language) : NULL;
    if (language && !settings->language) return complain(call, MSG_UNKNOWN_LANGUAGE, language);
    job->host.build_command = option_value(call, BUILD);
    job->host.run_command = option_value(call, RUN);
    settings->has_own_command = job->host.run_command;
    settings->is_cold = option_value(call, COLD);
    if (job->host.build_command && !job->host.run_command)
        return complain(call, MSG_BUILD_NEEDS_RUN);
    return call->operand_count || job->host.run_command || complain(call, MSG_NOTHING_TO_CHECK);
}

static bool operands_suit_options(const invocation *call) {
    const char *lone = call->operand_count == 1 ? call->operands[0] : NULL;
    if (option_value(call, MEMBERS) && !lone) return complain(call, MSG_MEMBERS_NEED_FOLDER);
    if (option_value(call, FEEDBACK) && !option_value(call, MEMBERS))
        return complain(call, MSG_FEEDBACK_NEEDS_MEMBERS);
    if (option_value(call, LAYOUT) && !option_value(call, MEMBERS))
        return complain(call, MSG_LAYOUT_NEEDS_MEMBERS);
    if (option_value(call, SANDBOX) && option_value(call, NO_SANDBOX))
        return complain(call, MSG_OPTIONS_CONFLICT, "--sandbox", "--no-sandbox");
    if (option_value(call, WATCH) && (!lone || is_folder(lone) || text_equals(lone, "-")))
        return complain(call, MSG_WATCH_NEEDS_FILE);
    return true;
}

static bool gather_files(check_job *job, const file_choice *choice) {
    const invocation *call = job->call;
    job->is_group = call->operand_count > 1 || (call->operand_count && is_folder(*call->operands));
    if (option_value(call, MEMBERS))
        return members_gather(call, *call->operands, choice, &job->roster);
    const char *command = job->host.run_command;
    if (!call->operand_count) roster_add(&job->roster, command, command);
    for (int i = 0; i < call->operand_count; i++)
        gather_solutions(call, call->operands[i], choice, &job->roster);
    return job->roster.count ||
           complain(call, choice->globs.count ? MSG_NO_MATCH : MSG_NO_SOLUTIONS);
}

/* A group's page has no room for them, and a member's shows code only where it may show lines. */
static bool wants_steps(const check_job *job) {
    const invocation *call = job->call;
    if (job->is_group) return option_value(call, FEEDBACK) && job->settings.reveal >= REVEAL_LINE;
    for (int i = 0; option_at(call, OUTPUT, i); i++)
        if (path_has_extension(option_at(call, OUTPUT, i), ".html")) return true;
    return false;
}

static bool gather_inputs(check_job *job) {
    const invocation *call = job->call;
    for (int i = 0; option_at(call, CASES, i); i++)
        if (!gather_games(call, option_at(call, CASES, i), &job->own_games)) return false;
    file_choice choice = {.any_language = job->host.run_command};
    for (int i = 0; option_at(call, MATCH, i); i++)
        strings_add(&choice.globs, "%s", option_at(call, MATCH, i));
    for (int i = 0; option_at(call, LAYOUT, i); i++)
        strings_add(&choice.layouts, "%s", option_at(call, LAYOUT, i));
    bool ok = gather_files(job, &choice);
    strings_release(&choice.globs);
    strings_release(&choice.layouts);
    int reveal = job->is_group ? REVEAL_CAUSE : REVEAL_LINE;
    if (!ok || !option_choice(call, REVEAL, &reveal)) return false;
    job->settings.reveal = (reveal_level)reveal;
    job->settings.steps = wants_steps(job) ? STEPS_ALWAYS : STEPS_UNWANTED;
    suite_build(&job->suite);
    return true;
}

static bool report_is_possible(const check_job *job, const char *path) {
    const invocation *call = job->call;
    if (!results_can_write(path)) return complain(call, MSG_BAD_REPORT_NAME, path);
    if (!output_has_folder(call, path)) return false;
    for (size_t i = 0; i < job->roster.count; i++) {
        const char *file = job->roster.rows[i].file;
        if (file && !output_differs_from(call, path, file)) return false;
    }
    for (int i = 0; option_at(call, CASES, i); i++)
        if (!output_differs_from(call, path, option_at(call, CASES, i))) return false;
    return true;
}

/* Found out before the work, which may take minutes, rather than after it. */
static bool reports_are_possible(const check_job *job) {
    const invocation *call = job->call;
    for (int i = 0; option_at(call, OUTPUT, i); i++)
        if (!report_is_possible(job, option_at(call, OUTPUT, i))) return false;
    const char *feedback = option_value(call, FEEDBACK);
    return !feedback || job->roster.members_are_unsure ||
           feedback_is_possible(call, roster_group(&job->roster), feedback);
}

/* One file is taken for the user's own, and a group for other people's. */
static bool isolate(check_job *job) {
    const invocation *call = job->call;
    if (option_value(call, SANDBOX)) return start_sandbox(call, &job->host, job->bwrap);
    if (!job->is_group || option_value(call, NO_SANDBOX) ||
        start_sandbox(call, &job->host, job->bwrap))
        return true;
    if (!interrupt_pending()) say_line(call->err, MSG_GROUP_NEEDS_SANDBOX);
    return false;
}

static exit_code exit_code_of(const invocation *call, const group_totals *totals) {
    if (totals->unchecked) return EXIT_TROUBLE;
    bool is_lax = option_value(call, STRICT) && (totals->warned || totals->members_absent);
    return totals->accepted < totals->reports || is_lax ? EXIT_FOUND_FAULT : EXIT_FINE;
}

static bool write_files(const check_job *job, const check_results *results) {
    const invocation *call = job->call;
    const char *feedback = option_value(call, FEEDBACK), *games = option_value(call, SAVE);
    bool ok = true;
    for (int i = 0; option_at(call, OUTPUT, i); i++)
        ok &= results_write(call, results, option_at(call, OUTPUT, i));
    ok &= !games || results_save_games(call, results, games);
    if (!feedback) return ok;
    if (job->roster.members_are_unsure) return complain(call, MSG_FEEDBACK_UNSURE, feedback);
    return feedback_write(call, results->group, feedback) && ok;
}

static exit_code check_all(check_job *job, const file_stamp *watched) {
    const invocation *call = job->call;
    check_results results = {roster_group(&job->roster), job->is_group, option_value(call, JSON)};
    grading work = {.call = call,
                    .host = &job->host,
                    .settings = job->settings,
                    .jobs = (int)job->jobs,
                    .roster = &job->roster,
                    .results = &results,
                    .watched = watched};
    grade_all(&work);
    if (interrupt_is_cancel()) {
        grading_release(&work);
        return EXIT_TROUBLE;
    }
    bool ok = true;
    group_totals totals = group_add_up(results.group);
    size_t files = job->roster.file_count;
    if (totals.reports) results_print_table(call, &results);
    /* A run that has checked nothing must not replace the reports of one that did. */
    if (totals.unchecked < totals.reports)
        ok &= write_files(job, &results);
    else if (option_value(call, OUTPUT) || option_value(call, FEEDBACK))
        say_line(call->err, MSG_NOTHING_WRITTEN);
    if (totals.unfinished)
        ok = complain(call, files > 1 ? MSG_INTERRUPTED_GROUP : MSG_INTERRUPTED,
                      NUMBER(totals.reports), NUMBER(files));
    grading_release(&work);
    return ok ? exit_code_of(call, &totals) : EXIT_TROUBLE;
}

/* It goes on until Ctrl-C, or until nobody reads it. A save cancels the check that is under way. */
static exit_code watch(check_job *job) {
    const invocation *call = job->call;
    const char *path = *call->operands;
    file_stamp stamp = file_stamp_of(path);
    if (access(path, F_OK) != 0) return check_all(job, NULL);
    for (;;) {
        if (stream_is_screen(stdout) && !option_value(call, JSON))
            put_raw(call->out, "\033[H\033[2J");
        if (call->out.wrapper) stream_measure(stdout, call->out.wrapper);
        exit_code code = check_all(job, &stamp);
        bool is_cancelled = interrupt_is_cancel();
        interrupt_cancel(false);
        if (interrupt_pending() || ferror(stdout)) return code;
        if (is_cancelled) host_forget_tools(&job->host);
        put_char(call->err, '\n');
        say_line(call->err, is_cancelled ? MSG_SAVED_MEANWHILE : MSG_WATCHING, path);
        if (!wait_for_save(path, &stamp)) return code;
    }
}

static exit_code run(const invocation *call) {
    check_job job = {.call = call};
    host_init(&job.host);
    exit_code code = EXIT_TROUBLE;
    if (read_options(&job) && operands_suit_options(call) && gather_inputs(&job) &&
        reports_are_possible(&job)) {
        process_prepare();
        if (isolate(&job)) code = option_value(call, WATCH) ? watch(&job) : check_all(&job, NULL);
    }
    game_list_release(&job.suite.list);
    game_list_release(&job.own_games);
    roster_release(&job.roster);
    return code;
}

const command_spec check_command = {
    .name = "check",
    .operands = "FILE|DIR...",
    .examples = "baem check snake.py\n"
                "baem check --watch snake.py\n"
                "baem check snake.rb --run 'ruby {}'\n"
                "baem check --members study -o report.html\n",
    .summary = MSG_CHECK_SUMMARY,
    .about = MSG_CHECK_ABOUT,
    .options = options,
    .option_count = OPTION_COUNT,
    .run = run,
};

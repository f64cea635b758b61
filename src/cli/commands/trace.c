#include "cli/grading.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/stream.h"
#include "posix/interrupt.h"
#include "posix/platform.h"
#include "posix/process.h"
#include "view/page/page.h"
#include "view/report/notes.h"
#include "view/steps/steps.h"

enum { JSON, OUTPUT, REVEAL, GAME, LANGUAGE, SANDBOX, OPTION_COUNT };

static const option_spec options[OPTION_COUNT] = {
    [JSON] = {.name = "json", .help = MSG_OPTION_JSON_SECONDS},
    [OUTPUT] = {.name = "output", .letter = 'o', .value = "FILE", .help = MSG_OPTION_OUTPUT_STEPS},
    [REVEAL] = {.name = "reveal", .value = "input|cause|line", .help = MSG_OPTION_REVEAL_DEPARTURE},
    [GAME] = {.name = "game", .value = "I", .help = MSG_OPTION_GAME},
    [LANGUAGE] = {.name = "language", .value = &language_ids[1], .help = MSG_OPTION_LANGUAGE},
    [SANDBOX] = {.name = "sandbox", .help = MSG_OPTION_SANDBOX_ONE},
};

typedef struct {
    const invocation *call;
    const char *file, *input, *output; /* the last two may be NULL */
    int64_t games_wanted, games_seen;
    check_settings settings;
    posix_host host;
    char bwrap[PATH_MAX];
    game_suite suite;
    game_list no_games;
    check_report report;
} trace_job;

static bool output_is_possible(const trace_job *job) {
    const invocation *call = job->call;
    if (option_value(call, JSON)) return complain(call, MSG_OPTIONS_CONFLICT, "--json", "-o");
    if (!path_has_extension(job->output, ".html"))
        return complain(call, MSG_TRACE_NEEDS_HTML, job->output);
    return output_has_folder(call, job->output) &&
           output_differs_from(call, job->output, job->file) &&
           (!job->input || output_differs_from(call, job->output, job->input));
}

static bool read_options(trace_job *job) {
    const invocation *call = job->call;
    if (!call->operand_count) return complain(call, MSG_TRACE_NEEDS_FILE);
    if (call->operand_count > 2) return complain(call, MSG_SURPLUS_OPERAND, call->operands[2]);
    job->file = call->operands[0];
    job->input = call->operand_count > 1 ? call->operands[1] : NULL;
    job->output = option_value(call, OUTPUT);
    if (job->input && text_equals(job->file, "-") && text_equals(job->input, "-"))
        return complain(call, MSG_TRACE_ONE_STDIN);
    if (option_value(call, GAME) && !job->input) return complain(call, MSG_TRACE_NEEDS_GAMES);
    const char *language = option_value(call, LANGUAGE);
    job->settings.language = language ? language_named(language) : NULL;
    if (language && !job->settings.language) return complain(call, MSG_UNKNOWN_LANGUAGE, language);
    int reveal = REVEAL_LINE;
    if (!option_choice(call, REVEAL, &reveal)) return false;
    job->settings.reveal = (reveal_level)reveal;
    return option_number(call, GAME, 1, BAEM_MAX_TEXT_BYTES, &job->games_wanted) &&
           (!job->output || output_is_possible(job));
}

static visit_result keep_if_wanted(void *context, found_game *found) {
    trace_job *job = context;
    if (++job->games_seen < job->games_wanted) return VISIT_NEXT;
    job->settings.only_game = found->game;
    found->game = NULL;
    return option_value(job->call, GAME) ? VISIT_DONE : VISIT_DONE_BY_DEFAULT;
}

static bool choose_game(trace_job *job) {
    if (!job->input) {
        suite_build(&job->suite);
        job->settings.plan =
            (hunt_plan){.suite = &job->suite, .own_games = &job->no_games, .seed = 1};
        return true;
    }
    return input_read_games(job->call, job->input, PROBLEM_3190, keep_if_wanted, job) &&
           (job->settings.only_game ||
            complain(job->call, MSG_NO_SUCH_GAME, NUMBER(job->games_wanted),
                     NUMBER(job->games_seen)));
}

static bool check_file(void *context, size_t index) {
    trace_job *job = context;
    (void)index;
    host_check_file(&job->host, &job->settings, job->file, &job->report);
    return true;
}

static void clear_progress(const trace_job *job) {
    if (stream_is_screen(stderr)) put_raw(job->call->err, "\r\033[K");
}

static void show_progress(void *context) {
    trace_job *job = context;
    text_writer err = job->call->err;
    err.wrapper = NULL; /* a line that is redrawn must stay one line */
    size_t runs = job->host.runs_done;
    clear_progress(job);
    if (stream_is_screen(stderr))
        say(err, runs ? MSG_PROGRESS_RUNS : MSG_PROGRESS_BUILDING, NUMBER(runs));
    fflush(stderr);
}

static bool record(trace_job *job) {
    const invocation *call = job->call;
    check_report *report = &job->report;
    process_prepare();
    if (option_value(call, SANDBOX) && !start_sandbox(call, &job->host, job->bwrap)) return false;
    report->file = input_name(job->file);
    int error =
        pool_run(&job->host.pool, platform_core_count(),
                 (task_loop){.task = check_file, .context = job, .count = 1}, show_progress);
    clear_progress(job);
    fflush(stderr);
    if (error) report->trouble = (check_trouble){TROUBLE_CANNOT_RUN, error, NULL};
    if (interrupt_pending()) return false;
    if (report->timeline) return true;
    start_complaint(call);
    put_text(call->err, report->file);
    put_raw(call->err, ": ");
    (report->verdict ? put_why_no_steps : put_trouble)(call->err, report);
    put_char(call->err, '\n');
    if (report->verdict == VERDICT_CE && report->message) {
        put_lines(call->err, "  | ", report->message);
        put_char(call->err, '\n');
    }
    return false;
}

static void put_body(text_writer out, const void *report) {
    put_raw(out, "<article class=\"card\">");
    put_steps_view(out, report);
    put_raw(out, "</article>\n");
}

static void fill_page(text_writer out, const void *report) {
    put_page(out, ((const check_report *)report)->file, put_body, report);
}

static bool present(const trace_job *job) {
    const invocation *call = job->call;
    if (job->output) {
        if (!output_write(call, job->output, fill_page, &job->report)) return false;
        say_line(call->err, MSG_TRACE_SAVED, job->output);
    } else if (option_value(call, JSON)) {
        put_steps_json(call->out, job->report.timeline);
        put_steps_caveats(call->err, job->report.timeline);
    } else {
        put_steps_table(call->out, &job->report);
    }
    return true;
}

static exit_code run(const invocation *call) {
    trace_job job = {.call = call, .games_wanted = 1, .settings.steps = STEPS_ONLY};
    host_init(&job.host);
    bool ok = read_options(&job) && choose_game(&job) && record(&job) && present(&job);
    report_release(&job.report);
    baem_game_free(job.settings.only_game);
    game_list_release(&job.suite.list);
    return ok ? EXIT_FINE : EXIT_TROUBLE;
}

const command_spec trace_command = {
    .name = "trace",
    .operands = "FILE [GAME]",
    .examples = "baem trace snake.py\nbaem trace snake.py game.in\n"
                "echo 6 1 3 4 1 3 D | baem trace snake.py -\nbaem trace snake.py -o steps.html\n",
    .summary = MSG_TRACE_SUMMARY,
    .about = MSG_TRACE_ABOUT,
    .options = options,
    .option_count = OPTION_COUNT,
    .run = run,
};

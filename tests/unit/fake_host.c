#include "fake_host.h"

#include "base/memory.h"
#include "support.h"

#include <stdio.h>

struct host_program {
    bool is_bundle;
    char *text;
};

static bool build(check_host *self, build_job *jobs, size_t count, check_trouble *trouble) {
    (void)trouble;
    fake_host *host = (fake_host *)self;
    for (build_job *job = jobs; job < jobs + count; job++) {
        if (job->isolation != ISOLATE_AS_ASKED && host->declines_copies) continue;
        const char *refused = host->refused ? strstr(job->text, host->refused) : NULL;
        if (!refused) refused = strstr(job->text, "syntax_error");
        host->builds++;
        if (host->is_broken || refused) {
            job->complaint = text_format("File \"main.py\", line %d\nSyntaxError\n",
                                         refused ? line_number(job->text, refused) : 1);
            continue;
        }
        job->program = xcalloc(1, sizeof *job->program);
        *job->program = (host_program){job->kind == BUILD_QUICK, text_copy(job->text, job->size)};
        host->live_programs++;
    }
    return true;
}

static long choice_at(const char *request, long site) {
    char *rest;
    for (int i = 0; i < 2; i++) strtol(request, &rest, 10), request = rest;
    while (*rest) {
        long switched = strtol(rest, &rest, 10), choice = strtol(rest, &rest, 10);
        if (switched == site) return choice;
    }
    return 0;
}

/* A Python bundle without the statements that are switched off. */
static char *switched_text(const char *text, const char *request) {
    text_buffer kept = {0};
    size_t skipped_depth = SIZE_MAX;
    for (const char *line = text; *line; line = line_after(line)) {
        size_t depth = strspn(line, " ");
        if (depth > skipped_depth) continue;
        char *rest = text_starts_with(line + depth, "if baem_at[") ||
                             text_starts_with(line + depth, "elif baem_at[")
                         ? strchr(line, '[')
                         : NULL;
        long site = rest ? strtol(rest + 1, &rest, 10) : 0;
        bool is_off = site && choice_at(request, site) != strtol(rest + strlen("] =="), NULL, 10);
        skipped_depth = is_off ? depth : SIZE_MAX;
        buffer_printf(&kept, "%.*s\n", (int)line_length(line), line);
    }
    return buffer_take(&kept);
}

static void say(output_capture *capture, const char *text) {
    capture_add(capture, text, strlen(text));
}

static void play(const char *source, const baem_game *game, int64_t answer, run_result *result) {
    char line[32];
    answer += strstr(source, "late = 1") || (game->apple_count && strstr(source, "greedy = 1"));
    snprintf(line, sizeof line, "%lld\n", (long long)answer);
    result->end = game->turn_count < 3       ? RUN_EXITED
                  : strstr(source, "spins")  ? RUN_OUT_OF_TIME
                  : strstr(source, "floods") ? RUN_FLOODED
                  : strstr(source, "hogs")   ? RUN_OUT_OF_MEMORY
                                             : RUN_EXITED;
    result->cpu_ms = result->end == RUN_OUT_OF_TIME ? 9000 : 1;
    result->code = text_mentions(source, WORDS("crashes", "open('in')"));
    if (result->code) say(&result->err, "File \"main.py\", line 2\nIndexError\n");
    if (strstr(source, "chatters")) say(&result->out, "size 1\n");
    if (!result->code && !strstr(source, "silent")) say(&result->out, line);
}

static bool run(check_host *self, host_program *program, run_job *jobs, size_t count,
                run_options options, check_trouble *trouble) {
    fake_host *host = (fake_host *)self;
    for (run_job *job = jobs; job < jobs + count; job++) {
        char *source = switched_text(program->text, program->is_bundle ? job->request : "");
        long number = ++host->runs[options.mode];
        trouble->kind = TROUBLE_INTERRUPTED;
        baem_game *game = number == host->runs_allowed ? NULL : game_from_text(job->input);
        baem_result truth = {0};
        /* With a count of cases before it, the input is no game. */
        bool has_count = text_starts_with(job->input, "1\n");
        bool ok = has_count || (game && baem_solve(game, &truth) == BAEM_OK);
        truth.seconds += (options.mode == RUN_WARM && strstr(source, "leaks")) ||
                         (options.mode != RUN_ALONE && strstr(source, "collides")) ||
                         (!program->is_bundle && strstr(source, "resists")) ||
                         (number % 2 && strstr(source, "wavers"));
        job->result.end = RUN_EXITED;
        if (ok && !has_count) play(source, game, truth.seconds, &job->result);
        if (strstr(source, "sleeps")) {
            job->result.end = RUN_OUT_OF_TIME;
            host->asleep_ms += options.limits.wall_ms;
        }
        baem_game_free(game);
        free(source);
        if (!ok) return false;
        if (run_stops_batch(&job->result, options.stop)) break;
    }
    return true;
}

static void release(check_host *self, host_program *program) {
    ((fake_host *)self)->live_programs--;
    free(program->text);
    free(program);
}

fake_host fake_host_new(void) {
    return (fake_host){.host = {build, run, release}};
}

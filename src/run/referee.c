#include "run/referee.h"

#include "base/memory.h"

void referee_stop(game_referee *referee, trouble_kind trouble, const char *detail) {
    if (referee->stopped) return;
    referee->stopped = true;
    referee->trouble =
        (check_trouble){.kind = trouble, .detail = detail ? text_format("%s", detail) : NULL};
}

build_job referee_job(const game_referee *referee, build_kind kind, const char *text) {
    build_job job = referee->usual;
    job.kind = kind;
    job.text = text;
    job.size = strlen(text);
    return job;
}

build_job referee_copy_job(const game_referee *referee, build_kind kind, const char *text) {
    build_job job = referee_job(referee, kind, text);
    job.isolation = referee->copies;
    return job;
}

void referee_build(game_referee *referee, build_job *jobs, size_t count) {
    if (!referee->stopped)
        referee->stopped = !referee->host->build(referee->host, jobs, count, &referee->trouble);
}

void referee_release(game_referee *referee, build_job *job) {
    if (job->program) referee->host->release(referee->host, job->program);
    free(job->complaint);
    *job = (build_job){0};
}

run_limits short_limits(run_limits limits) {
    limits.cpu_ms = MIN(limits.cpu_ms, MAX(limits.cpu_ms / 8, 200));
    limits.wall_ms = MIN(limits.wall_ms, 2 * limits.cpu_ms + 200);
    return limits;
}

static char *input_of(const baem_game *game, bool counts_cases) {
    char *text = must_have(game_to_text(game));
    if (!counts_cases) return text;
    char *counted = text_format("1\n%s", text);
    free(text);
    return counted;
}

size_t referee_play(game_referee *referee, host_program *program, baem_game *const *games,
                    const char *const *requests, size_t count, run_options options) {
    for (size_t i = 0; i < count; i++) {
        run_job *job = &referee->jobs[i];
        job->input = input_of(games[i], referee->format.counts_cases);
        job->request = requests ? requests[i] : "";
        job->result.end = RUN_NOT_MADE;
        job->result.cpu_ms = job->result.memory_kb = job->result.code = 0;
        capture_clear(&job->result.out);
        capture_clear(&job->result.err);
    }
    if (!referee->stopped && count)
        referee->stopped = !referee->host->run(referee->host, program, referee->jobs, count,
                                               options, &referee->trouble);
    for (size_t i = 0; i < count; i++) free(referee->jobs[i].input);
    for (size_t i = 0; i < count && !referee->stopped; i++)
        if (run_stops_batch(&referee->jobs[i].result, options.stop)) return i + 1;
    return referee->stopped ? 0 : count;
}

play_outcome outcome_of_run(const run_result *result, answer_place place) {
    static const outcome_kind kinds[] = {
        [RUN_NOT_MADE] = OUTCOME_NOT_RUN, [RUN_EXITED] = OUTCOME_CRASH,
        [RUN_SIGNALLED] = OUTCOME_CRASH,  [RUN_OUT_OF_TIME] = OUTCOME_TIMEOUT,
        [RUN_FLOODED] = OUTCOME_FLOOD,    [RUN_OUT_OF_MEMORY] = OUTCOME_OUT_OF_MEMORY};
    if (run_succeeded(result)) {
        printed_answer answer = answer_in(&result->out, place);
        return (play_outcome){answer.found ? OUTCOME_ANSWER : OUTCOME_NO_ANSWER, answer.value};
    }
    /* A runtime with a heap of its own gives up before the host sees it grow. */
    bool gave_up = kinds[result->end] == OUTCOME_CRASH &&
                   text_mentions(result->err.text,
                                 WORDS("MemoryError", "std::bad_alloc", "heap out of memory"));
    return (play_outcome){gave_up ? OUTCOME_OUT_OF_MEMORY : kinds[result->end], 0};
}

play_outcome referee_outcome(const game_referee *referee, size_t game) {
    return outcome_of_run(referee_result(referee, game), referee->format.place);
}

printed_answer referee_answer(const game_referee *referee, size_t game) {
    return answer_in(&referee_result(referee, game)->out, referee->format.place);
}

size_t copy_name_at(const game_referee *referee, const char *text) {
    size_t length = strlen(referee->copy_name);
    if (!length || !text_starts_with(text, referee->copy_name)) return 0;
    char next = (char)(text[length] | 0x20);
    return next >= 'a' && next <= 'z' ? 0 : length;
}

const char *number_after_name(const char *rest) {
    rest += *rest == ':' ? 1 : text_starts_with(rest, "\", line ") ? strlen("\", line ") : 0;
    return *rest >= '1' && *rest <= '9' ? rest : NULL;
}

int line_named_in(const game_referee *referee, const char *said, bool wants_last) {
    int line = 0;
    for (; *said && (wants_last || !line); said++) {
        size_t length = copy_name_at(referee, said);
        const char *number = length ? number_after_name(said + length) : NULL;
        if (number) line = (int)strtol(number, NULL, 10);
    }
    return line;
}

#include "cli/input.h"
#include "view/answer.h"

enum { EXPLAIN, JSON, PROBLEM, MISTAKE, OPTION_COUNT };

static const option_spec options[OPTION_COUNT] = {
    [EXPLAIN] = {.name = "explain", .help = MSG_OPTION_EXPLAIN},
    [JSON] = {.name = "json", .help = MSG_OPTION_JSON},
    [PROBLEM] = {.name = "problem", .value = "3190|10875", .help = MSG_OPTION_PROBLEM},
    [MISTAKE] = {.name = "mistake", .value = "ID[,ID]", .help = MSG_OPTION_MISTAKE},
};

typedef struct {
    const invocation *call;
    answer_form form;
    mistake_set mistakes;
} solve_job;

static bool end_with_mistakes(const solve_job *job, const found_game *found, game_ending *ending) {
    if (!input_allows_mistakes(job->call, found)) return false;
    snake_frame last;
    play_outcome outcome = flawed_play(found->game, &job->mistakes, &last);
    *ending = (game_ending){.outcome = outcome,
                            .second = last.second,
                            .fate = last.fate,
                            .head = last.head,
                            .length = last.length};
    return true;
}

static visit_result answer(void *context, found_game *found) {
    const solve_job *job = context;
    game_ending ending = ending_of_result(found->game, &found->result);
    if (job->mistakes.count && !end_with_mistakes(job, found, &ending)) return VISIT_FAILED;
    put_answer(job->call->out, ending, job->form);
    return job->call->out.buffer->failed ? VISIT_FAILED : VISIT_NEXT;
}

static exit_code run(const invocation *call) {
    solve_job job = {call, .form = {option_value(call, JSON), option_value(call, EXPLAIN)}};
    int problem = PROBLEM_3190;
    bool ok =
        option_choice(call, PROBLEM, &problem) && option_mistakes(call, MISTAKE, &job.mistakes);
    if (ok && job.mistakes.count && problem != PROBLEM_3190)
        ok = complain(call, MSG_OPTIONS_CONFLICT, "--mistake", "--problem 10875");
    for (int i = 0; ok && (i == 0 || i < call->operand_count); i++)
        ok = input_read_games(call, call->operand_count ? call->operands[i] : "-",
                              (problem_id)problem, answer, &job);
    return ok ? EXIT_FINE : EXIT_TROUBLE;
}

const command_spec solve_command = {
    .name = "solve",
    .operands = "[FILE...]",
    .examples = "baem solve game.in\necho 6 1 3 4 1 3 D | baem solve --explain\n",
    .summary = MSG_SOLVE_SUMMARY,
    .about = MSG_SOLVE_ABOUT,
    .options = options,
    .option_count = OPTION_COUNT,
    .run = run,
};

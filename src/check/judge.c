/* Hunts for a failure in the fastest way that the program allows. What is found must then hold in
 * fresh processes, one at a time; if it does not, the hunt starts again in a more faithful way. */
#include "check/referee.h"

enum { REPEATS = 2, REPEATS_IF_UNSTABLE = 6, OTHER_FAILURES = 4 };

typedef enum { CONFIRMED, DIFFERS, UNSTABLE } confirmation;

static bool agrees(const check_session *check, size_t job, play_outcome got) {
    return outcome_equals(referee_outcome(&check->jobs[job].result, check->form.place), got);
}

/* Returns whether they all came out as before. */
static bool run_again(check_session *check, const game_trial *const *trials, size_t count,
                      run_mode mode) {
    baem_game *games[REPEATS_IF_UNSTABLE + OTHER_FAILURES] = {0};
    for (size_t i = 0; i < count; i++) games[i] = trials[i]->game;
    run_options options = {check->report->limits, mode, STOP_NEVER};
    bool all_agree = true;
    size_t made = referee_play(check, check->program, games, NULL, count, options);
    for (size_t i = 0; i < MIN(made, count); i++) {
        all_agree &= agrees(check, i, trials[i]->got);
        check->report->slowest_ms = MAX(check->report->slowest_ms, check->jobs[i].result.cpu_ms);
    }
    return all_agree;
}

/* These two runs also give the time that a judge would measure, start-up included. */
static confirmation confirm_success(check_session *check, const trial_log *log) {
    const game_trial *trials[] = {log->trials, log->trials};
    for (size_t i = 0; i < log->count; i++)
        if (log->trials[i].right > trials[1]->right) trials[1] = &log->trials[i];
    return check->mode != RUN_WARM || run_again(check, trials, 2, RUN_FRESH) ? CONFIRMED : DIFFERS;
}

/* Leaves the counterexample's own run as the witness. */
static confirmation confirm_failure(check_session *check, const trial_log *log) {
    hunt_result *found = &check->report->found;
    const game_trial *failure = &found->counterexample;
    bool is_runaway = outcome_is_runaway(failure->got), was_unstable = found->other_outcome.kind;
    if (is_runaway && check->witness_game && game_equals(check->witness_game, failure->game))
        return CONFIRMED;
    const game_trial *trials[REPEATS_IF_UNSTABLE + OTHER_FAILURES];
    size_t repeats = is_runaway ? 1 : was_unstable ? REPEATS_IF_UNSTABLE : REPEATS, count = 0;
    while (count < repeats) trials[count++] = failure;
    for (size_t part = 0; part < OTHER_FAILURES; part++) {
        size_t at = log->count * part / OTHER_FAILURES,
               end = log->count * (part + 1) / OTHER_FAILURES;
        while (at < end &&
               (!trial_failed(&log->trials[at]) || outcome_is_runaway(log->trials[at].got)))
            at++;
        if (at < end) trials[count++] = &log->trials[at];
    }
    bool all_agree = run_again(check, trials, count, RUN_ALONE);
    check->witness = check->jobs->result;
    play_outcome first = referee_outcome(&check->witness, check->form.place);
    for (size_t i = 0; i < repeats; i++) {
        if (agrees(check, i, failure->got)) continue;
        found->other_outcome = referee_outcome(&check->jobs[i].result, check->form.place);
    }
    for (size_t i = 1; i < repeats; i++)
        if (!agrees(check, i, first)) return UNSTABLE;
    return all_agree && !was_unstable ? CONFIRMED : DIFFERS;
}

static void describe_failure(check_session *check) {
    enum { SHELL_CANNOT_RUN = 126, SHELL_CANNOT_FIND = 127 };
    static const judge_verdict verdicts[] = {
        [OUTCOME_ANSWER] = VERDICT_WA, [OUTCOME_NO_ANSWER] = VERDICT_WA,
        [OUTCOME_CRASH] = VERDICT_RE,  [OUTCOME_TIMEOUT] = VERDICT_TLE,
        [OUTCOME_FLOOD] = VERDICT_OLE, [OUTCOME_OUT_OF_MEMORY] = VERDICT_MLE};
    check_report *report = check->report;
    play_outcome got = report->found.counterexample.got;
    const run_result *run = &check->witness;
    report->verdict = verdicts[got.kind];
    if (!outcome_equals(got, referee_outcome(run, check->form.place))) return;
    printed_answer answer = answer_in(&run->out, check->form.place);
    report->printed = session_keep(check, text_copy(answer.text, answer.length));
    if (answer.length && (answer.among_other_text || outcome_is_runaway(got)))
        report->output = session_keep(check, capture_excerpt(&run->out, 0, 4));
    if (got.kind == OUTCOME_CRASH && run->err.length)
        report->message = session_quote(check, &run->err, 8, 10);
    report->exit_status = run->end == RUN_EXITED ? run->code : 0;
    report->signal = run->end == RUN_SIGNALLED ? run->code : 0;
    if (check->settings->has_own_command && report->found.failures.crashed == report->found.runs &&
        (report->exit_status == SHELL_CANNOT_RUN || report->exit_status == SHELL_CANNOT_FIND))
        session_stop(check, TROUBLE_NO_COMMAND, report->message);
}

static confirmation hunt_and_confirm(check_session *check) {
    hunt_result *found = &check->report->found;
    trial_log log = {.run = referee_run, .context = check};
    confirmation result = CONFIRMED;
    if (!hunt(&log, &check->settings->plan, found))
        session_no_memory(check);
    else
        result = (found->counterexample.game ? confirm_failure : confirm_success)(check, &log);
    baem_game **game = &found->counterexample.game;
    if (*game) *game = check->stopped ? NULL : session_keep(check, game_copy(*game));
    trials_release(&log);
    return result;
}

static void forget_findings(check_session *check) {
    baem_game_free(check->report->found.counterexample.game);
    baem_game_free(check->noisy_game);
    check->report->found = (hunt_result){0};
    check->report->slowest_ms = 0;
    check->noisy_game = NULL;
    check->has_quiet_game = false;
}

void judge(check_session *check) {
    hunt_result *found = &check->report->found;
    while (hunt_and_confirm(check) == DIFFERS && check->mode < RUN_ALONE && !check->stopped) {
        forget_findings(check);
        check->mode++;
    }
    /* Nothing that is said of one outcome holds for a program that has two. */
    if (found->other_outcome.kind) {
        found->diagnosis = found->first_bug = (mistake_diagnosis){0};
        found->lead = (failure_lead){0};
        found->constant = (play_outcome){0};
    }
    check->report->verdict = VERDICT_AC;
    check->report->logic_right = !found->counterexample.game;
    if (found->counterexample.game) describe_failure(check);
}

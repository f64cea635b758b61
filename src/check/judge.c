/* Hunts for a failure in the fastest way that the program allows. What is found must then hold in
 * fresh processes, one at a time; if it does not, the hunt starts again in a more faithful way. */
#include "check/steps.h"

enum { REPEATS = 2, REPEATS_IF_UNSTABLE = 6, OTHER_FAILURES = 4, VERBOSE_BYTES = 1000 };
enum { SLEEPER_MS = 200 };

typedef enum { CONFIRMED, DIFFERS, UNSTABLE } confirmation;

typedef struct {
    game_referee *referee;
    host_program *program;
    judgement *judged;
    baem_game *witness_game; /* the last that broke a real limit, which is slow to do twice */
    bool has_slept;          /* through a short limit */
} program_judge;

static void keep_game(baem_game **kept, const baem_game *game) {
    baem_game_free(*kept);
    *kept = must_have(game_copy(game));
}

static void record(program_judge *judge, game_trial *trial, size_t job) {
    const run_result *result = referee_result(judge->referee, job);
    judgement *judged = judge->judged;
    trial->got = referee_outcome(judge->referee, job);
    trial->verbose = result->out.total > VERBOSE_BYTES;
    judged->slowest_ms = MAX(judged->slowest_ms, result->cpu_ms);
    if (trial->got.kind != OUTCOME_ANSWER) return;
    bool is_noisy = referee_answer(judge->referee, job).among_other_text;
    judged->has_quiet_game |= !is_noisy;
    if (is_noisy && (!judged->noisy_game || game_is_smaller(trial->game, judged->noisy_game)))
        keep_game(&judged->noisy_game, trial->game);
}

/* Returns how many of the trials were made. The last of them may be a runaway. */
static size_t run_batch(program_judge *judge, game_trial *trials, size_t count,
                        run_options options) {
    run_limits limits = judge->referee->usual.limits;
    baem_game *games[MAX_BATCH];
    for (size_t i = 0; i < count; i++) games[i] = trials[i].game;
    size_t made = referee_play(judge->referee, judge->program, games, NULL, count, options);
    for (size_t i = 0; i < made; i++) {
        record(judge, &trials[i], i);
        if (!outcome_is_runaway(trials[i].got)) continue;
        judge->has_slept |= run_slept(referee_result(judge->referee, i), options.limits);
        if (options.mode != RUN_WARM && options.limits.cpu_ms == limits.cpu_ms &&
            options.limits.wall_ms == limits.wall_ms) {
            keep_game(&judge->witness_game, trials[i].game);
            judge->judged->witness = *referee_result(judge->referee, i);
        }
        return i + 1;
    }
    return made;
}

/* The hunt's trial_runner. */
static bool run_trials(void *context, game_trial *trials, size_t count, bool full_limit) {
    program_judge *judge = context;
    run_limits limits = judge->referee->usual.limits;
    run_options options = {full_limit ? limits : short_limits(limits), judge->judged->mode,
                           STOP_AT_RUNAWAY};
    /* The real limit is spent once on a program that sleeps, and until then it is not waited for.
     */
    if (!full_limit && judge->has_slept)
        options.limits.wall_ms = MIN(options.limits.wall_ms, SLEEPER_MS);
    run_options fresh = {options.limits, MAX(options.mode, RUN_FRESH), options.stop};
    /* A lone game under the real limit is likely to break it, and would then be run twice. */
    if (full_limit && count == 1) options = fresh;
    for (size_t done = 0; done < count;) {
        done += run_batch(judge, trials + done, MIN(count - done, MAX_BATCH), options);
        if (judge->referee->stopped) break;
        game_trial *last = &trials[done - 1];
        /* What a runner has gathered over many games must not count against one. */
        bool is_doubtful =
            last->got.kind == OUTCOME_TIMEOUT ? full_limit : outcome_is_runaway(last->got);
        if (is_doubtful && options.mode == RUN_WARM) run_batch(judge, last, 1, fresh);
        if (outcome_is_runaway(last->got)) break;
    }
    return !judge->referee->stopped;
}

static bool agrees(const program_judge *judge, size_t job, play_outcome got) {
    return outcome_equals(referee_outcome(judge->referee, job), got);
}

/* Returns whether they all came out as before. */
static bool run_again(program_judge *judge, const game_trial *const *trials, size_t count,
                      run_mode mode) {
    baem_game *games[REPEATS_IF_UNSTABLE + OTHER_FAILURES] = {0};
    for (size_t i = 0; i < count; i++) games[i] = trials[i]->game;
    run_options options = {judge->referee->usual.limits, mode, STOP_NEVER};
    int64_t *slowest_ms = &judge->judged->slowest_ms;
    bool all_agree = true;
    size_t made = referee_play(judge->referee, judge->program, games, NULL, count, options);
    for (size_t i = 0; i < MIN(made, count); i++) {
        all_agree &= agrees(judge, i, trials[i]->got);
        *slowest_ms = MAX(*slowest_ms, referee_result(judge->referee, i)->cpu_ms);
    }
    return all_agree;
}

/* These two runs also give the time that a judge would measure, start-up included. */
static confirmation confirm_success(program_judge *judge, const trial_log *log) {
    const game_trial *trials[] = {log->trials, log->trials};
    for (size_t i = 0; i < log->count; i++)
        if (log->trials[i].right > trials[1]->right) trials[1] = &log->trials[i];
    bool holds = judge->judged->mode != RUN_WARM || run_again(judge, trials, 2, RUN_FRESH);
    return holds ? CONFIRMED : DIFFERS;
}

/* Leaves the counterexample's own run as the witness. */
static confirmation confirm_failure(program_judge *judge, const trial_log *log) {
    hunt_result *found = &judge->judged->found;
    const game_trial *failure = &found->counterexample;
    bool is_runaway = outcome_is_runaway(failure->got), was_unstable = found->other_outcome.kind;
    if (is_runaway && judge->witness_game && game_equals(judge->witness_game, failure->game))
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
    bool all_agree = run_again(judge, trials, count, RUN_ALONE);
    judge->judged->witness = *referee_result(judge->referee, 0);
    for (size_t i = 0; i < repeats; i++)
        if (!agrees(judge, i, failure->got))
            found->other_outcome = referee_outcome(judge->referee, i);
    for (size_t i = 1; i < repeats; i++)
        if (!agrees(judge, i, referee_outcome(judge->referee, 0))) return UNSTABLE;
    return all_agree && !was_unstable ? CONFIRMED : DIFFERS;
}

static confirmation hunt_and_confirm(program_judge *judge, const hunt_plan *plan) {
    hunt_result *found = &judge->judged->found;
    trial_log log = {.run = run_trials, .context = judge};
    confirmation result = CONFIRMED;
    if (hunt(&log, plan, found))
        result = (found->counterexample.game ? confirm_failure : confirm_success)(judge, &log);
    baem_game **game = &found->counterexample.game;
    if (*game) *game = judge->referee->stopped ? NULL : must_have(game_copy(*game));
    trials_release(&log);
    return result;
}

judgement *judge_program(game_referee *referee, host_program *program, const hunt_plan *plan,
                         run_mode mode) {
    judgement *judged = xcalloc(1, sizeof *judged);
    program_judge judge = {.referee = referee, .program = program, .judged = judged};
    judged->mode = mode;
    while (hunt_and_confirm(&judge, plan) == DIFFERS && judged->mode < RUN_ALONE &&
           !referee->stopped) {
        baem_game_free(judged->found.counterexample.game);
        baem_game_free(judged->noisy_game);
        *judged = (judgement){.mode = judged->mode + 1, .witness = judged->witness};
    }
    baem_game_free(judge.witness_game);
    game_trial failure = judged->found.counterexample;
    judged->is_asleep = failure.got.kind == OUTCOME_TIMEOUT && !failure.verbose &&
                        run_slept(&judged->witness, referee->usual.limits);
    /* Nothing that is said of one outcome holds for a program that has two. */
    if (judged->found.other_outcome.kind) judged->found.cause = (failure_cause){0};
    return judged;
}

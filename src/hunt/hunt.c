#include "hunt/hunt.h"

#include "generate/generate.h"
#include "hunt/diagnose.h"
#include "hunt/shrink.h"
#include "mistakes/flawed.h"

#include <string.h>

enum {
    EXTRA_BATCH = 500,
    SHRINK_BUDGET = 250,
    MAX_HANGING_STAGES = 3,
    REPEATS = 4,
    LONG_SECONDS = 500,
    DEBUG_OUTPUT_SECONDS = 50 /* on a shorter game, a flood of output is an endless loop */
};

static bool passed(const game_trial *trial) {
    return !trial_failed(trial);
}

static bool timed_out(const game_trial *trial) {
    return trial->got.kind == OUTCOME_TIMEOUT;
}

static bool prints_too_much(const game_trial *trial) {
    return outcome_is_runaway(trial->got) && trial->verbose && trial->right >= DEBUG_OUTPUT_SECONDS;
}

/* A program that is too slow would otherwise take nearly its limit on game after game. */
static void run_longest(trial_log *log, baem_game *const *games, size_t count) {
    size_t longest = 0;
    for (size_t i = 1; i < count; i++)
        if (games[i]->turn_count == JUDGE_MAX_TURNS && games[i]->size == JUDGE_MAX_SIZE &&
            right_answer(games[i]) >= right_answer(games[longest]))
            longest = i;
    trials_run(log, games + longest, 1);
}

/* Each stage is run up to its first runaway, and counts as passed so far if it has none. */
static void run_stages(trial_log *log, const game_suite *suite, hunt_result *result) {
    baem_game *const *games = suite->list.games;
    size_t end = SAMPLE_COUNT;
    for (int hanging = 0; end < suite->list.count && hanging < MAX_HANGING_STAGES;) {
        size_t begin = end, lost = log->time_lost;
        stage_id stage = suite->labels[begin].stage;
        while (end < suite->list.count && suite->labels[end].stage == stage) end++;
        if (stage == STAGE_BOUNDS) run_longest(log, games + begin, end - begin);
        if (log->time_lost == lost || (!log->full_limit && !trials_first(log, prints_too_much)))
            trials_run(log, games + begin, end - begin);
        result->stages_passed[stage] = log->time_lost == lost;
        hanging += log->time_lost > lost;
        if (log->time_lost > lost && !trials_afford_runaway(log)) return;
    }
}

static void run_samples(trial_log *log, const game_suite *suite, hunt_result *result) {
    for (size_t i = 0; i < SAMPLE_COUNT; i++) {
        trials_run(log, suite->list.games + i, SAMPLE_COUNT - i);
        const game_trial *trial = trials_find(log, suite->list.games[i]);
        result->samples_passed[i] = trial && passed(trial);
    }
}

/* Those that pass are only counted, so that memory hardly grows with their number. */
static void run_extra_games(trial_log *log, const hunt_plan *plan) {
    random_source random = {plan->seed};
    size_t goal = log->known_count + plan->extra_games, first = log->count;
    while (log->known_count < goal && log->count == first && !log->stopped) {
        game_list batch = {0};
        while (batch.count < MIN(EXTRA_BATCH, goal - log->known_count))
            game_list_add(&batch, generate_game(KIND_MIXED, &random));
        trials_run(log, batch.games, batch.count);
        trials_drop(log, first, passed);
        game_list_release(&batch);
    }
}

/* Debug output has a warning of its own. It is nothing to shrink, and must hide no mistake. */
static void look_past_debug_output(trial_log *log, const game_list *suite) {
    log->prefers_small_games = true;
    for (size_t i = 0; i < suite->count; i++)
        if (right_answer(suite->games[i]) < DEBUG_OUTPUT_SECONDS && trials_afford_runaway(log))
            trials_run(log, suite->games + i, 1);
    if (prints_too_much(trials_first(log, trial_failed))) return;
    trials_drop(log, 0, prints_too_much);
    log->time_lost = 0;
}

/* Runs the counterexample again a few times. Returns false if the outcome changes. */
static bool is_repeatable(trial_log *log, hunt_result *result) {
    game_trial first = result->counterexample, repeats[REPEATS];
    if (outcome_is_runaway(first.got)) return true;
    for (size_t i = 0; i < REPEATS; i++)
        repeats[i] = (game_trial){.game = first.game, .right = first.right, .stage = first.stage};
    log->stopped = log->stopped || !log->run(log->context, repeats, REPEATS, log->full_limit);
    for (size_t i = 0; i < REPEATS; i++) {
        play_outcome got = repeats[i].got;
        if (got.kind != OUTCOME_NOT_RUN && got.kind != OUTCOME_TIMEOUT &&
            !outcome_equals(got, first.got))
            result->other_outcome = got;
    }
    return result->other_outcome.kind == OUTCOME_NOT_RUN;
}

static play_outcome constant_outcome(const trial_log *log) {
    play_outcome first = log->trials[0].got;
    for (size_t i = 1; i < log->count; i++)
        if (!outcome_equals(log->trials[i].got, first)) return (play_outcome){0};
    return first.kind <= OUTCOME_NO_ANSWER ? first : (play_outcome){0};
}

static bool strayed(const game_trial *trial) {
    return trial->got.kind >= OUTCOME_CRASH;
}

static void find_stray(trial_log *log, failure_cause *cause) {
    if (strayed(trials_first(log, trial_failed))) shrink_failure(log, SHRINK_BUDGET);
    const game_trial *trial = trials_first(log, strayed);
    cause->stray_kind = trial->got.kind;
    char *text = must_have(game_to_text(trial->game));
    for (size_t i = 0; strlen(text) <= sizeof cause->stray_input && text[i + 1]; i++)
        cause->stray_input[i] = (char)(text[i] == '\n' ? ' ' : text[i]);
    free(text);
}

static bool is_plainer(const game_trial *a, const game_trial *b) {
    size_t a_lines = game_line_count(a->game), b_lines = game_line_count(b->game);
    return a_lines != b_lines ? a_lines < b_lines : trial_precedes(a, b);
}

/* The smallest failure, of any stage, that the mistakes play as the program does. */
static game_trial smallest_explained(const trial_log *log, const failure_cause *cause) {
    const game_trial *first = trials_first(log, trial_failed), *smallest = NULL;
    for (const game_trial *trial = log->trials; trial < log->trials + log->count; trial++) {
        bool in_scope = cause->scope != EXPLAINS_STAGES || trial->stage == first->stage;
        if (in_scope && trial_failed(trial) && (!smallest || is_plainer(trial, smallest)) &&
            outcome_equals(flawed_play(trial->game, &cause->mistakes, NULL), trial->got))
            smallest = trial;
    }
    return smallest ? *smallest : *first;
}

/* A fault that crashes a long game often spoils the answer of a shorter one, of a later stage. */
static game_trial plainest_failure(const trial_log *log) {
    const game_trial *first = trials_first(log, trial_failed), *plainest = first;
    for (const game_trial *trial = log->trials; trial < log->trials + log->count; trial++)
        if (first->got.kind == OUTCOME_CRASH && trial->got.kind == OUTCOME_ANSWER &&
            trial_failed(trial) && trial->right < first->right && is_plainer(trial, plainest))
            plainest = trial;
    return *plainest;
}

static void explain_failure(trial_log *log, uint64_t seed, hunt_result *result) {
    random_source random = {~seed};
    result->counterexample = *trials_first(log, trial_failed);
    bool is_too_slow = log->full_limit && timed_out(&result->counterexample);
    if (is_too_slow || prints_too_much(&result->counterexample) || !is_repeatable(log, result))
        return;
    failure_cause *cause = &result->cause;
    *cause = diagnose(log, &random);
    cause->constant = constant_outcome(log);
    if (cause->mistakes.count) {
        if (cause->scope == EXPLAINS_ANSWERS) find_stray(log, cause);
        result->counterexample = smallest_explained(log, cause);
    } else {
        /* Runaways are slow to repeat, and the early stages have their smallest games in the suite.
         */
        bool runs_away = outcome_is_runaway(result->counterexample.got);
        if (!runs_away || result->counterexample.stage >= STAGE_TWO_DIGITS)
            shrink_failure(log, SHRINK_BUDGET);
        if (!runs_away && !cause->constant.kind) cause->lead = find_lead(log, &random);
        result->counterexample = plainest_failure(log);
    }
    if (!is_repeatable(log, result)) *cause = (failure_cause){0};
}

static void sum_up(const trial_log *log, hunt_result *result) {
    failure_counts *counts = &result->failures;
    for (size_t i = 0; i < log->count; i++) {
        const game_trial *trial = &log->trials[i];
        counts->early += trial->got.kind == OUTCOME_ANSWER && trial->got.answer < trial->right;
        counts->late += trial->got.kind == OUTCOME_ANSWER && trial->got.answer > trial->right;
        counts->silent += trial->got.kind == OUTCOME_NO_ANSWER;
        counts->crashed += trial->got.kind == OUTCOME_CRASH;
        counts->runaway += outcome_is_runaway(trial->got);
        result->stages_passed[trial->stage] &= passed(trial);
    }
    while (result->next_stage < STAGE_COUNT && result->stages_passed[result->next_stage])
        result->next_stage++;
    result->runs = result->counterexample.game ? log->count : log->known_count;
}

/* Returns false if a timeout turns out to be the short limit's doing. The real limit is spent on
 * one game only, and that is the counterexample if it timed out. */
static bool timeouts_are_real(trial_log *log, hunt_result *result) {
    const game_trial *first = trials_first(log, timed_out);
    if (!first || log->full_limit || log->stopped) return true;
    game_trial again = *first;
    log->stopped = !log->run(log->context, &again, 1, true);
    if (again.game == result->counterexample.game) result->counterexample = again;
    return outcome_is_runaway(again.got);
}

/* Then shrinking would only find where the short limit ends. */
static bool looks_merely_slow(const trial_log *log) {
    const game_trial *flood = trials_first(log, prints_too_much);
    if (flood) return timed_out(flood);
    for (const game_trial *trial = log->trials; trial < log->trials + log->count; trial++)
        if (trial_failed(trial) && !(timed_out(trial) && trial->right >= LONG_SECONDS))
            return false;
    return log->time_lost > 0;
}

/* Returns false if it must be done again under the real limit. */
static bool search(trial_log *log, const hunt_plan *plan, hunt_result *result) {
    *result = (hunt_result){0};
    run_samples(log, plan->suite, result);
    run_stages(log, plan->suite, result);
    if (!log->time_lost) trials_run(log, plan->own_games->games, plan->own_games->count);
    if (!trials_first(log, trial_failed)) run_extra_games(log, plan);
    if (!log->full_limit && looks_merely_slow(log)) return false;
    if (trials_first(log, prints_too_much)) look_past_debug_output(log, &plan->suite->list);
    if (!log->stopped && trials_first(log, trial_failed)) explain_failure(log, plan->seed, result);
    sum_up(log, result);
    return timeouts_are_real(log, result);
}

bool hunt(trial_log *log, const hunt_plan *plan, hunt_result *result) {
    /* Starting afresh gives a slow program the very report that it would get if it were fast. */
    while (!search(log, plan, result) && !log->stopped) {
        trials_release(log);
        log->full_limit = true;
    }
    return !log->stopped;
}

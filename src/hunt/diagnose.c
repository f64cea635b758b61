#include "hunt/diagnose.h"

#include "hunt/fit.h"
#include "hunt/fresh.h"
#include "hunt/shrink.h"
#include "mistakes/flawed.h"

enum {
    MAX_ROUNDS = 8,
    MAX_REFUTATIONS = 3,
    FRESH_GAMES = 400,
    REFUTING_GAMES = 60,
    LEAST_REFUTING_RUNS = 20,
    LEAST_PREDICTED_FAILURES = 3
};

/* Runs a few games on which the first fit and another differ. Returns whether it found any. */
static bool tell_apart(trial_log *log, const fit_list *found, const game_list *fresh) {
    game_list telling = {0};
    bool parted[MAX_FITS] = {false};
    for (size_t i = 0; found->count > 1 && i < fresh->count; i++) {
        play_outcome first = flawed_play(fresh->games[i], &found->fits[0].mistakes, NULL);
        bool tells = false;
        for (size_t other = 1; other < found->count; other++) {
            if (parted[other]) continue;
            parted[other] = !outcome_equals(
                first, flawed_play(fresh->games[i], &found->fits[other].mistakes, NULL));
            tells |= parted[other];
        }
        if (tells) game_list_add(&telling, game_copy(fresh->games[i]));
    }
    size_t before = log->count;
    trials_run_list(log, &telling);
    return log->count > before;
}

/* Swapped turns and a start downwards differ only in the apples that the snake then meets. */
static bool tell_mirror_images_apart(trial_log *log, const fit_list *found) {
    if (found->count < 2) return false;
    game_list turned = games_turned_around(log);
    bool has_told = tell_apart(log, found, &turned);
    game_list_release(&turned);
    return has_told;
}

/* Runs games on which the set predicts a wrong answer, and as many on which it predicts the right
 * one, where there are any. Returns how many ran, or 0 if too few could have refuted it. */
static size_t try_to_refute(trial_log *log, const mistake_set *set, const game_list *fresh) {
    game_list chosen = {0};
    size_t wrong = 0, right = 0, before = log->count;
    for (size_t i = 0; i < fresh->count && chosen.count < REFUTING_GAMES; i++) {
        play_outcome predicted = flawed_play(fresh->games[i], set, NULL);
        size_t *taken =
            outcome_is_answer(predicted, right_answer(fresh->games[i])) ? &right : &wrong;
        if (*taken == REFUTING_GAMES / 2) continue;
        game_list_add(&chosen, game_copy(fresh->games[i]));
        ++*taken;
    }
    trials_run_list(log, &chosen);
    return wrong < LEAST_PREDICTED_FAILURES ? 0 : log->count - before;
}

static bool play_by_model(void *mistakes, game_trial *trials, size_t count, bool full_limit) {
    (void)full_limit;
    for (size_t i = 0; i < count; i++) trials[i].got = flawed_play(trials[i].game, mistakes, NULL);
    return true;
}

static bool answered_wrongly(const game_trial *trial) {
    return trial_failed(trial) && trial->got.kind < OUTCOME_CRASH;
}

/* `last` is the last stage of the scope. */
static bool holds(trial_log *log, const failure_cause *hypothesis, stage_id last) {
    return fit_reach(log, hypothesis->scope == EXPLAINS_ANSWERS, &hypothesis->mistakes) > last;
}

/* Whether other mistakes, no more of them, explain the same runs. Either name may then be false. */
static bool has_rival(trial_log *log, const failure_cause *hypothesis, const fit_list *found,
                      stage_id last) {
    for (size_t i = 1; i < found->count; i++) {
        failure_cause rival = {.mistakes = found->fits[i].mistakes, .scope = hypothesis->scope};
        if (!mistakes_have_same_ids(&rival.mistakes, &hypothesis->mistakes) &&
            holds(log, &rival, last))
            return true;
    }
    return false;
}

/* Returns whether the hypothesis has survived. */
static bool put_to_test(trial_log *log, failure_cause *hypothesis, const game_list *fresh,
                        stage_id last) {
    bool answers_only = hypothesis->scope == EXPLAINS_ANSWERS;
    size_t before = log->count;
    if (try_to_refute(log, &hypothesis->mistakes, fresh) < LEAST_REFUTING_RUNS ||
        !holds(log, hypothesis, last))
        return false;
    size_t after = log->count;
    baem_game *failed = trials_first(log, answers_only ? answered_wrongly : trial_failed)->game;
    shrink_by_model(log, failed, play_by_model, &hypothesis->mistakes);
    for (size_t i = 0; i < log->count; i++) {
        const game_trial *trial = &log->trials[i];
        if (trial->stage > last || (answers_only && trial->got.kind >= OUTCOME_CRASH)) continue;
        hypothesis->runs++;
        hypothesis->refuting_runs += i >= before && i < after;
    }
    return holds(log, hypothesis, last);
}

static failure_cause diagnose_from(trial_log *log, bool answers_only, random_source *random) {
    fit_list found;
    for (int round = 0, tests = 0; round < MAX_ROUNDS && tests < MAX_REFUTATIONS; round++) {
        fit_mistakes(log, answers_only, &found);
        bool is_whole = found.count && found.fits[0].reach == STAGE_COUNT;
        if (!found.count || (answers_only && !is_whole) || !trials_afford_runaway(log)) break;
        failure_cause hypothesis = {.mistakes = found.fits[0].mistakes,
                                    .scope = answers_only ? EXPLAINS_ANSWERS
                                             : is_whole   ? EXPLAINS_ALL
                                                          : EXPLAINS_STAGES};
        stage_id last = is_whole ? STAGE_BOUNDS : trials_first(log, trial_failed)->stage;
        game_list fresh = fresh_games(log, is_whole ? ANY_STAGE : last, FRESH_GAMES, random);
        /* Many caps can fit, and the last rounds must leave time to refute one. */
        bool is_tested =
            round >= MAX_ROUNDS / 2 || !(tell_apart(log, &found, &fresh) ||
                                         (is_whole && tell_mirror_images_apart(log, &found)));
        bool survives = is_tested && put_to_test(log, &hypothesis, &fresh, last);
        game_list_release(&fresh);
        tests += is_tested;
        if (survives)
            return has_rival(log, &hypothesis, &found, last) ? (failure_cause){0} : hypothesis;
    }
    return (failure_cause){0};
}

failure_cause diagnose(trial_log *log, random_source *random) {
    failure_cause diagnosis = diagnose_from(log, false, random);
    size_t strays = 0;
    for (size_t i = 0; i < log->count; i++) strays += log->trials[i].got.kind >= OUTCOME_CRASH;
    bool may_hide_a_name = !diagnosis.mistakes.count && strays && strays < log->count / 2;
    return may_hide_a_name ? diagnose_from(log, true, random) : diagnosis;
}

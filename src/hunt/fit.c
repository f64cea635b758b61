#include "hunt/fit.h"

#include "mistakes/flawed.h"

enum {
    MAX_VARIANTS = 192,
    MAX_PAIRS = 24, /* of those that explain the most, to be tried with a third variant */
    LEAST_CAP = 10, /* below this a cap would explain any program that gives up at once */
    /* Where one hides the others' effects, any facts fit, and there are 4^8 tables of turns. */
    PLAYS_ALONE = 20000,
    PLAYS_IN_COMPANY = 600,
    MAX_WORK = 5000000, /* seconds played with two or three variants, where a start counts as 10 */
    /* A family with one wrong fact costs less than two plain mistakes, and with two more. */
    PLAIN_COST = 4,
    FAMILY_COST = 1,
    FACT_COST = 2
};

/* A mistake in one variation. Its reach is how many runs, in order, it explains alone. */
typedef struct {
    mistake_id id;
    uint8_t variation;
    int32_t number;
    size_t reach;
} mistake_variant;

typedef struct {
    size_t first, second, reach;
} variant_pair;

typedef struct {
    trial_log *log;
    fit_list *found;
    const game_trial **runs; /* by stage */
    size_t run_count;
    size_t first_failure, first_success;
    bool only_crashes; /* among the failures of the first failing stage */
    mistake_variant variants[MAX_VARIANTS];
    size_t variant_count;
    variant_pair pairs[MAX_PAIRS];
    size_t pair_count;
    int64_t work;
    size_t plays_left; /* for the set at hand */
} fitter;

static bool counts(const game_trial *trial, bool answers_only) {
    return !answers_only || trial->got.kind < OUTCOME_CRASH;
}

static bool predicts(play_outcome predicted, const game_trial *trial) {
    return outcome_equals(predicted, trial->got) && !outcome_is_runaway(predicted);
}

stage_id fit_reach(trial_log *log, bool answers_only, const mistake_set *mistakes) {
    stage_id reach = STAGE_COUNT;
    for (const game_trial *trial = log->trials; trial < log->trials + log->count; trial++)
        if (trial->stage < reach && counts(trial, answers_only) &&
            !predicts(flawed_play(trial->game, mistakes, NULL), trial))
            reach = trial->stage;
    return reach;
}

static stage_id stage_at(const fitter *f, size_t run) {
    return run < f->run_count ? f->runs[run]->stage : STAGE_COUNT;
}

/* The first stages are few games of few kinds, which chance can explain. A crash in particular
 * looks the same whatever its cause. */
static bool is_telling(const fitter *f, const mistake_fit *fit) {
    if (f->only_crashes &&
        (fit->reach <= STAGE_MORE_TURNS || fit->reach <= stage_at(f, f->first_success)))
        return false;
    /* In company, a family can mimic whatever the other variants leave unexplained. */
    int fitted = fit->cost - PLAIN_COST * fit->size;
    if (fit->reach == STAGE_COUNT) return fit->size < 3 || fitted <= FAMILY_COST + FACT_COST;
    return fit->reach > stage_at(f, f->first_failure) &&
           !mistakes_include(&fit->mistakes, MISTAKE_SAME_ANSWER) &&
           (fit->size == 1 || (fit->reach > STAGE_MORE_TURNS && !fitted));
}

/* Negative if `a` is the better. Of two that are about as plain, that which explains more is. */
static int compare_fits(const mistake_fit *a, const mistake_fit *b) {
    bool a_whole = a->reach == STAGE_COUNT, b_whole = b->reach == STAGE_COUNT;
    int weights = a->cost / PLAIN_COST - b->cost / PLAIN_COST;
    if (a_whole != b_whole) return b_whole - a_whole;
    if (weights) return weights;
    return a->reach != b->reach ? (int)b->reach - (int)a->reach : a->cost - b->cost;
}

static void offer(fitter *f, mistake_fit fit, size_t reach) {
    fit.reach = stage_at(f, reach);
    fit_list *found = f->found;
    if (!is_telling(f, &fit)) return;
    if (fit.cost == PLAIN_COST * fit.size + FAMILY_COST) return; /* a family with nothing wrong */
    fit.mistakes.facts.open = 0;
    int order = found->count ? compare_fits(&fit, found->fits) : -1;
    if (order < 0) found->count = 0;
    if (order <= 0 && found->count < MAX_FITS) found->fits[found->count++] = fit;
}

/* Whether a set that explains every run has been found for less. */
static bool has_cheaper_fit(const fitter *f, int cost) {
    const mistake_fit *best = f->found->fits;
    return f->found->count && best->reach == STAGE_COUNT && best->cost < cost;
}

/* Plays the runs from `next` on, and tries each value of a fact where one first depends on it.
 * Returns how many runs the best choice explains. */
// NOLINTNEXTLINE(misc-no-recursion): one level a fact
static size_t play_on(fitter *f, mistake_fit fit, size_t next) {
    if (has_cheaper_fit(f, fit.cost)) return 0;
    for (; next < f->run_count; next++) {
        if (!f->plays_left || f->work > MAX_WORK) return 0;
        f->plays_left--;
        f->work += fit.size > 1 ? f->runs[next]->right + 10 : 0;
        unsigned fact;
        play_outcome predicted = flawed_try(f->runs[next]->game, &fit.mistakes, &fact);
        if (fact < FACT_COUNT) {
            size_t reach = next;
            for (unsigned i = 0; i < fact_value_count(fact); i++) {
                unsigned value = (fact_true_value(fact) + i) % fact_value_count(fact);
                mistake_fit choice = fit;
                fact_set(&choice.mistakes.facts, fact, value);
                choice.cost += i ? FACT_COST : 0;
                size_t with_value = play_on(f, choice, next);
                reach = MAX(reach, with_value);
            }
            return reach;
        }
        if (!predicts(predicted, f->runs[next])) break;
    }
    offer(f, fit, next);
    return next;
}

/* Returns how many runs the variants explain together. They are of no interest, and it may return
 * 0, unless they explain run `gate`, which refutes nearly every set at little cost. */
static size_t try_variants(fitter *f, const size_t *indexes, int count, size_t gate) {
    mistake_fit fit = {.size = count, .cost = PLAIN_COST * count};
    mistake_set *set = &fit.mistakes;
    for (int i = 0; i < count; i++) {
        const mistake_variant *one = &f->variants[indexes[i]];
        uint16_t facts = mistake_facts(one->id);
        if (mistakes_include(set, one->id) || (facts && set->facts.open)) return 0;
        mistakes_add(set, one->id, one->variation);
        set->facts.open |= facts;
        fit.cost += facts ? FAMILY_COST : 0;
        if (one->id == MISTAKE_TIME_CAP) set->cap = one->number;
        if (one->id == MISTAKE_TURNS_DROPPED) set->turn_limit = one->number;
        if (one->id == MISTAKE_SAME_ANSWER) set->answer = one->number;
    }
    bool is_barred = gate < f->run_count && !set->facts.open &&
                     !predicts(flawed_play(f->runs[gate]->game, set, NULL), f->runs[gate]);
    f->plays_left = f->run_count + (count == 1 ? PLAYS_ALONE : PLAYS_IN_COMPANY);
    return is_barred ? 0 : play_on(f, fit, 0);
}

static void add_variant(fitter *f, mistake_id id, unsigned variation, int64_t number) {
    if (f->variant_count == MAX_VARIANTS || number != (int32_t)number) return;
    size_t index = f->variant_count;
    f->variants[index] =
        (mistake_variant){.id = id, .variation = (uint8_t)variation, .number = (int32_t)number};
    f->variants[index].reach = try_variants(f, &index, 1, f->run_count);
    /* Two variants may hide each other in a few stages, but not in every small game. */
    bool is_refuted = stage_at(f, f->first_failure) == STAGE_BOUNDS &&
                      stage_at(f, f->variants[index].reach) < STAGE_BOUNDS;
    f->variant_count += !is_refuted && id != MISTAKE_SAME_ANSWER;
}

/* The caps that people pick, and those that the shortest failing game points to. */
static void add_caps(fitter *f, unsigned variation, const game_trial *shortest) {
    static const int32_t usual[] = {
        CAP_AREA, CAP_AREA_PLUS_ONE, CAP_SIDE, CAP_SIDE_PLUS_ONE, CAP_CUBE, 100, 1000};
    int64_t printed = MAX(shortest->got.answer, 0);
    const int64_t fitted[] = {printed ? printed : shortest->right - 1, printed - 1};
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        add_variant(f, MISTAKE_TIME_CAP, variation, usual[i]);
    for (size_t i = 0; i < COUNT_OF(fitted); i++)
        if (fitted[i] >= LEAST_CAP && fitted[i] < JUDGE_MAX_SECOND)
            add_variant(f, MISTAKE_TIME_CAP, variation, fitted[i]);
}

static size_t turns_made(const game_trial *trial) {
    size_t made = 0;
    while (made < trial->game->turn_count && trial->game->turns[made].second < trial->right) made++;
    return made;
}

static void try_each_variant(fitter *f) {
    const game_trial *shortest = f->runs[f->first_failure];
    size_t fewest_turns = JUDGE_MAX_TURNS;
    for (size_t i = f->first_failure; i < f->run_count; i++) {
        if (!trial_failed(f->runs[i])) continue;
        if (f->runs[i]->right < shortest->right) shortest = f->runs[i];
        fewest_turns = MIN(fewest_turns, turns_made(f->runs[i]));
    }
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++) {
        /* The stages without apples have put every entry of every table to the test. */
        if (mistake_facts(id) && stage_at(f, f->first_failure) > STAGE_TWO_DIGITS) continue;
        for (unsigned variation = 0; variation < mistake_variation_count(id); variation++) {
            if (id == MISTAKE_TIME_CAP)
                add_caps(f, variation, shortest);
            else if (id != MISTAKE_TURNS_DROPPED || variation != DROPPED_BEYOND_LIMIT)
                add_variant(f, id, variation, id == MISTAKE_SAME_ANSWER ? shortest->got.answer : 0);
            else if (fewest_turns > 2)
                add_variant(f, id, variation, (int64_t)fewest_turns - 1);
        }
    }
}

static void keep_pair(fitter *f, variant_pair pair) {
    if (f->pair_count == MAX_PAIRS && f->pairs[MAX_PAIRS - 1].reach >= pair.reach) return;
    size_t at = f->pair_count < MAX_PAIRS ? f->pair_count++ : MAX_PAIRS - 1;
    for (; at && f->pairs[at - 1].reach < pair.reach; at--) f->pairs[at] = f->pairs[at - 1];
    f->pairs[at] = pair;
}

static void try_each_pair(fitter *f) {
    for (size_t first = 0; first < f->variant_count; first++) {
        for (size_t second = first + 1; second < f->variant_count; second++) {
            size_t gate =
                MAX(MAX(f->variants[first].reach, f->variants[second].reach), f->first_failure);
            if (gate == f->run_count) continue;
            size_t reach = try_variants(f, (size_t[]){first, second}, 2, gate);
            if (reach > gate && reach < f->run_count)
                keep_pair(f, (variant_pair){first, second, reach});
        }
    }
}

static void try_a_third(fitter *f) {
    for (const variant_pair *pair = f->pairs; pair < f->pairs + f->pair_count; pair++)
        for (size_t third = 0; third < f->variant_count; third++)
            try_variants(f, (size_t[]){pair->first, pair->second, third}, 3, pair->reach);
}

/* Within a stage failures come first, and short games: they refute most sets, and cost little. */
static int compare_runs(const void *first, const void *second) {
    const game_trial *a = *(const game_trial *const *)first,
                     *b = *(const game_trial *const *)second;
    if (a->stage != b->stage) return (int)a->stage - (int)b->stage;
    if (trial_failed(a) != trial_failed(b)) return trial_failed(b) - trial_failed(a);
    return a->right != b->right ? (int)(a->right - b->right) : (a > b) - (a < b);
}

static void list_runs(fitter *f, bool answers_only) {
    for (size_t i = 0; i < f->log->count; i++)
        if (counts(&f->log->trials[i], answers_only)) f->runs[f->run_count++] = &f->log->trials[i];
    qsort(f->runs, f->run_count, sizeof(const game_trial *), compare_runs);
    while (f->first_failure < f->run_count && !trial_failed(f->runs[f->first_failure]))
        f->first_failure++;
    while (f->first_success < f->run_count && trial_failed(f->runs[f->first_success]))
        f->first_success++;
    f->only_crashes = true;
    for (size_t i = f->first_failure;
         i < f->run_count && stage_at(f, i) == stage_at(f, f->first_failure); i++)
        f->only_crashes &= !trial_failed(f->runs[i]) || f->runs[i]->got.kind != OUTCOME_ANSWER;
}

void fit_mistakes(trial_log *log, bool answers_only, fit_list *found) {
    fitter f = {
        .log = log, .found = found, .runs = xcalloc(log->count, sizeof(const game_trial *))};
    found->count = 0;
    list_runs(&f, answers_only);
    if (f.first_failure < f.run_count && !(f.only_crashes && f.first_success == f.run_count)) {
        try_each_variant(&f);
        if (!has_cheaper_fit(&f, 2 * PLAIN_COST)) try_each_pair(&f);
        if (!has_cheaper_fit(&f, 3 * PLAIN_COST)) try_a_third(&f);
    }
    free(f.runs);
}

#include "hunt/lead.h"

#include "hunt/fresh.h"
#include "hunt/shrink.h"

enum {
    GATHERING_ROUNDS = 3,
    GATHERING_GAMES = 100,
    WANTED_FAILURES = 80,
    LEAST_FAILURES = 30,
    SHRINK_BUDGET = 60,
    ATTACK_ROUNDS = 4,
    ATTACK_DRAWS = 1200,
    ATTACK_GAMES = 240, /* shared among the terms */
    LEAST_ATTACKS = 50  /* on each */
};

typedef struct {
    trial_log *log;
    random_source *random;
    game_traits *traits; /* of each trial */
    size_t count, capacity;
    game_traits shared; /* what every failing game reaches */
    size_t failing;
} lead_evidence;

static bool meets(const game_traits *traits, lead_term term) {
    return traits->of[term.trait] >= term.least;
}

static int terms_met(const failure_lead *lead, const game_traits *traits) {
    int met = 0;
    for (int i = 0; i < lead->term_count; i++) met += meets(traits, lead->terms[i]);
    return met;
}

bool lead_covers(const failure_lead *lead, const game_traits *traits) {
    return terms_met(lead, traits) == lead->term_count;
}

static bool failed(const lead_evidence *e, size_t trial) {
    return trial_failed(&e->log->trials[trial]);
}

/* Measures the trials that are new. */
static void catch_up(lead_evidence *e) {
    for (; e->count < e->log->count && !e->log->stopped; e->count++) {
        e->traits = xgrow(e->traits, e->count, &e->capacity, sizeof *e->traits);
        game_traits traits = e->traits[e->count] = traits_measure(e->log->trials[e->count].game);
        if (!failed(e, e->count)) continue;
        if (!e->failing++) e->shared = traits;
        for (trait_id trait = 0; trait < TRAIT_COUNT; trait++)
            e->shared.of[trait] = MIN(e->shared.of[trait], traits.of[trait]);
    }
}

static failure_lead counted(const lead_evidence *e, failure_lead lead) {
    lead.failing = e->failing;
    lead.passing = e->count - e->failing;
    lead.passing_within = 0;
    for (size_t i = 0; i < e->count; i++)
        lead.passing_within += !failed(e, i) && lead_covers(&lead, &e->traits[i]);
    return lead;
}

static failure_lead with_term(const lead_evidence *e, failure_lead lead, trait_id trait) {
    lead.terms[lead.term_count++] = (lead_term){trait, e->shared.of[trait]};
    return counted(e, lead);
}

/* The passing games that a lead lets in, and a price for each term, without which chance would add
 * terms. A bound is fitted to the failures, and so proves less than a flag. */
static size_t cost_of(const failure_lead *lead) {
    size_t cost = lead->passing_within + 4;
    for (int i = 0; i < lead->term_count; i++)
        cost = lead->terms[i].trait >= FIRST_AMOUNT ? 2 * cost : cost * 5 / 3;
    return cost;
}

static failure_lead narrowest(lead_evidence *e) {
    catch_up(e);
    const failure_lead none = counted(e, (failure_lead){0});
    failure_lead best = none;
    for (trait_id first = 0; first < TRAIT_COUNT; first++) {
        if (!e->shared.of[first]) continue;
        failure_lead single = with_term(e, none, first);
        for (trait_id second = first; second < TRAIT_COUNT; second++) {
            if (!e->shared.of[second]) continue;
            failure_lead lead = second == first ? single : with_term(e, single, second);
            if (cost_of(&lead) < cost_of(&best)) best = lead;
        }
    }
    return best;
}

/* Runs fresh games that lack just one term, all of which pass if the lead is true. Returns how many
 * ran, or 0 if a term has had too few. */
static size_t attack(lead_evidence *e, const failure_lead *lead) {
    game_list fresh = fresh_games(e->log, ANY_STAGE, ATTACK_DRAWS, e->random), chosen = {0};
    int taken[MAX_TERMS] = {0}, ran[MAX_TERMS] = {0};
    stage_id stage = trials_first(e->log, trial_failed)->stage;
    for (size_t i = 0; i < fresh.count && chosen.count < ATTACK_GAMES; i++) {
        /* The stages that it passes get few of the games, being poor ground for an attack. */
        if (stage_of(fresh.games[i]) < stage && i % 8 > 1) continue;
        game_traits traits = traits_measure(fresh.games[i]);
        int lacked = meets(&traits, lead->terms[0]);
        if (terms_met(lead, &traits) != lead->term_count - 1 ||
            taken[lacked] == ATTACK_GAMES / lead->term_count)
            continue;
        taken[lacked]++;
        game_list_add(&chosen, game_copy(fresh.games[i]));
    }
    game_list_release(&fresh);
    size_t before = e->count;
    trials_run_list(e->log, &chosen);
    catch_up(e);
    for (size_t i = before; i < e->count; i++) ran[meets(&e->traits[i], lead->terms[0])]++;
    return MIN(ran[0], ran[lead->term_count - 1]) < LEAST_ATTACKS ? 0 : e->count - before;
}

/* Whether failures set in at the very bound: at the rate that they have there, several of the games
 * just below it would have failed. */
static bool is_sharp(const lead_evidence *e, const failure_lead *lead, lead_term term) {
    size_t near = 0, failing = 0, below = 0;
    for (size_t i = 0; i < e->count; i++) {
        int value = e->traits[i].of[term.trait], met = terms_met(lead, &e->traits[i]);
        bool is_near = met == lead->term_count && value <= term.least + term.least / 16;
        below += met == lead->term_count - 1 && value == term.least - 1;
        near += is_near;
        failing += is_near && failed(e, i);
    }
    return failing >= 3 && below * failing >= 5 * near;
}

/* Elsewhere the least failure seen is seldom the least that there is, so the bound gives way to a
 * round number well below it. */
static failure_lead with_margins(const lead_evidence *e, failure_lead lead) {
    const failure_lead tight = lead;
    for (lead_term *term = lead.terms; term < lead.terms + lead.term_count; term++) {
        if (term->trait < FIRST_AMOUNT || (lead.term_count == 1 && is_sharp(e, &tight, *term)))
            continue;
        int least = term->least * 4 / 5, unit = least >= 1000  ? 1000
                                                : least >= 100 ? 100
                                                : least >= 10  ? 10
                                                               : 1;
        term->least = least / unit * unit;
    }
    return counted(e, lead);
}

/* Whether the term keeps out a third of the passing games, from `stage` on, that the rest let in.
 */
static bool is_needed(const lead_evidence *e, const failure_lead *lead, lead_term term,
                      stage_id stage) {
    size_t with = 0, without = 0;
    for (size_t i = 0; i < e->count; i++) {
        if (failed(e, i) || e->log->trials[i].stage < stage) continue;
        bool met = meets(&e->traits[i], term);
        if (terms_met(lead, &e->traits[i]) - met == lead->term_count - 1)
            ++*(met ? &with : &without);
    }
    return without && (lead->term_count > 1 ? 2 * without : without) >= with;
}

/* Whether nearly every game of the stage is within the lead, which then adds little to its name.
 *
 * The first stages have no rule to name. */
static bool restates(const lead_evidence *e, const failure_lead *lead, stage_id stage) {
    size_t games = 0, within = 0;
    for (size_t i = 0; i < e->count; i++) {
        games += e->log->trials[i].stage == stage;
        within += e->log->trials[i].stage == stage && lead_covers(lead, &e->traits[i]);
    }
    return stage > STAGE_FIRST_TURN && 10 * within >= 9 * games;
}

static bool has_bound(const failure_lead *lead) {
    return lead->term_count && lead->terms[lead->term_count - 1].trait >= FIRST_AMOUNT;
}

static failure_lead worth_saying(const lead_evidence *e, failure_lead lead) {
    stage_id stage = trials_first(e->log, trial_failed)->stage;
    stage_id since =
        stage == STAGE_BOUNDS ? 0 : stage; /* which says nothing of what is too large */
    for (int i = lead.term_count - 1; i >= 0; i--)
        if (!is_needed(e, &lead, lead.terms[i], since))
            lead.terms[i] = lead.terms[--lead.term_count];
    if (lead.term_count == 1 && !is_needed(e, &lead, lead.terms[0], since)) lead.term_count = 0;
    if (restates(e, &lead, stage)) lead.term_count = 0;
    lead = counted(e, lead);
    /* A bound within which most games pass is seldom the cause, and the next failure may break it.
     */
    if (has_bound(&lead) && lead.passing_within > 2 * lead.failing) lead.term_count = 0;
    return lead;
}

static bool fail_within_lead(void *lead, game_trial *trials, size_t count, bool full_limit) {
    (void)full_limit;
    for (size_t i = 0; i < count; i++) {
        game_traits traits = traits_measure(trials[i].game);
        trials[i].got =
            (play_outcome){OUTCOME_ANSWER, trials[i].right + lead_covers(lead, &traits)};
    }
    return true;
}

static void gather_failures(lead_evidence *e) {
    catch_up(e);
    for (int round = 0; round < GATHERING_ROUNDS && e->failing < WANTED_FAILURES; round++) {
        game_list fresh = fresh_games(e->log, ANY_STAGE, GATHERING_GAMES, e->random);
        trials_run_list(e->log, &fresh);
        catch_up(e);
    }
}

/* Whether no failure has turned up outside the lead. */
static bool stands(const lead_evidence *e, const failure_lead *lead) {
    return lead_covers(lead, &e->shared);
}

static failure_lead tested_lead(lead_evidence *e) {
    for (int round = 0; round < ATTACK_ROUNDS && e->failing >= LEAST_FAILURES; round++) {
        failure_lead tight = narrowest(e);
        if (!tight.term_count || e->log->stopped) break;
        shrink_by_model(e->log, trials_first(e->log, trial_failed)->game, fail_within_lead, &tight);
        tight = narrowest(e);
        /* The games just below a bound, and those that lower it, are yet to be found. */
        if (round == 0 && has_bound(&tight)) {
            attack(e, &tight);
            continue;
        }
        failure_lead lead = worth_saying(e, with_margins(e, tight));
        if (!lead.term_count) break;
        lead.attacks = attack(e, &lead);
        if (lead.attacks && stands(e, &lead)) return lead;
    }
    return (failure_lead){0};
}

failure_lead find_lead(trial_log *log, random_source *random) {
    lead_evidence e = {.log = log, .random = random};
    gather_failures(&e);
    shrink_failure(log, SHRINK_BUDGET); /* the first failure may be a new one */
    catch_up(&e);
    failure_lead lead = counted(&e, tested_lead(&e));
    free(e.traits);
    return lead;
}

/* Every edit is tried on the failing game. One that takes the program further through the stages,
 * without finishing them, becomes the start of another round. The budget is in runs and builds,
 * never in time, so that any machine finds the same. */
#include "fix/search.h"

#include "fix/rank.h"
#include "fix/screen.h"

enum {
    MAX_ROUND_DEPTH = 3,
    STARTS_PER_ROUND = 2,
    GAMES_PER_STAGE = 16,
    SHORT_SECONDS = 120,
    FIRST_GAMES = 20, /* which all edits play; only the best that pass them go on */
    MAX_FINALISTS = 64,
    FINALISTS_AT_A_TIME = 4,
    MAX_REPAIRS = 3
};

/* Some edits, and how far the program gets with them. */
typedef struct {
    edit_set set;
    size_t reach;       /* its first failure among the staged games */
    known_game failure; /* that game, or another if it passes them all */
    bool is_tried;
} search_start;

typedef LIST(known_game) known_games;

typedef struct {
    game_referee *referee;
    const fix_problem *problem;
    candidate_list candidates;
    edit_screen screen;
    known_games staged, others; /* a few short games of each stage, and the rest of the suite */
    game_list refutations;      /* found by proofs that failed */
    LIST(search_start) starts;
    int builds_left;
    proven_fix fix;
} fix_search;

static const code_edit *edit_at(const fix_search *search, size_t index) {
    return &search->candidates.edits.items[index];
}

static bool is_over(const fix_search *search) {
    return search->fix.proof_runs || search->builds_left <= 0 || search->referee->stopped;
}

static void list_games(fix_search *search) {
    const game_suite *suite = search->problem->games.suite;
    size_t in_stage[STAGE_COUNT] = {0}, seen[STAGE_COUNT] = {0};
    for (size_t i = SAMPLE_COUNT; i < suite->list.count; i++) in_stage[suite->labels[i].stage]++;
    for (size_t i = SAMPLE_COUNT; i < suite->list.count; i++) {
        known_game known = {suite->list.games[i], right_answer(suite->list.games[i])};
        stage_id stage = suite->labels[i].stage;
        bool is_due = seen[stage]++ % (1 + in_stage[stage] / GAMES_PER_STAGE) == 0;
        if (known.right <= SHORT_SECONDS && stage != STAGE_BOUNDS &&
            (is_due || suite->labels[i].telling))
            LIST_ADD(&search->staged, known);
        else
            LIST_ADD(&search->others, known);
    }
}

static edit_set with_edit(edit_set set, size_t edit) {
    set.edits[set.count++] = edit;
    return set;
}

static bool may_join(const fix_search *search, const edit_set *set, size_t edit) {
    const bundle_style *style = &search->candidates.language->edits->bundle;
    for (size_t i = 0; i < set->count; i++)
        if (edits_collide(edit_at(search, set->edits[i]), edit_at(search, edit), style))
            return false;
    return set->count < MAX_EDITS;
}

static edit_list text_edits_of(const fix_search *search, const edit_set *set) {
    edit_list edits = {0};
    for (size_t i = 0; i < set->count; i++)
        edit_write(edit_at(search, set->edits[i]), search->candidates.tree, &edits);
    return edits;
}

static int line_of(const fix_search *search, const syntax_node *node) {
    return line_number(search->candidates.tree->text, node->at);
}

static void accept(fix_search *search, const edit_set *set, size_t proof_runs) {
    proven_fix *fix = &search->fix;
    *fix = (proven_fix){.edits = text_edits_of(search, set), .proof_runs = proof_runs};
    for (size_t i = 0; i < set->count; i++) {
        const code_edit *edit = edit_at(search, set->edits[i]);
        /* A statement that moves is at fault where it is, and not where it goes. */
        for (size_t j = 0; j < (edit->kind == EDIT_MOVE ? 1 : edit->changes.count); j++) {
            code_change change = edit->changes.items[j];
            bool follows = change.kind == ADD_AFTER || change.kind == ADD_IN_ELSE;
            LIST_ADD(&fix->lines, line_of(search, follows ? change.node->end - 1 : change.node));
        }
    }
    const text_edit *only = fix->edits.count == 1 ? fix->edits.items : NULL;
    fix->adds_a_line =
        only && !only->length && line_number(only->text, strchr(only->text, '\0')) == 2;
}

/* The line of the learner's text that a line of the edited one comes from. */
static int line_before_edits(const char *text, const edit_list *edits, int line) {
    for (const text_edit *edit = edits->items; edit < LIST_END(edits); edit++) {
        if (line_number(text, text + edit->offset) >= line) break;
        line -= line_number(edit->text, strchr(edit->text, '\0')) -
                line_number(text + edit->offset, text + edit->offset + edit->length);
    }
    return line;
}

static proof_result prove_set(fix_search *search, const edit_set *set) {
    const fix_problem *problem = search->problem;
    const char *own = problem->code->tree.text;
    edit_list edits = text_edits_of(search, set);
    char *changed = edits_apply(&edits, own),
         *text = code_adapt_changed(problem->code, changed, problem->habits);
    proof_result proof = prove(search->referee, &problem->games, text, PROVE_FIX);
    search->builds_left--;
    if (proof.runs) accept(search, set, proof.runs);
    if (proof.failed) game_list_add(&search->refutations, proof.failed);
    if (proof.undefined_line)
        proof.undefined_line = line_before_edits(own, &edits, proof.undefined_line);
    edits_release(&edits);
    free(changed);
    free(text);
    return proof;
}

/* Whether a line mentions the array that an edit makes larger. */
static bool sizes_array_on(const fix_search *search, const code_edit *edit, int line) {
    const syntax_node *array = edit->changes.items->node, *name = NULL;
    if (!IS(array, SIZE)) return true; /* a constant, which may size any */
    while (array && !(name = FIRST_WITHIN(array, DECLARED))) array = array->parent;
    for (const syntax_node *use = name ? name->first_use : NULL; use; use = use->next_use)
        if (line_of(search, use) == line) return true;
    return false;
}

/* Whether an edit may cure undefined behaviour on a line; or with no line, whether it is one that
 * the bundle lacks, and that may cure the failure of this game. */
static bool may_repair(const fix_search *search, size_t index, int line, const baem_game *failed) {
    const code_edit *edit = edit_at(search, index);
    bool is_apart = !is_switchable(edit, &search->candidates.language->edits->bundle);
    if (edit->kind == EDIT_SIZE)
        return line ? sizes_array_on(search, edit, line)
                    : is_apart && stage_of(failed) == STAGE_BOUNDS;
    if (line) return edit->kind == EDIT_GUARD && line_of(search, edit->changes.items->node) == line;
    return edit->needs_own_build;
}

// NOLINTNEXTLINE(misc-no-recursion): one level an edit
static void repair(fix_search *search, const edit_set *set, int line, const baem_game *failed) {
    for (size_t i = 0, tries = 0;
         i < search->candidates.edits.count && tries < MAX_REPAIRS && !is_over(search); i++) {
        if (!may_repair(search, i, line, failed) || !may_join(search, set, i)) continue;
        edit_set larger = with_edit(*set, i);
        int next_line = prove_set(search, &larger).undefined_line;
        tries++;
        /* A repair that has helped lets the sanitizer get further. */
        if (!line || !next_line || next_line == line) continue;
        repair(search, &larger, next_line, failed);
        return;
    }
}

/* An edit that helped on the way may be needless beside those that came after it. */
static edit_set without_needless_edits(fix_search *search, edit_set set) {
    for (size_t i = set.count - 1; i-- > 0;) {
        edit_trial fewer = {.set = set};
        fewer.set.edits[i] = fewer.set.edits[--fewer.set.count];
        edit_trial again = fewer;
        screen_advance(&search->screen, &fewer, 1, search->staged.items, search->staged.count);
        if (!fewer.has_failed)
            screen_advance(&search->screen, &again, 1, search->others.items, search->others.count);
        if (!fewer.has_failed && !again.has_failed) set = fewer.set;
    }
    return set;
}

static void add_start(fix_search *search, edit_set set, size_t reach, known_game failure) {
    if (set.count < MAX_ROUND_DEPTH)
        LIST_ADD(&search->starts, (search_start){set, reach, failure, false});
}

/* For a set that passes the staged games. The bundle tries the rest before a build is spent. */
static void finish(fix_search *search, edit_set set, const known_game *first_failure) {
    edit_trial trial = {.set = set};
    screen_advance(&search->screen, &trial, 1, search->others.items, search->others.count);
    known_game failure = trial.has_failed ? search->others.items[trial.passed] : (known_game){0};
    int undefined_line = 0;
    /* A long game may only have run out of the short limit, which a real build does not have. */
    if (!trial.has_failed || failure.right > SHORT_SECONDS) {
        if (!trial.has_failed) set = without_needless_edits(search, set);
        proof_result proof = prove_set(search, &set);
        failure =
            proof.failed ? (known_game){proof.failed, right_answer(proof.failed)} : (known_game){0};
        undefined_line = proof.undefined_line;
    }
    if (undefined_line || failure.game) repair(search, &set, undefined_line, failure.game);
    if (failure.game && !game_equals(failure.game, first_failure->game))
        add_start(search, set, search->staged.count, failure);
}

/* The game that fails comes first. Then the last game of each stage that is passed, which an edit
 * that is right by chance soon fails; then the games still to be passed; and last the others.
 * `reaches` gets the reach that a failure of each means. */
static known_games order_games(const fix_search *search, const search_start *from,
                               size_t *reaches) {
    const known_games *staged = &search->staged;
    known_games order = {0};
    LIST_ADD(&order, from->failure);
    for (size_t i = from->reach, stage = STAGE_COUNT; i-- > 0;) {
        if (stage_of(staged->items[i].game) == stage) continue;
        stage = stage_of(staged->items[i].game);
        LIST_ADD(&order, staged->items[i]);
    }
    for (size_t i = 0; i < staged->count; i++) {
        reaches[order.count] = (from->reach + i) % staged->count;
        LIST_ADD(&order, staged->items[(from->reach + i) % staged->count]);
    }
    return order;
}

/* Of those that got further than their start, the furthest go on; of equals, the best ranked. */
static void keep_furthest(fix_search *search, const search_start *from, edit_trial *trials,
                          size_t count, const size_t *reaches) {
    for (int kept = 0; kept < STARTS_PER_ROUND; kept++) {
        edit_trial *best = NULL;
        for (edit_trial *trial = trials; trial < trials + count; trial++)
            if (trial->has_failed &&
                reaches[trial->passed] > (best ? reaches[best->passed] : from->reach))
                best = trial;
        if (!best) return;
        add_start(search, best->set, reaches[best->passed],
                  search->staged.items[reaches[best->passed]]);
        best->passed = 0;
    }
}

static const code_edit *newest_edit(const fix_search *search, const edit_trial *trial) {
    return edit_at(search, trial->set.edits[trial->set.count - 1]);
}

/* The first trial that has not failed. If its edit is within a statement that can go whole, it
 * may only be switching that off, so the removal has the first try. */
static edit_trial *next_finalist(const fix_search *search, edit_trial *trials, size_t count) {
    edit_trial *first = NULL;
    for (edit_trial *trial = trials; trial < trials + count; trial++) {
        if (trial->has_failed) continue;
        if (!first) first = trial;
        const code_edit *edit = newest_edit(search, trial), *inner = newest_edit(search, first);
        if (edit->changes.count == 1 && edit->changes.items->kind == REMOVE &&
            inner->changes.items->kind == REPLACE &&
            node_contains(edit->changes.items->node, inner->changes.items->node))
            return trial;
    }
    return first;
}

static void search_one_round(fix_search *search, search_start from) {
    LIST(edit_trial) trials = {0}, finalists = {0};
    size_t *reaches = xcalloc(search->staged.count + STAGE_COUNT + 2, sizeof *reaches);
    known_games order = order_games(search, &from, reaches);
    for (size_t i = 0; i < search->candidates.edits.count; i++)
        if (!search->screen.bundle.is_dropped[i] && may_join(search, &from.set, i))
            LIST_ADD(&trials, (edit_trial){.set = with_edit(from.set, i)});
    screen_advance(&search->screen, trials.items, trials.count, order.items, FIRST_GAMES);
    for (edit_trial *next; finalists.count < MAX_FINALISTS &&
                           (next = next_finalist(search, trials.items, trials.count));) {
        LIST_ADD(&finalists, *next);
        *next = (edit_trial){.has_failed = true};
    }
    size_t starts_before = search->starts.count;
    for (size_t i = 0; i < finalists.count && !is_over(search); i++) {
        edit_trial *trial = &finalists.items[i];
        if (i % FINALISTS_AT_A_TIME == 0 && i && search->screen.runs_left <= 0) break;
        if (i % FINALISTS_AT_A_TIME == 0)
            screen_advance(&search->screen, trial, MIN(FINALISTS_AT_A_TIME, finalists.count - i),
                           order.items, order.count);
        if (!trial->has_failed) finish(search, trial->set, &from.failure);
        LIST_ADD(&trials, *trial);
        if (search->starts.count >= starts_before + STARTS_PER_ROUND) break;
    }
    keep_furthest(search, &from, trials.items, trials.count, reaches);
    free(finalists.items);
    free(trials.items);
    free(order.items);
    free(reaches);
}

/* The one that has come furthest, and of equals the first. */
static search_start *choose_start(fix_search *search) {
    search_start *best = NULL;
    for (search_start *start = search->starts.items; start < LIST_END(&search->starts); start++)
        if (!start->is_tried && (!best || start->reach > best->reach)) best = start;
    return best;
}

/* A program may loop far more than most, as over a table that it fills. */
static void scale_steps(edit_screen *screen, known_game game) {
    enum { LARGER = 30 };
    if (screen_play(screen, &(edit_set){0}, game).kind != OUTCOME_CRASH) return;
    screen->steps_scale = LARGER;
    if (screen_play(screen, &(edit_set){0}, game).kind == OUTCOME_CRASH) screen->steps_scale = 1;
}

static void search_bundle(fix_search *search) {
    baem_game *game = search->problem->games.failing;
    known_game failing = {game, right_answer(game)};
    list_games(search);
    scale_steps(&search->screen, *search->staged.items);
    scale_steps(&search->screen, failing);
    edit_trial own = {0};
    screen_advance(&search->screen, &own, 1, search->staged.items, search->staged.count);
    /* Undefined behaviour may do no harm in this build. */
    bool fails_here =
        !outcome_is_answer(screen_play(&search->screen, &own.set, failing), failing.right);
    if (own.has_failed && (!fails_here || search->staged.items[own.passed].right < failing.right))
        failing = search->staged.items[own.passed];
    if (fails_here || own.has_failed) add_start(search, own.set, own.passed, failing);
    for (search_start *start;
         (start = choose_start(search)) && !is_over(search) && search->screen.runs_left > 0;) {
        bool is_first = !start->set.count;
        start->is_tried = true;
        search_one_round(search, *start);
        if (is_first) repair(search, &own.set, 0, game);
    }
}

proven_fix search_for_fix(game_referee *referee, const fix_problem *problem) {
    const learner_code *code = problem->code;
    fix_search search = {
        .referee = referee, .problem = problem, .builds_left = code->language->edits->max_builds};
    candidates_find(&search.candidates, &code->tree, code->language);
    rank_candidates(&search.candidates, problem->departure_line ? problem->departure_line
                                        : problem->line         ? problem->line
                                                                : problem->undefined_line);
    search.builds_left -=
        screen_build(&search.screen, referee, &search.candidates, code, problem->habits);
    search_end end = search.screen.build.program ? SEARCH_FOUND_NONE : SEARCH_DECLINED;
    if (end == SEARCH_FOUND_NONE && search.candidates.edits.count) {
        if (problem->undefined_line) repair(&search, &(edit_set){0}, problem->undefined_line, NULL);
        if (!is_over(&search)) search_bundle(&search);
    }
    search.fix.end = search.fix.proof_runs ? SEARCH_FOUND : end;
    screen_release(&search.screen);
    candidates_release(&search.candidates);
    game_list_release(&search.refutations);
    free(search.staged.items);
    free(search.others.items);
    free(search.starts.items);
    return search.fix;
}

void fix_release(proven_fix *fix) {
    edits_release(&fix->edits);
    free(fix->lines.items);
}

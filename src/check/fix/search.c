/* An edit that lets the program climb further through the stages, without finishing them, becomes
 * the start of a further search. The budget is in variants and runs, never in time. */
#include "check/fix/search.h"

#include "check/fix/rank.h"
#include "check/fix/screen.h"

enum {
    MAX_EDITS = 3,
    MAX_STARTS = 24,
    STARTS_PER_ROUND = 2,
    MAX_PROOFS = 4,
    FIRST_ROUND_SHARE = 4, /* the likeliest edits get a small build of their own */
    SHORT_SECONDS = 120,
    MAX_RUNGS = MAX_SUITE_GAMES + STAGE_COUNT + 1
};

/* Some edits, and how far the program gets with them. */
typedef struct {
    size_t edits[MAX_EDITS], count;
    size_t progress;     /* its first failure among the short games */
    ladder_rung failure; /* that game, or a longer one if it passes them all */
    size_t tried;        /* of the candidates, in the order of their ranks from here */
    int rounds;
    bool is_spent;
} search_start;

typedef struct {
    check_session *check;
    const edit_style *style;
    int line;
    candidate_list candidates;
    fix_candidate **order;
    ladder_rung games[MAX_SUITE_GAMES]; /* the suite's short ones */
    size_t game_count;
    ladder_rung ladder[MAX_RUNGS];
    size_t places[MAX_RUNGS]; /* the progress that failing each rung means */
    game_list refutations;    /* found by proofs that failed */
    search_start starts[MAX_STARTS];
    size_t start_count;
    long variants_left, runs_left;
    int proofs_left;
    proven_fix fix;
} fix_search;

static void list_short_games(fix_search *search) {
    const game_suite *suite = search->check->settings->plan.suite;
    for (size_t i = SAMPLE_COUNT; i < suite->list.count; i++) {
        baem_result truth = {0};
        if (baem_solve(suite->list.games[i], &truth) != BAEM_OK) session_no_memory(search->check);
        if (truth.seconds <= SHORT_SECONDS)
            search->games[search->game_count++] =
                (ladder_rung){suite->list.games[i], truth.seconds, suite->labels[i].stage};
    }
}

/* The game that fails comes first. Then one game of each stage that is passed, which an edit that
 * is right by chance soon fails; then the games still to be passed; and last all the others. */
static size_t make_ladder(fix_search *search, const search_start *start) {
    size_t count = 0;
    search->places[count] = 0;
    search->ladder[count++] = start->failure;
    for (size_t i = start->progress; i-- > 0;) {
        if (i + 1 < start->progress && search->games[i].stage == search->games[i + 1].stage)
            continue;
        search->places[count] = 0;
        search->ladder[count++] = search->games[i];
    }
    for (size_t i = 0; i < search->game_count; i++) {
        size_t place = (start->progress + i) % search->game_count;
        search->places[count] = place;
        search->ladder[count++] = search->games[place];
    }
    return count;
}

static bool overlap(const edit_list *a, const edit_list *b) {
    for (size_t i = 0; i < a->count; i++) {
        for (size_t j = 0; j < b->count; j++) {
            text_edit x = a->items[i], y = b->items[j];
            if (x.offset <= y.offset + y.length && y.offset <= x.offset + x.length) return true;
        }
    }
    return false;
}

static edit_list edits_of(const fix_search *search, const search_start *start) {
    edit_list edits = {0};
    for (size_t i = 0; i < start->count; i++)
        edits_add_all(&edits, &search->candidates.items[start->edits[i]].edits);
    return edits;
}

/* The learner's text with the edits, and then without its habits. */
static char *text_of(const fix_search *search, const search_start *start) {
    check_session *check = search->check;
    edit_list edits = edits_of(search, start);
    char *text = edits_apply(&edits, check->source.text);
    edits_release(&edits);
    if (!text || text_equals(check->text, check->source.text)) return session_keep(check, text);
    adaptation habits;
    adaptation_find(&habits, text, check->report->language);
    char *adapted = adaptation_apply(&habits, check->form.habits);
    adaptation_release(&habits);
    free(text);
    return session_keep(check, adapted);
}

static int compare_ranks(const void *a, const void *b) {
    const fix_candidate *first = *(fix_candidate *const *)a, *second = *(fix_candidate *const *)b;
    return first->rank != second->rank ? first->rank - second->rank
                                       : (first > second) - (first < second);
}

/* What was named still holds until its stage is passed, and all of it if it explains every run. */
static void order_candidates(fix_search *search, const search_start *start) {
    const hunt_result *found = &search->check->report->found;
    bool still_holds =
        found->diagnosis.mistakes.members || start->failure.stage <= found->next_stage;
    mistake_set named = still_holds ? *named_mistakes(found) : (mistake_set){0};
    rank_candidates(&search->candidates,
                    (fix_clues){&named, start->failure.stage, start->count ? 0 : search->line});
    qsort(search->order, search->candidates.count, sizeof(fix_candidate *), compare_ranks);
}

static void add_start(fix_search *search, search_start start) {
    if (start.count == MAX_EDITS || search->start_count == MAX_STARTS) return;
    search->starts[search->start_count++] = start;
}

/* An edit that helped on the way may be needless beside those that came after it. */
static search_start without_needless_edits(fix_search *search, search_start start) {
    for (size_t i = start.count - 1; i-- > 0;) {
        search_start fewer = start;
        memmove(&fewer.edits[i], &fewer.edits[i + 1], (--fewer.count - i) * sizeof *fewer.edits);
        char *text = text_of(search, &fewer);
        game_trial failed;
        if (prove_fix(search->check, text, &failed)) start = fewer;
        baem_game_free(failed.game);
        free(text);
    }
    return start;
}

static void accept(fix_search *search, const search_start *start, size_t proof_runs) {
    search->fix = (proven_fix){.edits = edits_of(search, start), .proof_runs = proof_runs};
    for (size_t i = 0; i < start->count; i++) {
        const fix_candidate *candidate = &search->candidates.items[start->edits[i]];
        /* A statement that moves is at fault where it is, and not where it goes. */
        for (const text_edit *edit = candidate->edits.items;
             edit < candidate->edits.items + candidate->edits.count; edit++)
            if (candidate->kind != EDIT_MOVE || edit->length)
                edits_add(&search->fix.places, edit->offset, 0, "%s", "");
    }
}

static void try_to_prove(fix_search *search, search_start start, const char *text) {
    game_trial failed;
    size_t runs = prove_fix(search->check, text, &failed);
    search->proofs_left--;
    if (runs) {
        start = without_needless_edits(search, start);
        accept(search, &start, runs);
    }
    if (!failed.game) return;
    game_list_add(&search->refutations, failed.game);
    if (search->refutations.out_of_memory) session_no_memory(search->check);
    start.progress = search->game_count;
    start.failure = (ladder_rung){failed.game, failed.right, failed.stage};
    if (!outcome_is_runaway(failed.got) && !game_equals(failed.game, search->ladder->game))
        add_start(search, start);
}

/* Of those that got further than their start, the furthest go on; of equals, the likeliest. */
static void keep_climbers(fix_search *search, const search_start *from, search_start *next,
                          const program_variant *variants, size_t count, size_t rungs) {
    for (size_t i = 0; i < count; i++)
        next[i].progress = variants[i].passed < rungs ? search->places[variants[i].passed] : 0;
    for (int kept = 0; kept < STARTS_PER_ROUND; kept++) {
        search_start *best = next;
        for (size_t i = 1; i < count; i++)
            if (next[i].progress > best->progress) best = &next[i];
        if (best->progress <= from->progress) return;
        best->failure = search->games[best->progress];
        add_start(search, *best);
        best->progress = 0;
    }
}

static size_t take_candidates(fix_search *search, search_start *from, search_start *next,
                              program_variant *variants, size_t most) {
    edit_list made = edits_of(search, from);
    size_t count = 0;
    order_candidates(search, from);
    for (; count < most && !search->check->stopped; from->tried++) {
        from->is_spent = from->tried == search->candidates.count ||
                         search->order[from->tried]->rank == RANK_NEVER;
        if (from->is_spent) break;
        /* An edit of an edit is how `(d - 1 % 4) % 4` comes about. */
        if (overlap(&made, &search->order[from->tried]->edits)) continue;
        next[count] = (search_start){.count = from->count + 1};
        memcpy(next[count].edits, from->edits, sizeof from->edits);
        next[count].edits[from->count] =
            (size_t)(search->order[from->tried] - search->candidates.items);
        variants[count].text = text_of(search, &next[count]);
        count++;
    }
    if (made.out_of_memory) session_no_memory(search->check);
    edits_release(&made);
    return count;
}

static void search_one_round(fix_search *search, search_start *from) {
    check_session *check = search->check;
    size_t most = (size_t)search->style->variants_per_build *
                  (check->report->language->is_interpreted ? 1 : 2);
    if (from->rounds++ == 0) most /= FIRST_ROUND_SHARE;
    most = MIN(most, (size_t)search->variants_left);
    search_start *next = session_keep(check, array_new(most, sizeof *next));
    program_variant *variants = session_keep(check, array_new(most, sizeof *variants));
    size_t count = check->stopped ? 0 : take_candidates(search, from, next, variants, most);
    size_t rungs = make_ladder(search, from);
    long cost = count && !check->stopped ? screen_variants(check, variants, count, search->ladder,
                                                           rungs, search->runs_left)
                                         : 0;
    if (cost < 0) session_note(check, NOTE_NO_SEARCH, 0, NULL, NULL);
    search->variants_left -= cost < 0 ? search->variants_left : (long)count;
    search->runs_left -= cost;
    for (size_t i = 0;
         i < count && !check->stopped && !search->fix.proof_runs && search->proofs_left; i++)
        if (variants[i].passed == rungs) try_to_prove(search, next[i], variants[i].text);
    if (count && !check->stopped) keep_climbers(search, from, next, variants, count, rungs);
    for (size_t i = 0; i < count; i++) free(variants[i].text);
    free(variants);
    free(next);
}

/* One edit is better than two, so the program as it is gets the first rounds. After that, a start
 * that has come further goes first, and loses its lead round by round. */
static search_start *choose_start(fix_search *search) {
    enum { FIRST_ROUNDS = 2, STAGES_PER_ROUND = 2 };
    search_start *best = NULL;
    int best_score = 0;
    for (search_start *start = search->starts; start < search->starts + search->start_count;
         start++) {
        if (start->is_spent) continue;
        if (!start->count && start->rounds < FIRST_ROUNDS) return start;
        int score =
            ((int)start->failure.stage - STAGES_PER_ROUND * start->rounds - (int)start->count) *
                MAX_SUITE_GAMES +
            (int)start->progress;
        if (best && score <= best_score) continue;
        best = start;
        best_score = score;
    }
    return best;
}

/* Where the program as it is first fails among the short games. */
static size_t own_progress(const fix_search *search) {
    check_session *check = search->check;
    run_options options = {short_limits(check->report->limits), RUN_WARM, STOP_AT_RUNAWAY};
    size_t place = 0;
    while (place < search->game_count &&
           search->games[place].stage < check->report->found.next_stage)
        place++;
    for (; place < search->game_count; place++)
        if (!referee_play(check, check->program, &search->games[place].game, NULL, 1, options) ||
            !outcome_is_answer(referee_outcome(&check->jobs->result, check->form.place),
                               search->games[place].right))
            break;
    return place;
}

static void run_search(fix_search *search) {
    check_session *check = search->check;
    game_trial failure = check->report->found.counterexample;
    for (size_t i = 0; i < search->candidates.count; i++)
        search->order[i] = &search->candidates.items[i];
    list_short_games(search);
    add_start(search, (search_start){.progress = own_progress(search),
                                     .failure = {failure.game, failure.right, failure.stage}});
    for (search_start *start = search->starts; start && !check->stopped;
         start = choose_start(search)) {
        search_one_round(search, start);
        if (search->fix.proof_runs || !search->proofs_left || search->variants_left <= 0 ||
            search->runs_left <= 0)
            return;
    }
}

proven_fix search_for_fix(check_session *check, int line) {
    const language_spec *language = check->report->language;
    fix_search *search = session_keep(check, calloc(1, sizeof *search));
    if (!search) return (proven_fix){0};
    search->check = check;
    search->style = language->edits;
    search->line = line;
    search->variants_left = language->edits->max_variants;
    search->runs_left = language->edits->max_runs;
    search->proofs_left = MAX_PROOFS;
    if (candidates_find(&search->candidates, check->source.text, language))
        search->order = array_new(search->candidates.count, sizeof(fix_candidate *));
    if (session_keep(check, search->order)) run_search(search);
    proven_fix fix = search->fix;
    candidates_release(&search->candidates);
    game_list_release(&search->refutations);
    free(search->order);
    free(search);
    return fix;
}

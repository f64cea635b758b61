#include "hunt/shrink.h"

#include "hunt/cuts.h"

enum { BATCH = 8, MAX_PARTS = 128, MODEL_BUDGET = 1000 };

typedef struct {
    trial_log *log;
    size_t last_trial; /* the log's count at which to stop */
    game_trial best;
} shrinker;

static bool can_go_on(const shrinker *s) {
    return trials_afford_runaway(s->log) && s->log->count < s->last_trial;
}

static bool is_worth_trying(const shrinker *s, baem_game *game) {
    game_trial untried = {.game = game, .stage = stage_of(game)};
    return trial_precedes(&untried, &s->best) && !trials_know(s->log, game);
}

/* Tries the games in order, and releases them. Returns true at the first success. */
static bool try_games(shrinker *s, game_list *list) {
    const baem_game *before = s->best.game;
    for (size_t next = 0; next < list->count && s->best.game == before && can_go_on(s);) {
        baem_game *batch[BATCH];
        size_t count = 0, first = s->log->count;
        for (; next < list->count && count < BATCH; next++)
            if (is_worth_trying(s, list->games[next])) batch[count++] = list->games[next];
        trials_run(s->log, batch, count);
        for (size_t i = first; i < s->log->count; i++)
            if (trial_failed(&s->log->trials[i]) && trial_precedes(&s->log->trials[i], &s->best))
                s->best = s->log->trials[i];
    }
    game_list_release(list);
    return s->best.game != before;
}

/* The biggest cuts come first. One that works is tried again at once. */
static bool cut_once_over(shrinker *s) {
    bool shrunk = false;
    for (int parts = 1; parts <= MAX_PARTS; parts *= 2) {
        for (cut_kind cut = 0; cut < CUT_COUNT && can_go_on(s);) {
            game_list candidates = {0};
            cut_game(s->best.game, cut, parts, &candidates);
            if (try_games(s, &candidates))
                shrunk = true;
            else
                cut++;
        }
    }
    return shrunk;
}

void shrink_failure(trial_log *log, size_t budget) {
    shrinker s = {log, log->count + budget, *trials_first(log, trial_failed)};
    while (cut_once_over(&s)) {
    }
}

void shrink_by_model(trial_log *log, baem_game *game, trial_runner *model, void *context) {
    trial_log modelled = {.run = model, .context = context};
    trials_run(&modelled, &game, 1);
    if (trials_first(&modelled, trial_failed)) {
        shrink_failure(&modelled, MODEL_BUDGET);
        trials_run(log, &trials_first(&modelled, trial_failed)->game, 1);
    }
    trials_release(&modelled);
}

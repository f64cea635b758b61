/* Every game that a program has been given, and what came of it. No game is run twice unasked. */
#ifndef BAEM_HUNT_TRIALS_H
#define BAEM_HUNT_TRIALS_H

#include "generate/game_list.h"
#include "generate/stage.h"
#include "mistakes/outcome.h"

typedef struct {
    baem_game *game;
    int64_t right;
    play_outcome got;
    bool verbose; /* the program printed far more than an answer */
    stage_id stage;
} game_trial;

/* The hunt's one way to a program: sets `got` of each trial, and returns false to end the hunt.
 * Unless `full_limit`, the time limit is a short one. It runs all up to the first runaway, and
 * none after it. */
typedef bool trial_runner(void *context, game_trial *trials, size_t count, bool full_limit);

/* Zero it, and set `run` and `context`. */
typedef struct {
    trial_runner *run;
    void *context;
    game_trial *trials;
    size_t count, capacity;
    cell_set known; /* a fingerprint of each game that was run, kept or not */
    size_t known_count;
    size_t time_lost; /* to runaways, in short limits */
    bool full_limit;
    bool prefers_small_games; /* its debug output is too much for it on larger ones */
    bool stopped;             /* by the runner; nothing more is run */
} trial_log;

static inline bool trial_failed(const game_trial *trial) {
    return trial->got.kind != OUTCOME_NOT_RUN && !outcome_is_answer(trial->got, trial->right);
}

/* Runs, as one batch, those games that are new. Their trials go at the end of the log. */
void trials_run(trial_log *log, baem_game *const *games, size_t count);

/* The same for a whole list, which it releases. It goes on after a runaway while that is afforded,
 * and runs nothing once it is not. */
void trials_run_list(trial_log *log, game_list *list);

/* Whether there is time for one more runaway. */
bool trials_afford_runaway(const trial_log *log);

bool trials_know(const trial_log *log, const baem_game *game);

/* These two are valid until the log changes, and NULL where there is none. */
const game_trial *trials_find(const trial_log *log, const baem_game *game);
const game_trial *trials_first(const trial_log *log, bool (*wanted)(const game_trial *));

/* The order of counterexamples: an earlier stage, and then a smaller game. */
bool trial_precedes(const game_trial *a, const game_trial *b);

/* Drops the trials from index `from` on that are `unwanted`. Their games stay known. */
void trials_drop(trial_log *log, size_t from, bool (*unwanted)(const game_trial *));

/* Leaves an empty log, which can be used again. */
void trials_release(trial_log *log);

#endif

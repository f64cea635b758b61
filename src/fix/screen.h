/* Plays games with sets of edits switched on, all in one build. */
#ifndef BAEM_FIX_SCREEN_H
#define BAEM_FIX_SCREEN_H

#include "fix/bundle.h"
#include "lang/code.h"
#include "run/referee.h"

enum { MAX_EDITS = 4 };

typedef struct {
    size_t edits[MAX_EDITS], count; /* indexes of candidates */
} edit_set;

typedef struct {
    baem_game *game; /* borrowed */
    int64_t right;
} known_game;

typedef struct {
    edit_set set;
    size_t passed; /* of a list of games, up to its first failure */
    bool has_failed;
} edit_trial;

typedef struct {
    game_referee *referee;
    edit_bundle bundle;
    build_job build;
    long steps_scale; /* by which the usual budget of steps is multiplied */
    long runs_left;
} edit_screen;

/* Builds the bundle, without the edits that the compiler refuses. Returns how many builds that
 * took. If it has failed, `build` has no program. Release the screen either way. */
int screen_build(edit_screen *screen, game_referee *referee, const candidate_list *candidates,
                 const learner_code *code, habit_set habits);
void screen_release(edit_screen *screen);

/* The outcome of one game. */
play_outcome screen_play(edit_screen *screen, const edit_set *set, known_game game);

/* Takes each trial on to its first failure, or through the first `until` games. Most fail their
 * first game, which is all that they cost. Past the budget of runs, no new one starts. */
void screen_advance(edit_screen *screen, edit_trial *trials, size_t count, const known_game *games,
                    size_t until);

#endif

/* Builds a program and its changed copies, gives them games, and says what came of each. */
#ifndef BAEM_RUN_REFEREE_H
#define BAEM_RUN_REFEREE_H

#include "game/game.h"
#include "mistakes/outcome.h"
#include "run/answer.h"
#include "run/host.h"

enum { MAX_BATCH = 256 };

/* How a program takes its input and gives its answer. */
typedef struct {
    bool counts_cases; /* it reads a count of games first */
    answer_place place;
} io_format;

/* Too large for a stack. Once it has stopped, nothing more is built or run. */
typedef struct {
    check_host *host;
    build_job usual;       /* what all builds have in common */
    isolation_need copies; /* what a changed copy needs */
    char copy_name[32];    /* by which tools speak of the source; empty if there is none */
    io_format format;
    bool stopped;
    check_trouble trouble; /* why */
    run_job jobs[MAX_BATCH];
} game_referee;

/* The first trouble is the one that is told. `detail` is copied, and may be NULL. */
void referee_stop(game_referee *referee, trouble_kind trouble, const char *detail);

/* A job for the learner's own program, and one for a changed copy. */
build_job referee_job(const game_referee *referee, build_kind kind, const char *text);
build_job referee_copy_job(const game_referee *referee, build_kind kind, const char *text);
void referee_build(game_referee *referee, build_job *jobs, size_t count);

/* Lets go of the job's program or complaint, and zeroes it. */
void referee_release(game_referee *referee, build_job *job);

/* Ample for an ordinary program on any game, and short enough to shrink a hang under. */
run_limits short_limits(run_limits limits);

/* Runs up to MAX_BATCH games. `requests` is NULL but for a bundle. Returns how many count: those up
 * to the one that stopped the batch, whatever the host went on to do. */
size_t referee_play(game_referee *referee, host_program *program, baem_game *const *games,
                    const char *const *requests, size_t count, run_options options);

/* Of a game of the last batch. */
static inline const run_result *referee_result(const game_referee *referee, size_t game) {
    return &referee->jobs[game].result;
}
play_outcome referee_outcome(const game_referee *referee, size_t game);
printed_answer referee_answer(const game_referee *referee, size_t game);

play_outcome outcome_of_run(const run_result *result, answer_place place);

/* The length of the copy's name at the start of `text`, or 0. */
size_t copy_name_at(const game_referee *referee, const char *text);

/* Where the number of a line follows the name of a file, or NULL. */
const char *number_after_name(const char *rest);

/* The line of the source that a tool's message names first, or last; or 0. */
int line_named_in(const game_referee *referee, const char *said, bool wants_last);

#endif

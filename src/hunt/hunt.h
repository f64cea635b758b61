/* The whole search: find a game that a program fails, make it small, and say why. */
#ifndef BAEM_HUNT_HUNT_H
#define BAEM_HUNT_HUNT_H

#include "generate/suite.h"
#include "hunt/cause.h"

typedef struct {
    const game_suite *suite;
    const game_list *own_games; /* all within the judge's limits */
    size_t extra_games;         /* random ones, tried if the others all pass */
    uint64_t seed;
} hunt_plan;

/* How the failing runs went wrong. */
typedef struct {
    size_t early, late, silent, crashed, runaway;
} failure_counts;

typedef struct {
    size_t runs; /* distinct games */
    failure_counts failures;
    bool samples_passed[SAMPLE_COUNT];
    bool stages_passed[STAGE_COUNT]; /* false too where runaways left no time to try one */
    stage_id next_stage;             /* the first that is not passed, or STAGE_COUNT */
    game_trial counterexample;       /* its game, which the log owns, is NULL if none was found */
    play_outcome other_outcome;      /* of the same game, if the program answered it in two ways */
    failure_cause cause;
} hunt_result;

/* Returns false if the log was stopped on the way. */
bool hunt(trial_log *log, const hunt_plan *plan, hunt_result *result);

#endif

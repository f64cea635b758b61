/* What came of playing a game, for a learner's program or for a model of one. */
#ifndef BAEM_MISTAKES_OUTCOME_H
#define BAEM_MISTAKES_OUTCOME_H

#include "base/memory.h"

#include <baem/baem.h>

typedef enum {
    OUTCOME_NOT_RUN,
    OUTCOME_ANSWER,
    OUTCOME_NO_ANSWER,
    OUTCOME_CRASH,
    /* The rest are runaways, which only a real program has and which are slow to repeat. */
    OUTCOME_TIMEOUT,
    OUTCOME_OUT_OF_MEMORY,
    OUTCOME_FLOOD
} outcome_kind;

typedef struct {
    outcome_kind kind;
    int64_t answer; /* 0 unless the kind is OUTCOME_ANSWER */
} play_outcome;

static inline bool outcome_equals(play_outcome a, play_outcome b) {
    return a.kind == b.kind && a.answer == b.answer;
}

static inline bool outcome_is_answer(play_outcome outcome, int64_t answer) {
    return outcome.kind == OUTCOME_ANSWER && outcome.answer == answer;
}

static inline bool outcome_is_runaway(play_outcome outcome) {
    return outcome.kind >= OUTCOME_TIMEOUT;
}

static inline baem_result right_ending(const baem_game *game) {
    baem_result result;
    must(baem_solve(game, &result) == BAEM_OK);
    return result;
}

static inline int64_t right_answer(const baem_game *game) {
    return right_ending(game).seconds;
}

#endif

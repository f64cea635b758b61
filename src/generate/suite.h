/* The games that every check runs. */
#ifndef BAEM_GENERATE_SUITE_H
#define BAEM_GENERATE_SUITE_H

#include "generate/game_list.h"
#include "generate/stage.h"

enum { SAMPLE_COUNT = 3, MAX_SUITE_GAMES = 600 };

typedef struct {
    const char *group; /* what the game is there for, as a word */
    stage_id stage;
    bool telling; /* one of the few that a contest system, or a slow build, is given */
} suite_label;

/* The statement's samples, and then the rest by stage, each stage from small to large. */
typedef struct {
    game_list list;
    suite_label labels[MAX_SUITE_GAMES];
} game_suite;

/* The caller releases its list. */
void suite_build(game_suite *suite);

#endif

/* Games within the judge's limits: random ones of a kind, a stage or a plan. */
#ifndef BAEM_GENERATE_GENERATE_H
#define BAEM_GENERATE_GENERATE_H

#include "generate/steer.h"
#include "generate/suite.h"

typedef enum {
    KIND_MIXED,
    KIND_TINY,
    KIND_SMALL,
    KIND_MEDIUM,
    KIND_LARGE,
    KIND_LONG,
    KIND_WALL,
    KIND_BODY,
    KIND_TAIL
} game_kind;
#define GAME_KIND_NAMES "mixed|tiny|small|medium|large|long|wall|body|tail"

/* A plan must be one that can be followed. */
baem_game *generate_game(game_kind kind, random_source *random);
baem_game *generate_staged(stage_id stage, random_source *random);
baem_game *generate_planned(const game_plan *plan, random_source *random);

#endif

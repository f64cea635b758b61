/* A game described by what happens in it. */
#ifndef BAEM_GENERATE_TRAITS_H
#define BAEM_GENERATE_TRAITS_H

#include "game/game.h"

typedef enum {
#define FLAG(name) TRAIT_##name,
#define AMOUNT(name) TRAIT_##name,
#include "generate/traits.def"
#undef FLAG
#undef AMOUNT
    TRAIT_COUNT,
    FIRST_AMOUNT = TRAIT_LENGTH
} trait_id;

/* A flag is 0 or 1. */
typedef struct {
    int16_t of[TRAIT_COUNT];
} game_traits;

/* For a game within the judge's limits. */
game_traits traits_measure(const baem_game *game);

#endif

/* The proof of a changed program: built as it would be submitted, it must pass every game. */
#ifndef BAEM_FIX_PROVE_H
#define BAEM_FIX_PROVE_H

#include "run/sanitizer.h"

enum { FRESH_PROOF_GAMES = 2000 };

typedef struct {
    baem_game *failing; /* what the program as it is gets wrong; it runs in a fresh process */
    const game_suite *suite;
    const game_list *own_games;
    uint64_t seed;
} proof_games;

typedef struct {
    size_t runs;        /* the games that it passed, if that is all of them; or else 0 */
    baem_game *failed;  /* one that it got wrong, if any; owned */
    int undefined_line; /* where it has undefined behaviour, if that is why */
} proof_result;

/* A fix mends the answers, and in C and C++ must be free of undefined behaviour. A text that is
 * ready to submit must print the answer and nothing else. */
typedef enum { PROVE_FIX, PROVE_READY } proof_goal;

proof_result prove(game_referee *referee, const proof_games *games, const char *text,
                   proof_goal goal);

/* The second in which the game ends. */

#endif

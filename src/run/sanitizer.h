/* Looks for undefined behaviour with a checked build. */
#ifndef BAEM_RUN_SANITIZER_H
#define BAEM_RUN_SANITIZER_H

#include "generate/suite.h"
#include "run/referee.h"

typedef enum {
    FAULT_OTHER,
#define FAULT(name, ...) FAULT_##name,
#include "run/faults.def"
#undef FAULT
    FAULT_COUNT
} fault_kind;

typedef struct {
    const baem_game *game; /* on which it was met; NULL if none was */
    fault_kind kind;
    int line, column;  /* the second is 0 where the sanitizer gives none */
    char word[120];    /* what the plain words quote: the index, the container, or the finding */
    long length;       /* of the array that the index is outside of */
    bool cannot_start; /* the sanitizer does not run on this machine */
} undefined_behaviour;

/* Plays a batch up to its first crash, and returns how many games that was. `found` has a game only
 * if the last of them met undefined behaviour. */
size_t play_checked(game_referee *referee, host_program *checked, run_mode mode,
                    baem_game *const *games, size_t count, undefined_behaviour *found);

/* Tries `first` if that is given, and then the suite's most telling games if that is. */
undefined_behaviour find_undefined_behaviour(game_referee *referee, host_program *checked,
                                             run_mode mode, baem_game *first,
                                             const game_suite *suite);

#endif

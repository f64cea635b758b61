/* Recordings of the Python programs in samples/unexplained, from tests/cases/recordings. In such a
 * file a line "# ANSWER GAME" stands before each game's log. */
#ifndef BAEM_TESTS_STORED_H
#define BAEM_TESTS_STORED_H

#include "trace/roles.h"

typedef struct {
    char *source, *logs;
    learner_code code;
    watched_game games[16];
    watched_program program;
    program_roles roles;
} stored_program;

void stored_open(stored_program *stored, const char *name);
void stored_close(stored_program *stored);

/* Understands these logs, with the game of an index as the last. Forget them afterwards. */
void stored_watch(stored_program *stored, const char *logs, size_t asked);
void stored_forget(stored_program *stored);

#endif

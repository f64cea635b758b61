/* From something that happened, or did not, to the code that decided it. */
#ifndef BAEM_TRACE_BLAME_H
#define BAEM_TRACE_BLAME_H

#include "syntax/names.h"
#include "syntax/statements.h"
#include "trace/watch.h"

/* Whether its changes are mostly seen as they are made, and not through another name, later. */
bool is_seen_at_once(const watched_program *program, const syntax_node *variable);

/* Where a step left its work to a function: the step there that made it. Or else itself. */
const trace_event *maker_of(const watched_game *game, const trace_event *step);

/* For a test that calls one of the program's functions: the return there, or the test that led to a
 * constant one. Or else NULL. */
const trace_event *result_of(const trace_event *test);

/* Whether a step is in the code, or is called from there. */
bool runs_within(const trace_event *step, const syntax_node *code);

/* The loop that a second is played in, even from a function that it calls; or NULL. */
const syntax_node *loop_playing(const watched_second *second, bool is_outermost);

/* The last test before a step, in a branch that the step is within; or NULL. */
const trace_event *guard_of(const trace_event *step, const trace_event *since);

typedef LIST(const syntax_node *) statement_set;
void add_statement_once(statement_set *set, const syntax_node *statement);

/* Those that give a slot a value in a loop or under a test. */
statement_set list_writers(const watched_program *program, const value_slot *slot);

/* Whether the code holds one of them, or a call that leads to one. */
bool may_run(const syntax_node *code, const statement_set *statements);

/* What kept all of the statements from taking effect between two events: one of them that ran in
 * vain, a test, or a jump. NULL if nothing shows. */
const trace_event *hindrance_of(const watched_program *program, const statement_set *statements,
                                const trace_event *from, const trace_event *to);

/* The last step since `from` that set a number which `step` then used; or NULL. */
const trace_event *source_of(const watched_program *program, const trace_event *step,
                             const trace_event *from);

/* For a name, a field or an element: its last change, or if it has had none, the last of its whole
 * variable before the game. `is_own` tells which. NULL for other code, or for NULL. */
const trace_event *change_of(const watched_program *program, const watched_game *game,
                             const syntax_node *node, const trace_event *at, bool *is_own);

/* The value of a name, a field or an element, as a step begins; or NULL. */
const char *value_of(const watched_program *program, const watched_game *game,
                     const syntax_node *node, const trace_event *at);

#endif

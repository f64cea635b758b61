/* From something that happened, or did not, to the code that decided it. */
#ifndef BAEM_TRACE_BLAME_H
#define BAEM_TRACE_BLAME_H

#include "syntax/names.h"
#include "syntax/statements.h"
#include "trace/watch.h"

/* Whether its changes are mostly seen as they are made, and not through another name, later. */
bool is_seen_at_once(const watched_program *program, const syntax_node *variable);

/* Where a step took its result from a function: the step there that made it. Or else itself. */
const trace_event *maker_of(const watched_game *game, const trace_event *step);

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

/* For a test of an array's element: the last change of that element, or if it has had none, of the
 * array. `is_own` tells which. NULL for any other test. */
const trace_event *element_change(const watched_program *program, const watched_game *game,
                                  const trace_event *test, bool *is_own);

/* The value of a name, a field or an element, as a step begins; or NULL. */
const char *value_of(const watched_program *program, const watched_game *game,
                     const syntax_node *node, const trace_event *at);

#endif

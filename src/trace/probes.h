/* A program with probes: before each statement, and around each test and its operands. */
#ifndef BAEM_TRACE_PROBES_H
#define BAEM_TRACE_PROBES_H

#include "lang/code.h"

/* For the caller to free. NULL if the program is far larger than any solution. */
char *write_with_probes(const learner_code *code);

/* The first statement of a loop's or a function's body that has a probe, or NULL. */
const syntax_node *first_probed(const learner_code *code, const syntax_node *owner);

#endif

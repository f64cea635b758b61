/* Which variables a probe can look at, and which declaration stands for each. */
#ifndef BAEM_TRACE_VARIABLES_H
#define BAEM_TRACE_VARIABLES_H

#include "lang/probes.h"
#include "syntax/names.h"

/* The one declaration by which a recording knows the variable that a name means at `place`. */
const syntax_node *variable_of(const syntax_tree *tree, const syntax_node *name,
                               const syntax_node *place);

/* Whether code before the statement may mention the declared variable, and get its value. */
bool can_watch(const syntax_tree *tree, const probe_style *style, const syntax_node *declared,
               const syntax_node *statement);

/* The declaration that gives a variable or a field its type, or NULL if it is something else. */
const syntax_node *typed_declaration(const syntax_node *declared);

/* Of an array in C, or 0. */
int dimensions_of(const syntax_node *declared);

/* Python's. */
bool is_global(const syntax_node *declared);

#endif

/* Which names are in scope where, and what a statement reads and writes. */
#ifndef BAEM_SYNTAX_NAMES_H
#define BAEM_SYNTAX_NAMES_H

#include "syntax/tree.h"

#define FOR_EACH_USE(each, name)                                                                   \
    for (const syntax_node *each = (name)->first_use; each; each = each->next_use)

static inline bool same_name(const syntax_node *a, const syntax_node *b) {
    return a && b && a->first_use && a->first_use == b->first_use;
}

/* Where the name would get its meaning if it stood at `place`, or NULL if not in this file. */
const syntax_node *declaration_of(const syntax_node *name, const syntax_node *place);

/* Where a declared name is known; NULL for the whole file. */
const syntax_node *scope_of(const syntax_node *declared);

/* The function that a declared name is the name of, or NULL. */
const syntax_node *function_named(const syntax_node *declared);

/* A function's own name, or NULL. */
const syntax_node *name_of_function(const syntax_node *function);

/* Whether it names a variable of this file. */
bool is_variable(const syntax_node *node);

/* The type that a variable or a field is declared with, if it stood at `place`; for an element,
 * its array's. It lacks C's brackets and stars. NULL if it is not known. */
const syntax_node *type_at(const syntax_node *node, const syntax_node *place);

/* False only if both are known, and differ. */
bool types_agree(const syntax_node *a, const syntax_node *b);

/* Whether every variable in the code would be known at `place`. */
bool fits_at(const syntax_node *code, const syntax_node *place);

/* In Python, to assign to an outer name makes a new one. */
bool may_assign(const syntax_tree *tree, const syntax_node *name, const syntax_node *place);

/* Whether this very mention is given a value. In `a[i] = 0`, neither name is; in `p.x = 0`,
 * the field is. */
bool is_written(const syntax_node *name);

/* The first mention of a name in a statement's own part, and not in those within it; or NULL. */
const syntax_node *own_mention(const syntax_node *statement, const syntax_node *name);

/* Whether the code mentions the name at all, and whether it gives it a value. */
bool code_reads(const syntax_node *code, const syntax_node *name);
bool code_writes(const syntax_node *code, const syntax_node *name);

#endif

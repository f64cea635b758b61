/* Statements: how they stand to each other, and how to take one out or put one in, in the layout
 * that the source has. */
#ifndef BAEM_SYNTAX_STATEMENTS_H
#define BAEM_SYNTAX_STATEMENTS_H

#include "source/edits.h"
#include "syntax/tree.h"

/* Whether it has no statements of its own, and declares nothing. */
bool is_simple(const syntax_node *statement);

/* Whether a statement's own part has an error, or it may be the body of a macro before it. */
bool is_unreadable(const syntax_node *statement);

/* Its neighbours in the same block, or NULL. */
const syntax_node *statement_before(const syntax_node *statement);
const syntax_node *statement_after(const syntax_node *statement);

/* Of a body, a block or a case; NULL if it has none. */
const syntax_node *first_statement(const syntax_node *body);
const syntax_node *last_statement(const syntax_node *body);

/* The expression that is the whole of a simple statement, or NULL. */
const syntax_node *expression_of(const syntax_node *statement);

/* The condition of a branch, a clause or a loop, or NULL. */
const syntax_node *condition_of(const syntax_node *node);

/* The body of a branch's next arm, or NULL. An `else if` is a body like any other. */
const syntax_node *next_arm(const syntax_node *body);

/* The outermost loop around a node, within its function, or NULL. */
const syntax_node *outer_loop(const syntax_node *node);

typedef enum { PUT_BEFORE, PUT_AFTER, PUT_IN_ELSE } statement_place;

/* The later lines of `statement`, which is a whole one, are indented by `indent` bytes too many. */
void put_statement(edit_list *edits, const syntax_tree *tree, statement_place place,
                   const syntax_node *beside, const char *statement, size_t indent);
void remove_statement(edit_list *edits, const syntax_tree *tree, const syntax_node *statement);
__attribute__((format(printf, 4, 5))) void replace_node(edit_list *edits, const syntax_tree *tree,
                                                        const syntax_node *node, const char *format,
                                                        ...);

/* The bytes of space that start the node's line. */
size_t indent_of(const syntax_tree *tree, const syntax_node *node);

#endif

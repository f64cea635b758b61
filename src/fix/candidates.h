/* The small edits that a person would make to a program. They come from its tree and its names in
 * scope, and never from how a name is spelt. The games decide which one is right. */
#ifndef BAEM_FIX_CANDIDATES_H
#define BAEM_FIX_CANDIDATES_H

#include "fix/edit.h"
#include "syntax/conditions.h"
#include "syntax/names.h"
#include "syntax/pattern.h"

typedef struct {
    const syntax_tree *tree;
    const language_spec *language;
    const char *gap;                /* what this learner puts around an operator */
    const char *terminator;         /* of a statement */
    LIST(const syntax_node *) live; /* the nodes that are worth editing, in order */
    LIST(code_edit) edits;
} candidate_list;

/* Finds none in a program that is far larger than any solution. Release the list either way. */
void candidates_find(candidate_list *list, const syntax_tree *tree, const language_spec *language);
void candidates_release(candidate_list *list);

/* The rest is for the files that make them. */

#define FOR_EACH_LIVE(each, list)                                                                  \
    for (const syntax_node *each, **each##_at = (list)->live.items;                                \
         each##_at < LIST_END(&(list)->live) && (each = *each##_at); each##_at++)

/* A new edit with no changes yet. It is valid until the next. */
code_edit *propose(candidate_list *list, edit_kind kind, int oddness);

/* An edit that only replaces a node with formatted text. */
#define PROPOSE_TEXT(list, kind, oddness, node, ...)                                               \
    edit_change(propose(list, kind, oddness), REPLACE, node, __VA_ARGS__)

/* Proposes a statement as the first of each arm of a branch, and as an `else` that it lacks. */
void propose_in_arms(candidate_list *list, edit_kind kind, const syntax_node *branch,
                     const char *statement);

/* Whether the name stands for a number, as far as its uses show. */
bool is_scalar(const syntax_node *name);

void find_idiom_edits(candidate_list *list);
void find_expression_edits(candidate_list *list);
void find_twin_edits(candidate_list *list);
void find_cell_edits(candidate_list *list);
void find_statement_edits(candidate_list *list);
void find_missing_statements(candidate_list *list);

#endif

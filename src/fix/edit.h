/* An edit of a program, as changes to nodes of its tree. */
#ifndef BAEM_FIX_EDIT_H
#define BAEM_FIX_EDIT_H

#include "base/memory.h"
#include "lang/style.h"
#include "syntax/statements.h"

/* The first three are a statement_place. */
typedef enum { ADD_BEFORE, ADD_AFTER, ADD_IN_ELSE, REPLACE, REMOVE } change_kind;

typedef struct {
    change_kind kind;
    const syntax_node *node;
    char *text;                /* what comes, unless that is... */
    const syntax_node *copied; /* ...a statement from elsewhere */
} code_change;

typedef struct {
    edit_kind kind;
    int oddness;             /* how many kinds later it ranks than its own */
    const code_idiom *idiom; /* that it comes from, or NULL */
    bool needs_own_build;    /* no switch at run time can make it */
    LIST(code_change) changes;
} code_edit;

__attribute__((format(printf, 4, 5))) void
edit_change(code_edit *edit, change_kind kind, const syntax_node *node, const char *format, ...);
void edit_copy(code_edit *edit, change_kind kind, const syntax_node *beside,
               const syntax_node *statement);
void edit_release(code_edit *edit);

/* Adds the edit as the learner would type it. */
void edit_write(const code_edit *edit, const syntax_tree *tree, edit_list *text_edits);

#endif

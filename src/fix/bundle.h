/* A program with all its edits in it, each behind a switch. runners/README.md tells how it is run.
 */
#ifndef BAEM_FIX_BUNDLE_H
#define BAEM_FIX_BUNDLE_H

#include "fix/sites.h"

/* Lines of a bundle's text, for which a compiler's complaint drops some edits. */
typedef struct {
    int first_line, last_line;
    const syntax_node *within; /* those that change this, or if it is NULL... */
    size_t edit;               /* ...this one */
} line_range;

typedef struct {
    const candidate_list *candidates;
    bool *is_dropped; /* for each of them */
    /* The rest is of the text that was written last. */
    text_buffer *switches; /* for each edit: " SITE CHOICE" for each of its sites */
    LIST(line_range) ranges;
} edit_bundle;

/* Drops what no switch can make, and what is beyond the room, which goes to the first. */
void bundle_init(edit_bundle *bundle, const candidate_list *candidates);
void bundle_release(edit_bundle *bundle);

/* For the caller to free. */
char *bundle_write(edit_bundle *bundle);

/* Drops the edits that may be the cause of errors on these lines. False if there are none. */
bool bundle_drop(edit_bundle *bundle, const int *lines, size_t count);

#endif

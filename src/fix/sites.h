/* The places of a program at which a switch can choose among edits: a statement, a test or an
 * initial value, and the gaps beside a statement. */
#ifndef BAEM_FIX_SITES_H
#define BAEM_FIX_SITES_H

#include "fix/candidates.h"

typedef struct {
    const syntax_node *node; /* NULL if no switch can make the change */
    change_kind kind;        /* one of the gaps, or else REPLACE */
} edit_site;

edit_site site_of(const code_change *change, const bundle_style *style);

static inline bool sites_equal(edit_site a, edit_site b) {
    return a.node == b.node && a.kind == b.kind;
}

bool is_switchable(const code_edit *edit, const bundle_style *style);

/* Whether they cannot both be made, or would make an edit of an edit. */
bool edits_collide(const code_edit *a, const code_edit *b, const bundle_style *style);

#endif

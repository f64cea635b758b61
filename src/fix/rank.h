/* Which of the edits that work a teacher would write. */
#ifndef BAEM_FIX_RANK_H
#define BAEM_FIX_RANK_H

#include "fix/candidates.h"

/* Sorts them, the best first, and drops those that change nothing or repeat a better one. `line`
 * is where the trace, a traceback or a sanitizer points, or 0. */
void rank_candidates(candidate_list *list, int line);

#endif

/* Searches for a few small edits that make a wrong program right, and proves them. */
#ifndef BAEM_FIX_SEARCH_H
#define BAEM_FIX_SEARCH_H

#include "base/memory.h"
#include "fix/prove.h"
#include "lang/code.h"

typedef struct {
    const learner_code *code;
    habit_set habits; /* that are edited out of every copy, besides the certain ones */
    proof_games games;
    int line;           /* where a traceback points, or 0 */
    int departure_line; /* where the program was seen to leave the game, or 0 */
    int undefined_line; /* where the failing game meets undefined behaviour, or 0 */
} fix_problem;

typedef enum {
    SEARCH_NOT_MADE,
    SEARCH_DECLINED, /* by the host, which cannot run copies of this program */
    SEARCH_FOUND_NONE,
    SEARCH_FOUND
} search_end;

typedef struct {
    search_end end;
    edit_list edits;  /* over the learner's text */
    LIST(int) lines;  /* those at fault, in no order */
    bool adds_a_line; /* and changes none */
    size_t proof_runs;
} proven_fix;

proven_fix search_for_fix(game_referee *referee, const fix_problem *problem);
void fix_release(proven_fix *fix);

#endif

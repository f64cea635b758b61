/* Where a program's own run first leaves the game. All of it is a fact of the recording or of the
 * rules, and cells are the problem's own. */
#ifndef BAEM_TRACE_DEPARTURE_H
#define BAEM_TRACE_DEPARTURE_H

#include "trace/roles.h"

typedef enum {
    DEPARTS_NOWHERE,
#define DEPARTURE(name, id) DEPARTS_##name,
#include "trace/departures.def"
#undef DEPARTURE
} departure_kind;

typedef enum {
    REASON_NONE,
#define REASON(name) REASON_##name,
#include "trace/reasons.def"
#undef REASON
} reason_kind;

enum { MAX_WORD = 64, MAX_CODE = 100, MAX_FACTS = 200 };

typedef struct {
    reason_kind kind;
    int line;
    source_place place; /* is for the caller to fill in */
    bool held;
    char code[MAX_CODE];
    char facts[MAX_FACTS]; /* "`a` = 1, `b` = 2", or empty */
} departure_reason;

typedef struct {
    departure_kind kind;
    int second;
    char variable[MAX_WORD]; /* or empty */
    char was[MAX_WORD], is[MAX_WORD];
    char facts[MAX_FACTS]; /* of the variables that are a cell */
    baem_cell cell, other; /* where something should be, and where it is */
    bool counts_from_zero;
    baem_heading heading; /* the right one */

    departure_kind ending; /* how the game then ends wrongly, if that is another matter */
    int last_second;

    departure_reason reason, origin; /* what decided it, and where that goes back to */
    bool explains_ending;            /* they are those of the ending, for want of better */

    /* The body that a variable held, if it was right until this second. */
    char body_variable[MAX_WORD];
    observed_game snake;
    int snake_second; /* the first in which it is wrong, or 0 if there is no such body */
    baem_cell heads[MAX_OBSERVED_SECONDS]; /* from second 0 */
    int moves;
} game_departure;

/* Of the program's last game. */
game_departure find_departure(const watched_program *program, const program_roles *roles);

/* The best line, or 0. A test that ends a game wrongly is likelier at fault than what it reads. */
static inline int departure_line(const game_departure *departure) {
    bool is_origin = departure->origin.kind && (departure->kind != DEPARTS_EARLY_DEATH ||
                                                departure->origin.kind != REASON_VALUE);
    return is_origin ? departure->origin.line : departure->reason.line;
}

/* Whether a model plays the game otherwise than the program was seen to. */
bool departure_contradicts(const game_departure *departure, const game_replay *model,
                           int64_t right);

#endif

/* What the files that look for a departure share. Each `depart_` function fills it in. */
#ifndef BAEM_TRACE_INQUIRY_H
#define BAEM_TRACE_INQUIRY_H

#include "trace/blame.h"
#include "trace/departure.h"

typedef struct {
    const watched_program *program;
    const watched_game *game;
    const program_roles *roles;
} inquiry;

/* In telling.c. */
game_departure departure_at(departure_kind kind, long second, const syntax_node *variable);
void tell_value(char word[MAX_WORD], const char *value);
void tell_cell_slots(const inquiry *on, const cell_slots *pair, const trace_event *at,
                     char facts[MAX_FACTS]);

/* A test, a jump, or a step of the kind given. Nothing for NULL. */
departure_reason reason_from(const inquiry *on, const trace_event *event, reason_kind kind);
departure_reason reason_at(const inquiry *on, const syntax_node *node, reason_kind kind);

/* In steering.c: for the first second in which the head is wrong. */
game_departure depart_by_head(const inquiry *on, long second);

/* The first second with a round in which the head stands still, unless that is the program's way.
 */
long find_stuck_second(const inquiry *on);
game_departure depart_by_standstill(const inquiry *on, long second);

/* In endings.c: the test that ends a game too early, and the one that should have ended it. */
const trace_event *ending_test(const inquiry *on);
const trace_event *missed_test(const inquiry *on, bool *has_held);
game_departure depart_in_first_round(const inquiry *on);

/* In growth.c: why the program is wrong about `cell` being the snake's in `second`, as of `test`.
 * DEPARTS_NOWHERE if its body shows no fault. */
game_departure depart_by_body(const inquiry *on, long second, baem_cell cell,
                              const trace_event *test, bool is_body);
game_departure depart_by_tail(const inquiry *on, long until);

#endif

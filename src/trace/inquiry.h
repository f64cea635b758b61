/* What the files that look for a departure share. A `depart_` function returns DEPARTS_NOWHERE if
 * it finds none, and a `blame_` function fills in the reason and the origin. */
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
void tell_slot(const inquiry *on, const value_slot *slot, const trace_event *at,
               char facts[MAX_FACTS]);
void tell_cell_slots(const inquiry *on, const cell_slots *pair, const trace_event *at,
                     char facts[MAX_FACTS]);

/* A test, a jump, or a step of the kind given. Nothing for NULL. */
departure_reason reason_from(const inquiry *on, const trace_event *event, reason_kind kind);
departure_reason reason_at(const inquiry *on, const syntax_node *node, reason_kind kind);

/* Where a variable got the value that it has as the game starts. */
departure_reason reason_at_start(const inquiry *on, const syntax_node *variable);

/* In causes.c: for a change that should not be, for one that is missing in the departure's second,
 * and for the test of whether a cell has an apple. */
void blame_change(const inquiry *on, game_departure *found, const trace_event *change);
const trace_event *blame_omission(const inquiry *on, game_departure *found,
                                  const statement_set *statements);
void blame_apple_test(const inquiry *on, game_departure *found, const trace_event *test);

/* In steering.c: for the first second in which the head is wrong. */
game_departure depart_by_head(const inquiry *on, long second);

/* In turning.c. */
void blame_missed_turn(const inquiry *on, game_departure *found, const trace_event *since);
void blame_needless_turn(const inquiry *on, game_departure *found, const trace_event *since);
void blame_wrong_turn(const inquiry *on, game_departure *found, const trace_event *since);

/* In standstill.c: for the first round in which the head stands still, unless that is its way. */
game_departure depart_by_standstill(const inquiry *on);

/* In endings.c: the test that ends a game too early, and the one that should have ended it. Where
 * there is no such test, `passed_exit` is one that ends other games. */
const trace_event *ending_test(const inquiry *on);
const trace_event *missed_test(const inquiry *on, bool *has_held);
const trace_event *passed_exit(const inquiry *on, long second);

/* In loops.c: a game's loop that runs out, that plays only up to the last turn, or that is left at
 * once. */
const syntax_node *spent_loop(const inquiry *on);
game_departure depart_at_last_turn(const inquiry *on);
game_departure depart_at_once(const inquiry *on);

/* In growth.c: why the program is wrong about `cell` being the snake's in `second`, as of `test`.
 */
game_departure depart_by_body(const inquiry *on, long second, baem_cell cell,
                              const trace_event *test, bool is_body);

/* In followers.c: a wrong tail or length up to a second, and a copy of the head that stays behind.
 */
game_departure depart_by_tail(const inquiry *on, long until);
game_departure depart_by_stale_head(const inquiry *on, long second);

/* In answer.c and crash.c. */
game_departure depart_by_answer(const inquiry *on);
game_departure depart_by_index(const inquiry *on);

/* In own_snake.c. */
void add_own_snake(const inquiry *on, game_departure *found);

#endif

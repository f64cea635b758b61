/* Where a program keeps what it has read. */
#ifndef BAEM_TRACE_INPUT_H
#define BAEM_TRACE_INPUT_H

#include "trace/watch.h"

typedef enum { INPUT_APPLES, INPUT_TURNS } input_part;

/* The statement that stores that part in the variable before the game starts, or NULL. */
const syntax_node *storing_of(const watched_program *program, const syntax_node *variable,
                              input_part part);

/* The first variable for which there is one, or NULL. */
const syntax_node *find_input(const watched_program *program, input_part part);

/* Whether a grid or a list has the apples with the row first, counted from `origin`. */
bool keeps_apples_by_row(const watched_program *program, baem_cell origin);

/* Whether it is the number of turns in every game without apples. */
bool is_turn_count(const watched_program *program, const syntax_node *variable);

/* The first turn of the game whose second is nowhere in the variable, although that keeps them as
 * they are in most games; or NULL. */
const baem_turn *lost_turn(const watched_program *program, const watched_game *game,
                           const syntax_node *variable);

/* As the first second begins. */
static inline const char *value_at_start(const watched_game *game, const syntax_node *variable) {
    return value_after(game, &(value_slot){.variable = variable}, 0);
}

#endif

/* A variable in which a program keeps the cells of its snake: as a list, or as marks in a grid. */
#ifndef BAEM_TRACE_BODY_H
#define BAEM_TRACE_BODY_H

#include "replay/observed.h"
#include "trace/watch.h"

enum { MAX_MARKS = 5, MAX_STORES = 6 };

typedef struct {
    value_slot slot;
    cell_coding coding;
    const char
        *marks[MAX_MARKS]; /* the values of a grid's cells that are the snake; none for a list */
    bool is_grid;
    bool keeps_tail; /* for one second more, as a rule */
} body_store;

/* Returns how many there are. */
size_t find_stores(const watched_program *program, body_store stores[MAX_STORES]);

bool store_holds(const body_store *store, const watched_game *game, const trace_event *at,
                 baem_cell cell);

/* Whether an event puts the cell into the store, or takes it out. */
bool event_adds(const body_store *store, const watched_game *game, const trace_event *event,
                baem_cell cell);
bool event_removes(const body_store *store, const watched_game *game, const trace_event *event,
                   baem_cell cell);

/* The cells that it holds at an event, the latest of the head's first. False if they or the board
 * are too many to have been recorded. */
bool body_at(const body_store *store, const watched_game *game, const trace_event *at,
             observed_body *body);

bool is_right_body(const watched_game *game, long second, const observed_body *body);

#endif

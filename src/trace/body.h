/* A variable in which a program keeps the cells of its snake. */
#ifndef BAEM_TRACE_BODY_H
#define BAEM_TRACE_BODY_H

#include "replay/observed.h"
#include "trace/watch.h"

enum { MAX_MARKS = 5, MAX_STORES = 6, MAX_WHOLE_BOARD = 12 };

/* A number of the program's, plus a constant. Without a slot it is the constant alone. */
typedef struct {
    const value_slot *slot;
    long offset;
} counter;

/* The part of an array that is the snake, or the time stamps in a grid that are. */
typedef struct {
    counter head, extent;
    bool ends_at_tail; /* the extent is the tail's index, and not the length */
    int step;          /* from the head's index to the neck's; 0 if there is no window */
} body_window;

typedef struct {
    value_slot slot;
    value_slot columns; /* if a second array has them */
    cell_coding coding;
    bool is_grid;
    const char *empty, *marks[MAX_MARKS]; /* what a grid's cell holds without and with the snake */
    body_window window;
    bool keeps_tail; /* for one second more, as a rule */
} body_store;

/* In stores.c. Returns how many there are. */
size_t find_stores(const watched_program *program, body_store stores[MAX_STORES]);

/* In windows.c. Gives the store a window, if one fits it. */
bool fit_window(const watched_program *program, body_store *store);

const char *grid_value(const body_store *store, const watched_game *game, const trace_event *at,
                       baem_cell cell);

/* The index of a value among the marks, or else of the first free place. */
int mark_index(const body_store *store, const char *value);

/* The length that a window has at an event; 0 if it is not known. */
long window_length(const body_window *window, const watched_game *game, const trace_event *at);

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

/* In how many seconds of all games it holds just the snake. */
long count_right_bodies(const watched_program *program, const body_store *store);

bool is_right_body(const watched_game *game, long second, const observed_body *body);

#endif

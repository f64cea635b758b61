/* One game of a program, step by step, as plain data that any front end can go through. It owns all
 * that it holds, and so outlives the tree and the recording. */
#ifndef BAEM_TRACE_TIMELINE_H
#define BAEM_TRACE_TIMELINE_H

#include "trace/departure.h"

typedef enum {
    HOLDS_HEAD,
    HOLDS_ROW, /* of the head, where that takes two variables */
    HOLDS_COLUMN,
    HOLDS_HEADING,
    HOLDS_CLOCK,
    HOLDS_BODY,
    HOLDS_TAIL,
    HOLDS_LENGTH,
    HOLDS_APPLES,
    HOLDS_TURNS,
    HOLDS_COUNT
} variable_role;

typedef struct {
    char *name;
    bool roles[HOLDS_COUNT];
} timeline_variable;

/* A variable has this value, which is one of trace/value.h, from a step on. */
typedef struct {
    size_t step, variable;
    char *value;
} timeline_change;

/* A test that a step makes, or an operand of the test before it. */
typedef struct {
    size_t step;
    char *code;
    char *operand; /* its value, or NULL for a test */
    bool held;
} timeline_part;

enum { NO_HEADING = -1 };

/* What the program's variables say, in the problem's own cells. */
typedef struct {
    bool has_head, has_body;
    baem_cell head;
    int heading; /* a baem_heading, or NO_HEADING */
    observed_body body;
} timeline_snake;

/* A line that is about to run, or a condition that is tested again. */
typedef struct {
    int line;
    int second;          /* 0 where the seconds are not known */
    size_t scope, snake; /* indexes of the timeline's lists */
} timeline_step;

typedef struct {
    size_t step;         /* at which it is over */
    char *clock;         /* or NULL */
    char *heading_value; /* with which the next move is made; or NULL */
    int heading;         /* what that stands for, or NO_HEADING */
} timeline_second;

typedef struct {
    char *source;
    baem_game *game;
    game_replay right;
    play_outcome got;
    bool is_cut; /* at the recorder's limit, and so within its last second */

    LIST(timeline_variable) variables; /* in the order in which they are first set */
    LIST(timeline_step) steps;         /* at least one */
    LIST(timeline_change) changes;     /* by step, like the parts */
    LIST(timeline_part) parts;
    LIST(bool *) scopes; /* for each variable, whether it is in scope and has a value */
    LIST(timeline_snake) snakes;
    LIST(timeline_second) seconds; /* from second 0, or none if they are not known */

    char *names[HOLDS_COUNT]; /* of the variable or field that is shown for a role, or NULL */
    bool counts_from_zero;
    bool body_is_late; /* by a second, as a rule */

    game_departure departure;
    size_t departure_step; /* on its line. Until that may be told, go by its second. */
} program_timeline;

/* Of the program's last game. NULL if no step of that was recorded. */
program_timeline *timeline_new(const watched_program *program, const program_roles *roles,
                               const game_departure *departure);
void timeline_free(program_timeline *timeline);

/* The step at which the departure's second is over. */
size_t timeline_departure_end(const program_timeline *timeline);

#endif

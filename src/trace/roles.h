/* The roles beside the head's. Each is NULL where it is in doubt. */
#ifndef BAEM_TRACE_ROLES_H
#define BAEM_TRACE_ROLES_H

#include "trace/watch.h"

/* What the moving statements read, and what tells the way that they then take. */
const value_slot *find_heading(const watched_program *program);

/* What grows by one a second, and is best if it is then printed or returned. */
const value_slot *find_clock(const watched_program *program);

const cell_slots *find_tail(const watched_program *program);

/* The snake's length, or where its tail is in a list of all its cells, give or take a constant. */
typedef struct {
    const value_slot *slot;
    bool counts_steps; /* of the tail */
    long offset;
} length_role;
length_role find_length(const watched_program *program);
long length_due(length_role role, const watched_game *game, long second);

baem_cell right_tail(const watched_game *game, long second);

#endif

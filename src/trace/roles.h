/* The roles beside the head's. Each is NULL where it is in doubt. */
#ifndef BAEM_TRACE_ROLES_H
#define BAEM_TRACE_ROLES_H

#include "trace/body.h"

/* The snake's length, or where its tail is in a list of all its cells, give or take a constant. */
typedef struct {
    const value_slot *slot;
    bool counts_steps; /* of the tail */
    long offset;
} length_role;

typedef struct {
    const value_slot *heading; /* is read by what moves, and tells the way that it takes */
    const value_slot *clock;   /* grows by one a second, and is printed or returned */
    const cell_slots *tail;
    length_role length;
    body_store stores[MAX_STORES]; /* whatever holds the snake's cells */
    size_t store_count;
    const body_store *body;            /* the one of those that is most often just the snake */
    const syntax_node *apples, *turns; /* the first variables in which the input's are stored */
} program_roles;

/* There are none without a head. */
void find_roles(const watched_program *program, program_roles *roles);

long length_due(length_role role, const watched_game *game, long second);

#endif

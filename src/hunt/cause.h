/* Why a program fails, as far as its answers tell. */
#ifndef BAEM_HUNT_CAUSE_H
#define BAEM_HUNT_CAUSE_H

#include "hunt/lead.h"
#include "mistakes/catalogue.h"

typedef enum {
    EXPLAINS_ALL,
    EXPLAINS_STAGES, /* every run up to and including the first failing stage */
    EXPLAINS_ANSWERS /* every run that did not crash or break a limit */
} cause_scope;

/* Zeroed, nothing is known. */
typedef struct {
    mistake_set mistakes; /* they play the counterexample as the program does */
    cause_scope scope;
    size_t runs;          /* that they explain */
    size_t refuting_runs; /* of those, on games that were chosen afterwards to prove them wrong */
    outcome_kind stray_kind; /* a crash or a runaway that EXPLAINS_ANSWERS leaves out */
    char stray_input[120];   /* its game on one line; empty if it is too long */
    play_outcome constant;   /* of every game, if it is one answer, or none */
    failure_lead lead;       /* where no mistake is named */
} failure_cause;

static inline bool cause_explains_all(const failure_cause *cause) {
    return cause->mistakes.count && cause->scope == EXPLAINS_ALL;
}

#endif

/* Names a program's mistakes from its behaviour alone. */
#ifndef BAEM_HUNT_DIAGNOSE_H
#define BAEM_HUNT_DIAGNOSE_H

#include "generate/random.h"
#include "hunt/trials.h"
#include "mistakes/catalogue.h"

typedef enum {
    EXPLAINS_ALL,
    EXPLAINS_STAGES, /* every run up to and including the first failing stage */
    EXPLAINS_ANSWERS /* every run that did not crash or break a limit */
} diagnosis_scope;

typedef struct {
    mistake_set mistakes; /* empty when nothing fits */
    diagnosis_scope scope;
    size_t runs;          /* that it explains */
    size_t refuting_runs; /* of those, on games that were chosen afterwards to prove it wrong */
} mistake_diagnosis;

/* The smallest set of mistakes that explains the widest scope and survives new games in it.
 * None if a set of other mistakes, as small, does so too. Leaves a small game of that set in the
 * log. */
mistake_diagnosis diagnose(trial_log *log, random_source *random);

#endif

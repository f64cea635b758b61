/* Names a program's mistakes from its behaviour alone. */
#ifndef BAEM_HUNT_DIAGNOSE_H
#define BAEM_HUNT_DIAGNOSE_H

#include "hunt/cause.h"

/* The smallest set of mistakes that explains the widest scope and survives new games in it.
 * None if a set of other mistakes, as small, does so too. Leaves a small game of that set in the
 * log. */
failure_cause diagnose(trial_log *log, random_source *random);

#endif

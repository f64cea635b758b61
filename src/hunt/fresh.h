/* Games that the program has not seen, from which a hypothesis about it picks its own test. */
#ifndef BAEM_HUNT_FRESH_H
#define BAEM_HUNT_FRESH_H

#include "generate/random.h"
#include "hunt/trials.h"

#define ANY_STAGE STAGE_COUNT

/* At most `count` games. Half are random, and half are failing games with a few changes: a rare
 * failure is otherwise hard to meet again. */
game_list fresh_games(trial_log *log, stage_id stage, size_t count, random_source *random);

/* The games that have been run, with every turn to the other side. A program that turns the wrong
 * way dies early in most games, but it gets far in these. */
game_list games_turned_around(trial_log *log);

#endif

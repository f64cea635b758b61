/* Games that are much like a given one, to find out what it is about that one that matters. */
#ifndef BAEM_HUNT_VARY_H
#define BAEM_HUNT_VARY_H

#include "game/game.h"
#include "generate/random.h"

/* The game with a few random changes, within the judge's limits. */
baem_game *vary_game(const baem_game *game, random_source *random);

#endif

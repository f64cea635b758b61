/* A snake that was seen in a running program, as a replay. */
#ifndef BAEM_REPLAY_OBSERVED_H
#define BAEM_REPLAY_OBSERVED_H

#include "replay/replay.h"

enum { MAX_OBSERVED_CELLS = 24, MAX_OBSERVED_SECONDS = 41 };

typedef struct {
    uint32_t length;
    baem_cell cells[MAX_OBSERVED_CELLS]; /* head first; they need not touch, or be on the board */
} observed_body;

typedef struct {
    observed_body bodies[MAX_OBSERVED_SECONDS]; /* from second 0 */
    size_t count;
    bool has_ended; /* in the second after the last of these */
    play_outcome outcome;
} observed_game;

/* How many of the seconds can be drawn: up to a body that is empty or far off the board. */
size_t observed_drawable(const observed_game *seen, const baem_game *game);

void replay_record_observed(game_replay *replay, const baem_game *game, const observed_game *seen);

#endif

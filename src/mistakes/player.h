/* What the parts of the flawed player share: flawed.c has its loop, turns.c its steering, and
 * body.c its board and queue. */
#ifndef BAEM_MISTAKES_PLAYER_H
#define BAEM_MISTAKES_PLAYER_H

#include "mistakes/flawed.h"

#define HAS(name) mistakes_include(&player->mistakes, MISTAKE_##name)
/* Variations are numbered as catalogue.def lists them. */
#define VARIATION(name) (player->mistakes.variations[MISTAKE_##name])
#define HAS_AS(name, variation) (HAS(name) && VARIATION(name) == (variation))

/* The variation of left-turn-no-wrap in which a heading of -1 moves nowhere. */
enum { NO_WRAP_STALLS = 2 };

static inline void player_crash(flawed_player *player) {
    player->now.fate = FATE_CRASHED;
    player->outcome = (play_outcome){OUTCOME_CRASH, 0};
}

static inline unsigned player_fact(flawed_player *player, unsigned fact) {
    if (player->mistakes.facts.open >> fact & 1 && player->needed_fact == FACT_COUNT)
        player->needed_fact = fact;
    return fact_value(&player->mistakes.facts, fact);
}

void turns_read(flawed_player *player);
void turns_make_due(flawed_player *player);

/* The step_kind of the next move. */
unsigned turns_step(flawed_player *player);

void body_start(flawed_player *player);
bool body_is_hit(const flawed_player *player, bool last_run, bool grows);
void body_move(flawed_player *player, bool grows);

#endif

/* Plays a game as a program with a given set of mistakes would: on a grid, with a queue. */
#ifndef BAEM_MISTAKES_FLAWED_H
#define BAEM_MISTAKES_FLAWED_H

#include "game/game.h"
#include "mistakes/catalogue.h"
#include "mistakes/outcome.h"

/* The most that N, K and L may each be. A flawed game cannot be leapt over. */
enum { FLAWED_LIMIT = 1000 };

/* The first three are baem_cause. Only a mistaken program meets the others. */
typedef enum { FATE_ALIVE, FATE_HIT_WALL, FATE_HIT_BODY, FATE_STOPPED, FATE_CRASHED } snake_fate;

/* A snake at the end of a second. Its body is trail[tail] to trail[tail + length - 1], each moved
 * by `shift`, where the trail lists every cell that was ever put into the queue. */
typedef struct {
    int64_t second;
    baem_cell head; /* the fatal cell after a collision */
    baem_heading heading;
    bool ate, turned_first; /* before the move, as only a mistaken snake does */
    baem_side turned;
    snake_fate fate;
    uint32_t tail, length;
    baem_cell shift; /* zero unless the body is rigid */
} snake_frame;

typedef struct {
    const baem_game *game;
    mistake_set mistakes;
    snake_frame now;
    play_outcome outcome; /* once the fate is settled */
    baem_cell *trail;
    size_t trail_capacity;
    bool keeps_trail; /* so that earlier frames stay valid; set it after the start */
    uint8_t *grid;
    size_t apples_gone;
    bool wrapped[2];  /* the row, or the column, is a negative index */
    baem_turn *turns; /* as the program has read them */
    size_t turn_count;
    int heading_index; /* as the program holds it, which may be below 0 */
    size_t next_turn;
    int64_t last_turn_second;
    unsigned needed_fact; /* the first open one that it met, or FACT_COUNT */
} flawed_player;

bool flawed_can_play(const baem_game *game);

void flawed_start(flawed_player *player, const baem_game *game, const mistake_set *mistakes);
void flawed_step(flawed_player *player);
void flawed_release(flawed_player *player);

bool flawed_has_apple(const flawed_player *player, baem_cell cell);

/* Plays to the end, which goes into `last` unless that is NULL. */
play_outcome flawed_play(const baem_game *game, const mistake_set *mistakes, snake_frame *last);

/* The same for a set with open facts. Unless `needed_fact` is FACT_COUNT afterwards, the outcome
 * depends on that fact, and means nothing. */
play_outcome flawed_try(const baem_game *game, const mistake_set *mistakes, unsigned *needed_fact);

#endif

/* Makes a game by playing it. Random turns would end on the first wall, so the driver picks safe
 * moves, drops apples on cells that it enters for the first time, and then picks a way to die. */
#ifndef BAEM_GENERATE_STEER_H
#define BAEM_GENERATE_STEER_H

#include "game/game.h"
#include "generate/random.h"

typedef enum {
    END_RUN_ON, /* stop turning, and hit whatever comes */
    END_WALL,   /* the wall that `wall` faces */
    END_BITE,   /* the body, at the first chance */
    END_LOOP    /* a rectangle of `loop` cells: a bite at that depth, or a miss if it is too long */
} ending_kind;

typedef struct {
    int size;
    int meals;
    int late_meals;     /* of those, how many are left for the last cells of the loop */
    int first_meal;     /* no meal comes before this second */
    int feed_percent;   /* of the new cells */
    int turn_percent;   /* of the seconds, besides the turns that are forced */
    int left_percent;   /* of the turns */
    int seconds, turns; /* at least so many before the ending begins */
    int turn_at;        /* a second, before the ending or after death, that must have a turn */
    ending_kind ending;
    baem_heading wall;
    int loop;
    int spare_apples; /* off the path */
    int spare_turns;  /* at the fatal second or later */
} game_plan;

/* A game within the judge's limits. NULL if the driver traps itself or runs out of turns; another
 * try may succeed. */
baem_game *steer_game(const game_plan *plan, random_source *random);

#endif

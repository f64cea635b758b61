#include "generate/generate.h"

typedef struct {
    int least_size, most_size, most_meals, most_turns;
} game_scale;

static game_scale scale_of(game_kind kind, random_source *random) {
    static const game_scale scales[] = {[KIND_TINY] = {2, 4, 5, 5},
                                        [KIND_SMALL] = {3, 7, 11, 14},
                                        [KIND_MEDIUM] = {8, 30, 40, 50},
                                        [KIND_LARGE] = {31, 100, 100, 90},
                                        [KIND_LONG] = {90, 100, 100, 95}};
    static const game_kind mix[] = {KIND_TINY,  KIND_TINY,   KIND_SMALL,  KIND_SMALL,  KIND_SMALL,
                                    KIND_SMALL, KIND_MEDIUM, KIND_MEDIUM, KIND_MEDIUM, KIND_LARGE};
    bool has_scale = kind >= KIND_TINY && kind <= KIND_LONG;
    return scales[has_scale ? kind : mix[random_between(random, 0, COUNT_OF(mix) - 1)]];
}

/* A loop as long as the snake ends exactly on the tail, and one cell longer just misses it. Either
 * way one apple too many or too few changes the answer, so these get most of the games. */
static void plan_ending(game_plan *plan, game_kind kind, random_source *random) {
    int roll = random_between(random, 1, 100);
    if (kind == KIND_WALL || (kind != KIND_BODY && kind != KIND_TAIL && roll > 65)) {
        plan->ending = kind != KIND_WALL && roll > 92 ? END_RUN_ON : END_WALL;
        plan->wall = (baem_heading)random_between(random, BAEM_RIGHT, BAEM_UP);
        return;
    }
    bool bites_anywhere = kind == KIND_BODY || (kind != KIND_TAIL && roll <= 10);
    bool misses = !bites_anywhere && kind != KIND_TAIL && roll > 42;
    plan->ending = bites_anywhere ? END_BITE : END_LOOP;
    plan->loop = MAX(MIN(plan->meals + 1, JUDGE_MAX_APPLES) / 2 * 2, 4);
    plan->meals = plan->loop - 1 - misses;
    if (plan->ending == END_LOOP && random_percent(random, 50))
        plan->late_meals = random_between(random, 1, MIN(plan->meals, 3));
}

static game_plan random_plan(game_kind kind, random_source *random) {
    static const int left_percents[] = {50, 50, 50, 10, 90};
    game_scale scale = scale_of(kind, random);
    game_plan plan = {.size = random_between(random, scale.least_size, scale.most_size)};
    plan.meals = random_between(random, 0, MIN(scale.most_meals, plan.size * plan.size / 2));
    plan.turns = random_between(random, kind == KIND_LONG ? 60 : 0, scale.most_turns);
    plan.feed_percent = random_between(random, 25, 100);
    plan.turn_percent =
        kind == KIND_LONG ? 1 : random_between(random, 2, 8 + 200 / MAX(plan.size, 1));
    plan.left_percent = left_percents[random_between(random, 0, COUNT_OF(left_percents) - 1)];
    if (random_percent(random, 30)) plan.first_meal = random_between(random, 1, 2 * plan.size);
    if (random_percent(random, 50)) plan.spare_apples = random_between(random, 1, plan.size / 2);
    if (random_percent(random, 45)) plan.spare_turns = random_between(random, 1, plan.size / 2);
    plan_ending(&plan, kind, random);
    return plan;
}

baem_game *generate_game(game_kind kind, random_source *random) {
    enum { TRIES_PER_PLAN = 8 }; /* or the plans that are easy to follow would crowd out the rest */
    for (;;) {
        game_plan plan = random_plan(kind, random);
        for (int try = 0; try < TRIES_PER_PLAN; try++) {
            baem_game *game = steer_game(&plan, random);
            if (game) return game;
        }
    }
}

/* Without steering, the turns that come too late are as varied as the others, and a snake that
 * has gone astray meets them. */
static baem_game *unsteered_game(int most_turns, random_source *random) {
    baem_game *game;
    must(baem_game_new(random_between(random, JUDGE_MIN_SIZE, 9), &game) == BAEM_OK);
    for (int left = random_between(random, 1, most_turns), second = 0; left; left--) {
        second += random_between(random, 1, random_percent(random, 75) ? 2 : 8);
        baem_side side = random_percent(random, 40) ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT;
        must(baem_game_add_turn(game, second, side) == BAEM_OK);
    }
    return game;
}

static game_plan plan_near_stage(stage_id stage, random_source *random) {
    game_plan plan = random_plan(random_percent(random, 25) ? KIND_TINY : KIND_SMALL, random);
    if (stage == STAGE_TWO_DIGITS || stage == STAGE_APPLES) plan_ending(&plan, KIND_WALL, random);
    if (stage == STAGE_TWO_DIGITS) plan.meals = plan.spare_apples = 0;
    if (stage != STAGE_TAIL) plan.late_meals = 0;
    if (stage == STAGE_APPLES || stage == STAGE_BITE) plan.turns /= 4;
    if (stage == STAGE_BITE)
        plan_ending(&plan, random_percent(random, 70) ? KIND_TAIL : KIND_BODY, random);
    return plan;
}

baem_game *generate_staged(stage_id stage, random_source *random) {
    for (;;) {
        baem_game *game;
        if (stage <= STAGE_OWN_PATH) {
            game = unsteered_game(stage < STAGE_MORE_TURNS ? 3 : 7, random);
        } else if (stage == STAGE_BOUNDS) {
            game = generate_game(KIND_MIXED, random);
        } else {
            game_plan plan = plan_near_stage(stage, random);
            game = steer_game(&plan, random);
        }
        if (game && stage_of(game) == stage) return game;
        baem_game_free(game);
    }
}

baem_game *generate_planned(const game_plan *plan, random_source *random) {
    baem_game *game = NULL;
    while (!game) game = steer_game(plan, random);
    return game;
}

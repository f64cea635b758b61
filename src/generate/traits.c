#include "generate/traits.h"

#include "base/memory.h"

typedef struct {
    const baem_game *game;
    game_traits *traits;
    int16_t entered[JUDGE_MAX_SIZE + 1][JUDGE_MAX_SIZE + 1]; /* the last second, plus one */
    uint8_t apple[JUDGE_MAX_SIZE + 1][JUDGE_MAX_SIZE + 1];   /* its place in the list, from 1 */
    int turns_made, left_excess;
} observer;

/* Every trait is the most that something ever reached. */
static void note(const observer *o, unsigned trait, int64_t value) {
    o->traits->of[trait] = (int16_t)MAX(o->traits->of[trait], value);
}

static void observe_input(observer *o) {
    const baem_game *game = o->game;
    bool row_has_apple[JUDGE_MAX_SIZE + 1] = {false};
    for (size_t i = 0; i < game->apple_count; i++) {
        baem_cell apple = game->apples[i];
        o->apple[apple.row][apple.column] = (uint8_t)(i + 1);
        note(o, TRAIT_APPLE_IN_FIRST_ROW, apple.row == 1);
        note(o, TRAIT_APPLE_IN_FIRST_COLUMN, apple.column == 1);
        note(o, TRAIT_APPLE_IN_LAST_ROW, apple.row == game->size);
        note(o, TRAIT_APPLE_IN_LAST_COLUMN, apple.column == game->size);
        note(o, TRAIT_APPLE_ON_FAR_EDGE, MAX(apple.row, apple.column) == game->size);
        note(o, TRAIT_APPLE_COORDINATE, MAX(apple.row, apple.column));
        note(o, TRAIT_APPLES_SHARE_ROW, row_has_apple[apple.row]);
        row_has_apple[apple.row] = true;
    }
    note(o, TRAIT_SIZE, game->size);
    note(o, TRAIT_SMALLEST_BOARD, game->size == JUDGE_MIN_SIZE);
    note(o, TRAIT_APPLES, (int64_t)game->apple_count);
    note(o, TRAIT_NO_APPLES, game->apple_count == 0);
    note(o, TRAIT_TURNS_LISTED, (int64_t)game->turn_count);
    note(o, TRAIT_ONE_TURN, game->turn_count == 1);
    note(o, TRAIT_LATEST_LISTED_TURN, game->turns[game->turn_count - 1].second);
}

static bool all_turns_made(const observer *o) {
    return (size_t)o->turns_made == o->game->turn_count;
}

/* How many seconds ago the head was last on this cell, or 0. */
static int64_t time_away(const observer *o, baem_state now) {
    int entered = o->entered[now.head.row][now.head.column];
    return entered ? now.second - (entered - 1) : 0;
}

static void observe_cell(observer *o, baem_state before, baem_state now) {
    int64_t away = time_away(o, now);
    note(o, TRAIT_REVISITS, away > 0);
    note(o, TRAIT_REVISITS_START, cell_equals(now.head, o->game->start));
    note(o, TRAIT_REVISITS_EATEN_CELL, away && o->apple[now.head.row][now.head.column]);
    note(o, TRAIT_FOLLOWS_TAIL, away == before.length + 1);
    note(o, TRAIT_VISITS_LAST_ROW, now.head.row == o->game->size);
    note(o, TRAIT_VISITS_LAST_COLUMN, now.head.column == o->game->size);
    o->entered[now.head.row][now.head.column] = (int16_t)(now.second + 1);
}

static void observe_meal(const observer *o, baem_state before, baem_state now) {
    int place = o->apple[now.head.row][now.head.column];
    note(o, TRAIT_EATS, true);
    note(o, TRAIT_EATS_AND_TURNS, now.turned != BAEM_STRAIGHT);
    note(o, TRAIT_EATS_IN_A_ROW, before.ate);
    note(o, TRAIT_EATS_AT_ONCE, now.second == 1);
    note(o, TRAIT_EATS_AFTER_LAST_TURN, all_turns_made(o));
    note(o, TRAIT_EATS_FIRST_LISTED, place == 1);
    note(o, TRAIT_EATS_LAST_LISTED, (size_t)place == o->game->apple_count);
    note(o, TRAIT_EATS_OUT_OF_ORDER, place != before.length);
}

static void observe_turn(observer *o, baem_state before, baem_state now) {
    bool left = now.turned == BAEM_TURN_LEFT;
    note(o, left ? TRAIT_TURNS_LEFT : TRAIT_TURNS_RIGHT, true);
    note(o, (left ? TRAIT_LEFT_FROM_RIGHT : TRAIT_RIGHT_FROM_RIGHT) + before.heading, true);
    note(o, TRAIT_TURNS_AT_ONCE, now.second == 1);
    note(o, TRAIT_TURNS_IN_A_ROW, before.turned != BAEM_STRAIGHT);
    if (o->turns_made) {
        bool same = o->game->turns[o->turns_made - 1].side == now.turned;
        note(o, same ? TRAIT_TURNS_SAME_WAY : TRAIT_TURNS_BOTH_WAYS, true);
    }
    note(o, TRAIT_TURNS_MADE, ++o->turns_made);
    note(o, TRAIT_LATEST_MADE_TURN, now.second);
    o->left_excess += left ? 1 : -1;
    note(o, TRAIT_LEFT_EXCESS, o->left_excess);
    note(o, TRAIT_RIGHT_EXCESS, -o->left_excess);
}

static void observe_end(observer *o, baem_state before, baem_state end) {
    note(o, TRAIT_SECONDS, end.second);
    note(o, TRAIT_LENGTH, end.length);
    note(o, (size_t)end.length > o->game->apple_count ? TRAIT_EATS_ALL : TRAIT_LEAVES_AN_APPLE,
         true);
    note(o, all_turns_made(o) ? TRAIT_OUTLIVES_TURNS : TRAIT_DIES_BEFORE_LAST_TURN, true);
    note(o, TRAIT_TURN_AT_DEATH,
         !all_turns_made(o) && o->game->turns[o->turns_made].second == end.second);
    note(o, TRAIT_DIES_AFTER_TURN, before.turned != BAEM_STRAIGHT);
    if (end.cause == BAEM_HIT_WALL) {
        note(o, TRAIT_HITS_WALL, true);
        note(o, end.heading >= BAEM_LEFT ? TRAIT_HITS_NEAR_WALL : TRAIT_HITS_FAR_WALL, true);
        note(o, TRAIT_HITS_RIGHT_WALL + (unsigned)end.heading, true);
        return;
    }
    note(o, TRAIT_HITS_BODY, true);
    note(o, TRAIT_BITE_DEPTH, time_away(o, end));
    note(o, TRAIT_HITS_TAIL, time_away(o, end) == end.length);
    note(o, TRAIT_HITS_START, cell_equals(end.head, o->game->start));
}

game_traits traits_measure(const baem_game *game) {
    baem_stepper *stepper;
    must(baem_stepper_new(game, &stepper) == BAEM_OK);
    game_traits traits = {{0}};
    observer o = {game, &traits, .entered[1][1] = 1};
    observe_input(&o);
    for (bool alive = true; alive;) {
        baem_state before = baem_stepper_state(stepper);
        alive = baem_stepper_step(stepper);
        baem_state now = baem_stepper_state(stepper);
        note(&o, TRAIT_MOVES_RIGHT_AGAIN + (unsigned)before.heading, o.turns_made > 0);
        note(&o, TRAIT_LONGEST_LEG, now.second - traits.of[TRAIT_LATEST_MADE_TURN]);
        (alive ? observe_cell : observe_end)(&o, before, now);
        if (now.ate) observe_meal(&o, before, now);
        if (now.turned != BAEM_STRAIGHT) observe_turn(&o, before, now);
    }
    baem_stepper_free(stepper);
    return traits;
}

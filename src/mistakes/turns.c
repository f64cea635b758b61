#include "mistakes/player.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { DROPS_LAST, DROPS_FIRST, DROPS_BEYOND_K, DROPS_BEYOND_N };
enum { ON_ANY, ON_D, ON_L };
enum { LAST_IS_LEFT, LAST_IS_RIGHT, LAST_CRASHES };

static size_t turns_kept(const flawed_player *player) {
    const baem_game *game = player->game;
    if (HAS(NEVER_TURNS)) return 0;
    if (HAS(FIRST_TURN_ONLY)) return 1;
    if (!HAS(TURNS_DROPPED)) return game->turn_count;
    switch (VARIATION(TURNS_DROPPED)) {
    case DROPS_BEYOND_K: return game->apple_count;
    case DROPS_BEYOND_N: return (size_t)game->size;
    case DROPPED_BEYOND_LIMIT: return (size_t)player->mistakes.turn_limit;
    default: return game->turn_count - 1;
    }
}

static int compare_as_text(const void *a, const void *b) {
    char first[24], second[24];
    snprintf(first, sizeof first, "%" PRId64, ((const baem_turn *)a)->second);
    snprintf(second, sizeof second, "%" PRId64, ((const baem_turn *)b)->second);
    return strcmp(first, second);
}

/* Where turns are kept by their time, a later one replaces an earlier. */
static void keep_first_digits(flawed_player *player) {
    baem_side by_time[10] = {BAEM_STRAIGHT};
    for (baem_turn *turn = player->turns; turn < player->turns + player->turn_count; turn++) {
        while (turn->second >= 10) turn->second /= 10;
        by_time[turn->second] = turn->side;
    }
    if (!VARIATION(TIME_FIRST_DIGIT)) return;
    player->turn_count = 0;
    for (int second = 1; second < 10; second++)
        if (by_time[second])
            player->turns[player->turn_count++] = (baem_turn){second, by_time[second]};
}

void turns_read(flawed_player *player) {
    const baem_game *game = player->game;
    size_t count = player->turn_count = MIN(turns_kept(player), game->turn_count);
    player->turns = xcalloc(count, sizeof *player->turns);
    size_t skipped = HAS_AS(TURNS_DROPPED, DROPS_FIRST) && count < game->turn_count;
    for (size_t i = 0; i < count; i++) player->turns[i] = game->turns[skipped + i];
    if (HAS(TIMES_SORTED_AS_TEXT))
        qsort(player->turns, count, sizeof *player->turns, compare_as_text);
    if (HAS(TIME_FIRST_DIGIT)) keep_first_digits(player);
    if (HAS(TURN_ARRAY_TOO_SMALL) && game->turn_count &&
        game->turns[game->turn_count - 1].second >= JUDGE_MAX_SECOND)
        player_crash(player);
    if (HAS(START_HEADING)) player->heading_index = BAEM_DOWN + VARIATION(START_HEADING);
    player->now.heading = (baem_heading)player->heading_index;
}

/* For the turn that has just been taken from the list. */
static baem_side side_taken(flawed_player *player, baem_side side) {
    if (HAS(NEXT_TURNS_LETTER) && player->next_turn < player->turn_count)
        side = player->turns[player->next_turn].side;
    else if (HAS_AS(NEXT_TURNS_LETTER, LAST_CRASHES))
        player_crash(player);
    else if (HAS(NEXT_TURNS_LETTER))
        side = VARIATION(NEXT_TURNS_LETTER) == LAST_IS_LEFT ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT;
    if (HAS(TURN_CRASHES) && VARIATION(TURN_CRASHES) != (side == BAEM_TURN_LEFT ? ON_D : ON_L))
        player_crash(player);
    if (HAS(LETTER_IGNORED) && VARIATION(LETTER_IGNORED) == (side == BAEM_TURN_LEFT))
        return BAEM_STRAIGHT;
    if (HAS(TURNS_ONE_WAY))
        side = VARIATION(TURNS_ONE_WAY) ? player->turns[0].side : BAEM_TURN_RIGHT;
    return (side == BAEM_TURN_LEFT) != HAS(TURNS_SWAPPED) ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT;
}

static unsigned held_heading(const flawed_player *player) {
    return (unsigned)(player->heading_index + 8) % 4;
}

unsigned turns_step(flawed_player *player) {
    if (HAS_AS(LEFT_TURN_NO_WRAP, NO_WRAP_STALLS) && player->heading_index < 0) return STEP_NOWHERE;
    return HAS(WRONG_STEP) ? player_fact(player, FACT_STEP + held_heading(player))
                           : held_heading(player);
}

static void turn(flawed_player *player, bool left) {
    unsigned fact = (left ? FACT_LEFT_TURN : FACT_RIGHT_TURN) + held_heading(player);
    if (left ? HAS(LEFT_TURN_NO_WRAP) : HAS(RIGHT_TURN_NO_WRAP))
        player->heading_index += left ? -1 : 1;
    else
        player->heading_index = (int)player_fact(player, fact);
    unsigned step = turns_step(player);
    player->now.heading = (baem_heading)(step <= BAEM_UP ? step : held_heading(player));
}

/* The next turn waits for its very second, so one that is missed holds up all the rest. */
void turns_make_due(flawed_player *player) {
    if (player->next_turn == player->turn_count) return;
    baem_turn due = player->turns[player->next_turn];
    if (HAS(TIMES_AS_DELAYS)) due.second += player->last_turn_second;
    if (due.second + HAS(TURN_LATE) != player->now.second) return;
    bool skipped = HAS(MEAL_SKIPS_TURN) && player->now.ate;
    if (skipped && !VARIATION(MEAL_SKIPS_TURN)) return;
    player->next_turn++;
    player->last_turn_second = due.second;
    player->now.turned = skipped ? BAEM_STRAIGHT : side_taken(player, due.side);
    if (player->now.turned != BAEM_STRAIGHT) turn(player, player->now.turned == BAEM_TURN_LEFT);
}

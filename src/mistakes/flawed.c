/* The rules are written again here on purpose: this copy has a place for every way to get them
 * wrong, so that the true one in engine/stepper.c needs none. */
#include "mistakes/player.h"

static void finish(flawed_player *player, snake_fate fate, int64_t printed) {
    player->now.fate = fate;
    printed += HAS(ANSWER_PLUS_ONE) - HAS(ANSWER_MINUS_ONE);
    player->outcome =
        (play_outcome){OUTCOME_ANSWER, HAS(SAME_ANSWER) ? player->mistakes.answer : printed};
}

typedef enum { PRINTS_CLOCK, PRINTS_CLOCK_PLUS_ONE, PRINTS_NOTHING, NEVER_ENDS } last_output;

/* Leaves the loop before the move of the current second. */
static void stop(flawed_player *player, last_output word) {
    finish(player, FATE_STOPPED, player->now.second - (word == PRINTS_CLOCK));
    if (word >= PRINTS_NOTHING)
        player->outcome =
            (play_outcome){word == NEVER_ENDS ? OUTCOME_TIMEOUT : OUTCOME_NO_ANSWER, 0};
}

static bool time_is_up(const flawed_player *player, bool last_run) {
    int64_t size = player->game->size, cap = player->mistakes.cap;
    const int64_t board_caps[] = {size * size, size * size + 1, size, size + 1, size * size * size};
    return player->now.second > (cap > 0 ? cap : board_caps[-cap]) &&
           (last_run || VARIATION(TIME_CAP) >= FIRST_ANY_TIME_CAP);
}

/* The ways in which a program ends before it even moves the head. */
static void end_before_move(flawed_player *player, bool last_run) {
    static const last_output cap_words[] = {PRINTS_NOTHING, PRINTS_CLOCK, PRINTS_CLOCK_PLUS_ONE};
    int lowest_index = VARIATION(LEFT_TURN_NO_WRAP) == 1 ? 0 : -4; /* Python counts from the back */
    if (HAS(STOPS_AT_LAST_TURN) && last_run)
        stop(player, (last_output)VARIATION(STOPS_AT_LAST_TURN));
    else if (HAS(TIME_CAP) && time_is_up(player, last_run))
        stop(player, cap_words[VARIATION(TIME_CAP) % FIRST_ANY_TIME_CAP]);
    else if (player->heading_index < lowest_index || player->heading_index > BAEM_UP ||
             (HAS_AS(TURN_LIST_OVERRUN, 0) && last_run))
        player_crash(player);
    else if (player->now.second - player->last_turn_second > 2 * player->game->size + 4)
        stop(player, NEVER_ENDS); /* a head that gets anywhere has met a wall by now */
}

static void move_head(flawed_player *player) {
    static const baem_cell steps[STEP_COUNT] = {{0, 1},  {1, 0},   {0, -1}, {-1, 0}, {1, 1},
                                                {1, -1}, {-1, -1}, {-1, 1}, {0, 0}};
    baem_cell from = HAS(HEAD_NEVER_MOVES) ? player->game->start : player->now.head;
    if (HAS(HEAD_FROM_TAIL)) from = player->trail[player->now.tail];
    baem_cell step = steps[turns_step(player)];
    player->now.head = (baem_cell){from.row + step.row, from.column + step.column};
}

static wall_kind wall_at(flawed_player *player, baem_heading side, bool last_run) {
    bool is_far = side <= BAEM_DOWN;
    wall_kind fitted =
        HAS(WALL_MISPLACED) ? player_fact(player, FACT_WALL + (unsigned)side) : WALL_TRUE;
    if (fitted != WALL_TRUE) return fitted;
    if (HAS(CELL_READ_BEFORE_WALL) && (is_far || VARIATION(CELL_READ_BEFORE_WALL)))
        return WALL_CRASHES;
    if (!is_far) return HAS(WALL_LOOSE_TOP_LEFT) ? WALL_LOOSE : WALL_TRUE;
    bool tight = HAS(WALL_TIGHT) && (last_run || !VARIATION(WALL_TIGHT));
    return tight == HAS(WALL_LOOSE) ? WALL_TRUE : tight ? WALL_TIGHT : WALL_LOOSE;
}

/* For the head's row or its column, which lies between the wall `far` and the one opposite. */
static void test_walls(flawed_player *player, int32_t *at, baem_heading far, bool last_run) {
    int32_t size = player->game->size;
    bool *wrapped = &player->wrapped[far];
    if (*wrapped && *at > size) {
        *wrapped = false;
        *at = 1;
    }
    bool is_far = *at >= size && !*wrapped;
    if (!is_far && *at > 1) return;
    int32_t beyond = is_far ? *at - size : 1 - *at;
    wall_kind wall = wall_at(player, is_far ? far : (baem_heading)(far + 2), last_run);
    int32_t room = wall == WALL_TIGHT ? -1 : wall == WALL_LOOSE || wall == WALL_CRASHES_LATE;
    if (beyond <= room) return;
    if (wall == WALL_WRAPS && !*wrapped) {
        *wrapped = true;
        *at = size;
    } else if (wall >= WALL_CRASHES) {
        player_crash(player);
    } else {
        finish(player, FATE_HIT_WALL, player->now.second);
    }
}

void flawed_step(flawed_player *player) {
    snake_frame *now = &player->now;
    bool last_run = player->next_turn == player->turn_count, ate_before = now->ate;
    now->second++;
    now->ate = false;
    now->turned = BAEM_STRAIGHT;
    if (HAS(TURN_EARLY)) turns_make_due(player);
    now->turned_first = now->turned != BAEM_STRAIGHT;
    if (HAS_AS(TURN_EARLY, 1)) last_run = player->next_turn == player->turn_count;
    if (now->fate == FATE_ALIVE) end_before_move(player, last_run);
    if (now->fate != FATE_ALIVE) return;

    move_head(player);
    if (HAS(DIES_AT_ONCE)) finish(player, FATE_HIT_WALL, now->second);
    if (now->fate == FATE_ALIVE) test_walls(player, &now->head.row, BAEM_DOWN, last_run);
    if (now->fate == FATE_ALIVE) test_walls(player, &now->head.column, BAEM_RIGHT, last_run);
    if (now->fate != FATE_ALIVE) return;

    bool eats = flawed_has_apple(player, now->head) && !(HAS(LAST_RUN_NO_GROWTH) && last_run);
    bool grows = HAS(GROWTH_LATE) ? ate_before : eats;
    if (body_is_hit(player, last_run, grows)) {
        finish(player, FATE_HIT_BODY, now->second);
        return;
    }
    now->ate = eats;
    body_move(player, grows);
    if (HAS(TURN_LIST_OVERRUN) && last_run) player_crash(player);
    if (!HAS(TURN_EARLY) && now->fate == FATE_ALIVE) turns_make_due(player);
}

void flawed_start(flawed_player *player, const baem_game *game, const mistake_set *mistakes) {
    *player = (flawed_player){
        .game = game, .mistakes = *mistakes, .now.head = game->start, .needed_fact = FACT_COUNT};
    body_start(player);
    turns_read(player);
}

void flawed_release(flawed_player *player) {
    free(player->grid);
    free(player->trail);
    free(player->turns);
}

bool flawed_can_play(const baem_game *game) {
    return !game->always_grows && game->size <= FLAWED_LIMIT && game->apple_count <= FLAWED_LIMIT &&
           game->turn_count <= FLAWED_LIMIT;
}

/* Leaves the player released. */
static play_outcome play(flawed_player *player, const baem_game *game,
                         const mistake_set *mistakes) {
    flawed_start(player, game, mistakes);
    while (player->now.fate == FATE_ALIVE && player->needed_fact == FACT_COUNT) flawed_step(player);
    flawed_release(player);
    return player->outcome;
}

play_outcome flawed_play(const baem_game *game, const mistake_set *mistakes, snake_frame *last) {
    flawed_player player;
    play_outcome outcome = play(&player, game, mistakes);
    if (last) *last = player.now;
    return outcome;
}

play_outcome flawed_try(const baem_game *game, const mistake_set *mistakes, unsigned *needed_fact) {
    flawed_player player;
    play_outcome outcome = play(&player, game, mistakes);
    *needed_fact = player.needed_fact;
    return outcome;
}

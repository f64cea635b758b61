#include "replay/replay.h"

#include "base/array.h"
#include "engine/engine.h"
#include "game/cell.h"

static int compare_apples(const void *a, const void *b) {
    baem_cell first = ((const replay_apple *)a)->cell, second = ((const replay_apple *)b)->cell;
    return first.row != second.row ? first.row - second.row : first.column - second.column;
}

static replay_apple *find_apple(const game_replay *replay, baem_cell cell) {
    replay_apple key = {cell, 0};
    return bsearch(&key, replay->apples, replay->apple_count, sizeof key, compare_apples);
}

static void note_gone(game_replay *replay, baem_cell cell, int64_t second) {
    replay_apple *apple = find_apple(replay, cell);
    if (apple) apple->gone = MIN(apple->gone, second);
}

static void record_steps(game_replay *replay, baem_stepper *stepper, int64_t to) {
    baem_state now = baem_stepper_state(stepper);
    for (int64_t i = now.length; i-- > 0;)
        replay->trail[replay->trail_count++] = baem_stepper_segment(stepper, i);
    for (;;) {
        uint32_t length = (uint32_t)now.length, tail = (uint32_t)replay->trail_count - length;
        replay->frames[replay->frame_count++] = (snake_frame){.second = now.second,
                                                              .head = now.head,
                                                              .heading = now.heading,
                                                              .ate = now.ate,
                                                              .turned = now.turned,
                                                              .fate = (snake_fate)now.cause,
                                                              .tail = tail,
                                                              .length = length};
        if (now.second == to) return;
        bool alive = baem_stepper_step(stepper);
        now = baem_stepper_state(stepper);
        if (alive) replay->trail[replay->trail_count++] = now.head;
        if (now.ate) note_gone(replay, now.head, now.second);
    }
}

void replay_record(game_replay *replay, const baem_game *game, int64_t from, int64_t to) {
    *replay = (game_replay){.game = game};
    baem_result result = right_ending(game);
    baem_stepper *stepper;
    to = MIN(to, result.seconds);
    from = MIN(from, to);
    must(stepper_new_at(game, MIN(from, result.seconds - 1), &stepper) == BAEM_OK);
    if (from == result.seconds) baem_stepper_step(stepper);
    replay->last_second = result.seconds;
    replay->outcome = (play_outcome){OUTCOME_ANSWER, result.seconds};
    size_t seconds = (size_t)(to - from + 1);
    replay->frames = xcalloc(seconds, sizeof *replay->frames);
    replay->trail = xcalloc(seconds + (size_t)result.length, sizeof *replay->trail);
    replay->apples = xcalloc(game->apple_count, sizeof *replay->apples);
    for (size_t i = 0; i < game->apple_count; i++)
        if (baem_stepper_has_apple(stepper, game->apples[i]))
            replay->apples[replay->apple_count++] = (replay_apple){game->apples[i], NEVER_GONE};
    qsort(replay->apples, replay->apple_count, sizeof *replay->apples, compare_apples);
    record_steps(replay, stepper, to);
    baem_stepper_free(stepper);
}

static void record_flawed_steps(game_replay *replay, flawed_player *player) {
    for (size_t capacity = 0;;) {
        replay->frames = xgrow(replay->frames, replay->frame_count, &capacity, sizeof player->now);
        replay->frames[replay->frame_count++] = player->now;
        if (player->now.fate != FATE_ALIVE) return;
        size_t gone = player->apples_gone;
        flawed_step(player);
        /* Through some mistakes, apples go from cells that the head is not on. */
        for (size_t i = 0; player->apples_gone > gone && i < replay->apple_count; i++)
            // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it loses count of the apples
            if (!flawed_has_apple(player, replay->apples[i].cell))
                replay->apples[i].gone = MIN(replay->apples[i].gone, player->now.second);
    }
}

static void list_flawed_apples(game_replay *replay, const flawed_player *player) {
    size_t capacity = 1;
    replay->apples = xcalloc(0, sizeof *replay->apples);
    for (int32_t row = 1; row <= player->game->size; row++) {
        for (baem_cell cell = {row, 1}; cell.column <= player->game->size; cell.column++) {
            if (!flawed_has_apple(player, cell)) continue;
            replay->apples =
                xgrow(replay->apples, replay->apple_count, &capacity, sizeof *replay->apples);
            replay->apples[replay->apple_count++] = (replay_apple){cell, NEVER_GONE};
        }
    }
}

void replay_record_flawed(game_replay *replay, const baem_game *game, const mistake_set *mistakes) {
    *replay = (game_replay){.game = game};
    flawed_player player;
    flawed_start(&player, game, mistakes);
    list_flawed_apples(replay, &player);
    player.keeps_trail = true;
    record_flawed_steps(replay, &player);
    replay->last_second = player.now.second;
    replay->outcome = player.outcome;
    replay->trail_count = (size_t)player.now.tail + player.now.length;
    replay->trail = player.trail;
    player.trail = NULL;
    flawed_release(&player);
}

void replay_release(game_replay *replay) {
    free(replay->frames);
    free(replay->trail);
    free(replay->apples);
}

const snake_frame *replay_frame(const game_replay *replay, int64_t second) {
    int64_t index = MAX(second - replay->frames[0].second, 0);
    return &replay->frames[MIN(index, (int64_t)replay->frame_count - 1)];
}

baem_cell replay_segment(const game_replay *replay, const snake_frame *frame, uint32_t index) {
    baem_cell cell = replay->trail[frame->tail + frame->length - 1 - index];
    return (baem_cell){cell.row + frame->shift.row, cell.column + frame->shift.column};
}

int64_t replay_apple_gone(const game_replay *replay, baem_cell cell) {
    const replay_apple *apple = find_apple(replay, cell);
    return apple ? apple->gone : 0;
}

bool replay_has_apple(const game_replay *replay, int64_t second, baem_cell cell) {
    return second < replay_apple_gone(replay, cell);
}

baem_heading heading_between(baem_cell from, baem_cell to) {
    if (from.row == to.row) return from.column < to.column ? BAEM_RIGHT : BAEM_LEFT;
    return from.row < to.row ? BAEM_DOWN : BAEM_UP;
}

static divergence_kind difference(const game_replay *right, const game_replay *mistaken,
                                  int64_t second) {
    const snake_frame *a = replay_frame(right, second), *b = replay_frame(mistaken, second);
    if (b->fate < FATE_STOPPED && !cell_equals(a->head, b->head)) return DIVERGES_IN_HEAD;
    if (a->fate != b->fate) return DIVERGES_IN_FATE;
    if (a->heading != b->heading) return DIVERGES_IN_HEADING;
    if (a->length != b->length) return DIVERGES_IN_LENGTH;
    for (uint32_t i = 0; i < a->length; i++)
        if (!cell_equals(replay_segment(right, a, i), replay_segment(mistaken, b, i)))
            return DIVERGES_IN_BODY;
    return DIVERGES_NEVER;
}

replay_divergence replay_find_divergence(const game_replay *right, const game_replay *mistaken) {
    int64_t last = right->frames[right->frame_count - 1].second;
    for (int64_t second = 0; second <= last; second++) {
        divergence_kind kind = difference(right, mistaken, second);
        if (kind != DIVERGES_NEVER) return (replay_divergence){kind, second};
    }
    bool agree = last < right->last_second || outcome_equals(right->outcome, mistaken->outcome);
    return (replay_divergence){agree ? DIVERGES_NEVER : DIVERGES_IN_ANSWER, last};
}

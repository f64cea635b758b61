#include "hunt/trials.h"

enum { TIME_TO_LOSE = 10, FULL_LIMIT_COST = 8 }; /* in short limits */

static uint64_t mixed(uint64_t hash, int64_t value) {
    hash = (hash ^ (uint64_t)value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

/* Never 0, which marks a free slot. */
static uint64_t fingerprint(const baem_game *game) {
    uint64_t hash = mixed(mixed(1, game->size), (int64_t)game->apple_count);
    for (size_t i = 0; i < game->apple_count; i++)
        hash = mixed(mixed(hash, game->apples[i].row), game->apples[i].column);
    for (size_t i = 0; i < game->turn_count; i++)
        hash = mixed(mixed(hash, game->turns[i].second), game->turns[i].side);
    return hash | 1;
}

bool trials_know(const trial_log *log, const baem_game *game) {
    return log->known.words && cell_table_has(log->known, fingerprint(game));
}

static void make_room_to_know(trial_log *log) {
    if (log->known_count < log->known.slot_mask / 2) return;
    cell_set larger;
    must(cell_set_init(&larger, BAEM_MAX_SIZE, MAX(2 * log->known_count, 64)));
    for (size_t slot = 0; log->known.words && slot <= log->known.slot_mask; slot++)
        if (log->known.words[slot]) cell_table_add(larger, log->known.words[slot]);
    cell_set_release(&log->known);
    log->known = larger;
}

static void append(trial_log *log, const baem_game *game) {
    make_room_to_know(log);
    log->trials = xgrow(log->trials, log->count, &log->capacity, sizeof *log->trials);
    log->trials[log->count++] = (game_trial){
        .game = must_have(game_copy(game)), .right = right_answer(game), .stage = stage_of(game)};
    log->known_count += cell_table_add(log->known, fingerprint(game));
}

void trials_drop(trial_log *log, size_t from, bool (*unwanted)(const game_trial *)) {
    size_t kept = from;
    for (size_t i = from; i < log->count; i++) {
        if (unwanted(&log->trials[i]))
            baem_game_free(log->trials[i].game);
        else
            log->trials[kept++] = log->trials[i];
    }
    log->count = kept;
}

static bool was_not_run(const game_trial *trial) {
    return trial->got.kind == OUTCOME_NOT_RUN;
}

void trials_run(trial_log *log, baem_game *const *games, size_t count) {
    size_t first = log->count;
    for (size_t i = 0; i < count && !log->stopped; i++)
        if (!trials_know(log, games[i])) append(log, games[i]);
    if (!log->stopped && log->count > first)
        log->stopped =
            !log->run(log->context, log->trials + first, log->count - first, log->full_limit);
    for (size_t i = first; i < log->count; i++) {
        const game_trial *trial = &log->trials[i];
        if (was_not_run(trial))
            log->known_count -= cell_table_remove(log->known, fingerprint(trial->game));
        if (outcome_is_runaway(trial->got)) log->time_lost += log->full_limit ? FULL_LIMIT_COST : 1;
    }
    trials_drop(log, first, was_not_run);
}

bool trials_afford_runaway(const trial_log *log) {
    return !log->stopped && log->time_lost < TIME_TO_LOSE;
}

void trials_run_list(trial_log *log, game_list *list) {
    for (bool cut_short = true; cut_short && trials_afford_runaway(log);) {
        size_t lost = log->time_lost;
        trials_run(log, list->games, list->count);
        cut_short = log->time_lost > lost;
    }
    game_list_release(list);
}

const game_trial *trials_find(const trial_log *log, const baem_game *game) {
    for (size_t i = 0; i < log->count; i++)
        if (game_equals(log->trials[i].game, game)) return &log->trials[i];
    return NULL;
}

bool trial_precedes(const game_trial *a, const game_trial *b) {
    return a->stage != b->stage ? a->stage < b->stage : game_is_smaller(a->game, b->game);
}

const game_trial *trials_first(const trial_log *log, bool (*wanted)(const game_trial *)) {
    const game_trial *first = NULL;
    for (size_t i = 0; i < log->count; i++)
        if (wanted(&log->trials[i]) && (!first || trial_precedes(&log->trials[i], first)))
            first = &log->trials[i];
    return first;
}

void trials_release(trial_log *log) {
    while (log->count) baem_game_free(log->trials[--log->count].game);
    free(log->trials);
    cell_set_release(&log->known);
    *log = (trial_log){.run = log->run,
                       .context = log->context,
                       .full_limit = log->full_limit,
                       .stopped = log->stopped};
}

#include "hunt/fresh.h"

#include "generate/generate.h"
#include "hunt/vary.h"

enum { MAX_VARIED_SECONDS = 300000 }; /* in all, since each is played several times */

static baem_game *random_game(const trial_log *log, stage_id stage, random_source *random) {
    if (stage != ANY_STAGE) return generate_staged(stage, random);
    if (random_percent(random, 40))
        return generate_staged((stage_id)random_between(random, 0, STAGE_TAIL), random);
    return generate_game(log->prefers_small_games ? KIND_SMALL : KIND_MIXED, random);
}

/* The shortest of a few, since a change tells most where there is little else. */
static const game_trial *pick(const game_trial **failures, size_t count, random_source *random) {
    const game_trial *shortest = NULL;
    for (int draws = 1 << random_between(random, 0, 4); draws; draws--) {
        const game_trial *drawn = failures[random_between(random, 0, (int)count - 1)];
        if (!shortest || drawn->right < shortest->right) shortest = drawn;
    }
    return shortest;
}

game_list fresh_games(trial_log *log, stage_id stage, size_t count, random_source *random) {
    const game_trial **failures = xcalloc(log->count, sizeof(const game_trial *));
    game_list fresh = {0};
    size_t failure_count = 0;
    for (const game_trial *trial = log->trials; trial < log->trials + log->count; trial++)
        if (trial_failed(trial) && !outcome_is_runaway(trial->got) && trial->stage <= stage)
            failures[failure_count++] = trial;
    int64_t seconds = 0;
    for (size_t i = 0; i < count; i++) {
        bool varies = i % 2 && failure_count && seconds < MAX_VARIED_SECONDS;
        const game_trial *parent = varies ? pick(failures, failure_count, random) : NULL;
        seconds += parent ? parent->right : 0;
        baem_game *game =
            parent ? vary_game(parent->game, random) : random_game(log, stage, random);
        if (trials_know(log, game) || stage_of(game) > stage)
            baem_game_free(game);
        else
            game_list_add(&fresh, game);
    }
    free(failures);
    return fresh;
}

game_list games_turned_around(trial_log *log) {
    game_list turned = {0};
    for (const game_trial *trial = log->trials; trial < log->trials + log->count; trial++) {
        baem_game *game = game_copy(trial->game);
        for (baem_turn *turn = game->turns; turn < game->turns + game->turn_count; turn++)
            turn->side = turn->side == BAEM_TURN_LEFT ? BAEM_TURN_RIGHT : BAEM_TURN_LEFT;
        if (trials_know(log, game))
            baem_game_free(game);
        else
            game_list_add(&turned, game);
    }
    return turned;
}

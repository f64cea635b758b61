/* Records the program on one game and on a few that show its variables' roles. */
#include "check/steps.h"

#include "trace/probes.h"

/* Between them they have each wall, each turn, growth, bites, and seconds after the last turn. The
 * first has no apple and no turn. */
static const char *const telling_games[] = {
    "4 0 1 9 D",
    "5 0 1 2 D",
    "5 0 1 3 L",
    "5 0 2 3 D 5 D",
    "6 0 4 2 D 4 L 6 L 7 D",
    "5 0 5 3 D 6 D 8 L 9 D 10 D",
    "6 2 1 2 1 4 1 5 D",
    "6 3 1 3 2 5 4 5 2 4 D 7 D",
    "5 4 1 2 1 3 1 4 2 4 3 3 D 4 D 5 D",
    "5 3 1 3 1 4 2 4 4 3 D 4 D 5 D 20 L",
    "6 3 1 2 1 3 1 4 3 5 D 8 D 12 L",
    "6 5 1 2 1 3 1 4 1 5 2 5 4 4 D 5 D 6 D 9 D",
    "5 4 2 3 3 3 4 3 4 4 5 2 D 5 L 6 L 7 L 12 D",
    "6 1 1 2 2 4 D 8 D",
};
enum { GAME_COUNT = COUNT_OF(telling_games) + 1, MAX_SECONDS = 300 };

/* More than any recording holds. */
enum { MAX_RIGHT_SECONDS = 20000 };

static void record_games(game_referee *referee, host_program *probed, run_mode mode,
                         baem_game *const *games, text_buffer *logs, play_outcome *outcomes) {
    for (size_t i = 0; i < GAME_COUNT; i++) referee->jobs[i].result.err.whole = &logs[i];
    size_t made = referee_play(referee, probed, games, NULL, GAME_COUNT,
                               (run_options){referee->usual.limits, mode, STOP_AT_RUNAWAY});
    for (size_t i = 0; i < GAME_COUNT; i++) {
        referee->jobs[i].result.err.whole = NULL;
        outcomes[i] = i < made ? referee_outcome(referee, i) : (play_outcome){0};
    }
}

/* A recording counts only if it ends as the program itself does. One that the recorder has cut
 * short has no ending to compare. The last game's is known. */
static void check_faithful(game_referee *referee, host_program *plain, run_mode mode,
                           const watched_game *games, play_outcome last, bool *is_faithful) {
    baem_game *compared[GAME_COUNT];
    size_t indexes[GAME_COUNT], count = 0;
    for (size_t i = 0; i < GAME_COUNT; i++) {
        const run_recording *recording = &games[i].recording;
        bool is_usable = recording->end > recording->events && !outcome_is_runaway(games[i].got);
        bool is_last = i == GAME_COUNT - 1;
        is_faithful[i] =
            is_usable && (recording->is_cut || (is_last && outcome_equals(games[i].got, last)));
        if (!is_usable || recording->is_cut || is_last) continue;
        indexes[count] = i;
        compared[count++] = (baem_game *)games[i].right.game;
    }
    run_options options = {short_limits(referee->usual.limits), mode, STOP_NEVER};
    size_t made = count ? referee_play(referee, plain, compared, NULL, count, options) : 0;
    for (size_t i = 0; i < made; i++)
        is_faithful[indexes[i]] =
            outcome_equals(games[indexes[i]].got, referee_outcome(referee, i));
}

static void release_game(watched_game *game) {
    recording_release(&game->recording);
    replay_release(&game->right);
}

/* What a game with the right answer shows of its ending may be no more than the program's way. */
static game_departure departure_in(const watched_program *program, const program_roles *roles,
                                   const learner_source *source, const game_trial *trial) {
    const watched_game *game = program->end - 1;
    bool strays = program->head && game->trusted < MIN(game->moves, trial->right - 1);
    if (outcome_is_answer(trial->got, trial->right) && !strays) return (game_departure){0};
    game_departure found = find_departure(program, roles);
    found.reason.place = source_place_of(source, found.reason.line);
    found.origin.place = source_place_of(source, found.origin.line);
    return found;
}

static followed_game understand(watched_program *program, const learner_source *source,
                                const game_trial *trial, bool wants_steps) {
    followed_game followed = {0};
    program_roles roles;
    watch_program(program);
    find_roles(program, &roles);
    game_departure found = departure_in(program, &roles, source, trial);
    /* A recording without an ending explains only a program that has none either. */
    if (found.kind && trial->right <= MAX_SECONDS &&
        (!program->end[-1].recording.is_cut || outcome_is_runaway(trial->got))) {
        followed.departure = xcalloc(1, sizeof found);
        *followed.departure = found;
    }
    if (wants_steps) followed.timeline = timeline_new(program, &roles, &found);
    watch_release(program);
    return followed;
}

static followed_game study(game_referee *referee, const learner_file *file, host_program *plain,
                           host_program *probed, run_mode mode, const game_trial *trial,
                           bool wants_steps) {
    baem_game *games[GAME_COUNT];
    text_buffer logs[GAME_COUNT] = {0};
    play_outcome outcomes[GAME_COUNT];
    watched_game watched[GAME_COUNT];
    watched_program program = {.code = &file->code, .games = watched, .end = watched};
    for (size_t i = 0; i < GAME_COUNT; i++)
        games[i] = must_have(i < COUNT_OF(telling_games) ? game_from_text(telling_games[i])
                                                         : game_copy(trial->game));
    record_games(referee, probed, mode, games, logs, outcomes);
    for (size_t i = 0; i < GAME_COUNT; i++) {
        watched[i] = (watched_game){
            .got = outcomes[i], .recording = recording_read(&file->code, buffer_take(&logs[i]))};
        replay_record(&watched[i].right, games[i], 0, MAX_RIGHT_SECONDS);
    }
    bool is_faithful[GAME_COUNT];
    check_faithful(referee, plain, mode, watched, trial->got, is_faithful);
    for (size_t i = 0; i < GAME_COUNT; i++) {
        if (is_faithful[i])
            *program.end++ = watched[i];
        else
            release_game(&watched[i]);
    }
    followed_game followed = is_faithful[GAME_COUNT - 1]
                                 ? understand(&program, &file->source, trial, wants_steps)
                                 : (followed_game){0};
    if (followed.timeline) followed.timeline->got = trial->got;
    FOR_EACH_GAME(game, &program) release_game(game);
    for (size_t i = 0; i < GAME_COUNT; i++) baem_game_free(games[i]);
    return followed;
}

followed_game follow_program(game_referee *referee, const learner_file *file,
                             const program_form *form, run_mode mode, const game_trial *trial,
                             bool wants_steps) {
    const learner_code *code = &file->code;
    followed_game followed = {0};
    bool is_of_use = wants_steps || trial->right <= MAX_SECONDS;
    char *probed = code->language->probes && is_of_use ? write_with_probes(code) : NULL;
    if (!probed) return followed;
    char *text = code_adapt_changed(code, probed, form->habits);
    build_job job = referee_job(referee, BUILD_QUICK, text);
    referee_build(referee, &job, 1);
    if (job.program)
        followed = study(referee, file, form->plain.program, job.program, mode, trial, wants_steps);
    referee_release(referee, &job);
    free(text);
    free(probed);
    return followed;
}

program_timeline *step_through(game_referee *referee, const learner_file *file,
                               const program_form *form, run_mode mode, game_trial *trial) {
    trial->right = right_answer(trial->game);
    run_options options = {referee->usual.limits, RUN_FRESH, STOP_NEVER};
    if (!referee_play(referee, form->plain.program, &trial->game, NULL, 1, options)) return NULL;
    trial->got = referee_outcome(referee, 0);
    followed_game followed = follow_program(referee, file, form, mode, trial, true);
    free(followed.departure);
    return followed.timeline;
}

#include "fix/screen.h"

#include <stdio.h>

enum { COST_OF_A_RUNAWAY = 200, BYTES_PER_RUN = 2000, SECONDS_PER_RUN = 200, BATCH = 128 };

static bool drop_refused(edit_screen *screen) {
    LIST(int) lines = {0};
    for (const char *line = screen->build.complaint; *line; line = line_after(line)) {
        char *own = text_copy(line, line_length(line));
        int number = line_named_in(screen->referee, own, false);
        if (number && !text_mentions(own, WORDS(" note: ", " warning: "))) LIST_ADD(&lines, number);
        free(own);
    }
    bool has_dropped = bundle_drop(&screen->bundle, lines.items, lines.count);
    free(lines.items);
    return has_dropped;
}

int screen_build(edit_screen *screen, game_referee *referee, const candidate_list *candidates,
                 const learner_code *code, habit_set habits) {
    const edit_style *style = code->language->edits;
    *screen = (edit_screen){.referee = referee, .steps_scale = 1, .runs_left = style->max_runs};
    bundle_init(&screen->bundle, candidates);
    int builds = 0;
    do {
        char *text = bundle_write(&screen->bundle),
             *adapted = code_adapt_changed(code, text, habits);
        referee_release(referee, &screen->build);
        screen->build = referee_copy_job(referee, BUILD_QUICK, adapted);
        referee_build(referee, &screen->build, 1);
        free(adapted);
        free(text);
    } while (++builds < style->max_builds / 2 + 1 && screen->build.complaint &&
             drop_refused(screen));
    return builds;
}

void screen_release(edit_screen *screen) {
    referee_release(screen->referee, &screen->build);
    bundle_release(&screen->bundle);
}

typedef struct {
    baem_game *games[BATCH];
    char texts[BATCH][REQUEST_BYTES];
    const char *requests[BATCH];
    edit_trial *trials[BATCH];
    size_t places[BATCH], count;
} trial_batch;

/* A copy that never ends must cost little, so its loops get about what a solution needs. A counted
 * loop may clear a board of 100 by 100, and any other plays the seconds. */
static void add_run(const edit_screen *screen, trial_batch *batch, const edit_set *set,
                    known_game known) {
    enum { MOST_STEPS = 1000000000 };
    int64_t lines = (int64_t)game_line_count(known.game),
            area = (int64_t)known.game->size * known.game->size;
    int64_t open = 200 + 4 * lines + (60 + lines) * known.right;
    int64_t counted = 60000 + (1000 + 4 * area) * known.right;
    char *request = batch->texts[batch->count];
    int length = snprintf(request, REQUEST_BYTES, "%ld %ld",
                          (long)MIN(open * screen->steps_scale, MOST_STEPS),
                          (long)MIN(counted * screen->steps_scale, MOST_STEPS));
    for (size_t i = 0; i < set->count; i++) {
        const text_buffer *switches = &screen->bundle.switches[set->edits[i]];
        if ((size_t)length + switches->length >= REQUEST_BYTES) break;
        length +=
            snprintf(request + length, REQUEST_BYTES - (size_t)length, "%s", buffer_text(switches));
    }
    batch->requests[batch->count] = request;
    batch->games[batch->count++] = known.game;
}

static size_t play_batch(edit_screen *screen, trial_batch *batch) {
    game_referee *referee = screen->referee;
    run_options options = {short_limits(referee->usual.limits), RUN_WARM, STOP_NEVER};
    return referee_play(referee, screen->build.program, batch->games, batch->requests, batch->count,
                        options);
}

play_outcome screen_play(edit_screen *screen, const edit_set *set, known_game game) {
    trial_batch *batch = xcalloc(1, sizeof *batch);
    add_run(screen, batch, set, game);
    play_batch(screen, batch);
    free(batch);
    return referee_outcome(screen->referee, 0);
}

static void score_batch(edit_screen *screen, trial_batch *batch, const known_game *games) {
    size_t made = play_batch(screen, batch);
    for (size_t i = 0; i < batch->count; i++) {
        edit_trial *trial = batch->trials[i];
        int64_t right = games[batch->places[i]].right;
        play_outcome got = i < made ? referee_outcome(screen->referee, i) : (play_outcome){0};
        trial->has_failed |= !outcome_is_answer(got, right);
        trial->passed += !trial->has_failed;
        screen->runs_left -=
            outcome_is_runaway(got)
                ? COST_OF_A_RUNAWAY
                : 1 + (long)(referee_result(screen->referee, i)->out.total / BYTES_PER_RUN) +
                      (long)(right / SECONDS_PER_RUN);
    }
    batch->count = 0;
}

/* In waves, each longer than the last, so that few runs are made past a failure. */
void screen_advance(edit_screen *screen, edit_trial *trials, size_t count, const known_game *games,
                    size_t until) {
    trial_batch *batch = xcalloc(1, sizeof *batch);
    for (bool goes_on = true; goes_on;) {
        goes_on = false;
        for (edit_trial *trial = trials; trial < trials + count; trial++) {
            trial->has_failed |= !trial->passed && screen->runs_left <= 0 && count > 1;
            size_t begin = trial->passed, end = MIN(begin + 1 + begin / 2, until);
            for (size_t place = begin; place < end && !trial->has_failed; place++) {
                batch->trials[batch->count] = trial;
                batch->places[batch->count] = place;
                add_run(screen, batch, &trial->set, games[place]);
                if (batch->count == BATCH) score_batch(screen, batch, games);
                goes_on = true;
            }
        }
        score_batch(screen, batch, games);
    }
    free(batch);
}

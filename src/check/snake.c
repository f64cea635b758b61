/* Follows the program's own snake, and finds the first second in which it is not the true one.
 * runners/trace.py prints the lists that might be the body, and gives their format. */
#include "check/steps.h"

#include <stdio.h>

enum { MAX_TRACED_GAMES = 16, MAX_RUNAWAYS = 3, FIRST_TELLING_SECOND = 2, TRACER_MS = 10000 };

/* On these a body must start on the first cell and take one step, whatever goes wrong later. */
static const char *const easy_games[] = {"5 0 1 9 D", "4 1 3 2 1 2 D"};
enum { EASY_COUNT = COUNT_OF(easy_games) };

typedef struct {
    observed_game seen; /* as the program holds it */
    int lines[MAX_OBSERVED_SECONDS];
    bool follows_idle_round[MAX_OBSERVED_SECONDS];
} traced_list;

static bool read_round(const char *line, observed_body *body, int *changed_on) {
    char *at;
    *changed_on = (int)strtol(line + 1, &at, 10);
    body->length = (uint32_t)strtol(at, &at, 10);
    if (body->length > MAX_OBSERVED_CELLS) return false;
    for (baem_cell *cell = body->cells; cell < body->cells + body->length; cell++) {
        long row = strtol(at, &at, 10), column = strtol(at, &at, 10);
        if (labs(row) > FLAWED_LIMIT || labs(column) > FLAWED_LIMIT) return false;
        *cell = (baem_cell){(int32_t)row, (int32_t)column};
    }
    return true;
}

/* A round that leaves the list alone is not counted as a second. */
static void read_list(const char *output, const char *name, traced_list *list) {
    char heading[sizeof(own_snake){0}.variable + 8];
    snprintf(heading, sizeof heading, "\n@ %s\n", name);
    const char *line = strstr(output, heading);
    observed_game *seen = &list->seen;
    seen->count = 0;
    bool was_idle = false;
    for (line = line ? line + strlen(heading) : ""; *line == '='; line = line_after(line)) {
        if (seen->count == MAX_OBSERVED_SECONDS ||
            !read_round(line, &seen->bodies[seen->count], &list->lines[seen->count]))
            break;
        list->follows_idle_round[seen->count] = was_idle;
        was_idle = seen->count && !list->lines[seen->count];
        seen->count += !was_idle;
    }
    seen->has_ended = *line != '=' && strstr(output, "\n.\n");
}

static bool takes_first_step(const traced_list *list, snake_axes *axes) {
    const observed_body *bodies = list->seen.bodies;
    if (list->seen.count < 2 || bodies[0].length != 1 || bodies[1].length != 1) return false;
    baem_cell start = bodies[0].cells[0], next = bodies[1].cells[0];
    *axes = (snake_axes){.origin = start.row, .is_transposed = next.row != start.row};
    return start.row == start.column && cell_distance(start, next) == 1 &&
           next.row + next.column > 2 * start.row;
}

/* Exactly one list must behave like a body on the easy games, whose runs come first. */
static bool find_body(const game_referee *referee, own_snake *snake, traced_list *list) {
    int found = 0;
    const char *output = referee_result(referee, 0)->out.text;
    for (const char *at = strstr(output, "\n@ "); at; at = strstr(at + 1, "\n@ ")) {
        char name[sizeof snake->variable];
        snprintf(name, sizeof name, "%.*s", (int)line_length(at + 3), at + 3);
        snake_axes axes[EASY_COUNT];
        bool is_body = true;
        for (size_t i = 0; i < EASY_COUNT && is_body; i++) {
            read_list(referee_result(referee, i)->out.text, name, list);
            is_body = takes_first_step(list, &axes[i]) && axes[i].origin == axes->origin &&
                      axes[i].is_transposed == axes->is_transposed;
        }
        if (!is_body) continue;
        found++;
        memcpy(snake->variable, name, sizeof name);
        snake->axes = *axes;
    }
    return found == 1;
}

static void translate(observed_game *seen, snake_axes axes) {
    for (observed_body *body = seen->bodies; body < seen->bodies + seen->count; body++) {
        observed_body own = *body;
        for (uint32_t i = 0; i < own.length; i++) {
            baem_cell cell = own.cells[axes.head_is_last ? own.length - 1 - i : i];
            if (axes.is_transposed) cell = (baem_cell){cell.column, cell.row};
            body->cells[i] = (baem_cell){cell.row + 1 - axes.origin, cell.column + 1 - axes.origin};
        }
    }
}

static observed_body true_body(const game_replay *right, size_t second) {
    const snake_frame *frame = replay_frame(right, (int64_t)second);
    observed_body body = {.length = MIN(frame->length, MAX_OBSERVED_CELLS)};
    for (uint32_t i = 0; i < body.length; i++) body.cells[i] = replay_segment(right, frame, i);
    return body;
}

/* The first second in which the bodies differ while the true snake lives, or 0. */
static size_t first_difference(const observed_game *seen, const game_replay *right) {
    for (size_t second = 1; second < seen->count && (int64_t)second < right->last_second;
         second++) {
        observed_body truth = true_body(right, second);
        const observed_body *own = &seen->bodies[second];
        if (own->length != truth.length ||
            memcmp(own->cells, truth.cells, truth.length * sizeof(baem_cell)) != 0)
            return second;
    }
    return 0;
}

/* Above 0 if new cells come at the end of the list, and below 0 if at its start. */
static int growing_end(const observed_game *seen) {
    int votes = 0;
    for (const observed_body *body = seen->bodies + 1; body < seen->bodies + seen->count; body++)
        if (body[-1].length == 1 && body->length == 2)
            votes += cell_equals(body->cells[0], body[-1].cells[0]) -
                     cell_equals(body->cells[1], body[-1].cells[0]);
    return votes;
}

static void compare(own_snake *snake, traced_list *list, const game_trial *trial) {
    game_replay right;
    translate(&list->seen, snake->axes);
    replay_record(&right, trial->game, 0, MAX_OBSERVED_SECONDS);
    size_t second = first_difference(&list->seen, &right);
    /* After a round that moved nothing, which second this is would be a guess. */
    if (second && !list->follows_idle_round[second] &&
        (!snake->game || game_is_smaller(trial->game, snake->game))) {
        snake->game = trial->game;
        snake->second = (int)second;
        snake->line = list->lines[second];
        snake->expected = true_body(&right, second);
        snake->seen = list->seen;
        snake->seen.outcome = trial->got;
    }
    replay_release(&right);
}

/* The counterexample, and the suite's first short games that fail. */
static size_t list_failures(game_referee *referee, host_program *program, const hunt_result *found,
                            const game_suite *suite, game_trial failures[MAX_TRACED_GAMES]) {
    run_options options = {short_limits(referee->usual.limits), RUN_WARM, STOP_AT_RUNAWAY};
    size_t count = 0, runaways = 0;
    failures[count++] = found->counterexample;
    for (size_t i = SAMPLE_COUNT;
         i < suite->list.count && count < MAX_TRACED_GAMES && runaways < MAX_RUNAWAYS; i++) {
        int64_t right = right_answer(suite->list.games[i]);
        if (suite->labels[i].stage < found->next_stage || right <= FIRST_TELLING_SECOND ||
            right > MAX_OBSERVED_SECONDS ||
            !referee_play(referee, program, &suite->list.games[i], NULL, 1, options))
            continue;
        failures[count] = (game_trial){
            .game = suite->list.games[i], .right = right, .got = referee_outcome(referee, 0)};
        runaways += outcome_is_runaway(failures[count].got);
        count += trial_failed(&failures[count]);
    }
    return count;
}

static char *write_tracer(const char *tracer, const char *program) {
    text_buffer text = {0};
    buffer_printf(&text, "%s\n\ntrace(\"", tracer);
    for (const char *at = program; *at; at++) {
        if (strchr("\\\"\n", *at)) buffer_putc(&text, '\\');
        buffer_putc(&text, (char)(*at == '\n' ? 'n' : *at));
    }
    buffer_puts(&text, "\")\n");
    return buffer_take(&text);
}

/* Leaves the traces as the referee's results. */
static bool trace_games(game_referee *referee, const char *program, const game_trial *failures,
                        size_t count) {
    baem_game *games[EASY_COUNT + MAX_TRACED_GAMES];
    for (size_t i = 0; i < EASY_COUNT + count; i++)
        games[i] = i < EASY_COUNT ? must_have(game_from_text(easy_games[i]))
                                  : failures[i - EASY_COUNT].game;
    char *text = write_tracer(referee->usual.language->tracer, program);
    build_job job = referee_job(referee, BUILD_PLAIN, text);
    run_options options = {referee->usual.limits, RUN_WARM, STOP_AT_RUNAWAY};
    /* The tracer is slow, and ends an endless loop by itself. */
    options.limits.cpu_ms = options.limits.wall_ms = MAX(options.limits.wall_ms, TRACER_MS);
    referee_build(referee, &job, 1);
    bool ok = job.program && referee_play(referee, job.program, games, NULL, EASY_COUNT + count,
                                          options) == EASY_COUNT + count;
    referee_release(referee, &job);
    free(text);
    for (size_t i = 0; i < EASY_COUNT; i++) baem_game_free(games[i]);
    return ok;
}

static void study_traces(const game_referee *referee, own_snake *snake, traced_list *list,
                         const game_trial *failures, size_t count) {
    if (!find_body(referee, snake, list)) return;
    int votes = 0;
    for (size_t i = 0; i < count; i++) {
        read_list(referee_result(referee, EASY_COUNT + i)->out.text, snake->variable, list);
        votes += growing_end(&list->seen);
    }
    snake->axes.head_is_last = votes >= 0;
    for (size_t i = 0; i < count; i++) {
        read_list(referee_result(referee, EASY_COUNT + i)->out.text, snake->variable, list);
        compare(snake, list, &failures[i]);
    }
    if (!votes && snake->game && snake->seen.bodies[snake->second].length > 1) snake->game = NULL;
}

own_snake *follow_own_snake(game_referee *referee, const learner_file *file,
                            const program_form *form, const hunt_result *found,
                            const game_suite *suite) {
    if (!file->code.language->tracer || found->other_outcome.kind) return NULL;
    game_trial failures[MAX_TRACED_GAMES];
    size_t count = list_failures(referee, form->plain.program, found, suite, failures);
    own_snake *snake = xcalloc(1, sizeof *snake);
    traced_list *list = xcalloc(1, sizeof *list);
    if (trace_games(referee, form->text, failures, count))
        study_traces(referee, snake, list, failures, count);
    free(list);
    if (!snake->game) {
        free(snake);
        return NULL;
    }
    snake->game = must_have(game_copy(snake->game));
    snake->place = source_place_of(&file->source, snake->line);
    return snake;
}

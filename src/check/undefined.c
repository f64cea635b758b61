/* Undefined behaviour, told by the array's own name and on a game that is small. */
#include "check/steps.h"

#include "hunt/shrink.h"

#include <stdio.h>

enum { SHRINK_BUDGET = 150, MAX_CRASHES = 16, MAX_GAME_LENGTH = 80 };

typedef struct {
    game_referee *referee;
    host_program *checked;
    run_mode mode;
    undefined_behaviour found; /* on the last game that met it, which is the smallest */
    int crashes;
} fault_shrinker;

/* A trial_runner for which a game fails if it meets the same fault. */
static bool run_trials(void *context, game_trial *trials, size_t count, bool full_limit) {
    fault_shrinker *shrinker = context;
    (void)full_limit;
    baem_game *games[MAX_BATCH];
    count = MIN(count, MAX_BATCH);
    for (size_t i = 0; i < count; i++) games[i] = trials[i].game;
    undefined_behaviour met;
    size_t made =
        play_checked(shrinker->referee, shrinker->checked, shrinker->mode, games, count, &met);
    for (size_t i = 0; i < made; i++)
        trials[i].got = (play_outcome){OUTCOME_ANSWER, trials[i].right};
    if (!made) return false;
    const run_result *last = referee_result(shrinker->referee, made - 1);
    if (met.game && met.kind == shrinker->found.kind && met.line == shrinker->found.line) {
        trials[made - 1].got.kind = OUTCOME_CRASH;
        shrinker->found = met;
    }
    shrinker->crashes += !run_succeeded(last);
    return shrinker->crashes < MAX_CRASHES && last->end < RUN_OUT_OF_TIME;
}

/* Returns a copy of the smallest game that it finds, and sets `found` to what that game meets. */
static baem_game *shrink(game_referee *referee, host_program *checked, run_mode mode,
                         undefined_behaviour *found) {
    fault_shrinker shrinker = {referee, checked, mode, *found, 0};
    trial_log log = {.run = run_trials, .context = &shrinker};
    baem_game *game = must_have(game_copy(found->game));
    trials_run(&log, &game, 1);
    if (trials_first(&log, trial_failed)) {
        shrink_failure(&log, SHRINK_BUDGET);
        baem_game_free(game);
        game = must_have(game_copy(shrinker.found.game));
        *found = shrinker.found;
    }
    trials_release(&log);
    return game;
}

/* With an index's value, the array; without, the whole element, which at least names the index. */
static void add_array(undefined_fault *fault, const syntax_node *index, bool is_sure) {
    const syntax_node *told = fault->kind == FAULT_ARRAY_INDEX ? node_part(index, 0) : index;
    while (!is_sure && fault->kind == FAULT_ARRAY_INDEX && IS(told, INDEX))
        told = node_part(told, 0);
    char *name = text_format("`%.*s`", SPELLING(told));
    size_t used = strlen(fault->arrays), room = sizeof fault->arrays - used;
    if (!strstr(fault->arrays, name)) {
        fault->array_count++;
        snprintf(fault->arrays + used, room, "%s%s", used ? ", " : "", name);
    }
    free(name);
}

/* gcc's column is that of the bracket. Without it, any array of the line may be the one. */
static void name_arrays(const syntax_tree *tree, const undefined_behaviour *found,
                        undefined_fault *fault) {
    const char *line = line_at(tree->text, found->line), *end = line + line_length(line);
    FOR_EACH_NODE(node, tree->root) {
        if (IS(node, INDEX) && node->at >= line && node->at < end &&
            node_end(node_part(node, 0)) - line + 1 == found->column) {
            add_array(fault, node, true);
            return;
        }
    }
    FOR_EACH_NODE(node, tree->root) {
        if (node->at < line || node->at >= end || !IS(node, INDEX)) continue;
        if (!IS(node->parent, INDEX) || node_part(node->parent, 0) != node)
            add_array(fault, node, false);
    }
}

undefined_result look_for_undefined(game_referee *referee, const learner_file *file,
                                    program_form *form, const judgement *judged,
                                    const game_suite *suite, check_note *notes) {
    undefined_result result = {0};
    if (!form->checked.language) {
        form->checked = referee_job(referee, BUILD_CHECKED, form->text);
        referee_build(referee, &form->checked, 1);
    }
    host_program *checked = form->checked.program;
    if (!checked) {
        note_add(notes, NOTE_NO_SANITIZER_BUILD, 0, NULL, NULL);
        return result;
    }
    game_trial failure = judged->found.counterexample;
    undefined_behaviour found =
        find_undefined_behaviour(referee, checked, judged->mode, failure.game,
                                 outcome_is_runaway(failure.got) ? NULL : suite);
    if (found.cannot_start) note_add(notes, NOTE_NO_SANITIZER_RUN, 0, NULL, NULL);
    if (!found.game) return result;
    bool is_on_failure = found.game == failure.game;
    baem_game *game = is_on_failure ? must_have(game_copy(found.game))
                                    : shrink(referee, checked, judged->mode, &found);
    char *input = game_on_one_line(game);
    result.line = is_on_failure ? found.line : 0;
    result.fault = (undefined_fault){.kind = found.kind,
                                     .length = found.length,
                                     .is_on_large_game = strlen(input) > MAX_GAME_LENGTH};
    if (result.fault.is_on_large_game)
        snprintf(input, MAX_GAME_LENGTH, "N = %d, K = %zu, L = %zu", (int)game->size,
                 game->apple_count, game->turn_count);
    if (found.line && (found.kind == FAULT_ARRAY_INDEX || found.kind == FAULT_VECTOR_INDEX ||
                       found.kind == FAULT_OUTSIDE_ARRAY))
        name_arrays(&file->code.tree, &found, &result.fault);
    if (strlen(result.fault.arrays) + 1 == sizeof result.fault.arrays) result.fault.array_count = 0;
    /* Beside a mistake that explains every run, it is no likely cause. */
    bool is_cause = is_on_failure && !cause_explains_all(&judged->found.cause);
    note_add(notes, is_cause ? NOTE_UNDEFINED_HERE : NOTE_UNDEFINED, found.line, found.word, input);
    free(input);
    baem_game_free(game);
    return result;
}

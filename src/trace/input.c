#include "trace/input.h"

#include "trace/blame.h"
#include "trace/body.h"

#include <stdlib.h>

static long count_of(const watched_game *game, input_part part) {
    const baem_game *given = game->right.game;
    return (long)(part == INPUT_APPLES ? given->apple_count : given->turn_count);
}

/* It runs once for each item, or makes the whole list at once. To miss one may be its fault. */
static bool stores_each(const watched_program *program, const syntax_node *statement,
                        const syntax_node *variable, input_part part) {
    FOR_EACH_GAME(game, program) {
        long count = 0;
        FOR_EACH_EVENT(event, game, 0)
            count += event->kind == EVENT_STEP && event->node == statement;
        if (!outer_loop(statement) && count == 1)
            count = value_count(value_at_start(game, variable));
        if (labs(count - count_of(game, part)) > 1) return false;
    }
    return true;
}

const syntax_node *storing_of(const watched_program *program, const syntax_node *variable,
                              input_part part) {
    const watched_game *fullest = program->games;
    FOR_EACH_GAME(game, program)
        if (count_of(game, part) > count_of(fullest, part) && game < program->end - 1)
            fullest = game;
    if (count_of(fullest, part) < 4) return NULL;
    for (const trace_event *event = fullest->seconds.items->last; event > fullest->recording.events;
         event--) {
        bool is_change =
            event->kind == EVENT_CHANGE && event->node == variable && value_is_list(event->value);
        const trace_event *writer = is_change ? event->writer : NULL;
        if (writer && count_of(fullest, part) > 3 &&
            stores_each(program, writer->node, variable, part))
            return writer->node;
    }
    return NULL;
}

/* A line's words are a list too, but one that the game never looks at. */
static bool is_used_in_play(const watched_program *program, const syntax_node *variable) {
    FOR_EACH_GAME(game, program)
        for (const trace_event *event = game->seconds.items->last; event < game->recording.end;
             event++)
            if (event->kind == EVENT_STEP &&
                (own_mention(event->node, variable) ||
                 (event->step && own_mention(event->step->node, variable))))
                return true;
    return false;
}

const syntax_node *find_input(const watched_program *program, input_part part) {
    FOR_EACH_NODE(variable, program->code->tree.root)
        if (IS(variable, DECLARED) && storing_of(program, variable, part) &&
            is_used_in_play(program, variable))
            return variable;
    return NULL;
}

/* For a grid, `empty` is what a cell without one holds. */
static bool lists_apple(const watched_game *game, const body_store *store, baem_cell cell,
                        const char *empty) {
    const trace_event *start = game->seconds.items->last;
    const char *value = grid_value(store, game, start, cell);
    return value_is_atom(empty) ? value_is_atom(value) && !values_equal(value, empty)
                                : store_holds(store, game, start, cell);
}

/* How many more of the apples it has as they are than mirrored. */
static long count_by_row(const watched_program *program, const body_store *store) {
    const watched_game *plain = program->games;
    const char *empty = grid_value(store, plain, plain->seconds.items->last, (baem_cell){2, 2});
    long balance = 0;
    FOR_EACH_GAME(game, program) {
        for (long i = 0; i < count_of(game, INPUT_APPLES); i++) {
            baem_cell apple = game->right.game->apples[i];
            balance += lists_apple(game, store, apple, empty) -
                       lists_apple(game, store, (baem_cell){apple.column, apple.row}, empty);
        }
    }
    return balance;
}

bool keeps_apples_by_row(const watched_program *program, baem_cell origin) {
    enum { CLEAR = 8 };
    bool does = false;
    FOR_EACH_NODE(variable, program->code->tree.root) {
        if (!IS(variable, DECLARED) || !value_is_list(value_at_start(program->games, variable)))
            continue;
        long balance = count_by_row(
            program, &(body_store){.slot = {.variable = variable}, .coding = {.origin = origin}});
        if (balance < -CLEAR) return false;
        does |= balance > CLEAR;
    }
    return does;
}

bool is_turn_count(const watched_program *program, const syntax_node *variable) {
    long most = 0, number;
    FOR_EACH_GAME(game, program) {
        if (count_of(game, INPUT_APPLES)) continue;
        if (!value_number(value_at_start(game, variable), &number) ||
            number != count_of(game, INPUT_TURNS))
            return false;
        most = MAX(most, number);
    }
    return most > 3;
}

/* Also true where some of it was not recorded. */
static bool may_hold(const char *list, int64_t wanted) {
    for (const char *at = list; at && *at; at++)
        if (*at == '?' || *at == '.' ||
            (strchr("[({ '\"", *at) && strtol(at + 1, NULL, 10) == wanted))
            return true;
    return !list;
}

static const baem_turn *first_lost_turn(const watched_game *game, const syntax_node *variable) {
    const baem_game *given = game->right.game;
    for (size_t i = 0; i < given->turn_count; i++)
        if (!may_hold(value_at_start(game, variable), given->turns[i].second))
            return &given->turns[i];
    return NULL;
}

const baem_turn *lost_turn(const watched_program *program, const watched_game *game,
                           const syntax_node *variable) {
    long losing = 0;
    FOR_EACH_GAME(each, program) losing += first_lost_turn(each, variable) != NULL;
    return 2 * losing < program->end - program->games ? first_lost_turn(game, variable) : NULL;
}
